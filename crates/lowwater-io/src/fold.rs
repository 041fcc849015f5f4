//! One spelling for the characters that keyboards and word processors vary.

use std::borrow::Cow;

/// Turns full-width characters, Chinese brackets, curly quotes and minus signs into ASCII.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let folded = text.chars().map(|c| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '−' | '–' | '—' | '﹣' | '‐' | '‑' => '-',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ => c,
    });
    Cow::Owned(folded.collect())
}
