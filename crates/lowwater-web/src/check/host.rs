//! Calls out to the JavaScript that started this module: `host` in `web/src/rust.js`.

/// The host's reply to a question. Both are JSON.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
pub(super) fn ask(question: &[u8]) -> Vec<u8> {
    #[link(wasm_import_module = "lowwater")]
    unsafe extern "C" {
        fn ask_host(question: *const u8, len: usize) -> usize;
        fn take_reply(reply: *mut u8);
    }
    // SAFETY: the host reads `len` bytes of the question, and returns the length of its reply.
    let mut reply = vec![0; unsafe { ask_host(question.as_ptr(), question.len()) }];
    // SAFETY: the host writes that reply and no more.
    unsafe { take_reply(reply.as_mut_ptr()) };
    reply
}

/// Outside a browser there is no host, and so no reply.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn ask(_question: &[u8]) -> Vec<u8> {
    Vec::new()
}
