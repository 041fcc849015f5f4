//! From bytes to text with one kind of line end, one kind of digit and one minus sign.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{Chain, Cursor, Read};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use lowwater_base::{Charset, Error, Note, Setting, message};

use crate::Options;
use crate::fold::fold;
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
    /// What `decode_ahead` found, and `append_to` has yet to give.
    ahead: VecDeque<Result<Block, Error>>,
}

struct Block {
    text: Arc<String>,
    had_errors: bool,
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
            ahead: VecDeque::new(),
        })
    }

    pub(crate) fn charset(&self) -> Charset {
        self.charset
    }

    /// Whether some bytes so far did not decode. The text has U+FFFD in their place.
    pub(crate) fn had_errors(&self) -> bool {
        self.had_errors
    }

    /// Adds another block to `text`. Returns `false` if the text has ended.
    pub(crate) fn append_to(&mut self, text: &mut String) -> Result<bool, Error> {
        if let Some(block) = self.ahead.pop_front().transpose()? {
            reserve(text, block.text.len())?;
            text.push_str(&block.text);
            self.had_errors |= block.had_errors;
        } else if self.finished {
            return Ok(false);
        } else {
            self.had_errors |= self.decode_block(text)?;
        }
        Ok(true)
    }

    /// Shows one more of the blocks to come. It changes nothing that `append_to` will give, so a
    /// fault waits until its turn.
    pub(super) fn decode_ahead(&mut self) -> Option<Arc<String>> {
        if self.finished {
            return None;
        }
        let mut text = String::new();
        match self.decode_block(&mut text) {
            Ok(had_errors) => {
                let text = Arc::new(text);
                self.ahead.push_back(Ok(Block {
                    text: text.clone(),
                    had_errors,
                }));
                Some(text)
            }
            Err(error) => {
                self.finished = true;
                self.ahead.push_back(Err(error));
                None
            }
        }
    }

    /// The length of the text that has been decoded ahead.
    pub(super) fn len_ahead(&self) -> usize {
        let blocks = self.ahead.iter().flatten();
        blocks.map(|block| block.text.len()).sum()
    }

    /// Adds the next block of the bytes to `text`. Returns whether some of them did not decode.
    fn decode_block(&mut self, text: &mut String) -> Result<bool, Error> {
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
        self.append_normalised(&fresh, text)?;
        Ok(had_errors)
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
        reserve(text, fresh.len())?;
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

fn reserve(text: &mut String, more: usize) -> Result<(), lowwater::Error> {
    text.try_reserve(more)
        .map_err(|_| lowwater::Error::OutOfMemory { bytes: text.len() })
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
