//! From bytes to text with one kind of line end, one kind of digit and one minus sign.

use std::borrow::Cow;
use std::io::{Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use lowwater_base::{Charset, Error, Note, Setting, message};

use crate::Options;
use crate::input::Bytes;

/// How much of the text decides its format.
pub(crate) const HEAD: usize = 64 << 10;

/// What the user should know of how the text was decoded.
pub(crate) fn encoding_note(charset: Charset, options: &Options) -> Option<Note> {
    match charset {
        Charset::Detected(encoding) if encoding != UTF_8 => {
            Some(Note::GuessedEncoding(encoding.name()))
        }
        Charset::Stated(encoding) if options.encoding.is_some_and(|asked| asked != encoding) => {
            Some(Note::SettingUnused {
                setting: Setting::Encoding,
                input: "text with a byte order mark",
            })
        }
        _ => None,
    }
}

pub(crate) struct Decoder<'o> {
    bytes: Chain<Cursor<Vec<u8>>, Bytes<'o>>,
    charset: Charset,
    decoder: encoding_rs::Decoder,
    folds: bool,
    /// The block that is being decoded.
    raw: Vec<u8>,
    block: usize,
    finished: bool,
    had_errors: bool,
    after_carriage_return: bool,
}

impl<'o> Decoder<'o> {
    pub(crate) fn new(mut bytes: Bytes<'o>, options: &Options, folds: bool) -> Result<Self, Error> {
        let mut head = Vec::new();
        bytes
            .by_ref()
            .take(Charset::HEAD as u64)
            .read_to_end(&mut head)?;
        let charset = Charset::of(&head, options.encoding);
        if is_binary(&head[..head.len().min(HEAD)], charset.encoding()) {
            return Err(Error::bad("this is binary data, and in no format that is read").help(message![
                "save it as CSV, JSON, .npy or .xlsx; if it is UTF-16 text with no byte order mark, pass ",
                Setting::Encoding.choice("utf-16le")
            ]));
        }
        Ok(Self {
            bytes: Cursor::new(head).chain(bytes),
            charset,
            decoder: charset.encoding().new_decoder_with_bom_removal(),
            folds,
            raw: Vec::new(),
            block: options.block,
            finished: false,
            had_errors: false,
            after_carriage_return: false,
        })
    }

    pub(crate) fn charset(&self) -> Charset {
        self.charset
    }

    /// Whether some bytes so far did not decode. The text has U+FFFD in their place.
    pub(crate) fn had_errors(&self) -> bool {
        self.had_errors
    }

    /// Decodes another block. Returns `false` if the text has ended.
    pub(crate) fn append_to(&mut self, text: &mut String) -> Result<bool, Error> {
        if self.finished {
            return Ok(false);
        }
        self.raw.clear();
        self.finished = self
            .bytes
            .by_ref()
            .take(self.block as u64)
            .read_to_end(&mut self.raw)?
            < self.block;
        let bytes = self
            .decoder
            .max_utf8_buffer_length(self.raw.len())
            .unwrap_or(usize::MAX);
        // The decoder touches every spare page of its output, so it gets a string of its own.
        let mut fresh = String::new();
        fresh
            .try_reserve_exact(bytes)
            .map_err(|_| lowwater::Error::OutOfMemory { bytes })?;
        let (_, _, had_errors) =
            self.decoder
                .decode_to_string(&self.raw, &mut fresh, self.finished);
        self.had_errors |= had_errors;
        self.append_normalised(&fresh, text)?;
        Ok(true)
    }

    /// Adds `fresh` to `text`, folded if that is wanted, and with `\n` for every line end.
    fn append_normalised(&mut self, mut fresh: &str, text: &mut String) -> Result<(), Error> {
        if fresh.is_empty() {
            return Ok(());
        }
        // A block may end between the two characters of a line end.
        if self.after_carriage_return {
            fresh = fresh.strip_prefix('\n').unwrap_or(fresh);
        }
        self.after_carriage_return = fresh.ends_with('\r');

        let fresh = if self.folds {
            fold(fresh)
        } else {
            Cow::Borrowed(fresh)
        };
        text.try_reserve(fresh.len())
            .map_err(|_| lowwater::Error::OutOfMemory { bytes: text.len() })?;
        let mut from = 0;
        for at in memchr::memchr_iter(b'\r', fresh.as_bytes()) {
            text.push_str(&fresh[from..at]);
            if !fresh[at + 1..].starts_with('\n') {
                text.push('\n');
            }
            from = at + 1;
        }
        text.push_str(&fresh[from..]);
        Ok(())
    }
}

/// Text has no zero byte and few control characters, unless it is UTF-16.
fn is_binary(head: &[u8], encoding: &'static Encoding) -> bool {
    const UTF_32_MARK: &[u8] = b"\xff\xfe\0\0";
    if encoding == UTF_16LE || encoding == UTF_16BE {
        return head.starts_with(UTF_32_MARK);
    }
    let controls = head
        .iter()
        .filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31))
        .count();
    head.contains(&0) || controls > 2 + head.len() / 16
}

/// Turns full-width characters, Chinese brackets, curly quotes and minus signs into ASCII.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let folded = text.chars().map(|c| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '−' | '–' | '﹣' | '‐' | '‑' => '-',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ => c,
    });
    Cow::Owned(folded.collect())
}
