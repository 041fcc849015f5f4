//! Checking many solutions at once, one to a core. Whatever is wrong with one file, it gets its
//! result, and the others are checked.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{self, Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use lowwater_tutor::judge::{Entry, Judging, Obstacle, RunError};
use walkdir::{DirEntry, WalkDir};

use crate::build::language::is_source_file;
use crate::check::Check;
use crate::confine::{Rights, folder_of};
use crate::submission::Submission;

/// Why a class cannot be checked.
#[derive(Debug, thiserror::Error)]
pub enum ClassError {
    /// A folder holds nothing to check.
    #[error("{} holds no solution in a known language", .0.display())]
    NoSolution(PathBuf),
    /// The watch asked to stop.
    #[error("stopped before the verdicts")]
    Stopped,
}

/// The files of a class.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// The program and first arguments that each file is given to. Without them, files are built.
    command: Option<Vec<String>>,
    members: Vec<Member>,
    skipped: Vec<PathBuf>,
    /// The folders that were given, and those of the files that were given.
    folders: Vec<PathBuf>,
}

/// What gets a line in the results.
#[derive(Clone, Debug)]
struct Member {
    path: PathBuf,
    /// Why it cannot be checked, if the search of its folder showed that already.
    obstacle: Option<Obstacle>,
}

impl Class {
    /// A class with no files yet. With a `command`, each file becomes that command's last argument.
    pub fn new(command: Option<Vec<String>>) -> Self {
        Self {
            command,
            ..Self::default()
        }
    }

    /// Adds a file, or the solutions in a folder and in the folders below it, in the order of their names.
    ///
    /// # Errors
    ///
    /// A folder holds no solution.
    pub fn add(&mut self, path: &Path) -> Result<(), ClassError> {
        if !path.is_dir() {
            self.members.push(Member {
                path: path.to_owned(),
                obstacle: None,
            });
            self.folders.push(folder_of(path).to_owned());
            return Ok(());
        }
        let before = self.members.len();
        self.add_folder(path);
        if self.members.len() == before {
            return Err(ClassError::NoSolution(path.to_owned()));
        }
        self.folders.push(path.to_owned());
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path) {
        let mut walk = WalkDir::new(folder)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        while let Some(found) = walk.next() {
            let entry = match found {
                Ok(entry) => entry,
                Err(error) => {
                    self.add_unreadable(error.path().unwrap_or(folder), &error);
                    continue;
                }
            };
            let is_folder = entry.file_type().is_dir();
            let path = entry.path().to_owned();
            let is_passed_over = entry.depth() > 0 && is_clutter(&path);
            let is_foreign = leads_out(&entry, folder);
            if is_folder && (is_passed_over || is_foreign) {
                walk.skip_current_dir();
            }

            let is_solution = !is_folder && (self.command.is_some() || is_source_file(&path));
            if is_passed_over {
                continue;
            } else if is_foreign && (is_folder || is_solution) {
                let obstacle = Obstacle::LinkLeadsOut {
                    file: path.display().to_string(),
                };
                self.members.push(Member {
                    path,
                    obstacle: Some(obstacle),
                });
            } else if is_solution {
                self.members.push(Member {
                    path,
                    obstacle: None,
                });
            } else if !is_folder {
                self.skipped.push(path);
            }
        }
    }

    /// A dangling link, a loop of links, or a folder that may not be read.
    fn add_unreadable(&mut self, path: &Path, error: &walkdir::Error) {
        if error.depth() > 0 && is_clutter(path) {
            return;
        }
        let file = path.display().to_string();
        let obstacle = match error.io_error() {
            Some(reason) => Obstacle::Unreadable {
                file,
                reason: reason.to_string(),
            },
            None => Obstacle::LinkLoops { file },
        };
        self.members.push(Member {
            path: path.to_owned(),
            obstacle: Some(obstacle),
        });
    }

    /// The solutions, in the order in which they were added.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.members.iter().map(|member| member.path.as_path())
    }

    /// The files in its folders that are in no known language.
    pub fn skipped(&self) -> &[PathBuf] {
        &self.skipped
    }

    /// Each file's path below the deepest folder that holds them all: `ann/main.py` and `bo/main.py`
    /// for `week3/ann/main.py` and `week3/bo/main.py`. None begins with a root or holds `..`.
    pub fn short_names(&self) -> Vec<PathBuf> {
        let paths: Vec<PathBuf> = self.files().map(with_resolved_folder).collect();
        let Some(first) = paths.first() else {
            return paths;
        };
        let common = first
            .ancestors()
            .skip(1)
            .find(|folder| paths.iter().all(|path| path.starts_with(folder)));
        let common_len = common.map_or(0, |folder| folder.components().count());
        // Paths on different drives share nothing, and lose their drive and root.
        let is_name = |part: &Component<'_>| matches!(part, Component::Normal(_));
        paths
            .iter()
            .map(|path| path.components().skip(common_len).filter(is_name).collect())
            .collect()
    }

    /// Checks every file on `threads` threads. `on_result` is called on the caller's thread as each
    /// check ends, with the file's position in [`files`](Self::files). `watch` is told the fraction of
    /// the files that are done, many times a second, and may stop the run.
    ///
    /// # Errors
    ///
    /// The run was stopped, or `on_result` failed.
    pub fn run<E: From<ClassError>>(
        &self,
        judging: &Judging<'_>,
        rights: Rights,
        threads: NonZeroUsize,
        watch: &(dyn Fn(f64) -> ControlFlow<()> + Sync),
        mut on_result: impl FnMut(usize, Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        let next = AtomicUsize::new(0);
        let done = AtomicUsize::new(0);
        let has_failed = AtomicBool::new(false);
        let go_on = |_| {
            if has_failed.load(Ordering::Relaxed) {
                return ControlFlow::Break(());
            }
            watch(done.load(Ordering::Relaxed) as f64 / self.members.len() as f64)
        };
        let (sender, results) = mpsc::channel();
        let work = |sender: mpsc::Sender<_>| {
            let check = Check {
                judging: *judging,
                rights,
                private_folders: &self.folders,
                watch: &go_on,
            };
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(member) = self.members.get(index) else {
                    break;
                };
                if sender
                    .send((index, self.check_one(&check, member)))
                    .is_err()
                {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..threads.get().min(self.members.len()) {
                let sender = sender.clone();
                scope.spawn(|| work(sender));
            }
            drop(sender);

            for (index, entry) in results {
                done.fetch_add(1, Ordering::Relaxed);
                if let Err(error) = entry
                    .map_err(E::from)
                    .and_then(|entry| on_result(index, entry))
                {
                    has_failed.store(true, Ordering::Relaxed);
                    return Err(error);
                }
            }
            Ok(())
        })
    }

    fn check_one(&self, check: &Check<'_>, member: &Member) -> Result<Entry, ClassError> {
        let file = &member.path;
        if let Some(obstacle) = &member.obstacle {
            return Ok(Entry::new(file, Err(obstacle.clone().into())));
        }
        let submission = match &self.command {
            Some(command) => Submission::command(command, Some(file)),
            None => Submission::File(file.clone()),
        };
        match check.run(&submission) {
            Ok(report) => Ok(Entry::new(file, Ok(report))),
            Err(RunError::Build(cause)) => Ok(Entry::new(file, Err(cause))),
            Err(RunError::Stopped) => Err(ClassError::Stopped),
        }
    }
}

/// What editors, archivers and interpreters leave in a folder, such as `.git` and `__MACOSX`.
fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || ["__MACOSX", "__pycache__", "node_modules"].contains(&&*name)
}

/// An archive can hold a link to any of the teacher's files, whose lines a report would then quote.
fn leads_out(entry: &DirEntry, folder: &Path) -> bool {
    if !entry.path_is_symlink() {
        return false;
    }
    match (entry.path().canonicalize(), folder.canonicalize()) {
        (Ok(target), Ok(folder)) => !target.starts_with(folder),
        _ => true,
    }
}

/// Only the folder is resolved, so that a link keeps its own name.
fn with_resolved_folder(file: &Path) -> PathBuf {
    let folder = folder_of(file);
    let resolved = folder
        .canonicalize()
        .or_else(|_| path::absolute(folder))
        .unwrap_or_else(|_| folder.to_owned());
    resolved.join(file.file_name().unwrap_or_default())
}
