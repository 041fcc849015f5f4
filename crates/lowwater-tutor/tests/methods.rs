//! The methods against the solver, and the lesson's claims against the grid.

use lowwater::Pos;
use lowwater_draw::terminal::width;
use lowwater_tutor::lesson::{Failure, Language, Lesson};
use lowwater_tutor::methods::{Method, Pair, Value};
use lowwater_tutor::{Error, Puzzle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn puzzles() -> impl Strategy<Value = Puzzle> {
    (
        1..7_usize,
        1..7_usize,
        prop::sample::select(vec![2_i64, 9, 1000]),
    )
        .prop_flat_map(|(rows, cols, size)| {
            prop::collection::vec(prop::collection::vec(-size..=size * 2 / 3, cols), rows)
        })
        .prop_map(|rows| Puzzle::new(rows).unwrap())
}

fn walk(puzzle: &Puzzle, route: &[Pos]) -> Pair {
    assert!(route.windows(2).all(|step| {
        [
            Pos::new(step[0].row + 1, step[0].col),
            Pos::new(step[0].row, step[0].col + 1),
        ]
        .contains(&step[1])
    }));
    route[1..]
        .iter()
        .fold(Pair::start(puzzle[Pos::new(0, 0)]), |pair, &at| {
            pair.then(puzzle[at])
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn five_methods_agree_with_the_solver(puzzle in puzzles()) {
        for &method in Method::ALL.iter().filter(|&&method| method != Method::Forward) {
            prop_assert_eq!(method.run(&puzzle, 0).unwrap().answer(), puzzle.least_start(), "{:?}", method);
        }
    }

    #[test]
    fn need_and_lowest_are_one_idea(puzzle in puzzles()) {
        let [need, lowest] = [Method::Need, Method::Lowest].map(|method| method.run(&puzzle, 0).unwrap().trace().table().concat());
        for (need, lowest) in need.into_iter().zip(lowest) {
            let Value::Number(lowest) = lowest else { panic!("{lowest:?}") };
            prop_assert_eq!(need, Value::Number((1 - lowest).max(1)));
        }
    }

    #[test]
    fn a_failure_is_found_exactly_when_forward_is_wrong(puzzle in puzzles()) {
        let wrong = Method::Forward.run(&puzzle, 0).unwrap().answer();
        let right = puzzle.least_start();
        let failure = Failure::find(&puzzle);
        prop_assert_eq!(failure.is_some(), wrong != right);
        if let Some(failure) = failure {
            let step = |at: Pos| at.row + at.col;
            prop_assert_eq!(walk(&puzzle, &failure.winning_route).least_start(), right);
            prop_assert_eq!(walk(&puzzle, &failure.forward_route).least_start(), wrong);
            prop_assert_eq!(walk(&puzzle, &failure.winning_route[..=step(failure.dropped_at)]), failure.dropped);
            prop_assert!(failure.kept.lowest >= failure.dropped.lowest && failure.kept.total < failure.dropped.total);
            prop_assert!(step(failure.matters_at) > step(failure.dropped_at) && right + failure.sunk_to < 1);
        }
    }
}

#[test]
fn the_classic_counterexample() {
    let failure = Failure::find(
        &Puzzle::new(vec![vec![1, -3, 3], vec![0, -2, 0], vec![-3, -3, -3]]).unwrap(),
    )
    .unwrap();
    assert_eq!(
        (failure.dropped_at, failure.matters_at),
        (Pos::new(1, 2), Pos::new(2, 2))
    );
    assert_eq!(
        (failure.kept, failure.dropped),
        (
            Pair {
                lowest: -1,
                total: -1
            },
            Pair {
                lowest: -2,
                total: 1
            }
        )
    );
}

#[test]
fn a_large_grid_gets_a_window_and_a_budget() {
    let puzzle = Puzzle::new(
        (0..50)
            .map(|row| {
                (0..60)
                    .map(|col| (row * 37 + col * 91) % 1300 - 1000)
                    .collect()
            })
            .collect(),
    )
    .unwrap();
    for language in [Language::English, Language::Chinese] {
        assert!(
            Lesson::new(&puzzle, language)
                .text(72)
                .lines()
                .all(|line| width(line) <= 72)
        );
    }
    let lesson = Lesson::new(&puzzle, Language::English);
    assert!(lesson.text(80).contains("Only rows 0–13") && lesson.text(80).contains("skipped"));
    assert!(matches!(
        lesson.method_text(Method::Paths, 80),
        Err(Error::OverBudget {
            method: "paths",
            ..
        })
    ));
    assert!(matches!(lesson.page("", None), Err(Error::Unsuitable(_))));
    assert!(matches!(
        Puzzle::new(vec![vec![i64::MIN]]),
        Err(Error::Unsuitable(_))
    ));
}

#[test]
fn a_budget_is_known_before_the_run() {
    let cell = |row: i64, col: i64| {
        (row * row * 7919 + col * col * 104_729 + row * col * 31) % 2001 - 1000
    };
    for side in [3, 12, 13, 60] {
        let puzzle = Puzzle::new(
            (0..side)
                .map(|row| (0..side).map(|col| cell(row, col)).collect())
                .collect(),
        )
        .unwrap();
        for &method in Method::ALL {
            assert_eq!(
                method.check_budget(&puzzle).is_ok(),
                method.run(&puzzle, 0).is_ok(),
                "{method:?} {side}"
            );
        }
        assert_eq!(Method::Paths.check_budget(&puzzle).is_ok(), side <= 12);
    }
}

#[test]
fn the_json_holds_every_method() {
    let puzzle = Puzzle::new(vec![vec![0, 0, 0], vec![1, 0, -1]]).unwrap();
    let mut out = Vec::new();
    Lesson::new(&puzzle, Language::English)
        .write_json(&mut out)
        .unwrap();
    let lesson: serde_json::Value = serde_json::from_slice(&out).unwrap();
    let tables: Vec<_> = lesson["methods"]
        .as_array()
        .unwrap()
        .iter()
        .map(|method| &method["table"])
        .collect();
    let expected = serde_json::json!([
        [[1, 2, 2], [1, 2, 2]],
        [[0, -1, -1], [0, -1, -1]],
        [[0, 0, 0], [0, 0, -1]],
        [
            [[[0, 0]], [[0, 0]], [[0, 0]]],
            [[[0, 1]], [[0, 1]], [[0, 0]]]
        ],
        [[1, 1, 1], [2, 2, 1]],
        [[0, null, null], [1, 1, 0]],
    ]);
    assert_eq!(serde_json::json!(tables), expected);
    assert_eq!(
        lesson["forward_failure"]["dropped_at"],
        serde_json::json!([1, 1])
    );
}

#[test]
fn a_name_stays_text_on_the_page() {
    let page = Lesson::new(&Puzzle::new(vec![vec![0]]).unwrap(), Language::English)
        .page("</title><b>{{script}}", None)
        .unwrap();
    assert!(page.contains("&lt;/title&gt;&lt;b&gt;{{script}}") && !page.contains("<b>{{"));
}

#[test]
fn the_chinese_lesson_uses_its_readers_words() {
    let lesson = Lesson::new(lowwater_tutor::lesson::classic(), Language::Chinese);
    let page = lesson.page("", None).unwrap();
    for word in [
        "动态规划",
        "dp 数组",
        "子问题",
        "状态表示",
        "状态转移方程",
        "初始化",
        "填表顺序",
        "无后效性",
        "健康点数",
        "公主",
        "最优子结构",
        "重叠子问题",
    ] {
        assert!(
            page.contains(word) && lesson.text(88).replace('\n', "").contains(word),
            "{word}"
        );
    }
    assert!(
        ["增益", "需求", "生命值"]
            .iter()
            .all(|word| !page.contains(word))
    );
}
