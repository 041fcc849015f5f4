//! The section is read as a learner would read it, and each claim is checked against what is drawn.

use super::*;
use crate::generate::{Kind, Random};

fn text_of(blocks: &[Block<'_>]) -> String {
    blocks
        .iter()
        .filter_map(|block| {
            if let Block::Text(text) = block {
                Some(text.as_str())
            } else {
                None
            }
        })
        .collect()
}

fn assert_one_account(puzzle: &Puzzle) {
    let blocks = forward_fails(puzzle, Language::English);
    let text = text_of(&blocks);
    let boards: Vec<&Board<'_>> = blocks
        .iter()
        .flat_map(|block| {
            if let Block::Boards(boards) = block {
                &boards[..]
            } else {
                &[]
            }
        })
        .collect();
    let [kept, dropped, table, _] = boards[..] else {
        panic!("{} boards", boards.len())
    };
    let [(a, 'A'), (b, 'B')] = table.marks[..] else {
        panic!("{:?}", table.marks)
    };
    let pair = |board: &Board<'_>, at: Pos| {
        let way = &board.route[..=at.row + at.col];
        assert_eq!(
            way.last(),
            Some(&at),
            "{puzzle}: {} misses {at}",
            board.title
        );
        assert!(
            way.windows(2)
                .all(|step| puzzle.after(step[0]).any(|next| next == step[1])),
            "{puzzle}"
        );
        pair_after(puzzle, way)
    };
    let says = |words: String| assert!(text.contains(&words), "{puzzle}: no {words:?} in {text}");
    let right = puzzle.least_start();

    says(format!(
        "At {a} (marked A) it keeps {} and drops {}",
        pair(kept, a),
        pair(dropped, a)
    ));
    assert_eq!((table.cell)(a), pair(kept, a).to_string());
    says(format!(
        "At {b} (marked B) the kept way has sunk to {}",
        pair(kept, b)
    ));
    says(format!("is left with {}", right + pair(kept, b).total));
    assert!(right + pair(kept, b).total < 1 && right + pair(dropped, b).total >= 1);
    assert_eq!(pair(dropped, puzzle.goal()).least_start(), right);
    for &at in &table.route {
        assert_eq!((table.cell)(at), pair(table, at).to_string(), "{puzzle}");
    }
    says(format!("holds {} at B", pair(table, b)));
    says(format!(
        "At the goal it holds {}",
        (table.cell)(puzzle.goal())
    ));
    assert_eq!(
        text.contains("yet another"),
        table.route != kept.route,
        "{puzzle}"
    );

    // "Cannot win": with the right start, the way that B holds has died, or arrives with too little.
    let onward = Puzzle::from_fn(puzzle.rows() - b.row, puzzle.cols() - b.col, |row, col| {
        puzzle[Pos::new(b.row + row, b.col + col)]
    });
    let held = pair(table, b);
    assert!(
        held.least_start() > right || right + held.total - puzzle[b] < onward.least_start(),
        "{puzzle}"
    );
}

#[test]
fn text_table_and_ways_agree_on_many_grids() {
    let mut random = Random::new(1);
    let grids = [-2..=1, -6..=5, -1000..=700]
        .into_iter()
        .cycle()
        .map(|range| {
            let (rows, cols) = (random.side(2, 8), random.side(2, 8));
            random.puzzle(rows, cols, Kind::Uniform, range)
        });
    grids
        .filter(|puzzle| Failure::find(puzzle).is_some())
        .take(1000)
        .for_each(|puzzle| assert_one_account(&puzzle));
}

#[test]
fn a_way_that_is_dropped_in_its_turn_is_told_of() {
    let puzzle = Puzzle::literal(&[[-5, 2, 1, 3], [3, -4, 5, -3], [5, 4, -6, -5]]);
    assert_one_account(&puzzle);
    assert!(text_of(&forward_fails(&puzzle, Language::English)).contains("yet another"));
}

#[test]
fn a_tie_break_is_tried_before_it_is_recommended() {
    let text = |puzzle: Puzzle| text_of(&forward_fails(&puzzle, Language::English));
    assert!(text(Puzzle::literal(&[[0, 0, 0], [1, 0, -1]])).contains("would save it here"));
    let lost = Puzzle::literal(&[
        [-4, 0, -3, -6, -3],
        [-4, 4, -2, -4, -5],
        [3, -4, -4, -4, -3],
        [4, -4, 0, -6, 1],
    ]);
    assert!(text(lost).contains("would not save it"));
}

#[test]
fn one_route_is_not_luck() {
    for puzzle in [
        Puzzle::literal(&[[1, -3, 2]]),
        Puzzle::literal(&[[1], [-3]]),
    ] {
        let text = text_of(&forward_fails(&puzzle, Language::English));
        assert!(
            text.contains("only one route") && !text.contains("luck"),
            "{text}"
        );
    }
}
