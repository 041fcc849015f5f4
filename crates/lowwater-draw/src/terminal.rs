//! Pictures made of text. They carry ANSI styles, and make sense with those stripped.

use std::collections::HashSet;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use lowwater::Pos;
pub use lowwater_base::printable;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// For a heading or an answer.
pub const STRONG: Style = Style::new().bold();
/// For what is beside the point.
pub const FAINT: Style = Style::new().dimmed();
/// For a route, or what is right.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// For a failure, or what is wrong.
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// `text` in a style.
pub fn styled(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The number of terminal columns that a line takes, its styles not counted.
pub fn width(line: &str) -> usize {
    let mut pieces = line.split('\x1b');
    let first = pieces.next().unwrap_or_default().width();
    first
        + pieces
            .map(|piece| piece.split_once('m').map_or(0, |(_, shown)| shown.width()))
            .sum::<usize>()
}

fn padding(text: &str, to: usize) -> String {
    " ".repeat(to.saturating_sub(width(text)))
}

/// Breaks lines at spaces, and between Chinese characters unless
/// punctuation follows. Styles take no room, and a word that is too long stays whole.
///
/// ```
/// use lowwater_draw::terminal::{BAD, styled, wrap};
///
/// assert_eq!(wrap("向右或向下，每次一格。", 10), ["向右或向", "下，每次一", "格。"]);
/// assert_eq!(wrap("is need[r][c] in 0–13", 10), ["is", "need[r][c]", "in 0–13"]);
/// let wrong = styled(BAD, "wrong");
/// assert_eq!(wrap(&format!("a {wrong} one-per-step"), 7), [format!("a {wrong}").as_str(), "one-per-step"]);
/// ```
pub fn wrap(text: &str, limit: usize) -> Vec<String> {
    // A hyphen here is a minus sign, or part of a flag or a name.
    let options = Options::new(limit)
        .word_separator(WordSeparator::Custom(words))
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

/// Unicode's words, but with formulas kept whole: its rules would break `need[r][c]` and `0–13`.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let allows_break = |c: char| c == ' ' || c.width() == Some(2);
    let mut words = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for piece in WordSeparator::UnicodeBreakProperties.find_words(line) {
        end += piece.word.len() + piece.whitespace.len();
        let (before, after) = line.split_at(end);
        if after.is_empty() || before.ends_with(allows_break) || after.starts_with(allows_break) {
            words.push(Word::from(&line[start..end]));
            start = end;
        }
    }
    Box::new(words.into_iter())
}

/// Lines up rows of fields. `right` says of each column whether it is flush right.
pub fn columns(rows: &[Vec<String>], right: impl Fn(usize) -> bool) -> Vec<String> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..count)
        .map(|col| {
            rows.iter()
                .filter_map(|row| row.get(col))
                .map(|field| width(field))
                .max()
                .unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<String>| {
        let fields = row.iter().enumerate().map(|(col, field)| {
            let padding = padding(field, widths[col]);
            if right(col) {
                format!("{padding}{field}")
            } else {
                format!("{field}{padding}")
            }
        });
        fields.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Blocks of lines beside each other if they fit in `limit` columns, and otherwise stacked.
pub fn side_by_side(blocks: &[Vec<String>], limit: usize) -> Vec<String> {
    const GAP: usize = 5;
    let widths: Vec<usize> = blocks
        .iter()
        .map(|block| block.iter().map(|line| width(line)).max().unwrap_or(0) + GAP)
        .collect();
    if widths.iter().sum::<usize>() > limit + GAP {
        return blocks.join(&String::new());
    }
    let line = |number: usize| {
        let pieces = blocks.iter().zip(&widths).map(|(block, &to)| {
            let piece = block.get(number).map_or("", String::as_str);
            format!("{piece}{}", padding(piece, to))
        });
        pieces.collect::<String>().trim_end().to_owned()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0))
        .map(line)
        .collect()
}

/// A part of a grid under a title, with its rows and columns numbered, and arrows along `route`.
///
/// ```
/// use lowwater::Pos;
/// use lowwater_draw::terminal::{panel, width};
///
/// let route = [Pos::new(0, 0), Pos::new(0, 1), Pos::new(1, 1)];
/// let lines = panel("gains", 0..2, 0..2, &route, |at| (at.row + at.col).to_string());
/// assert!(lines[2].contains('→') && lines[3].contains('↓'));
/// assert_eq!(width(&lines[2]), width(&lines[4]));
/// ```
pub fn panel(
    title: &str,
    rows: Range<usize>,
    cols: Range<usize>,
    route: &[Pos],
    cell: impl Fn(Pos) -> String,
) -> Vec<String> {
    // A route may have a million steps, of which only those that touch this part are drawn.
    let is_near = |at: &Pos| {
        (rows.start..=rows.end).contains(&at.row) && (cols.start..=cols.end).contains(&at.col)
    };
    let steps: HashSet<(Pos, Pos)> = route
        .windows(2)
        .filter(|pair| is_near(&pair[0]))
        .map(|pair| (pair[0], pair[1]))
        .collect();
    let on_route: HashSet<Pos> = route.iter().copied().filter(is_near).collect();
    // The arrow between two cells: one way, the other, or both.
    let arrow = |a: Pos, b: Pos, [forth, back, both]: [char; 3]| match (
        steps.contains(&(a, b)),
        steps.contains(&(b, a)),
    ) {
        (false, false) => None,
        (true, false) => Some(forth),
        (false, true) => Some(back),
        (true, true) => Some(both),
    };
    let mark = |arrow: Option<char>| arrow.map_or(" ".to_owned(), |arrow| styled(GOOD, arrow));

    let texts: Vec<Vec<String>> = rows
        .clone()
        .map(|row| cols.clone().map(|col| cell(Pos::new(row, col))).collect())
        .collect();
    let digits = |range: &Range<usize>| range.end.saturating_sub(1).to_string().len();
    let cell_width = texts
        .iter()
        .flatten()
        .map(|text| width(text))
        .max()
        .unwrap_or(0)
        .max(digits(&cols));
    let margin = digits(&rows);
    let has_arrows = route.len() > 1;
    let gap = if has_arrows { "   " } else { "  " };
    let numbers: Vec<String> = cols
        .clone()
        .map(|col| format!("{col:cell_width$}"))
        .collect();
    let mut lines = vec![
        styled(STRONG, title),
        styled(FAINT, format!("{:margin$}   {}", "", numbers.join(gap))),
    ];
    for (row, texts) in rows.clone().zip(&texts) {
        let mut line = styled(FAINT, format!("{row:margin$} │ "));
        let mut under = styled(FAINT, format!("{:margin$} │ ", ""));
        for (col, text) in cols.clone().zip(texts) {
            let at = Pos::new(row, col);
            let right = Pos::new(row, col + 1);
            let below = Pos::new(row + 1, col);
            let across = Pos::new(row + 1, col + 1);
            line += &padding(text, cell_width);
            line += &if on_route.contains(&at) {
                styled(GOOD, text)
            } else {
                text.clone()
            };
            under += &format!(
                "{}{}",
                " ".repeat(cell_width - 1),
                mark(arrow(at, below, ['↓', '↑', '↕']))
            );
            if has_arrows {
                let diagonal = match (
                    arrow(at, across, ['↘', '↖', '⤡']),
                    arrow(right, below, ['↙', '↗', '⤢']),
                ) {
                    (Some(_), Some(_)) => Some('╳'),
                    (one, other) => one.or(other),
                };
                line += &format!(" {} ", mark(arrow(at, right, ['→', '←', '↔'])));
                under += &format!(" {} ", mark(diagonal));
            } else {
                line += gap;
            }
        }
        lines.push(line.trim_end().to_owned());
        if has_arrows && row + 1 < rows.end {
            lines.push(under.trim_end().to_owned());
        }
    }
    lines
}
