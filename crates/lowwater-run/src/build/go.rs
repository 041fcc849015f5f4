//! Building Go. It refuses an unused import, and the judge does not. So the compiler's complaints
//! say which imports to supply, and which of the solution's own to silence.

use lowwater_tutor::judge::RunError;

use super::source_file::SourceFile;
use crate::folder::{Compiled, Folder};
use crate::process::system::PROGRAM;

/// A missing import can hide an unused one until the second attempt.
const MAX_ATTEMPTS: usize = 3;
const PACKAGES: &[&str] = &[
    "bufio",
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "errors",
    "fmt",
    "log",
    "maps",
    "math",
    "math/big",
    "math/bits",
    "math/rand",
    "os",
    "slices",
    "sort",
    "strconv",
    "strings",
    "sync",
    "time",
    "unicode",
];

pub(crate) fn build(
    folder: &Folder,
    solution: &SourceFile,
    source: &str,
) -> Result<Compiled, RunError> {
    let file = solution.language.file;
    if solution.is_whole() {
        return compile(folder, solution, &[file]);
    }
    let mut body = without_package(source).replace("func main(", "func lowwaterUnusedMain(");
    let mut imports = String::new();
    let mut attempts = 0;
    loop {
        folder.write(file, &format!("package main; {imports}{body}"))?;
        let compiled = compile(folder, solution, &[solution.entry(), file])?;
        attempts += 1;
        let missing = missing_imports(&compiled.messages);
        let silenced = with_unused_imports_silenced(&body, &compiled.messages, solution);
        if attempts == MAX_ATTEMPTS || (missing.is_empty() && silenced == body) {
            return Ok(compiled);
        }
        imports += &missing;
        body = silenced;
    }
}

fn missing_imports(messages: &str) -> String {
    let mut imports = String::new();
    for package in PACKAGES {
        let name = package.rsplit('/').next().unwrap_or(package);
        if messages.contains(&format!("undefined: {name}\n")) {
            imports += &format!("import \"{package}\"; ");
        }
    }
    imports
}

/// Gives the name `_` to each import that the compiler calls unused.
fn with_unused_imports_silenced(source: &str, messages: &str, solution: &SourceFile) -> String {
    let mut lines: Vec<String> = source.split('\n').map(str::to_owned).collect();
    for message in messages.lines() {
        if message.contains("imported ")
            && message.contains("and not used")
            && let Some(package) = message.split('"').nth(1)
            && let Some(number) = solution.line_in(message)
            && let Some(line) = lines.get_mut(number.saturating_sub(1))
            && let Some((before, after)) = line.split_once(&format!("\"{package}\""))
        {
            *line = format!("{} _ \"{package}\"{after}", without_alias(before));
        }
    }
    lines.join("\n")
}

/// What stands before an import's path, less any name that it gives the package.
fn without_alias(before: &str) -> &str {
    let before = before.trim_end();
    let rest = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_' || c == '.');
    if &before[rest.len()..] == "import" {
        before
    } else {
        rest
    }
}

fn without_package(source: &str) -> String {
    let mut lines: Vec<&str> = source.split('\n').collect();
    if let Some(line) = lines
        .iter_mut()
        .find(|line| line.trim_start().starts_with("package "))
    {
        *line = line.split_once(';').map_or("", |(_, rest)| rest);
    }
    lines.join("\n")
}

/// It uses the user's build cache, without which each check would compile the standard library.
fn compile(folder: &Folder, solution: &SourceFile, files: &[&str]) -> Result<Compiled, RunError> {
    let mut command = folder.command(&[solution.toolchain.program("go")]);
    // `-e` reports every error, so that one attempt shows all the missing imports.
    command.args(["build", "-gcflags=-e", "-ldflags=-w", "-o", PROGRAM]);
    let cache = solution
        .toolchain
        .cache
        .clone()
        .unwrap_or_else(|| folder.built("cache"));
    command
        .env("GOCACHE", cache)
        .env("GOPATH", folder.built("modules"));
    // With a home, it would try to keep its telemetry there.
    command.env_remove("HOME");
    // Nothing is downloaded, and no module or workspace around the folder counts.
    command.args(files).envs([
        ("GOPROXY", "off"),
        ("GOTOOLCHAIN", "local"),
        ("GOWORK", "off"),
        ("GO111MODULE", "on"),
        ("CGO_ENABLED", "0"),
    ]);
    folder.compile(command)
}
