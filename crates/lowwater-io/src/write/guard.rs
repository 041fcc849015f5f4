//! Finding out, before the work is done, that a file must not or cannot be written.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use lowwater_base::Error;
use same_file::Handle;

use super::atomic::{check_writable, folder_of, follow_links, is_pipe_or_device};
use super::extension::format_of;
use crate::format::sidecar::names::sidecars_read_with;

/// Admits the files that one command will write.
///
/// It refuses a name with the wrong extension, an input, an output that it has already admitted, and a
/// file that cannot be written. A file is known by any path or link that leads to it.
///
/// ```
/// use lowwater_io::write::Guard;
///
/// let folder = tempfile::tempdir()?;
/// let (level, marks) = (folder.path().join("level.csv"), folder.path().join("marks.csv"));
/// std::fs::write(&level, "-1")?;
/// let mut guard = Guard::new([&level]);
/// assert!(guard.admit_as(&level, &["csv"]).is_err());
/// assert!(guard.admit_as(&marks, &["csv"]).is_ok());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Guard {
    inputs: HashMap<FileId, PathBuf>,
    outputs: HashMap<Identity, PathBuf>,
    standard_input: Option<FileId>,
}

impl Guard {
    /// Protects these inputs, and the sidecars that are read with them.
    pub fn new(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let mut guard = Self::default();
        for input in inputs {
            let input = input.as_ref();
            for file in [input.to_owned()]
                .into_iter()
                .chain(sidecars_read_with(input))
            {
                if let Some(id) = FileId::of(&file) {
                    guard.inputs.insert(id, file);
                }
            }
        }
        guard
    }

    /// Also protects the file that the shell has made standard input.
    #[must_use]
    pub fn with_standard_input(self) -> Self {
        Self {
            standard_input: Handle::stdin().ok().map(FileId::from),
            ..self
        }
    }

    /// Admits an output, and gives the one of `formats` that its extension names.
    ///
    /// # Errors
    ///
    /// The file must not or cannot be written.
    pub fn admit<F: Copy>(&mut self, path: &Path, formats: &[(&str, F)]) -> Result<F, Error> {
        self.refuse_input(path)?;
        let format = format_of(path, formats)?;
        self.claim(path)?;
        Ok(format)
    }

    /// Admits an output that has only one format, with these extensions. A name with no extension
    /// will do as well if nothing is lost by it: that of a pipe, or of a file that is new or empty.
    ///
    /// # Errors
    ///
    /// The file must not or cannot be written.
    pub fn admit_as(&mut self, path: &Path, extensions: &[&str]) -> Result<(), Error> {
        self.refuse_input(path)?;
        let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        let is_well_named = match path.extension() {
            Some(extension) => extensions
                .iter()
                .any(|name| extension.eq_ignore_ascii_case(name)),
            None => !has_content,
        };
        if !is_well_named {
            let wanted = extensions[0];
            let harm = if has_content {
                ", and would be overwritten"
            } else {
                ""
            };
            return Err(Error::bad(format!(
                "{} is not named as a .{wanted} file{harm}",
                path.display()
            ))
            .help(format!(
                "give the file to write a name that ends in .{wanted}"
            )));
        }
        self.claim(path)
    }

    /// Refuses a sidecar that must not or cannot be replaced.
    pub(super) fn check(&self, path: &Path) -> Result<(), Error> {
        self.refuse_input(path)?;
        check_writable(path)
    }

    fn refuse_input(&self, path: &Path) -> Result<(), Error> {
        let Some(id) = FileId::of(path).filter(|_| path.is_file()) else {
            return Ok(());
        };
        let what = match self.inputs.get(&id) {
            Some(input) if input != path => format!("the input {}", input.display()),
            Some(_) => "an input".to_owned(),
            None if self.standard_input == Some(id) => "the input".to_owned(),
            None => return Ok(()),
        };
        Err(Error::bad(format!(
            "{} is {what}, and would be overwritten",
            path.display()
        ))
        .help("write to another file"))
    }

    fn claim(&mut self, path: &Path) -> Result<(), Error> {
        check_writable(path)?;
        if is_pipe_or_device(path) {
            return Ok(());
        }
        match Identity::of(path).and_then(|identity| self.outputs.insert(identity, path.to_owned()))
        {
            Some(other) => Err(Error::bad(format!(
                "{} and {} are one file",
                other.display(),
                path.display()
            ))
            .help("give each output a file of its own")),
            None => Ok(()),
        }
    }
}

/// What all the paths to one file have in common.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Identity {
    Existing(FileId),
    ToBeMade { folder: FileId, name: OsString },
}

impl Identity {
    fn of(path: &Path) -> Option<Self> {
        if let Some(id) = FileId::of(path) {
            return Some(Self::Existing(id));
        }
        let target = follow_links(path).ok()?;
        let folder = FileId::of(folder_of(&target))?;
        Some(Self::ToBeMade {
            folder,
            name: target.file_name()?.to_owned(),
        })
    }
}

/// Tells one file or folder from all others. It is the hash of a `Handle`, which keeps its file open:
/// a class may have more files than can be open at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct FileId(u64);

impl FileId {
    /// A pipe has none, since opening it would wait for its other end.
    fn of(path: &Path) -> Option<Self> {
        if is_pipe_or_device(path) {
            None
        } else {
            Handle::from_path(path).ok().map(Self::from)
        }
    }
}

impl From<Handle> for FileId {
    fn from(handle: Handle) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(handle))
    }
}
