//! A Python solution's own table is seen without a print, however it is kept.

use lowwater_tutor::Puzzle;
use lowwater_tutor::judge::{Block, Judge};
use lowwater_tutor::lesson::Language;

use crate::{check_with, patient};

/// What a report shows of a solution's table.
#[derive(Debug, Default)]
struct Shown {
    cells: Vec<Vec<String>>,
    order: Vec<(usize, usize)>,
    wrong_cell: Option<(usize, usize)>,
    has_forward_link: bool,
    text: String,
}

/// The report on a method with this body, on a grid whose needs are `[[3, 6], [3, 1]]`. In the body,
/// `step` is the right step but for a missing clamp at the goal.
fn shown(body: &str) -> Option<Shown> {
    let source = format!(
        "class Solution:
  def calculateMinimumHP(self, d):
    m, n = len(d), len(d[0])
    def step(i, j, after, gain): return after - gain if (i, j) == (m - 1, n - 1) else max(1, after - gain)
    backward = [(i, j) for i in range(m) for j in range(n)][::-1]{}",
        body.replace('\n', "\n    ")
    );
    let grid = Puzzle::new(vec![vec![0, -5], vec![-2, 9]]).unwrap();
    let judging = patient(Judge::LeetCode, Some(&grid));
    let report = check_with(judging, "py", source)?.unwrap();
    let mut shown = Shown {
        wrong_cell: report.failure.as_ref().unwrap().wrong_cell,
        text: report
            .text(&judging, Language::English, 500)
            .replace('\n', " "),
        ..Shown::default()
    };
    for block in report.page_blocks(&judging, Language::English) {
        match block {
            Block::Table { panels, order, .. } => {
                shown.cells = panels[1].cells.clone();
                shown.order = order;
            }
            Block::WhyForwardFails { .. } => shown.has_forward_link = true,
            _ => {}
        }
    }
    Some(shown)
}

#[test]
fn a_backward_table_is_seen_with_its_order() {
    let by_rows = [(1, 1), (1, 0), (0, 1), (0, 0)];
    let by_columns = [(1, 1), (0, 1), (1, 0), (0, 0)];
    let helper_cells = "
self.dp = [[inf] * (n + 1) for _ in range(m + 1)]
self.dp[-1][n - 1] = 1
for i, j in backward:
  self.dp[i][j] = min(self.dp[i + 1][j], self.dp[i][j + 1])
  self.dp[i][j] += step(i, j, self.dp[i][j], d[i][j]) - self.dp[i][j]
return self.dp[0][0]";
    let dict_from_one = "
t = {(m + 1, n): 1}
for i, j in sorted(backward, key=lambda at: -at[1]):
  t[i + 1, j + 1] = step(i, j, min(t.get((i + 2, j + 1), inf), t.get((i + 1, j + 2), inf)), d[i][j])
return t[1, 1]";
    let cached = "
@cache
def go(i=0, j=0):
  if i == m or j == n: return 1 if (i, j) == (m, n - 1) else inf
  return step(i, j, min(go(i, j + 1), go(i + 1, j)), d[i][j])
return go()";
    let one_row = "
row = [inf] * (n - 1) + [1, inf]
for i, j in backward: row[j] = step(i, j, min(row[j], row[j + 1]), d[i][j])
return row[0]";
    for (body, order) in [
        (helper_cells, by_rows),
        (dict_from_one, by_columns),
        (cached, by_columns),
        (one_row, by_rows),
    ] {
        let Some(shown) = shown(body) else { return };
        assert_eq!(shown.cells, [["1", "1"], ["1", "-8"]], "{body}");
        assert_eq!(shown.order, order, "{body}");
        assert_eq!(shown.wrong_cell, Some((1, 1)), "{body}");
        assert!(shown.text.contains("without max(1, …)"), "{}", shown.text);
    }
}

#[test]
fn a_cell_that_is_filled_too_soon_is_told_apart() {
    let body = "
t = [[999] * (n + 1) for _ in range(m + 1)]
t[m][n - 1] = 1
for i in range(m)[::-1]:
  for j in range(n): t[i][j] = max(1, min(t[i + 1][j], t[i][j + 1]) - d[i][j])
return t[0][0]";
    let Some(shown) = shown(body) else { return };
    assert_eq!(shown.wrong_cell, Some((1, 0)));
    assert!(shown.text.contains("was filled before"), "{}", shown.text);
}

#[test]
fn a_forward_table_is_shown_unmarked_and_leads_to_the_lesson() {
    let body = "
t = {}
for i, j in backward[::-1]: t[i, j] = max([t[p] for p in ((i - 1, j), (i, j - 1)) if p in t] or [0]) + d[i][j]
return max(1, 1 - min(t.values()))";
    let Some(shown) = shown(body) else { return };
    assert_eq!(shown.cells, [["0", "-5"], ["-2", "7"]]);
    assert_eq!(shown.order, [(0, 0), (0, 1), (1, 0), (1, 1)]);
    assert!(
        shown.wrong_cell.is_none() && shown.has_forward_link,
        "{shown:?}"
    );
}

#[test]
fn a_table_is_not_shown_if_watching_changes_the_answer() {
    let body = "
t = {(m, n - 1): 1 if type(d[0][0]) is int else 20}
for i, j in backward: t[i, j] = step(i, j, min(t.get((i + 1, j), inf), t.get((i, j + 1), inf)), d[i][j])
return t[0, 0]";
    let Some(shown) = shown(body) else { return };
    assert!(shown.cells.is_empty(), "{shown:?}");
}

#[test]
fn a_table_that_leaves_infinity_in_the_answer_is_still_compared() {
    for (base_case, cells, wrong, words) in [
        ("t[m][n - 1] = 1", "backward[:-1]", (0, 0), "loops reach it"),
        ("t[m][n - 1] = 1", "backward[::-1]", (1, 0), "filled before"),
        ("pass", "backward", (1, 1), "base case"),
    ] {
        let body = format!(
            "
t = [[inf] * (n + 1) for _ in range(m + 1)]
{base_case}
for i, j in {cells}: t[i][j] = max(1, min(t[i + 1][j], t[i][j + 1]) - d[i][j])
return t[0][0]"
        );
        let Some(shown) = shown(&body) else { return };
        assert_eq!(shown.wrong_cell, Some(wrong), "{}", shown.text);
        assert!(shown.text.contains(words), "{}", shown.text);
    }
}
