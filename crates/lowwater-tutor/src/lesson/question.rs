//! A number that the learner is asked for, and what to say to a wrong one.

use lowwater::Pos;
use serde::Serialize;

use super::narrate::cheaper;
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

#[derive(Serialize)]
pub(super) struct Question {
    pub(super) text: String,
    pub(super) answer: String,
    /// Likely wrong answers, each with its hint. Of two that are equal, the first is used.
    slips: Vec<(String, String)>,
    /// The hint for any other number.
    hint: String,
}

impl Question {
    /// Asks for the need of `at`, given those of its neighbours. `None` is infinity.
    pub(super) fn need(
        puzzle: &Puzzle,
        at: Pos,
        [below, right]: [Option<i64>; 2],
        language: Language,
    ) -> Self {
        let gain = puzzle[at];
        let next = cheaper(below, right);
        let dearer = below.max(right).unwrap_or(next);
        let need = (next - gain).max(1);
        let mut slips = Vec::new();
        if need == 1 {
            slips.extend([next - gain, 0].map(|number| (number, say!(language, HintClamp))));
        }
        if at == puzzle.goal() {
            slips.push((need - 1, say!(language, HintAlive)));
        }
        slips.push(((dearer - gain).max(1), say!(language, HintWorse)));
        slips.push((next + gain, say!(language, HintSign)));
        Self::new(
            say!(language, AskNeed, at),
            need,
            slips,
            say!(language, HintNeed),
        )
    }

    /// Asks for the smallest sum as far as `at`, given the sums of the cells before it.
    pub(super) fn sum(puzzle: &Puzzle, at: Pos, before: &[i64], language: Language) -> Self {
        let least = before.iter().copied().min().unwrap_or(0);
        let most = before.iter().copied().max().unwrap_or(0);
        let slips = vec![
            (most + puzzle[at], say!(language, HintSumLarger)),
            (least - puzzle[at], say!(language, HintSumSign)),
        ];
        let hint = if before.is_empty() {
            say!(language, HintSumStart)
        } else {
            say!(language, HintSum)
        };
        Self::new(say!(language, AskSum, at), least + puzzle[at], slips, hint)
    }

    fn new(text: String, answer: i64, slips: Vec<(i64, String)>, hint: String) -> Self {
        let slips = slips.into_iter().filter(|&(number, _)| number != answer);
        Self {
            text,
            answer: answer.to_string(),
            slips: slips
                .map(|(number, hint)| (number.to_string(), hint))
                .collect(),
            hint,
        }
    }
}
