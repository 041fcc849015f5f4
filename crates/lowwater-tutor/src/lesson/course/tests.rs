//! The screens are read as a learner would read them, and each claim is checked against what is drawn.

use super::*;
use crate::generate::{Kind, Random};
use crate::lesson::failure::Failure;
use crate::lesson::screen::Task;
use crate::methods::table::Table;

fn puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(1);
    let ranges = [-2..=1, -6..=5, -1000..=700].into_iter().cycle();
    ranges.take(count).map(move |range| {
        let rows = random.side(1, 7);
        let cols = random.side(1, 7);
        random.puzzle(rows, cols, Kind::Uniform, range)
    })
}

fn course(puzzle: &Puzzle) -> Course<'_> {
    Course {
        puzzle,
        language: Language::English,
        max_steps: usize::MAX,
    }
}

fn screen(puzzle: &Puzzle, title: Message) -> Screen<'_> {
    let mut entries = CHAPTERS.iter().flat_map(|chapter| chapter.screens);
    let (_, compose) = entries.find(|entry| entry.0 == title).unwrap();
    compose(course(puzzle))
}

fn boards<'s, 'p>(blocks: &'s [Block<'p>]) -> &'s [Board<'p>] {
    match blocks.last() {
        Some(Block::Boards(boards)) => boards,
        _ => panic!("no boards"),
    }
}

fn text(blocks: &[Block<'_>]) -> String {
    let text = |block: &Block<'_>| match block {
        Block::Text(text) | Block::Aside(text) => text.clone(),
        _ => String::new(),
    };
    blocks.iter().map(text).collect()
}

fn is_borrowed(screen: &Screen<'_>) -> bool {
    matches!(screen.story[0], Block::Aside(_))
}

/// The running totals along the route that is drawn, which must be one that the knight can walk.
fn totals(board: &Board<'_>) -> Vec<i64> {
    assert_eq!(board.route[0], START);
    for step in board.route.windows(2) {
        assert!(crate::lesson::replay::below_and_right(step[0]).contains(&step[1]));
    }
    let totals = board.route.iter().scan(0, |total, &at| {
        *total += (board.gain)(at).unwrap();
        Some(*total)
    });
    totals.collect()
}

#[test]
fn every_screen_can_be_composed_on_any_dungeon() {
    for puzzle in puzzles(30).chain([Puzzle::literal(&[[0]])]) {
        let entries = CHAPTERS
            .iter()
            .chain([&APPENDIX])
            .flat_map(|chapter| chapter.screens);
        for (title, compose) in entries {
            match compose(course(&puzzle)).task {
                Task::Choose(quiz) => {
                    let right = quiz
                        .choices
                        .iter()
                        .filter(|choice| choice.objection.is_none());
                    assert_eq!(right.count(), 1, "{puzzle} {title:?}");
                }
                Task::Work(playback) | Task::Watch(playback) => {
                    assert!(!playback.frames.is_empty(), "{puzzle} {title:?}");
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_knight_disproves_one_number_a_cell() {
    for own in puzzles(500) {
        let screen = screen(&own, catalogue::TrialTitle);
        let is_right = Table::one_number_forward(&own)[own.goal()] == own.least_start();
        assert_eq!(is_borrowed(&screen), is_right, "{own}");
        let puzzle = if is_right { example() } else { &own };
        let claim = Table::one_number_forward(puzzle)[puzzle.goal()];
        let walk = &boards(&screen.outcome)[1];
        let lowest = totals(walk).into_iter().min().unwrap();
        let knight = walk.knight.unwrap();
        if knight.has_fallen {
            assert!(claim + lowest < 1, "{own}");
            assert!(text(&screen.moral).contains(&format!("dies at {}", knight.at)));
        } else {
            assert_eq!(knight.at, puzzle.goal());
            assert!(claim - 1 + lowest >= 1, "{own}");
            assert!(text(&screen.moral).contains(&format!("{claim} was too much")));
        }
    }
}

#[test]
fn the_kept_way_dies_at_b_and_the_dropped_way_wins() {
    let two_winners = Puzzle::literal(&[[-5, 2, 1, 3], [3, -4, 5, -3], [5, 4, -6, -5]]);
    let failing = puzzles(3000).filter(|puzzle| Failure::find(puzzle).is_some());
    for puzzle in failing.chain([two_winners]) {
        let meeting = screen(&puzzle, catalogue::MeetingTitle);
        let race = screen(&puzzle, catalogue::RaceTitle);
        assert!(!is_borrowed(&meeting) && !is_borrowed(&race));
        let [kept, dropped] = boards(&race.outcome) else {
            panic!("two ways are drawn")
        };
        let [(a, 'A'), (b, 'B')] = kept.marks[..] else {
            panic!("{:?}", kept.marks)
        };
        for (so_far, whole) in boards(&meeting.stage).iter().zip([kept, dropped]) {
            assert_eq!(so_far.route.last(), Some(&a), "{puzzle}");
            assert!(whole.route.starts_with(&so_far.route), "{puzzle}");
            let totals = totals(so_far);
            let pair = format!(
                "⟨{},{}⟩",
                totals.iter().min().unwrap(),
                totals.last().unwrap()
            );
            assert!(so_far.title.ends_with(&pair), "{puzzle}");
        }
        let least = puzzle.least_start();
        assert_eq!(kept.route.last(), Some(&b), "{puzzle}");
        assert!(least + totals(kept).last().unwrap() < 1, "{puzzle}");
        assert_eq!(dropped.route.last(), Some(&puzzle.goal()), "{puzzle}");
        assert!(
            totals(dropped).iter().all(|total| least + total >= 1),
            "{puzzle}"
        );
    }
}

#[test]
fn a_tie_is_no_dilemma_and_one_route_is_not_luck() {
    let tie = Puzzle::literal(&[[0, 0, 0], [1, 0, -1]]);
    assert!(text(&screen(&tie, catalogue::MeetingTitle).moral).contains("on a tie"));
    assert!(text(&screen(classic(), catalogue::MeetingTitle).moral).contains("heavy blow"));
    let corridor = Puzzle::literal(&[[1, -3, 2]]);
    let story = text(&screen(&corridor, catalogue::MeetingTitle).story);
    assert!(story.contains("only one route") && !story.contains("luck"));
}

#[test]
fn the_exercises_need_a_choice_and_a_clamp() {
    for own in puzzles(300) {
        for (title, is_clamp) in [
            (catalogue::FormulaTitle, false),
            (catalogue::ClampTitle, true),
        ] {
            let screen = screen(&own, title);
            let puzzle = if is_borrowed(&screen) {
                example()
            } else {
                &own
            };
            let needs = Table::needs(puzzle);
            let at = boards(&screen.stage)[0].current.unwrap();
            let Task::Calculate(question) = &screen.task else {
                panic!("no question")
            };
            assert_eq!(question.answer, needs[at].to_string(), "{own}");
            let unclamped = needs.least(puzzle.after(at)).unwrap() - puzzle[at];
            assert_eq!(unclamped < 1, is_clamp, "{own}");
        }
    }
}

#[test]
fn the_smallest_sum_is_the_same_in_both_directions() {
    fn by_every_route(puzzle: &Puzzle, at: Pos) -> i64 {
        let onward = puzzle.after(at).map(|next| by_every_route(puzzle, next));
        puzzle[at] + onward.min().unwrap_or(0)
    }
    for puzzle in puzzles(200) {
        let sum = format!("*{}*", by_every_route(&puzzle, START));
        for title in [catalogue::SumForwardTitle, catalogue::SumBackwardTitle] {
            assert!(
                text(&screen(&puzzle, title).moral).contains(&sum),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn every_version_of_the_code_plays_to_the_answer() {
    // Recursion: 13 calls that return later, and 6 of the goal. The memo: 8, 2, and 3 that it recalls.
    for (entry, steps) in code::CHAPTER.screens.iter().zip([32, 21, 9, 9]) {
        let Task::Watch(playback) = entry.1(course(classic())).task else {
            panic!("nothing runs")
        };
        assert_eq!(playback.frames.len(), steps);
        assert!(playback.frames[steps - 1].text.ends_with("= 3"));
    }
}
