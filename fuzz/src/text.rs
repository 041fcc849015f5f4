//! The decoder, the number reader, and bracketed, delimited, contest and ESRI input.
#![no_main]

use lowwater_io::{Input, Options, read_grids};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&flags, text)) = bytes.split_first() else { return };
    let mut options = Options::new().max_memory(16 << 20);
    for (bit, wall) in ["#", "", "nan", "-1"].into_iter().enumerate() {
        options = if flags >> bit & 1 == 1 { options.wall(wall) } else { options };
    }
    options = if flags & 16 != 0 { options.header(flags & 32 != 0) } else { options };
    options = if flags & 64 != 0 { options.index(flags & 128 != 0) } else { options };
    if let Err(error) = read_grids(Input::bytes("input", text), &options) {
        assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
    }
});
