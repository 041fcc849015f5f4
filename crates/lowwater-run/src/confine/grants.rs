//! Which files outside its own folder a confined process may use.

use std::env;
use std::path::{Path, PathBuf};

use crate::process::environment::LIBRARY_PATHS;

/// Where the system keeps its programs and libraries. Only the usual parts of each are granted,
/// because people keep their own work in such places as `/usr/src`.
const SYSTEM_PREFIXES: &[&str] = &["/", "/usr", "/usr/local", "/home/linuxbrew/.linuxbrew"];
const PREFIX_PARTS: &[&str] = &[
    "bin",
    "sbin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "Cellar",
    "pyvenv.cfg",
];

const SYSTEM_PATHS: &[&str] = &[
    "/usr/share",
    "/usr/local/share",
    "/nix/store",
    "/gnu/store",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
];

/// The beginnings of the names in `/etc` that runtimes read. The rest of it may hold secrets.
const SETTINGS: &[&str] = &[
    "ld.so",
    "ld-musl",
    "localtime",
    "timezone",
    "passwd",
    "nsswitch",
    "java",
    "python",
    "clang",
    "crypto-policies",
];

/// Files, and folders with all that is below them. One that does not exist is ignored.
#[derive(Clone, Default)]
pub(crate) struct Grants {
    pub(crate) readable: Vec<PathBuf>,
    /// Folders whose names may be listed, though the files in them may not be opened.
    pub(crate) listable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
}

impl Grants {
    /// The system and the `toolchain`, less the `private` folders, the home and the temporary folder.
    /// A part of the toolchain that lies inside one of those is still granted.
    pub(crate) fn for_toolchain(toolchain: &[PathBuf], private: &[PathBuf]) -> Self {
        let mut private = private.to_vec();
        private.extend(env::home_dir());
        private.push(env::temp_dir());
        let private = resolved(private);

        let mut wanted = system_paths();
        wanted.extend_from_slice(toolchain);
        for list in LIBRARY_PATHS.iter().filter_map(env::var_os) {
            wanted.extend(env::split_paths(&list).filter(|path| path.is_absolute()));
        }

        let mut grants = Self::default();
        for path in resolved(wanted) {
            grants.add_readable(path, &private);
        }
        grants
    }

    /// The kernel grants whole trees. So a folder that holds a private one is granted entry by entry.
    fn add_readable(&mut self, path: PathBuf, private: &[PathBuf]) {
        if private.contains(&path) {
            return;
        }
        if !private.iter().any(|folder| folder.starts_with(&path)) {
            self.readable.push(path);
            return;
        }
        // A link would grant what it leads to, which may be the private folder.
        for entry in entries(&path).filter(|entry| !entry.is_symlink()) {
            self.add_readable(entry, private);
        }
        self.listable.push(path);
    }
}

/// The folders of an installation that hold its programs and libraries. The installation itself may
/// be the user's home, or a project that has a virtual environment in it.
pub(crate) fn parts_of_prefix(prefix: &Path) -> Vec<PathBuf> {
    let mut parts: Vec<PathBuf> = PREFIX_PARTS.iter().map(|part| prefix.join(part)).collect();
    // A compiler's own system root is named after its target, such as `x86_64-conda-linux-gnu`.
    parts.extend(entries(prefix).filter(|entry| name_of(entry).contains("-linux-")));
    parts
}

/// The folder that holds a file, which is `.` for a bare name.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn system_paths() -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM_PATHS.iter().map(PathBuf::from).collect();
    for prefix in SYSTEM_PREFIXES {
        paths.extend(parts_of_prefix(Path::new(prefix)));
    }
    let is_setting = |entry: &PathBuf| {
        SETTINGS
            .iter()
            .any(|start| name_of(entry).starts_with(start))
    };
    paths.extend(entries(Path::new("/etc")).filter(is_setting));
    paths
}

/// Those that exist, each once, with their links followed.
fn resolved(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = paths
        .iter()
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    paths.sort();
    paths.dedup();
    paths
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
