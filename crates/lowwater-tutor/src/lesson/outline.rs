//! What the lesson says about a grid, and in what order.

use lowwater::Pos;

use super::block::{Block, Board};
use super::chart::Chart;
use super::code::{CodeLanguage, Version};
use super::{narrate, why};
use crate::methods::method::{BUDGET, Method};
use crate::methods::run::Run;
use crate::methods::trace::{TraceStep, Value};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// The cells that are worked as examples are chosen among this many steps.
const EXAMPLE_STEPS: usize = 20_000;

const RECURRENCE: &str = "need[r][c] = max(1, min(need[r+1][c], need[r][c+1]) - dungeon[r][c])";

/// What the `need` table's helper row and column hold at `at`, if it lies in them.
pub(super) fn helper(at: Pos, puzzle: &Puzzle) -> Option<&'static str> {
    let goal = puzzle.goal();
    if at == Pos::new(goal.row + 1, goal.col) || at == Pos::new(goal.row, goal.col + 1) {
        Some("1")
    } else if at.row > goal.row || at.col > goal.col {
        Some("∞")
    } else {
        None
    }
}

/// The kinds of cell of which the lesson works one each.
#[derive(Clone, Copy, PartialEq)]
enum Example {
    Base,
    Edge,
    Choice,
    Clamp,
}

/// Composes the sections of the lesson on one puzzle.
#[derive(Clone, Copy)]
pub(super) struct Outline<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) language: Language,
    pub(super) code: CodeLanguage,
}

impl<'p> Outline<'p> {
    pub(super) fn whole_lesson(self) -> Vec<Block<'p>> {
        // This takes the most memory, so it runs before the other sections hold their tables.
        let comparison = self.comparison();
        let mut blocks = vec![
            Block::Heading(say!(self.language, Title)),
            Block::Text(say!(self.language, Question)),
            Block::Boards(vec![Board::gains(say!(self.language, Gains), self.puzzle)]),
        ];
        blocks.extend(self.four_steps());
        blocks.extend(self.finished_table());
        blocks.extend(self.route());
        blocks.extend(self.listings());
        blocks.extend(why::forward_fails(self.puzzle, self.language));
        blocks.extend(comparison);
        blocks
    }

    /// The reasoning, which gives away no value of this grid's table.
    pub(super) fn four_steps(self) -> Vec<Block<'p>> {
        let Self {
            puzzle, language, ..
        } = self;
        vec![
            Block::Heading(say!(language, Step1)),
            Block::Text(say!(language, Step1Text, puzzle.goal())),
            Block::Heading(say!(language, Step2)),
            Block::Text(say!(language, Step2Text, puzzle.cell_count())),
            Block::Heading(say!(language, Step3)),
            Block::Text(say!(language, Step3Text)),
            Block::Worked(vec![RECURRENCE.to_owned()]),
            Block::Text(say!(language, Helpers, puzzle.rows(), puzzle.cols())),
            Block::Heading(say!(language, Step4)),
            Block::Text(say!(language, Step4Text)),
        ]
    }

    pub(super) fn listings(self) -> Vec<Block<'p>> {
        let language = self.language;
        let mut blocks = vec![
            Block::Heading(say!(language, CodeHeading)),
            Block::Text(say!(language, CodeText)),
            Block::CodeChoice,
        ];
        for version in Version::ALL {
            blocks.extend([
                Block::Subheading(version.title(language)),
                Block::Text(version.about(language)),
                Block::Code(version, self.code),
            ]);
        }
        blocks
    }

    pub(super) fn finished_table(self) -> Vec<Block<'p>> {
        let Self {
            puzzle, language, ..
        } = self;
        let mut blocks = vec![Block::Heading(say!(language, FillHeading))];
        let run = Method::Need
            .run(puzzle, EXAMPLE_STEPS)
            .expect("need has no budget");
        blocks.extend(self.worked_examples(&run.trace().steps));
        let answer = run.answer();
        let cell = move |at: Pos| {
            helper(at, puzzle).map_or_else(
                || run.trace().table()[at.row][at.col].to_string(),
                str::to_owned,
            )
        };
        let table = Board {
            rows: puzzle.rows() + 1,
            cols: puzzle.cols() + 1,
            ..Board::new(say!(language, NeedsWithHelpers), puzzle, cell)
        };
        blocks.extend([
            Block::Boards(vec![Board::gains(say!(language, Gains), puzzle), table]),
            Block::Text(say!(language, Finished, answer)),
        ]);
        blocks
    }

    /// The first cell of each kind among `need`'s steps, with its arithmetic.
    fn worked_examples(self, steps: &[TraceStep]) -> Vec<Block<'p>> {
        let Self {
            puzzle, language, ..
        } = self;
        let mut blocks = Vec::new();
        let mut shown = Vec::new();
        for step in steps {
            let &TraceStep::Need {
                at, below, right, ..
            } = step
            else {
                continue;
            };
            let is_clamped = narrate::cheaper(below, right) - puzzle[at] < 1;
            let example = if at == puzzle.goal() {
                Example::Base
            } else if is_clamped && !shown.contains(&Example::Clamp) {
                Example::Clamp
            } else if below.is_none() || right.is_none() {
                Example::Edge
            } else if below != right {
                Example::Choice
            } else {
                continue;
            };
            if shown.contains(&example) {
                continue;
            }
            shown.push(example);
            blocks.push(Block::Text(match example {
                Example::Base => say!(language, WorkedBase, at),
                Example::Edge => say!(language, WorkedEdge, at),
                Example::Choice => say!(language, WorkedChoice, at),
                Example::Clamp => say!(language, WorkedClamp, at),
            }));
            blocks.push(Block::Worked(vec![narrate::step(step, puzzle, language)]));
        }
        // A goal that heals shows the clamp in the base case.
        if !shown.contains(&Example::Clamp) && puzzle[puzzle.goal()] <= 0 {
            blocks.push(Block::Text(say!(language, NoClamp, puzzle.goal(), 5)));
            blocks.push(Block::Worked(vec![
                "max(1, min(1, 1) - 5) = max(1, -4) = 1".to_owned(),
            ]));
        }
        blocks
    }

    pub(super) fn route(self) -> Vec<Block<'p>> {
        let Self {
            puzzle, language, ..
        } = self;
        let solution = puzzle.solution();
        let least = solution.least_start();
        let tightest = solution.replay().tightest();
        let route: Vec<Pos> = solution.route().places().collect();
        let reserves: Vec<(Pos, i128)> = solution
            .replay()
            .steps()
            .map(|step| (step.place(), step.reserve()))
            .collect();
        let health = move |at: Pos| {
            // A route can enter a cell only at step `row + col`.
            let (place, reserve) = reserves[at.row + at.col];
            if place == at {
                reserve.to_string()
            } else {
                "·".to_owned()
            }
        };
        let boards = [
            Board::gains(say!(language, Gains), puzzle),
            Board::new(say!(language, Health), puzzle, health),
        ];
        vec![
            Block::Heading(say!(language, RouteHeading)),
            Block::Text(say!(
                language,
                RouteText,
                least,
                tightest.place(),
                tightest.reserve()
            )),
            Block::Boards(
                boards
                    .map(|board| Board {
                        route: route.clone(),
                        ..board
                    })
                    .into(),
            ),
            Block::Chart(Chart::new(puzzle, least, &route, None)),
        ]
    }

    /// Questions on this grid, with no answers. The grid comes before any other board.
    pub(super) fn worksheet(self) -> Vec<Block<'p>> {
        let Self {
            puzzle, language, ..
        } = self;
        let blank = Board::new(say!(language, Needs), puzzle, |_| String::new());
        vec![
            Block::Heading(say!(language, PrintWorksheet)),
            Block::Text(say!(language, SheetName)),
            Block::Text(say!(language, Question)),
            Block::Boards(vec![Board::gains(say!(language, Gains), puzzle)]),
            Block::Text(say!(language, SheetRecurrence)),
            Block::Worked(vec![format!("need[r][c] = {}", "_".repeat(50))]),
            Block::Text(say!(language, SheetTable)),
            Block::Boards(vec![blank]),
            Block::Text(say!(language, SheetAnswer, "________")),
            Block::Text(say!(language, SheetRoute)),
            Block::Text(say!(language, SheetForward)),
        ]
    }

    /// The worksheet's questions, each with its answer.
    pub(super) fn key(self) -> Vec<Block<'p>> {
        let Self {
            puzzle, language, ..
        } = self;
        let need = Method::Need.run(puzzle, 0).expect("need has no budget");
        let forward = Method::Forward
            .run_without_table(puzzle)
            .expect("forward has no budget");
        let least = need.answer();
        let table = Board::new(say!(language, Needs), puzzle, move |at| {
            need.trace().table()[at.row][at.col].to_string()
        });
        let route = puzzle.solution().route().places().collect();
        vec![
            Block::Heading(say!(language, PrintKey)),
            Block::Text(say!(language, SheetRecurrence)),
            Block::Worked(vec![RECURRENCE.to_owned()]),
            Block::Text(say!(language, KeyEdges)),
            Block::Text(say!(language, SheetTable)),
            Block::Boards(vec![table]),
            Block::Text(say!(language, SheetAnswer, least)),
            Block::Text(say!(language, SheetRoute)),
            Block::Boards(vec![Board {
                route,
                ..Board::gains(say!(language, KeyRoute), puzzle)
            }]),
            Block::Text(say!(language, SheetForward)),
            Block::Worked(vec![self.conclusion(Method::Forward, &forward)]),
            Block::Text(say!(language, FailText)),
        ]
    }

    pub(super) fn comparison(self) -> Vec<Block<'p>> {
        let language = self.language;
        let least = self.puzzle.least_start();
        let header = vec![
            say!(language, ColumnMethod),
            say!(language, ColumnAnswer),
            say!(language, ColumnWork),
            say!(language, ColumnRemark),
        ];
        let mut rows = vec![header];
        for &method in Method::ALL {
            let name = method.name().to_owned();
            rows.push(match method.run_without_table(self.puzzle) {
                Ok(run) => {
                    let remark =
                        narrate::verdict(method, run.answer() == least, self.puzzle, language);
                    vec![
                        name,
                        run.answer().to_string(),
                        run.trace().work().to_string(),
                        remark,
                    ]
                }
                Err(_) => vec![
                    name,
                    "-".to_owned(),
                    "-".to_owned(),
                    say!(language, Skipped, BUDGET),
                ],
            });
        }
        vec![
            Block::Heading(say!(language, MethodsHeading)),
            Block::Comparison(rows),
            Block::Text(say!(language, WorkMeans)),
        ]
    }

    pub(super) fn one_method(self, method: Method, run: &'p Run) -> Vec<Block<'p>> {
        let Self {
            puzzle, language, ..
        } = self;
        let trace = run.trace();
        let table: &[Vec<Value>] = trace.table();
        let title = match method {
            Method::Need => say!(language, Needs),
            Method::Bisect => say!(language, MostHealth, run.answer()),
            Method::Paths => say!(language, Totals),
            _ => say!(language, Table),
        };
        let mut blocks = vec![
            Block::Heading(narrate::name(method, language)),
            Block::Text(narrate::about(method, language)),
            Block::Worked(
                trace
                    .steps
                    .iter()
                    .map(|step| narrate::step(step, puzzle, language))
                    .collect(),
            ),
        ];
        if trace.steps.len() < trace.step_count {
            blocks.push(Block::Text(say!(
                language,
                MoreSteps,
                trace.steps.len(),
                trace.step_count
            )));
        }
        blocks.push(Block::Boards(vec![
            Board::gains(say!(language, Gains), puzzle),
            Board::new(title, puzzle, |at| table[at.row][at.col].to_string()),
        ]));
        blocks.push(Block::Text(self.conclusion(method, run)));
        if method == Method::Forward {
            blocks.extend(why::forward_fails(puzzle, language));
        }
        blocks
    }

    pub(super) fn conclusion(self, method: Method, run: &Run) -> String {
        say!(
            self.language,
            MethodAnswer,
            run.answer(),
            narrate::verdict(
                method,
                run.answer() == self.puzzle.least_start(),
                self.puzzle,
                self.language
            )
        )
    }
}
