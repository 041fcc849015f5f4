//! Putting one question to each map of an input.

use std::io::Write;

use anyhow::{Result, ensure};
use lowwater_base::{Error, Note};
use lowwater_case::{Case, Maps, Question};

use crate::output::Output;
use crate::progress::Progress;
use crate::verdict::Verdict;

/// What a command does with a case.
pub(crate) trait Task {
    type Answer;

    /// Finds the answer. A refusal here leaves standard output empty.
    fn ask(&self, case: &Case<'_>) -> Result<Self::Answer, Error>;

    /// What a person should know about this answer, beside the case's own notes.
    fn note(&self, _: &Case<'_>, _: &Self::Answer) -> Result<Option<Note>, Error> {
        Ok(None)
    }

    fn writes_files(&self) -> bool;

    /// Writes the files that are asked for, and gives notes on them to `output`.
    fn save(&self, case: &Case<'_>, answer: &Self::Answer, output: &mut Output) -> Result<()>;

    /// Writes what goes to standard output. One of several maps has a title.
    fn print(
        &self,
        out: &mut dyn Write,
        case: &Case<'_>,
        answer: &Self::Answer,
        title: Option<&str>,
    ) -> Result<(), Error>;

    /// Whether the answer is the one that is hoped for.
    fn verdict(&self, case: &Case<'_>, answer: &Self::Answer) -> Verdict;
}

/// Answers and reports each map in turn. Returns the worst verdict.
pub(crate) fn run_each(
    task: &impl Task,
    maps: &Maps,
    question: &Question,
    threads: usize,
    progress: &Progress,
    output: &mut Output,
) -> Result<Verdict> {
    if task.writes_files() {
        require_one(maps.count(), "an output file")?;
    }
    let watch = progress.stage("solving");
    let mut worst = Verdict::Yes;
    for (number, (title, case)) in (1..).zip(maps.cases(question)) {
        let in_grid = |error: Error| match &title {
            Some(title) => error.in_part(title),
            None => error,
        };
        let case = case.map_err(in_grid)?.threads(threads).watch(&watch);
        let answer = task.ask(&case).map_err(in_grid)?;
        worst = worst.max(task.verdict(&case, &answer));
        if number < maps.count() {
            output.notes(case.notes());
            output.notes(task.note(&case, &answer)?);
            output.hold(|out| task.print(out, &case, &answer, title.as_deref()))?;
        } else {
            finish(task, &case, &answer, title.as_deref(), progress, output)?;
        }
    }
    Ok(worst)
}

/// Reports the last case, which is the only one if files are written.
pub(crate) fn finish<T: Task>(
    task: &T,
    case: &Case<'_>,
    answer: &T::Answer,
    title: Option<&str>,
    progress: &Progress,
    output: &mut Output,
) -> Result<()> {
    output.notes(case.notes());
    output.notes(task.note(case, answer)?);
    task.save(case, answer, output)?;
    progress.clear();
    output.finish(|out| task.print(out, case, answer, title))
}

/// Refuses several grids where only one can be used.
pub(crate) fn require_one(count: usize, purpose: &str) -> Result<()> {
    ensure!(
        count == 1,
        "the input holds {count} grids, and {purpose} takes one\nhelp: choose it with --pick"
    );
    Ok(())
}
