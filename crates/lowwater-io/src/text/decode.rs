//! From bytes to text with one kind of line end, one kind of digit and one minus sign.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use lowwater_base::{Error, Note, Setting, message};

use crate::Options;
use crate::input::Bytes;

/// How much of the text decides its format.
pub(crate) const HEAD: usize = 64 << 10;
/// How many bytes decide the encoding, counted from the first that is not ASCII.
const SAMPLE: usize = 16 << 10;

/// A text's encoding, and where that came from.
#[derive(Clone, Copy)]
pub(crate) enum Charset {
    /// Nothing names it, and all bytes so far are ASCII, which every candidate reads alike.
    Undecided,
    /// By a byte order mark or by the options.
    Stated(&'static Encoding),
    Detected(&'static Encoding),
}

impl Charset {
    pub(crate) fn encoding(self) -> &'static Encoding {
        match self {
            Self::Undecided => UTF_8,
            Self::Stated(encoding) | Self::Detected(encoding) => encoding,
        }
    }

    pub(crate) fn note(self, options: &Options) -> Option<Note> {
        match self {
            Self::Detected(encoding) if encoding != UTF_8 => Some(Note::GuessedEncoding(encoding.name())),
            Self::Stated(encoding) if options.encoding.is_some_and(|asked| asked != encoding) => {
                Some(Note::SettingUnused { setting: Setting::Encoding, input: "text with a byte order mark" })
            }
            _ => None,
        }
    }
}

pub(crate) struct Decoder<'o> {
    bytes: Bytes<'o>,
    charset: Charset,
    detector: EncodingDetector,
    decoder: encoding_rs::Decoder,
    folds: bool,
    /// Bytes that are read and not yet decoded.
    raw: Vec<u8>,
    block: usize,
    read_all: bool,
    finished: bool,
    had_errors: bool,
    after_carriage_return: bool,
}

impl<'o> Decoder<'o> {
    pub(crate) fn new(mut bytes: Bytes<'o>, options: &Options, folds: bool) -> Result<Self, Error> {
        let mut raw = Vec::new();
        let read_all = bytes.by_ref().take(HEAD as u64).read_to_end(&mut raw)? < HEAD;
        let marked = Encoding::for_bom(&raw).map(|(encoding, _)| encoding);
        let charset = marked.or(options.encoding).map_or(Charset::Undecided, Charset::Stated);
        if is_binary(&raw, charset.encoding()) {
            return Err(Error::bad("this is binary data, and in no format that is read").help(message![
                "save it as CSV, JSON, .npy or .xlsx; if it is UTF-16 text with no byte order mark, pass ",
                Setting::Encoding.choice("utf-16le")
            ]));
        }
        Ok(Self {
            bytes,
            charset,
            detector: EncodingDetector::new(Iso2022JpDetection::Deny),
            decoder: charset.encoding().new_decoder_with_bom_removal(),
            folds,
            raw,
            block: options.block,
            read_all,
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
        if self.raw.is_empty() {
            self.read(self.block)?;
        }
        if matches!(self.charset, Charset::Undecided) {
            self.detect()?;
        }
        let bytes = self.decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or(usize::MAX);
        // The decoder touches every spare page of its output, so it gets a string of its own.
        let mut fresh = String::new();
        fresh.try_reserve_exact(bytes).map_err(|_| lowwater::Error::OutOfMemory { bytes })?;
        let (_, _, had_errors) = self.decoder.decode_to_string(&self.raw, &mut fresh, self.read_all);
        self.had_errors |= had_errors;
        self.raw.clear();
        self.finished = self.read_all;
        self.append_normalised(&fresh, text)?;
        Ok(true)
    }

    fn read(&mut self, count: usize) -> Result<(), Error> {
        if !self.read_all {
            self.read_all = self.bytes.by_ref().take(count as u64).read_to_end(&mut self.raw)? < count;
        }
        Ok(())
    }

    /// Has the detector choose, once a byte that is not ASCII has come. It sees the same bytes
    /// wherever the blocks end.
    fn detect(&mut self) -> Result<(), Error> {
        let ascii = Encoding::ascii_valid_up_to(&self.raw);
        if ascii == self.raw.len() {
            // It looks no further back than two bytes.
            self.detector.feed(&self.raw[ascii.saturating_sub(2)..], false);
            return Ok(());
        }
        let end = ascii + SAMPLE;
        self.read(end.saturating_sub(self.raw.len()))?;
        let sample = &self.raw[ascii.saturating_sub(2)..end.min(self.raw.len())];
        self.detector.feed(sample, self.raw.len() < end);
        let encoding = self.detector.guess(None, Utf8Detection::Allow);
        self.charset = Charset::Detected(encoding);
        self.decoder = encoding.new_decoder_without_bom_handling();
        Ok(())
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
        Ok(())
    }
}

/// Text has no zero byte and few control characters, unless it is UTF-16.
fn is_binary(head: &[u8], encoding: &'static Encoding) -> bool {
    const UTF_32_MARK: &[u8] = b"\xff\xfe\0\0";
    if encoding == UTF_16LE || encoding == UTF_16BE {
        return head.starts_with(UTF_32_MARK);
    }
    let controls = head.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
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
