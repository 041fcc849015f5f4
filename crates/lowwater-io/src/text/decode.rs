//! From bytes to text with one kind of line end, one kind of digit and one minus sign.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{DecoderResult, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::HEAD;
use crate::error::{Note, Setting, message};
use crate::input::Bytes;
use crate::{Error, Options};

pub(crate) struct Decoder<'o> {
    bytes: Bytes<'o>,
    decoder: encoding_rs::Decoder,
    encoding: &'static Encoding,
    /// The encoding was neither named nor marked, and is not UTF-8.
    guessed: bool,
    folds: bool,
    raw: Vec<u8>,
    block: usize,
    read_all: bool,
    finished: bool,
    after_carriage_return: bool,
}

impl<'o> Decoder<'o> {
    pub(super) fn new(mut bytes: Bytes<'o>, options: &Options, folds: bool) -> Result<Self, Error> {
        let mut raw = Vec::new();
        let read_all = bytes.by_ref().take(HEAD as u64).read_to_end(&mut raw)? < HEAD;
        let known = Encoding::for_bom(&raw).map(|(encoding, _)| encoding).or(options.encoding);
        let encoding = known.unwrap_or_else(|| guess(&raw, read_all));
        let is_binary = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
        if (encoding != UTF_16LE
            && encoding != UTF_16BE
            && (raw.contains(&0) || raw.iter().filter(is_binary).count() > 2 + raw.len() / 16))
            || raw.starts_with(b"\xff\xfe\0\0")
        {
            return Err(Error::bad("this is binary data, and in no format that is read").help(message![
                "save it as CSV, JSON, .npy or .xlsx; if it is UTF-16 text with no byte order mark, pass ",
                Setting::Encoding.choice("utf-16le")
            ]));
        }
        let (decoder, guessed) = (encoding.new_decoder_with_bom_removal(), known.is_none() && encoding != UTF_8);
        Ok(Self {
            bytes,
            decoder,
            encoding,
            guessed,
            folds,
            raw,
            block: options.block,
            read_all,
            finished: false,
            after_carriage_return: false,
        })
    }

    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    pub(crate) fn note(&self) -> Option<Note> {
        self.guessed.then(|| Note::GuessedEncoding(self.encoding.name()))
    }

    /// Decodes another block. Returns `false` if the text has ended.
    pub(super) fn append_to(&mut self, text: &mut String) -> Result<bool, Error> {
        if self.finished {
            return Ok(false);
        }
        if self.raw.is_empty() && !self.read_all {
            self.read_all = self.bytes.by_ref().take(self.block as u64).read_to_end(&mut self.raw)? < self.block;
        }
        let bytes = self.decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or(usize::MAX);
        // The decoder touches every spare page of its output, so it gets a string of its own.
        let mut fresh = String::new();
        fresh.try_reserve_exact(bytes).map_err(|_| lowwater::Error::OutOfMemory { bytes })?;
        let _ = self.decoder.decode_to_string(&self.raw, &mut fresh, self.read_all);
        self.raw.clear();
        self.finished = self.read_all;

        let mut fresh = &fresh[..];
        if !fresh.is_empty() {
            let was_after = std::mem::replace(&mut self.after_carriage_return, fresh.ends_with('\r'));
            fresh = fresh.strip_prefix('\n').filter(|_| was_after).unwrap_or(fresh);
        }
        let fresh = if self.folds { fold(fresh) } else { Cow::Borrowed(fresh) };
        text.try_reserve(fresh.len()).map_err(|_| lowwater::Error::OutOfMemory { bytes: text.len() })?;
        let mut from = 0;
        for at in memchr::memchr_iter(b'\r', fresh.as_bytes()) {
            text.push_str(&fresh[from..at]);
            if !fresh[at + 1..].starts_with('\n') {
                text.push('\n');
            }
            from = at + 1;
        }
        text.push_str(&fresh[from..]);
        Ok(true)
    }
}

/// UTF-8, GBK or Windows-1252: the first under which the bytes are well formed.
fn guess(head: &[u8], complete: bool) -> &'static Encoding {
    let decodes = |encoding: &&'static Encoding| {
        let mut text = String::with_capacity(4 * head.len() + 16);
        let (result, _) =
            encoding.new_decoder_without_bom_handling().decode_to_string_without_replacement(head, &mut text, complete);
        result == DecoderResult::InputEmpty
    };
    if head.is_ascii() { UTF_8 } else { [UTF_8, GBK].into_iter().find(decodes).unwrap_or(WINDOWS_1252) }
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
