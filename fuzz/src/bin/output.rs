//! What a solution leaves: its answer on the first line, and then its prints and its crash.
#![no_main]

use std::time::Duration;

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{BatchLimit, Judge, Judging, Observation, Reply, RunError, Runner};
use lowwater_tutor::lesson::Language;

struct Recorded(Observation);

impl Runner for Recorded {
    fn ask(&self, puzzles: &[Puzzle]) -> Result<Vec<Reply>, RunError> {
        let count = if matches!(self.0.reply, Reply::Crash(_)) {
            1
        } else {
            puzzles.len()
        };
        Ok(vec![self.0.reply.clone(); count])
    }

    fn observe(&self, _: &Puzzle) -> Result<Observation, RunError> {
        Ok(self.0.clone())
    }

    fn batch_limit(&self) -> BatchLimit {
        BatchLimit {
            grids: 100,
            cells: 20_000,
        }
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (answer, output) = text.split_once('\n').unwrap_or((text, ""));
    let mut seen = Observation::new(Reply::of_answer(answer));
    seen.output = output.to_owned();
    #[cfg(fuzzing)]
    if answer.is_empty() {
        seen = lowwater_run::read_crash(output);
    }

    // One gain is past the judge's limits, which spares the slow search for a known mistake.
    let grid = Puzzle::new(vec![vec![-2, -3, 3], vec![-5, -2000, 1]]).unwrap();
    let mut judging = Judging::new(Judge::LeetCode);
    judging.grid = Some(&grid);
    let report = judging.run(&Recorded(seen), &|_| ()).unwrap();
    assert!(!report.json().trim_end().contains(|c: char| c < ' '));
    for language in [Language::English, Language::Chinese] {
        // The report's own styles are the only escapes in it, and none of them clears the screen.
        assert!(!report.text(&judging, language, 60).contains("\u{1b}[2J"));
    }
});
