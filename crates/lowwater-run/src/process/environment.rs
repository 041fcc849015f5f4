//! The environment variables that a compiler or a solution sees. Any other could hold a secret.

use std::env;
use std::process::Command;

/// These name folders of libraries, which must be readable too.
pub(crate) const LIBRARY_PATHS: &[&str] = &[
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "NODE_PATH",
    "PYTHONPATH",
];

const GENERAL: &[&str] = &[
    "PATH",
    "HOME",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "PYTHONHOME",
    "PYTHONUSERBASE",
];

/// What the system's own libraries and linkers need.
const SYSTEM: &[&str] = if cfg!(windows) {
    &[
        "SystemRoot",
        "SystemDrive",
        "ComSpec",
        "PATHEXT",
        "USERPROFILE",
        "APPDATA",
        "LOCALAPPDATA",
        "ProgramData",
        "ProgramFiles",
        "ProgramFiles(x86)",
        "INCLUDE",
        "LIB",
    ]
} else if cfg!(target_os = "macos") {
    &["DEVELOPER_DIR", "SDKROOT"]
} else {
    &[]
};

/// What every process is given.
pub(crate) const SETTINGS: [(&str, &str); 6] = [
    ("NO_COLOR", "1"),
    ("ONLINE_JUDGE", "1"),
    ("RUST_BACKTRACE", "0"),
    ("PYTHONIOENCODING", "utf-8"),
    // Other checks are using the other cores.
    ("GOMAXPROCS", "1"),
    // Where `cc` is ccache, its cache is out of reach.
    ("CCACHE_DISABLE", "1"),
];

/// Takes away all variables but those that tools need in order to find their own files.
pub(crate) fn clear(command: &mut Command) {
    command.env_clear();
    for name in [GENERAL, LIBRARY_PATHS, SYSTEM].concat() {
        if let Some(value) = env::var_os(name) {
            command.env(name, value);
        }
    }
}
