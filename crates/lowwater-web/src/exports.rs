//! What `web/src/rust.js` calls. A request and then its reply lie in one buffer.

// `no_mangle` is unsafe only where two symbols share a name, and nothing else is linked in.
#![allow(unsafe_code)]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `len` bytes long, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn lowwater_buffer(len: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(len, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by its reply, and returns the reply's length.
#[unsafe(no_mangle)]
extern "C" fn lowwater_answer() -> usize {
    let reply = crate::answer(&BUFFER.take()).into_bytes();
    let len = reply.len();
    BUFFER.set(reply);
    len
}
