//! What to ask a learner before a step, and what to say to a wrong answer.

use serde::Serialize;

use super::narrate::cheaper;
use crate::methods::trace::TraceStep;
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Prediction {
    question: String,
    answer: String,
    /// Likely wrong answers, each with its hint. Of two that are equal, the first is used.
    wrong_answers: Vec<(String, String)>,
    /// The hint for any other number.
    hint: String,
}

pub(super) fn prediction(
    step: &TraceStep,
    puzzle: &Puzzle,
    language: Language,
) -> Option<Prediction> {
    let mut wrong = Vec::new();
    let (question, answer, hint) = match step {
        &TraceStep::Need {
            at,
            below,
            right,
            need,
        } => {
            let gain = puzzle[at];
            let next = cheaper(below, right);
            if need == 1 {
                wrong.extend([next - gain, 0].map(|number| (number, say!(language, HintClamp))));
            }
            if at == puzzle.goal() {
                wrong.push((need - 1, say!(language, HintAlive)));
            }
            let dearer = below.max(right).unwrap_or(next);
            wrong.push(((dearer - gain).max(1), say!(language, HintWorse)));
            wrong.push((next + gain, say!(language, HintSign)));
            let hint = if at == puzzle.goal() {
                say!(language, HintNeedGoal)
            } else {
                say!(language, TryAgain)
            };
            (say!(language, Ask, at), need, hint)
        }
        TraceStep::Lowest { at, onward, lowest } => {
            if let Some(&worse) = onward.iter().min() {
                wrong.push((puzzle[*at] + worse.min(0), say!(language, HintWorse)));
            }
            let hint = if onward.is_empty() {
                say!(language, HintLowestGoal)
            } else {
                say!(language, TryAgain)
            };
            (say!(language, Ask, at), *lowest, hint)
        }
        TraceStep::Forward {
            at,
            candidates,
            kept,
        } => {
            wrong.extend(
                candidates
                    .iter()
                    .map(|pair| (pair.lowest, say!(language, HintForwardDropped))),
            );
            wrong.push((kept.total, say!(language, HintForwardTotal)));
            let hint = if candidates.is_empty() {
                say!(language, HintForwardStart)
            } else {
                say!(language, HintForward)
            };
            (say!(language, AskLowest, at), kept.lowest, hint)
        }
        _ => return None,
    };
    let wrong = wrong.into_iter().filter(|&(number, _)| number != answer);
    let wrong_answers = wrong
        .map(|(number, hint)| (number.to_string(), hint))
        .collect();
    Some(Prediction {
        question,
        answer: answer.to_string(),
        wrong_answers,
        hint,
    })
}
