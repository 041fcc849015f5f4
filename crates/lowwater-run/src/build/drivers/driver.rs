//! Calls a Rust solution in LeetCode's form. language.rs describes the protocol.

use std::io::Write;

/// Imported with `*`, so that the solution's own definitions win.
mod supplied {
    pub use std::cmp::{self, max, min};
    pub use std::collections::*;

    pub struct Solution;
}

mod solution {
    use super::supplied::*;

    include!("solution.rs");

    pub fn lowwater_call(grid: Vec<Vec<i32>>) -> i32 {
        Solution::calculate_minimum_hp(grid)
    }
}

fn main() -> std::io::Result<()> {
    // On Windows the first thread's stack is small.
    let thread = std::thread::Builder::new().name("main".into()).stack_size(64 << 20).spawn(answer)?;
    thread.join().unwrap_or_else(|_| std::process::exit(101))
}

fn answer() -> std::io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let input = std::fs::read_to_string(&args[2])?;
    let mut numbers = input.split_ascii_whitespace().filter_map(|word| word.parse::<i32>().ok()).skip(1);
    let mut answers = std::io::LineWriter::new(std::fs::File::create(&args[3])?);
    writeln!(answers, "ready")?;
    while let (Some(rows), Some(cols)) = (numbers.next(), numbers.next()) {
        let grid = (0..rows).map(|_| numbers.by_ref().take(cols as usize).collect()).collect();
        writeln!(answers, "{}", solution::lowwater_call(grid))?;
    }
    Ok(())
}
