//! The languages. Each is one entry here and one file in `drivers/`.
//!
//! A driver finds the solution beside itself. It is started with three arguments: the function's
//! name, a file of contest input, and a file for its answers. Once the solution is loaded it writes
//! `ready` there, followed by the line of the solution's own test if one failed. Then it writes one
//! line for each grid as soon as that is answered. It may silence the solution's prints, unless
//! `LOWWATER_OUTPUT` is set, and `LOWWATER_PURPOSE` tells the Python loader what the run is for. If
//! it catches an exception, it writes to standard error the line `lowwater: uncaught`, then
//! `Type: message`, then the solution's frames, the innermost first.

use std::path::Path;

use lowwater_tutor::judge::Judge::{self, Gfg, LeetCode, Spoj};
use lowwater_tutor::judge::{
    CPP_PRELUDE, ClassForm, JAVASCRIPT_LOADER, Obstacle, PYTHON_LOADER, PYTHON_WATCHER,
};

use super::toolchain::Tools;
use crate::process::system::PROGRAM;

pub(crate) struct Language {
    pub(crate) name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    pub(crate) tools: Tools,
    /// What to install if its programs are missing.
    pub(crate) install: &'static str,
    pub(crate) judges: &'static [Judge],
    /// The name that the solution is copied to.
    pub(crate) file: &'static str,
    /// Adjusts the copy, without moving any line.
    pub(crate) prepare: fn(&str) -> String,
    /// The names and texts of the driver, and of what it imports.
    pub(crate) drivers: &'static [(&'static str, &'static str)],
    /// Its driver uses the Python loader, which can watch its tables and round its division down.
    pub(crate) has_python_loader: bool,
    pub(crate) build: Build,
    /// `SOURCE` stands for the driver or, for a whole program, the solution. It runs in a folder beside `build/`.
    pub(crate) run: &'static [&'static str],
    /// An older version that the judges also offer, for solutions that this one cannot run.
    pub(crate) older: Option<&'static Language>,
    /// The function's name, if it is not the one that the judge uses in other languages.
    pub(crate) function: Option<&'static str>,
    /// What the judge's template puts around the function.
    pub(crate) class: Option<ClassForm>,
    /// What the compiler says of a function that can end without a return.
    pub(crate) no_return: &'static [&'static str],
    /// What an older compiler says of features that the judge's has.
    pub(crate) too_old: &'static [&'static str],
}

pub(crate) enum Build {
    /// One command, with `SOURCE` as in `run`.
    Command(&'static [&'static str]),
    C(Compiler),
    Go,
}

/// A compiler of C or C++.
pub(crate) struct Compiler {
    pub(crate) program: &'static str,
    /// The judge's, in the spelling that the most versions know.
    pub(crate) standard: &'static str,
    /// For a compiler that is too old to know the judge's.
    pub(crate) fallback_standard: Option<&'static str>,
    /// What a contest judge also offers, for programs that newer standards refuse.
    pub(crate) old_standard: &'static str,
    /// Whether the judge supplies the macros `MIN` and `MAX`.
    pub(crate) has_min_max: bool,
}

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tools: Tools::C("cc"),
        install: "a C compiler, such as gcc",
        judges: &[LeetCode, Spoj],
        file: "solution.c",
        prepare: str::to_owned,
        drivers: &[("driver.c", include_str!("drivers/driver.c"))],
        has_python_loader: false,
        build: Build::C(Compiler {
            program: "cc",
            standard: "-std=gnu11",
            fallback_standard: None,
            old_standard: "-std=gnu89",
            has_min_max: true,
        }),
        run: &[PROGRAM],
        older: None,
        function: None,
        class: None,
        no_return: &[],
        too_old: &[],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: Tools::C("c++"),
        install: "a C++ compiler, such as g++",
        judges: &[LeetCode, Spoj, Gfg],
        file: "solution.cpp",
        prepare: str::to_owned,
        drivers: &[
            ("driver.cpp", include_str!("drivers/driver.cpp")),
            ("prelude.hpp", CPP_PRELUDE),
        ],
        has_python_loader: false,
        build: Build::C(Compiler {
            program: "c++",
            standard: "-std=gnu++2b",
            fallback_standard: Some("-std=gnu++2a"),
            old_standard: "-std=gnu++11",
            has_min_max: false,
        }),
        run: &[PROGRAM],
        older: None,
        function: None,
        class: Some(ClassForm::CLASS_OR_STRUCT),
        no_return: &[],
        too_old: &[
            "expected identifier before 'this'",
            "'format' is not a member of 'std'",
            "'println' is not a member of 'std'",
            "'println' was not declared",
            "'zip' is not a member of 'std::",
            "'enumerate' is not a member of 'std::",
            "'fold_left' is not a member of 'std::",
            "'to' is not a member of 'std::ranges'",
            "error: format: No such file",
            "error: print: No such file",
        ],
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: Tools::Java,
        install: "a JDK, such as default-jdk",
        judges: &[LeetCode, Spoj, Gfg],
        file: "solution.java",
        prepare: prepare_java,
        drivers: &[("Driver.java", include_str!("drivers/Driver.java"))],
        has_python_loader: false,
        build: Build::Command(&[
            "javac",
            "-J-Xmx512m",
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:-UsePerfData",
            "-J-Duser.language=en",
            "-J-Dfile.encoding=UTF-8",
            "-nowarn",
            "-encoding",
            "UTF-8",
            "-d",
            ".",
            "Driver.java",
            "solution.java",
        ]),
        run: &[
            "java",
            "-Xms32m",
            "-Xmx1g",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=true",
            "-cp",
            "../build",
            "lowwater.Driver",
        ],
        older: None,
        function: None,
        // The driver looks in every class.
        class: Some(ClassForm {
            needs_name: false,
            ..ClassForm::CLASS
        }),
        no_return: &["missing return statement"],
        too_old: &[
            " a preview feature",
            "not supported in -source",
            "method getFirst()",
            "method getLast()",
            "method reversed()",
        ],
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: Tools::Python("python3"),
        install: "Python 3",
        judges: &[LeetCode, Spoj, Gfg],
        file: "solution.py",
        prepare: without_declared_encoding,
        drivers: &[
            ("driver.py", include_str!("drivers/driver.py")),
            ("loader.py", PYTHON_LOADER),
            ("watcher.py", PYTHON_WATCHER),
        ],
        has_python_loader: true,
        // A confined run could not keep the loader's bytecode, and would compile it every time.
        // `-S` spares the search for installed packages, which compiling does not need.
        build: Build::Command(&[
            "python3",
            "-S",
            "-m",
            "py_compile",
            "loader.py",
            "solution.py",
        ]),
        run: &["python3", "../build/driver.py"],
        older: Some(&PYTHON2),
        function: None,
        class: Some(ClassForm::CLASS),
        no_return: &[],
        too_old: &[],
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs"],
        tools: Tools::Node,
        install: "Node.js",
        judges: &[LeetCode, Spoj, Gfg],
        file: "solution.cjs",
        prepare: str::to_owned,
        drivers: &[
            ("driver.cjs", include_str!("drivers/driver.js")),
            ("loader.js", JAVASCRIPT_LOADER),
        ],
        has_python_loader: false,
        build: Build::Command(&["node", "--check", "solution.cjs"]),
        run: &[
            "node",
            "--stack-size=50000",
            "--max-old-space-size=1024",
            "../build/SOURCE",
        ],
        older: None,
        function: None,
        class: None,
        no_return: &[],
        too_old: &[],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: Tools::Rust,
        install: "Rust, from rustup",
        judges: &[LeetCode, Spoj],
        file: "solution.rs",
        // An included file may have no attributes of the crate.
        prepare: |source| {
            blank_lines(source, |line| {
                line.starts_with("#![") && line.ends_with(']')
            })
            .replace("//!", "// ")
        },
        drivers: &[("driver.rs", include_str!("drivers/driver.rs"))],
        has_python_loader: false,
        build: Build::Command(&[
            "rustc",
            "--edition=2021",
            "-O",
            "-Ccodegen-units=1",
            "-Awarnings",
            "SOURCE",
            "-o",
            PROGRAM,
        ]),
        run: &[PROGRAM],
        older: None,
        function: Some("calculate_minimum_hp"),
        class: Some(ClassForm {
            opening: "impl Solution",
            keywords: &["impl"],
            needs_name: true,
        }),
        no_return: &["implicitly returns `()`", "loops evaluate to unit type"],
        too_old: &["use of unstable library feature"],
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: Tools::Go,
        install: "Go",
        judges: &[LeetCode, Spoj],
        file: "solution.go",
        prepare: |source| blank_lines(source, |line| line.starts_with("//go:build")),
        drivers: &[("driver.go", include_str!("drivers/driver.go"))],
        has_python_loader: false,
        build: Build::Go,
        run: &[PROGRAM],
        older: None,
        function: None,
        class: None,
        no_return: &["missing return"],
        too_old: &[
            "undefined: min\n",
            "undefined: max\n",
            "undefined: clear\n",
            "package slices is not in",
            "package maps is not in",
            "package cmp is not in",
            "requires go1.",
        ],
    },
];

const PYTHON2: Language = Language {
    name: "Python",
    extensions: &["py"],
    tools: Tools::Python("python2"),
    install: "Python 2",
    judges: &[LeetCode, Spoj],
    file: "solution.py",
    prepare: without_declared_encoding,
    drivers: &[("driver.py", include_str!("drivers/driver2.py"))],
    has_python_loader: false,
    build: Build::Command(&["python2", "-S", "driver.py", "compile"]),
    run: &["python2", "../build/driver.py"],
    older: None,
    function: None,
    class: Some(ClassForm::CLASS),
    no_return: &[],
    too_old: &[],
};

fn blank_lines(source: &str, is_unwanted: impl Fn(&str) -> bool) -> String {
    source
        .split('\n')
        .map(|line| if is_unwanted(line.trim()) { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

/// The copy is UTF-8, whatever a comment in Python's first two lines declared the file to be.
fn without_declared_encoding(source: &str) -> String {
    let is_declaration = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = source.split('\n').enumerate().map(|(at, line)| {
        if at < 2 && is_declaration(line) {
            ""
        } else {
            line
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Drops the package, lets a public class live in a file of any name, and supplies the imports on
/// the first line.
fn prepare_java(source: &str) -> String {
    const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.regex.*; import java.io.*; import java.math.*; import lowwater.Driver.Supplied.*; ";
    let lines = source.split('\n').map(|line| {
        match line
            .trim_start()
            .strip_prefix("package ")
            .and_then(|rest| rest.split_once(';'))
        {
            Some((_, rest)) => rest.to_owned(),
            None => line
                .replace("public class ", "class ")
                .replace("public final class ", "final class ")
                .replace("import javafx.util.Pair;", ""),
        }
    });
    IMPORTS.to_owned() + &lines.collect::<Vec<_>>().join("\n")
}

impl Language {
    fn is_used_by(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    }
}

/// Whether the file's extension is that of a known language, under any judge.
pub(crate) fn is_source_file(path: &Path) -> bool {
    LANGUAGES.iter().any(|language| language.is_used_by(path))
}

pub(crate) fn language_of(path: &Path, judge: Judge) -> Result<&'static Language, Obstacle> {
    let known = LANGUAGES
        .iter()
        .filter(|language| language.judges.contains(&judge));
    known
        .clone()
        .find(|language| language.is_used_by(path))
        .ok_or_else(|| {
            let list: Vec<String> = known
                .map(|language| format!("{} (.{})", language.name, language.extensions[0]))
                .collect();
            Obstacle::UnknownLanguage {
                file: path.display().to_string(),
                judge,
                known: list.join(", "),
            }
        })
}
