//! Building Go. It refuses an unused import, so the judge's imports are supplied only as the
//! compiler misses them.

use lowwater_tutor::judge::RunError;

use super::source_file::SourceFile;
use crate::folder::{Compiled, Folder};
use crate::process::system::PROGRAM;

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
    let body = without_package(source).replace("func main(", "func lowwaterUnusedMain(");
    let attempt = |imports: &str| {
        folder.write(file, &format!("package main; {imports}{body}"))?;
        compile(folder, solution, &[solution.entry(), file])
    };
    let compiled = attempt("")?;
    let mut imports = String::new();
    for package in PACKAGES {
        let name = package.rsplit('/').next().unwrap_or(package);
        if compiled.messages.contains(&format!("undefined: {name}\n")) {
            imports += &format!("import \"{package}\"; ");
        }
    }
    if imports.is_empty() {
        Ok(compiled)
    } else {
        attempt(&imports)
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
