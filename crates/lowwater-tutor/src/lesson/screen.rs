//! A screen of the course: one idea, and one thing to do.

use lowwater::Pos;
use serde::Serialize;

use super::block::Block;
use super::frame::{Frame, cells};
use super::question::Question;
use crate::words::{Language, say};

#[derive(Default)]
pub(super) struct Screen<'a> {
    /// What is told before the task.
    pub(super) story: Vec<Block<'a>>,
    /// What is drawn before the task. It gives nothing away.
    pub(super) stage: Vec<Block<'a>>,
    pub(super) task: Task,
    /// What is drawn once the task is done, if that differs from the stage.
    pub(super) outcome: Vec<Block<'a>>,
    /// What is told once the task is done.
    pub(super) moral: Vec<Block<'a>>,
}

/// The thing to do. The page's script gets it as JSON, without what is already in the HTML.
#[derive(Default, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Task {
    #[default]
    Read,
    /// Walk the knight through the dungeon.
    Play(Game),
    /// Pick the right answer.
    Choose(Quiz),
    /// Type a number.
    Calculate(Question),
    /// Go through steps, of which a terminal and paper show the first.
    Work(Playback),
    /// Go through steps that make sense only in motion.
    Watch(Playback),
    /// Think about questions, and then uncover their answers.
    Ponder {
        #[serde(skip)]
        riddles: Vec<(String, String)>,
    },
}

#[derive(Serialize)]
pub(super) struct Game {
    pub(super) prompt: String,
    /// The health that is offered at first.
    pub(super) start: String,
    /// The learner may choose another.
    #[serde(skip)]
    pub(super) is_adjustable: bool,
    /// Without it, any win will do.
    pub(super) target: Option<Target>,
}

/// The start with which the learner has to win, and the route that is shown to one who gives up.
#[derive(Serialize)]
pub(super) struct Target {
    pub(super) start: String,
    #[serde(serialize_with = "cells")]
    pub(super) route: Vec<Pos>,
}

#[derive(Serialize)]
pub(super) struct Quiz {
    #[serde(skip)]
    pub(super) question: String,
    pub(super) choices: Vec<Choice>,
}

#[derive(Serialize)]
pub(super) struct Choice {
    #[serde(skip)]
    pub(super) text: String,
    /// Why it is wrong. The right choice has none.
    pub(super) objection: Option<String>,
}

impl Choice {
    pub(super) fn right(text: String) -> Self {
        Self {
            text,
            objection: None,
        }
    }

    pub(super) fn wrong(text: String, objection: String) -> Self {
        Self {
            text,
            objection: Some(objection),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Playback {
    /// What the page says before the first step.
    pub(super) prompt: String,
    pub(super) frames: Vec<Frame>,
    /// Says that there are more steps than frames.
    pub(super) cut: Option<String>,
}

impl Playback {
    pub(super) fn new(
        prompt: String,
        frames: Vec<Frame>,
        is_whole: bool,
        language: Language,
    ) -> Self {
        Self {
            prompt,
            cut: (!is_whole).then(|| say!(language, FirstSteps, frames.len())),
            frames,
        }
    }
}

impl<'a> Screen<'a> {
    /// The screen for a terminal or for paper, where nothing can be done: each question is followed by its answer.
    pub(super) fn told(self) -> Vec<Block<'a>> {
        let mut blocks = self.story;
        let picture = if self.outcome.is_empty() {
            self.stage
        } else {
            self.outcome
        };
        match self.task {
            Task::Read | Task::Play(_) | Task::Watch(_) => blocks.extend(picture),
            Task::Choose(quiz) => {
                blocks.extend(picture);
                let told = |choice: &Choice| match &choice.objection {
                    Some(objection) => format!("✗ {} {objection}", choice.text),
                    None => format!("✓ {}", choice.text),
                };
                let choices: Vec<String> = quiz.choices.iter().map(told).collect();
                blocks.push(Block::Text(format!(
                    "*{}*\n{}",
                    quiz.question,
                    choices.join("\n")
                )));
            }
            Task::Calculate(question) => {
                blocks.extend(picture);
                let Question { text, answer, .. } = question;
                blocks.push(Block::Text(format!("*{text}*\n✓ {answer}")));
            }
            Task::Work(playback) => {
                let lines = playback.frames.into_iter().map(|frame| frame.text);
                blocks.push(Block::Worked(lines.collect()));
                blocks.extend(playback.cut.map(Block::Text));
                blocks.extend(picture);
            }
            Task::Ponder { riddles } => {
                blocks.extend(picture);
                for (question, answer) in riddles {
                    blocks.push(Block::Text(format!("*{question}*\n{answer}")));
                }
            }
        }
        blocks.extend(self.moral);
        blocks
    }
}
