//! Gives the program's first thread as much stack on Windows as it has on Unix.

use std::env;

const STACK: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
        println!(
            "cargo::rustc-link-arg-bins={}{STACK}",
            if is_msvc { "/STACK:" } else { "-Wl,--stack," }
        );
    }
}
