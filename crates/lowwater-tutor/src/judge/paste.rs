//! What a paste from a web page or a chat brings along, and no compiler takes.

use super::code::{FENCE, Piece, pieces};

/// What compilers say of a strange space. Some take one without a word, and it is then not to blame.
const COMPLAINTS: [&str; 7] = [
    "non-printable character",
    "extended character",
    "stray '\\",
    "illegal character",
    "invalid character",
    "unknown start of token",
    "Invalid or unexpected token",
];

/// Something that a paste left in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Debris {
    /// Markdown's three backticks.
    Fence,
    /// A space that does not break, is wide, or has no width.
    Space,
    /// Punctuation that looks like ASCII's.
    Lookalike {
        /// What is there.
        found: char,
        /// What it stands for.
        meant: char,
    },
}

/// The first debris outside comments and strings, and its line, given what the compiler said.
pub(super) fn first_debris(source: &str, messages: &str) -> Option<(Debris, usize)> {
    let minds_spaces = COMPLAINTS.iter().any(|phrase| messages.contains(phrase));
    let mut line = 1;
    for piece in pieces(source) {
        if is_fence(&piece) {
            return Some((Debris::Fence, line));
        }
        for found in piece.text.chars() {
            line += usize::from(found == '\n');
            match plain_form(found).filter(|_| piece.is_code) {
                Some(' ') if minds_spaces => return Some((Debris::Space, line)),
                Some(' ') | None => {}
                Some(meant) => return Some((Debris::Lookalike { found, meant }, line)),
            }
        }
    }
    None
}

/// The source without its debris. If it has fences, only the first listing between them is kept.
pub fn without_debris(source: &str) -> String {
    let pieces = pieces(source);
    let parts: Vec<&[Piece]> = pieces.split(is_fence).collect();
    let kept = match parts[..] {
        [_, listing, _, ..] => listing,
        _ => &pieces,
    };
    let mut mended = String::new();
    for piece in kept.iter().filter(|piece| !is_fence(piece)) {
        if piece.is_code {
            let visible = piece.text.chars().filter(|&found| !has_no_width(found));
            mended.extend(visible.map(|found| plain_form(found).unwrap_or(found)));
        } else {
            mended += piece.text;
        }
    }
    mended.trim_start_matches('\n').to_owned()
}

fn is_fence(piece: &Piece) -> bool {
    piece.text.starts_with(FENCE)
}

fn has_no_width(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

/// The ASCII character that this one passes for.
fn plain_form(character: char) -> Option<char> {
    /// The full-width forms lie in ASCII's order, this far along.
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        _ if character.is_ascii() => None,
        _ if character.is_whitespace() || has_no_width(character) => Some(' '),
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '−' | '–' => Some('-'),
        '【' => Some('['),
        '】' => Some(']'),
        '。' => Some('.'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debris_counts_only_in_code() {
        let clean = "# 先向右，再向下\nprint('甲，\\'乙，')\n/* ，\n``` */";
        assert_eq!(first_debris(clean, ""), None);
        assert_eq!(without_debris(clean), clean);

        let source = format!("{clean}\nmax(1，2)");
        let comma = Debris::Lookalike {
            found: '，',
            meant: ',',
        };
        assert_eq!(first_debris(&source, ""), Some((comma, 5)));
        assert_eq!(without_debris(&source), format!("{clean}\nmax(1,2)"));
    }

    #[test]
    fn a_strange_space_is_blamed_only_if_the_compiler_minds_it() {
        let source = "a\n\u{a0}b\u{200b}";
        assert_eq!(first_debris(source, "expected ';'"), None);
        assert_eq!(
            first_debris(source, "invalid non-printable character U+00A0"),
            Some((Debris::Space, 2))
        );
        assert_eq!(without_debris(source), "a\n b");
    }

    #[test]
    fn the_listing_is_taken_from_between_its_fences() {
        let source = "Here's one:\n```python\nx = 1\n```\nIt is quick.";
        assert_eq!(first_debris(source, ""), Some((Debris::Fence, 2)));
        assert_eq!(without_debris(source), "x = 1\n");
        assert_eq!(without_debris("x = 1\n```"), "x = 1\n");
    }
}
