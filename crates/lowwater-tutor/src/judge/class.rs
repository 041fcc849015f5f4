//! Checking many solutions at once, one to a core.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use lowwater_io::printable;
use walkdir::{DirEntry, WalkDir};

use super::check::Check;
use super::judging::Judging;
use super::native::is_source_file;
use super::report::class::Entry;
use super::runner::RunError;
use super::submission::Submission;
use crate::error::Error;
use crate::words::{Language, say};

/// The files of a class.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// The program and first arguments that each file is given to. Without them, files are built.
    command: Option<Vec<String>>,
    files: Vec<PathBuf>,
    skipped: Vec<PathBuf>,
}

impl Class {
    /// A class with no files yet. With a `command`, each file becomes that command's last argument.
    pub fn new(command: Option<Vec<String>>) -> Self {
        Self { command, ..Self::default() }
    }

    /// Adds a file, or the solutions in a folder and in the folders below it, in the order of their names.
    ///
    /// # Errors
    ///
    /// A folder cannot be read, or holds no solution.
    pub fn add(&mut self, path: &Path) -> Result<(), Error> {
        if !path.is_dir() {
            self.files.push(path.to_owned());
            return Ok(());
        }
        let before = self.files.len();
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_clutter(entry)) {
            let entry = entry.map_err(|error| Error::Unsuitable(error.to_string()))?;
            if !entry.file_type().is_file() {
                continue;
            }
            if self.command.is_some() || is_source_file(entry.path()) {
                self.files.push(entry.into_path());
            } else {
                self.skipped.push(entry.into_path());
            }
        }
        if self.files.len() == before {
            return Err(Error::Unsuitable(format!("{} holds no solution in a known language", path.display())));
        }
        Ok(())
    }

    /// The solutions, in the order in which they were added.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The files in its folders that are in no known language.
    pub fn skipped(&self) -> &[PathBuf] {
        &self.skipped
    }

    /// A note for each of those files.
    pub fn notes(&self, language: Language) -> impl Iterator<Item = String> {
        self.skipped.iter().map(move |path| say!(language, ClassSkipped, printable(&path.to_string_lossy())))
    }

    /// Each file's path below the deepest folder that holds them all: `ann/main.py` and `bo/main.py`
    /// for `week3/ann/main.py` and `week3/bo/main.py`. None begins with a root or holds `..`.
    ///
    /// # Errors
    ///
    /// A file does not exist.
    pub fn short_names(&self) -> Result<Vec<PathBuf>, Error> {
        let mut paths = Vec::new();
        for file in &self.files {
            let cannot_read = |error| Error::Unsuitable(format!("cannot read {}: {error}", file.display()));
            // Only the folder is resolved, so that a link keeps its own name.
            let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            paths.push(folder.canonicalize().map_err(cannot_read)?.join(file.file_name().unwrap_or_default()));
        }
        let Some(first) = paths.first() else { return Ok(paths) };
        let common = first.ancestors().skip(1).find(|folder| paths.iter().all(|path| path.starts_with(folder)));
        let common_len = common.map_or(0, |folder| folder.components().count());
        // Paths on different drives share nothing, and lose their drive and root.
        let is_name = |part: &std::path::Component<'_>| matches!(part, std::path::Component::Normal(_));
        Ok(paths.iter().map(|path| path.components().skip(common_len).filter(is_name).collect()).collect())
    }

    /// Checks every file on `threads` threads. `on_result` is called on the caller's thread as each
    /// check ends, with the file's position in [`files`](Self::files). `watch` is told the fraction of
    /// the files that are done, many times a second, and may stop the run.
    ///
    /// # Errors
    ///
    /// The system failed, the run was stopped, or `on_result` failed.
    pub fn run<E: From<Error>>(
        &self,
        judging: &Judging<'_>,
        threads: NonZeroUsize,
        watch: &(dyn Fn(f64) -> ControlFlow<()> + Sync),
        mut on_result: impl FnMut(usize, Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let (next, done, has_failed) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
        let go_on = |_| {
            if has_failed.load(Ordering::Relaxed) {
                return ControlFlow::Break(());
            }
            watch(done.load(Ordering::Relaxed) as f64 / self.files.len() as f64)
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for _ in 0..threads.get().min(self.files.len()) {
                let (sender, next, go_on) = (sender.clone(), &next, &go_on);
                scope.spawn(move || {
                    let check = Check::of(*judging).watch(go_on);
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(file) = self.files.get(index) else { break };
                        if sender.send((index, self.check_one(check, file))).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);

            for (index, entry) in results {
                done.fetch_add(1, Ordering::Relaxed);
                if let Err(error) = entry.map_err(E::from).and_then(|entry| on_result(index, entry)) {
                    has_failed.store(true, Ordering::Relaxed);
                    return Err(error);
                }
            }
            Ok(())
        })
    }

    fn check_one(&self, check: Check<'_>, file: &Path) -> Result<Entry, Error> {
        let submission = match &self.command {
            Some(command) => Submission::command(command, Some(file)),
            None => Submission::File(file.to_owned()),
        };
        match check.attempt(&submission) {
            Ok(report) => Ok(Entry::new(file, Ok(report))),
            Err(RunError::Build(cause)) => Ok(Entry::new(file, Err(cause))),
            Err(RunError::Other(error)) => Err(error),
        }
    }
}

/// What editors, archivers and interpreters leave in a folder, such as `.git` and `__MACOSX`.
fn is_clutter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() > 0 && (name.starts_with('.') || ["__MACOSX", "__pycache__", "node_modules"].contains(&&*name))
}
