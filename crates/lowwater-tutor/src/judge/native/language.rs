//! The languages. Each is one entry here and one file in `drivers/`.
//!
//! A driver is started with three arguments: the judge's name, a file of contest input, and a file
//! for its answers. It writes `ready` there once the solution is loaded, and then one line for each
//! grid as soon as that is answered. Standard output is thrown away, so debug prints do no harm.

use std::path::Path;

use crate::error::Error;
use crate::judge::rules::Judge::{self, Gfg, LeetCode, Spoj};

pub(super) struct Language {
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// What to install if its programs are missing.
    pub(super) install: &'static str,
    pub(super) judges: &'static [Judge],
    /// The name that the solution is copied to.
    pub(super) file: &'static str,
    /// Adjusts the copy, without moving any line.
    pub(super) prepare: fn(&str) -> String,
    /// The driver's file name and text.
    pub(super) driver: (&'static str, &'static str),
    /// `SOURCE` stands for the driver or, for a whole program, the solution. `JUDGE` stands for the
    /// judge's name.
    pub(super) build: &'static [&'static str],
    pub(super) run: &'static [&'static str],
}

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        install: "a C compiler, such as gcc",
        judges: &[LeetCode, Spoj],
        file: "solution.c",
        prepare: str::to_owned,
        driver: ("driver.c", include_str!("drivers/driver.c")),
        build: &["cc", "-std=gnu11", "-O1", "-fwrapv", "-w", "SOURCE", "-o", "program", "-lm"],
        run: &["./program"],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        install: "a C++ compiler, such as g++",
        judges: &[LeetCode, Spoj, Gfg],
        file: "solution.cpp",
        prepare: str::to_owned,
        driver: ("driver.cpp", include_str!("drivers/driver.cpp")),
        build: &[
            "c++",
            "-std=gnu++20",
            "-O1",
            "-fwrapv",
            "-w",
            "-D_GLIBCXX_ASSERTIONS",
            "-DLOWWATER_JUDGE",
            "SOURCE",
            "-o",
            "program",
        ],
        run: &["./program"],
    },
    Language {
        name: "Java",
        extensions: &["java"],
        install: "a JDK, such as default-jdk",
        judges: &[LeetCode, Spoj, Gfg],
        file: "solution.java",
        prepare: prepare_java,
        driver: ("Driver.java", include_str!("drivers/Driver.java")),
        build: &[
            "javac",
            "-J-Xmx512m",
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:-UsePerfData",
            "-nowarn",
            "-encoding",
            "UTF-8",
            "-d",
            ".",
            "Driver.java",
            "solution.java",
        ],
        run: &[
            "java",
            "-Xms32m",
            "-Xmx1g",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            ".",
            "lowwater.Driver",
        ],
    },
    Language {
        name: "Python",
        extensions: &["py"],
        install: "python3",
        judges: &[LeetCode, Spoj, Gfg],
        file: "solution.py",
        prepare: str::to_owned,
        driver: ("driver.py", include_str!("drivers/driver.py")),
        build: &["python3", "-m", "py_compile", "solution.py"],
        run: &["python3", "-B", "driver.py"],
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs"],
        install: "Node.js",
        judges: &[LeetCode, Spoj],
        file: "solution.cjs",
        prepare: str::to_owned,
        driver: ("driver.cjs", include_str!("drivers/driver.js")),
        build: &["node", "--check", "solution.cjs"],
        run: &["node", "--stack-size=50000", "--max-old-space-size=1024", "SOURCE"],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        install: "Rust, from rustup",
        judges: &[LeetCode, Spoj],
        file: "solution.rs",
        // An included file may have no attributes of the crate.
        prepare: |source| {
            blank_lines(source, |line| line.starts_with("#![") && line.ends_with(']')).replace("//!", "// ")
        },
        driver: ("driver.rs", include_str!("drivers/driver.rs")),
        build: &["rustc", "--edition=2021", "-O", "-Awarnings", "SOURCE", "-o", "program"],
        run: &["./program"],
    },
];

fn blank_lines(source: &str, is_unwanted: impl Fn(&str) -> bool) -> String {
    source.split('\n').map(|line| if is_unwanted(line.trim()) { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// Drops the package, lets a public class live in a file of any name, and supplies the imports on
/// the first line.
fn prepare_java(source: &str) -> String {
    const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.io.*; import java.math.*; import lowwater.Driver.Supplied.*; ";
    let lines = source.split('\n').map(|line| {
        match line.trim_start().strip_prefix("package ").and_then(|rest| rest.split_once(';')) {
            Some((_, rest)) => rest.to_owned(),
            None => line.replace("public class ", "class ").replace("public final class ", "final class "),
        }
    });
    IMPORTS.to_owned() + &lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn language_of(path: &Path, judge: Judge) -> Result<&'static Language, Error> {
    let extension = path.extension().unwrap_or_default();
    let known = LANGUAGES.iter().filter(|language| language.judges.contains(&judge));
    known
        .clone()
        .find(|language| language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)))
        .ok_or_else(|| {
            let list: Vec<String> =
                known.map(|language| format!("{} (.{})", language.name, language.extensions[0])).collect();
            let help = "help: for any other language, write a whole program and pass --run 'COMMAND'";
            Error::Unbuildable(format!(
                "{} is not in a language that is known for {}: {}\n{help}",
                path.display(),
                judge.name(),
                list.join(", ")
            ))
        })
}
