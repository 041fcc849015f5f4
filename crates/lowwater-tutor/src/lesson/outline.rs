//! What the lesson says about a grid, and in what order.

use std::sync::LazyLock;

use lowwater::Pos;

use super::block::{Block, Board};
use super::chart::Chart;
use super::failure::Failure;
use super::narrate;
use crate::methods::method::{BUDGET, Method};
use crate::methods::run::Run;
use crate::methods::trace::{Step, Value};
use crate::puzzle::Puzzle;
use crate::words::{Language, say};

/// The cells that are worked as examples are chosen among this many steps.
const EXAMPLE_STEPS: usize = 20_000;

/// The grid that shows why going forward fails, when the learner's own does not.
static CLASSIC: LazyLock<Puzzle> = LazyLock::new(|| Puzzle::literal(&[[1, -3, 3], [0, -2, 0], [-3, -3, -3]]));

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
}

impl<'p> Outline<'p> {
    pub(super) fn whole_lesson(self) -> Vec<Block<'p>> {
        let mut blocks = vec![
            Block::Heading(say!(self.language, Title)),
            Block::Text(say!(self.language, Question, self.puzzle.least_start())),
            Block::Boards(vec![Board::gains(say!(self.language, Gains), self.puzzle)]),
        ];
        blocks.extend(self.sections());
        blocks
    }

    /// All that follows the question.
    pub(super) fn sections(self) -> Vec<Block<'p>> {
        // This takes the most memory, so it runs before the other sections hold their tables.
        let comparison = self.comparison();
        let mut blocks = self.four_steps();
        blocks.extend(self.route());
        blocks.extend(self.why_forward_fails());
        blocks.extend(comparison);
        blocks
    }

    fn four_steps(self) -> Vec<Block<'p>> {
        let Self { puzzle, language } = self;
        let mut blocks = vec![
            Block::Heading(say!(language, Step1)),
            Block::Text(say!(language, Step1Text, puzzle.goal())),
            Block::Heading(say!(language, Step2)),
            Block::Text(say!(language, Step2Text, puzzle.cell_count())),
            Block::Heading(say!(language, Step3)),
            Block::Text(say!(language, Step3Text)),
            Block::Worked(vec!["need[r][c] = max(1, min(need[r+1][c], need[r][c+1]) - gain[r][c])".to_owned()]),
            Block::Text(say!(language, Helpers, puzzle.rows(), puzzle.cols())),
            Block::Heading(say!(language, Step4)),
            Block::Text(say!(language, Step4Text)),
        ];
        let run = Method::Need.run(puzzle, EXAMPLE_STEPS).expect("need has no budget");
        blocks.extend(self.worked_examples(&run.trace().steps));
        let answer = run.answer();
        let cell = move |at: Pos| {
            helper(at, puzzle).map_or_else(|| run.trace().table()[at.row][at.col].to_string(), str::to_owned)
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
    fn worked_examples(self, steps: &[Step]) -> Vec<Block<'p>> {
        let Self { puzzle, language } = self;
        let mut blocks = Vec::new();
        let mut shown = Vec::new();
        for step in steps {
            let &Step::Need { at, below, right, .. } = step else { continue };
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
            blocks.push(Block::Worked(vec!["max(1, min(1, 1) - 5) = max(1, -4) = 1".to_owned()]));
        }
        blocks
    }

    fn route(self) -> Vec<Block<'p>> {
        let Self { puzzle, language } = self;
        let solution = puzzle.solution();
        let (least, tightest) = (solution.least_start(), solution.replay().tightest());
        let route: Vec<Pos> = solution.route().places().collect();
        let reserves: Vec<(Pos, i128)> = solution.replay().steps().map(|step| (step.place(), step.reserve())).collect();
        let health = move |at: Pos| {
            // A route can enter a cell only at step `row + col`.
            let (place, reserve) = reserves[at.row + at.col];
            if place == at { reserve.to_string() } else { "·".to_owned() }
        };
        let boards = [Board::gains(say!(language, Gains), puzzle), Board::new(say!(language, Health), puzzle, health)];
        vec![
            Block::Heading(say!(language, RouteHeading)),
            Block::Text(say!(language, RouteText, least, tightest.place(), tightest.reserve())),
            Block::Boards(boards.map(|board| Board { route: route.clone(), ..board }).into()),
            Block::Chart(Chart::new(puzzle, least, &route, None)),
        ]
    }

    pub(super) fn why_forward_fails(self) -> Vec<Block<'p>> {
        let language = self.language;
        let (puzzle, failure) = match Failure::find(self.puzzle) {
            Some(failure) => (self.puzzle, failure),
            None => (&*CLASSIC, Failure::find(&CLASSIC).expect("forward fails on the classic grid")),
        };
        let Failure { dropped_at, kept, dropped, matters_at, sunk_to, winning_route, forward_route } = failure;
        let [forward, need] =
            [Method::Forward, Method::Need].map(|method| method.run(puzzle, 0).expect("these have no budget"));
        let (wrong, right) = (forward.answer(), need.answer());
        let lead = if puzzle == self.puzzle {
            say!(language, FailHere, wrong, right)
        } else {
            say!(language, Lucky, self.puzzle.least_start(), wrong, right)
        };
        let surplus = dropped.total - kept.total;
        let drop = if kept.lowest == dropped.lowest {
            say!(
                language,
                DroppedOnTie,
                dropped_at,
                kept,
                dropped,
                surplus,
                Puzzle::literal(&[[0, -1, 2, -1], [0, 0, 0, -2]])
            )
        } else {
            say!(language, Dropped, dropped_at, kept, dropped, surplus)
        };
        let chart = Chart::new(puzzle, right, &winning_route, Some(&forward_route));
        let marks = || vec![(dropped_at, 'A'), (matters_at, 'B')];
        let board = |title, route| Board { route, marks: marks(), ..Board::gains(title, puzzle) };
        let table = |title, run: Run| Board {
            marks: marks(),
            ..Board::new(title, puzzle, move |at| run.trace().table()[at.row][at.col].to_string())
        };
        vec![
            Block::Heading(say!(language, FailHeading)),
            Block::Text(say!(language, FailText)),
            Block::Text(lead),
            Block::Boards(vec![
                board(say!(language, ForwardRoute, wrong), forward_route),
                board(say!(language, WinningRoute, right), winning_route),
            ]),
            Block::Boards(vec![table(say!(language, ForwardTable), forward), table(say!(language, Needs), need)]),
            Block::Text(drop),
            Block::Text(say!(language, Mattered, matters_at, sunk_to, 1 - right, right)),
            Block::Chart(chart),
            Block::Text(say!(language, MostHealthFails, Puzzle::literal(&[[0, 0], [-1, 0], [2, 0]]))),
            Block::Text(say!(language, ForwardCanWork)),
        ]
    }

    fn comparison(self) -> Vec<Block<'p>> {
        let (language, least) = (self.language, self.puzzle.least_start());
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
                    let remark = narrate::verdict(method, run.answer() == least, language);
                    vec![name, run.answer().to_string(), run.trace().work().to_string(), remark]
                }
                Err(_) => vec![name, "-".to_owned(), "-".to_owned(), say!(language, Skipped, BUDGET)],
            });
        }
        vec![
            Block::Heading(say!(language, MethodsHeading)),
            Block::Comparison(rows),
            Block::Text(say!(language, WorkMeans)),
        ]
    }

    pub(super) fn one_method(self, method: Method, run: &'p Run) -> Vec<Block<'p>> {
        let Self { puzzle, language } = self;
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
            Block::Worked(trace.steps.iter().map(|step| narrate::step(step, puzzle, language)).collect()),
        ];
        if trace.steps.len() < trace.step_count {
            blocks.push(Block::Text(say!(language, MoreSteps, trace.steps.len(), trace.step_count)));
        }
        blocks.push(Block::Boards(vec![
            Board::gains(say!(language, Gains), puzzle),
            Board::new(title, puzzle, |at| table[at.row][at.col].to_string()),
        ]));
        blocks.push(Block::Text(self.conclusion(method, run)));
        if method == Method::Forward {
            blocks.extend(self.why_forward_fails());
        }
        blocks
    }

    pub(super) fn conclusion(self, method: Method, run: &Run) -> String {
        say!(
            self.language,
            MethodAnswer,
            run.answer(),
            narrate::verdict(method, run.answer() == self.puzzle.least_start(), self.language)
        )
    }
}
