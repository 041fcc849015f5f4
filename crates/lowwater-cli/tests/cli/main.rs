//! The real binary, run as a user would run it.

mod check;
#[cfg(target_os = "linux")]
mod confinement;
mod defaults;
mod files;
mod maps;
mod memory;
mod reserve;
mod sidecars;
mod sizes;
mod solve;
mod stops;
mod streets;
mod tracks;
#[cfg(unix)]
mod unix;
mod vehicle;
#[cfg(windows)]
mod windows;
mod zones;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_lowwater");
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }

    #[track_caller]
    fn refuses(&self, words: &str) {
        assert_eq!(
            (self.code, self.out.as_str()),
            (Some(2), ""),
            "{}",
            self.err
        );
        assert!(self.err.contains(words), "no {words:?} in {}", self.err);
    }
}

/// A folder to run in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    /// Copies the repository's examples here.
    fn with_examples(self) -> Self {
        for folder in ["examples", "examples/solutions"] {
            std::fs::create_dir(self.path(folder)).unwrap();
            for file in repository()
                .join(folder)
                .read_dir()
                .unwrap()
                .map(Result::unwrap)
            {
                if file.path().is_file() {
                    std::fs::copy(file.path(), self.path(folder).join(file.file_name())).unwrap();
                }
            }
        }
        self
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.path(name)).unwrap()).into_owned()
    }

    fn files(&self) -> Vec<String> {
        let mut names: Vec<_> = self
            .0
            .path()
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `line` is split into words as a shell would split it.
    fn command(&self, line: &str) -> Command {
        let mut words = shlex::split(line).unwrap();
        // Other systems cannot confine, and would refuse a class.
        if !cfg!(target_os = "linux") && line.starts_with("check ") {
            words.insert(1, "--unconfined".to_owned());
        }
        let mut command = Command::new(BINARY);
        command
            .args(words)
            .current_dir(self.0.path())
            .env("LC_ALL", "C.UTF-8")
            .envs(["TMPDIR", "TMP"].map(|name| (name, self.0.path())))
            .env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.pipe("", line)
    }

    fn pipe(&self, input: &str, line: &str) -> Ran {
        finish(&mut self.command(line), input)
    }
}

fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    Ran {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Whether `program` is installed. A test that lacks it is skipped, except in CI.
fn has(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok();
    assert!(
        found || std::env::var("CI").as_deref() != Ok("true"),
        "{program} is needed in CI"
    );
    if !found {
        // Written directly, because the test runner hides what a passing test prints.
        writeln!(std::io::stderr(), "skipped: {program} is not installed").ok();
    }
    found
}
