//! Finding where a language's programs and libraries are installed.
//!
//! A name on the `PATH` is often a version manager's stand-in, which needs the user's environment and
//! files. So each tool is asked where it really lives, once, with the user's rights and with no
//! solution in sight. After that the real program is run, and only its own folders are granted.

use std::collections::BTreeMap;
use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Mutex, PoisonError};

use lowwater_tutor::judge::{Obstacle, RunError};

use crate::confine::parts_of_prefix;
use crate::folder::Folder;
use crate::process::limits::Ending;
use crate::process::system::tool;

/// What builds and runs a language.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tools {
    /// A compiler of C or C++, by its usual name.
    C(&'static str),
    Go,
    Java,
    Node,
    /// A version of Python, by its usual name.
    Python(&'static str),
    Rust,
}

/// An installation of some [`Tools`].
#[derive(Clone, Default)]
pub(crate) struct Toolchain {
    /// The real program for each usual name.
    programs: BTreeMap<&'static str, PathBuf>,
    /// The arguments that a program always needs in this installation.
    flags: BTreeMap<&'static str, Vec<String>>,
    /// What its programs must be able to read.
    pub(crate) folders: Vec<PathBuf>,
    /// What its compiler must be able to write.
    pub(crate) cache: Option<PathBuf>,
}

impl Toolchain {
    /// The programs run in `folder`, which must be empty yet.
    pub(crate) fn find(tools: Tools, folder: &Folder) -> Result<Self, RunError> {
        static FOUND: Mutex<BTreeMap<Tools, Toolchain>> = Mutex::new(BTreeMap::new());
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(toolchain) = found.get(&tools) {
            return Ok(toolchain.clone());
        }
        let toolchain = match tools {
            Tools::C(name) => c(name, folder)?,
            Tools::Go => go(folder)?,
            Tools::Java => java(folder)?,
            Tools::Node => node(folder)?,
            Tools::Python(name) => python(name, folder)?,
            Tools::Rust => rust(folder)?,
        };
        found.insert(tools, toolchain.clone());
        Ok(toolchain)
    }

    /// The program to run for a tool's usual name. Any other word stays as it is.
    pub(crate) fn program(&self, name: &str) -> PathBuf {
        self.programs
            .get(name)
            .cloned()
            .unwrap_or_else(|| name.into())
    }

    /// The arguments that come first whenever the tool is run.
    pub(crate) fn flags(&self, name: &str) -> &[String] {
        self.flags.get(name).map_or(&[], Vec::as_slice)
    }

    /// Adds a program, and the installations that it and the file that it links to lie in.
    fn add_program(&mut self, name: &'static str, path: PathBuf) {
        for file in [Some(path.clone()), path.canonicalize().ok()]
            .into_iter()
            .flatten()
        {
            if let Some(prefix) = file.ancestors().nth(2) {
                self.add_prefix(prefix);
            }
            self.folders.push(file);
        }
        self.programs.insert(name, path);
    }

    fn add_prefix(&mut self, prefix: &Path) {
        self.folders.extend(parts_of_prefix(prefix));
    }
}

fn c(name: &'static str, folder: &Folder) -> Result<Toolchain, RunError> {
    let mut toolchain = Toolchain::default();
    toolchain.add_program(name, on_path(name)?);
    // This finds the compiler behind a wrapper: its library is `PREFIX/lib/gcc/…/libgcc.a`.
    let [library] = ask(folder, name, &["-print-libgcc-file-name"])?;
    let lib = library
        .ancestors()
        .find(|path| path.ends_with("lib") || path.ends_with("lib64"));
    if let Some(prefix) = lib.and_then(Path::parent) {
        toolchain.add_prefix(prefix);
    }
    Ok(toolchain)
}

fn go(folder: &Folder) -> Result<Toolchain, RunError> {
    let [root, cache] = ask(folder, "go", &["env", "GOROOT", "GOCACHE"])?;
    let mut toolchain = Toolchain::default();
    toolchain.add_program("go", in_bin(&root, "go")?);
    toolchain.folders.push(root);
    // It is `off` for a user with no home. A folder must exist before it can be granted.
    if cache.is_absolute() && fs::create_dir_all(&cache).is_ok() {
        toolchain.cache = Some(cache);
    }
    Ok(toolchain)
}

fn java(folder: &Folder) -> Result<Toolchain, RunError> {
    let mut toolchain = Toolchain::default();
    toolchain.add_program("javac", on_path("javac")?);
    let home = match real_program("javac")? {
        Some(javac) => javac.ancestors().nth(2).unwrap_or(&javac).to_owned(),
        None => {
            let settings = output(
                folder,
                "javac",
                &["-J-XshowSettings:properties", "-version"],
            )?;
            let home = settings
                .lines()
                .find_map(|line| line.trim().strip_prefix("java.home = "));
            home.ok_or_else(|| cannot_start("javac", &settings))?.into()
        }
    };
    for name in ["javac", "java"] {
        toolchain.add_program(name, in_bin(&home, name)?);
    }
    // The judge allows preview features, which came with Java 12 and must be asked for by version.
    if let Some(version) = java_version(&home).filter(|&version| version >= 12) {
        let preview = "--enable-preview".to_owned();
        let compiling = vec![preview.clone(), "-source".to_owned(), version.to_string()];
        toolchain.flags.insert("javac", compiling);
        toolchain.flags.insert("java", vec![preview]);
    }
    toolchain.folders.push(home);
    Ok(toolchain)
}

/// The 17 of `JAVA_VERSION="17.0.2"`, in a JDK's own description of itself.
fn java_version(home: &Path) -> Option<u32> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    let (_, version) = release.split_once("JAVA_VERSION=\"")?;
    version
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

fn node(folder: &Folder) -> Result<Toolchain, RunError> {
    let [program] = match real_program("node")? {
        Some(program) => [program],
        None => ask(folder, "node", &["--print", "process.execPath"])?,
    };
    let mut toolchain = Toolchain::default();
    toolchain.add_program("node", program);
    if let Some(home) = env::home_dir() {
        toolchain
            .folders
            .extend([home.join(".node_modules"), home.join(".node_libraries")]);
    }
    Ok(toolchain)
}

fn python(name: &'static str, folder: &Folder) -> Result<Toolchain, RunError> {
    const QUESTION: &str = "import sys; \
        print('\\n'.join([sys.executable, getattr(sys, 'base_prefix', sys.prefix)] + sys.path[1:]))";
    let answer = output(folder, name, &["-c", QUESTION])?;
    let mut paths = answer.lines().map(PathBuf::from);
    let (Some(program), Some(prefix)) = (paths.next(), paths.next()) else {
        return Err(cannot_start(name, &answer));
    };
    let mut toolchain = Toolchain::default();
    toolchain.add_program(name, program);
    toolchain.add_prefix(&prefix);
    toolchain
        .folders
        .extend(paths.filter(|path| path.is_absolute()));
    Ok(toolchain)
}

fn rust(folder: &Folder) -> Result<Toolchain, RunError> {
    let [root] = ask(folder, "rustc", &["--print", "sysroot"])?;
    // It links with `cc` where there is one, and says so itself if it needs one that is missing.
    let mut toolchain = match c("cc", folder) {
        Err(RunError::Build(_)) => Toolchain::default(),
        linker => linker?,
    };
    toolchain.add_program("rustc", in_bin(&root, "rustc")?);
    toolchain.add_prefix(&root);
    Ok(toolchain)
}

fn on_path(name: &str) -> Result<PathBuf, RunError> {
    let program = tool(name);
    let not_found = |_| {
        Obstacle::NotFound {
            program: program.to_owned(),
        }
        .into()
    };
    which::which(program).map_err(not_found)
}

/// The program in an installation's `bin`, or else the one on the `PATH`.
fn in_bin(root: &Path, name: &str) -> Result<PathBuf, RunError> {
    let program = root
        .join("bin")
        .join(name)
        .with_extension(env::consts::EXE_EXTENSION);
    if program.is_file() {
        Ok(program)
    } else {
        on_path(name)
    }
}

/// The program on the `PATH`, unless it is a script or a link to a version manager. This spares the
/// tools that are slow to start a question.
fn real_program(name: &str) -> Result<Option<PathBuf>, RunError> {
    let program = on_path(name)?.canonicalize()?;
    let mut signature = [0; 4];
    let is_read = File::open(&program)
        .and_then(|mut file| file.read_exact(&mut signature))
        .is_ok();
    let is_real =
        is_read && &signature == b"\x7fELF" && program.ends_with(Path::new("bin").join(name));
    Ok(is_real.then_some(program))
}

/// The first `N` lines of a tool's answer, each of which is a path.
fn ask<const N: usize>(
    folder: &Folder,
    name: &str,
    arguments: &[&str],
) -> Result<[PathBuf; N], RunError> {
    let answer = output(folder, name, arguments)?;
    let paths: Vec<PathBuf> = answer.lines().take(N).map(PathBuf::from).collect();
    paths.try_into().map_err(|_| cannot_start(name, &answer))
}

/// What a tool prints, and after that its messages.
fn output(folder: &Folder, name: &str, arguments: &[&str]) -> Result<String, RunError> {
    let mut command = folder.command(&[tool(name)]);
    command.args(arguments).stdout(Stdio::piped());
    let finished = folder.run_tool(command)?;
    if finished.ending != Ending::Success {
        return Err(cannot_start(name, &finished.stderr));
    }
    Ok(finished.stdout + &finished.stderr)
}

fn cannot_start(name: &str, messages: &str) -> RunError {
    let reason = messages
        .lines()
        .next()
        .unwrap_or("it gave no answer")
        .to_owned();
    Obstacle::CannotStart {
        program: tool(name).to_owned(),
        reason,
    }
    .into()
}
