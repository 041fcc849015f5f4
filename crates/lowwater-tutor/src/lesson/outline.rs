//! What the lesson says about a grid, and in what order.

use lowwater::Pos;

use super::catalogue::say;
use super::chart::Chart;
use super::{Attempt, Block, Board, Failure, Lesson, narrate};
use crate::Puzzle;
use crate::methods::{BUDGET, Method, Run, Value, Why};

/// The cells that are worked as examples are chosen among this many steps.
const EXAMPLE_STEPS: usize = 20_000;

/// What the `need` table's helper row and column hold at `at`, if it lies in them.
pub(super) fn helper(at: Pos, puzzle: &Puzzle) -> Option<&'static str> {
    let goal = puzzle.goal();
    (at.row > goal.row || at.col > goal.col).then(|| {
        if at.row + at.col == goal.row + goal.col + 1 && (at.row == goal.row || at.col == goal.col) {
            "1"
        } else {
            "∞"
        }
    })
}

impl<'p> Lesson<'p> {
    pub(super) fn outline(self, runs: &[Attempt]) -> Vec<Block<'p>> {
        let opening = [
            Block::Heading(say!(self.language, Title)),
            Block::Text(say!(self.language, Question, self.puzzle.least_start())),
            Block::Boards(vec![Board::gains(say!(self.language, Gains), self.puzzle)]),
        ];
        opening
            .into_iter()
            .chain(self.four_steps())
            .chain(self.route())
            .chain(self.why_forward_fails())
            .chain(self.comparison(runs))
            .collect()
    }

    pub(super) fn four_steps(self) -> Vec<Block<'p>> {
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
        let mut examples: [Option<(usize, String, &Why)>; 4] = Default::default();
        for (step, why) in run.trace().steps.iter().enumerate() {
            let &Why::Need { at, below, right, .. } = why else { continue };
            let is_clamped = narrate::cheaper(below, right) - puzzle[at] < 1;
            let (slot, caption) = match (below, right) {
                _ if at == puzzle.goal() => (0, say!(language, WorkedBase, at)),
                _ if is_clamped && examples[3].is_none() => (3, say!(language, WorkedClamp, at)),
                (None, _) | (_, None) => (1, say!(language, WorkedEdge, at)),
                _ if below != right => (2, say!(language, WorkedChoice, at)),
                _ => continue,
            };
            examples[slot].get_or_insert((step, caption, why));
        }
        let has_clamp = examples[3].is_some() || puzzle[puzzle.goal()] > 0;
        let mut examples: Vec<_> = examples.into_iter().flatten().collect();
        examples.sort_by_key(|&(step, ..)| step);
        for (_, caption, why) in examples {
            blocks.extend([Block::Text(caption), Block::Worked(vec![narrate::step(why, puzzle, language)])]);
        }
        if !has_clamp {
            blocks.push(Block::Text(say!(language, NoClamp, puzzle.goal(), 5)));
            blocks.push(Block::Worked(vec!["max(1, min(1, 1) - 5) = max(1, -4) = 1".to_owned()]));
        }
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

    pub(super) fn route(self) -> Vec<Block<'p>> {
        let Self { puzzle, language } = self;
        let solution = puzzle.solution();
        let (least, tightest) = (solution.least_start(), solution.replay().tightest());
        let route: Vec<Pos> = solution.route().places().collect();
        let steps: Vec<_> = solution.replay().steps().collect();
        let health = move |at: Pos| {
            Some(steps[at.row + at.col])
                .filter(|step| step.place() == at)
                .map_or("·".to_owned(), |step| step.reserve().to_string())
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
        let classic = Puzzle::literal(&[[1, -3, 3], [0, -2, 0], [-3, -3, -3]]);
        let (puzzle, failure) = match Failure::find(self.puzzle) {
            Some(failure) => (self.puzzle, failure),
            None => (&classic, Failure::find(&classic).expect("forward fails on the classic grid")),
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

    pub(super) fn comparison(self, runs: &[Attempt]) -> Vec<Block<'p>> {
        let (language, least) = (self.language, self.puzzle.least_start());
        let header = vec![
            say!(language, ColumnMethod),
            say!(language, ColumnAnswer),
            say!(language, ColumnWork),
            say!(language, ColumnRemark),
        ];
        let rows = runs.iter().map(|(method, run)| {
            let (answer, work, remark) = match run {
                Some(run) => (
                    run.answer().to_string(),
                    run.trace().work().to_string(),
                    narrate::verdict(*method, run.answer() == least, language),
                ),
                None => ("-".to_owned(), "-".to_owned(), say!(language, Skipped, BUDGET)),
            };
            vec![method.name().to_owned(), answer, work, remark]
        });
        vec![
            Block::Heading(say!(language, MethodsHeading)),
            Block::Comparison(std::iter::once(header).chain(rows).collect()),
            Block::Text(say!(language, WorkMeans)),
        ]
    }

    pub(super) fn method_outline(self, method: Method, run: &'p Run) -> Vec<Block<'p>> {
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
            Block::Worked(trace.steps.iter().map(|why| narrate::step(why, puzzle, language)).collect()),
        ];
        blocks.extend(
            (trace.steps.len() < trace.step_count)
                .then(|| Block::Text(say!(language, MoreSteps, trace.steps.len(), trace.step_count))),
        );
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
