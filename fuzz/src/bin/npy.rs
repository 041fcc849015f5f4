//! NumPy's `.npy`.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| lowwater_fuzz::read_as_grids(b"\x93NUMPY", bytes));
