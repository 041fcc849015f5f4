//! Building C and C++, with the address and undefined-behaviour sanitizers where they work.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use lowwater_tutor::judge::{Judge, RunError, identifiers};

use super::language::Compiler;
use super::source_file::SourceFile;
use crate::folder::{Compiled, Folder};
use crate::process::limits::{Ending, MEMORY};
use crate::process::system::{LINK_FLAGS, PROGRAM};

/// With the extension that Windows needs, and that does no harm elsewhere.
pub(crate) const SANITIZED_PROGRAM: &str = "./sanitized.exe";
const SANITIZED: &[&str] = &[
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];
/// These checks need no library. Without the trap, a missing return can become an endless loop.
const UNSANITIZED: &[&str] = &[
    "-fwrapv",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=return",
    "-fsanitize-undefined-trap-on-error",
];
const PROBE_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sanitizers {
    On,
    /// The judge has none for this language.
    Unwanted,
    /// The judge has them, and this machine does not.
    Missing,
}

/// Builds [`PROGRAM`] as the judge would.
pub(crate) fn build(
    folder: &Folder,
    solution: &SourceFile,
    compiler: &Compiler,
) -> Result<(Compiled, Sanitizers), RunError> {
    let sanitizers = match solution.judge {
        Judge::LeetCode if has_sanitizers(folder, solution, compiler)? => Sanitizers::On,
        Judge::LeetCode => Sanitizers::Missing,
        _ => Sanitizers::Unwanted,
    };
    let checks = if sanitizers == Sanitizers::On {
        SANITIZED
    } else {
        UNSANITIZED
    };
    Ok((
        compile(folder, solution, compiler, checks, PROGRAM)?,
        sanitizers,
    ))
}

/// Builds [`SANITIZED_PROGRAM`], if that can be done.
pub(crate) fn build_sanitized(
    folder: &Folder,
    solution: &SourceFile,
    compiler: &Compiler,
) -> Result<bool, RunError> {
    if folder.built(SANITIZED_PROGRAM).exists() {
        return Ok(true);
    }
    // Under such a judge an overflow is no crash, so it must not be blamed for one.
    let checks = [
        SANITIZED,
        &[
            "-fwrapv",
            "-fno-sanitize=signed-integer-overflow",
            "-D_GLIBCXX_ASSERTIONS",
        ],
    ]
    .concat();
    Ok(has_sanitizers(folder, solution, compiler)?
        && compile(folder, solution, compiler, &checks, SANITIZED_PROGRAM)?.succeeded)
}

/// Finding a report's lines is slow, so it is done only on demand. A leak is no failure.
pub(crate) fn set_sanitizer_options(command: &mut Command, wants_lines: bool) {
    let megabytes = MEMORY >> 20;
    let lines = u8::from(wants_lines);
    let frames = if wants_lines { 30 } else { 0 };
    let address = format!(
        "symbolize={lines}:hard_rss_limit_mb={megabytes}:max_allocation_size_mb={megabytes}:detect_leaks=0\
         :handle_abort=1:malloc_context_size={frames}:quarantine_size_mb=16"
    );
    command.env("ASAN_OPTIONS", address).env(
        "UBSAN_OPTIONS",
        format!("symbolize={lines}:print_stacktrace={lines}"),
    );
}

/// The line of the compiler's first warning that a function can end without a return.
pub(crate) fn missing_return(solution: &SourceFile, messages: &str) -> Option<usize> {
    const WARNINGS: [&str; 3] = [
        "control reaches end",
        "no return statement",
        "does not return a value",
    ];
    // `main` needs no return, but the compiler cannot know it under the name that the driver gives it.
    // GCC heads a warning with its function. Clang does not, so there any `main` may be meant.
    let mut is_in_main = identifiers(&solution.text).contains(&"main");
    for line in messages.lines() {
        if line.contains(": In ") {
            is_in_main = line.contains("main(") || line.contains("main'");
        } else if !is_in_main && WARNINGS.iter().any(|warning| line.contains(warning)) {
            return solution.line_in(line);
        }
    }
    None
}

/// Whether an empty program builds and runs with them. Some systems link it, and then cannot give
/// it the address space.
fn has_sanitizers(
    folder: &Folder,
    solution: &SourceFile,
    compiler: &Compiler,
) -> Result<bool, RunError> {
    let source = format!("probe.{}", solution.language.extensions[0]);
    folder.write(&source, "int main(void) { return 0; }\n")?;
    let mut command = folder.command(&[solution.toolchain.program(compiler.program)]);
    command
        .args([&source, "-o", "probe"])
        .args(SANITIZED)
        .args(LINK_FLAGS);
    if !folder.compile(command)?.succeeded {
        return Ok(false);
    }
    let mut command = folder.command(&["./probe"]);
    command.stdin(Stdio::null()).stdout(Stdio::null());
    set_sanitizer_options(&mut command, false);
    let began = Instant::now();
    let is_late = || (began.elapsed() > PROBE_TIME).then_some(Ending::OutOfTime);
    let finished = folder.run_solution(command, &folder.limits(PROBE_TIME, false), is_late)?;
    Ok(finished.ending == Ending::Success)
}

fn compile(
    folder: &Folder,
    solution: &SourceFile,
    compiler: &Compiler,
    checks: &[&str],
    output: &str,
) -> Result<Compiled, RunError> {
    let attempt = |flags: &[&str]| {
        let mut command = folder.command(&[solution.toolchain.program(compiler.program)]);
        command.args(["-O1", "-Wreturn-type", "-DONLINE_JUDGE"]);
        if solution.judge == Judge::Gfg {
            command.arg("-DLOWWATER_GFG");
        }
        command
            .args(flags)
            .args(checks)
            .args([solution.entry(), "-o", output])
            .args(LINK_FLAGS);
        folder.compile(command)
    };
    let mut standard = compiler.standard;
    let mut compiled = attempt(&[standard])?;
    if let Some(fallback) = compiler.fallback_standard
        && !compiled.succeeded
        && compiled.messages.contains(&format!("'{standard}'"))
    {
        standard = fallback;
        compiled = attempt(&[standard])?;
    }
    if compiled.succeeded {
        return Ok(compiled);
    }
    let second = if solution.is_whole() {
        attempt(&[compiler.old_standard])?
    } else if compiler.has_min_max
        && ["MIN'", "MAX'"]
            .iter()
            .any(|name| compiled.messages.contains(name))
    {
        attempt(&[standard, "-DLOWWATER_MIN_MAX"])?
    } else {
        return Ok(compiled);
    };
    Ok(if second.succeeded { second } else { compiled })
}
