//! What is printed: the lesson, a worksheet and its key.

use lowwater::Pos;

use super::backward::RECURRENCE;
use super::{Course, paragraph, picture};
use crate::lesson::block::Block;
use crate::lesson::board::Board;
use crate::lesson::narrate;
use crate::lesson::walk::Walk;
use crate::methods::method::Method;
use crate::methods::table::Table;
use crate::words::say;

/// Something that the page can print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sheet {
    /// The whole course, with its answers.
    Lesson,
    /// Questions on the dungeon, with room to answer them.
    Worksheet,
    /// The worksheet's answers.
    Key,
}

struct Exercise<'p> {
    question: String,
    /// Where the learner writes.
    room: Vec<Block<'p>>,
    answer: Vec<Block<'p>>,
}

impl<'p> Course<'p> {
    pub(in crate::lesson) fn sheet(self, sheet: Sheet) -> Vec<Block<'p>> {
        let language = self.language;
        let mut blocks = match sheet {
            Sheet::Lesson => return self.told().collect(),
            Sheet::Worksheet => vec![
                Block::Heading(say!(language, PrintWorksheet)),
                Block::Text(say!(language, SheetName)),
                Block::Text(say!(language, SheetPuzzle)),
                Block::Boards(vec![self.dungeon()]),
            ],
            Sheet::Key => vec![Block::Heading(say!(language, PrintKey))],
        };
        for (number, exercise) in (1..).zip(self.exercises()) {
            blocks.push(Block::Text(format!("*{number}. {}*", exercise.question)));
            blocks.extend(match sheet {
                Sheet::Key => exercise.answer,
                _ => exercise.room,
            });
        }
        blocks
    }

    fn exercises(self) -> Vec<Exercise<'p>> {
        let Self {
            puzzle, language, ..
        } = self;
        let written = |question, lines, answer| Exercise {
            question,
            room: vec![Block::Lines(lines)],
            answer,
        };
        let table = Board::dungeon(say!(language, Needs), puzzle);
        let needs = Table::needs(puzzle);
        let best = Walk::best(puzzle);
        let pairs = Board::dungeon(say!(language, PairsTable), puzzle);
        let run = Method::Forward
            .run(puzzle, 0)
            .expect("forward has no budget");
        let forward = run.answer();
        let pair_at = move |at: Pos| run.trace().table()[at.row][at.col].to_string();
        let verdict = narrate::verdict(Method::Forward, forward == best.start, puzzle, language);
        vec![
            written(
                say!(language, SheetState),
                1,
                paragraph(say!(language, KeyState)),
            ),
            written(
                say!(language, SheetFormula),
                2,
                vec![
                    Block::Worked(vec![RECURRENCE.to_owned()]),
                    Block::Text(say!(language, KeyEdges)),
                ],
            ),
            written(
                say!(language, SheetOrder),
                1,
                paragraph(say!(language, KeyOrder)),
            ),
            Exercise {
                question: say!(language, SheetTable),
                room: picture([table.clone().blank()]),
                answer: picture([table.holding(move |at| needs[at])]),
            },
            written(
                say!(language, SheetAnswer),
                1,
                vec![
                    Block::Text(say!(language, KeyAnswer, best.start)),
                    Block::Boards(vec![self.dungeon().with_route(best.route)]),
                ],
            ),
            written(
                say!(language, SheetForward),
                2,
                vec![
                    Block::Text(say!(language, KeyForward, forward, verdict)),
                    Block::Boards(vec![pairs.holding(pair_at)]),
                ],
            ),
        ]
    }
}
