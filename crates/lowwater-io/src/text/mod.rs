//! Text: decoding it, walking through it, and reading plain rows quickly.

mod decode;
pub(crate) mod fast;
pub(crate) mod filler;
mod undecoded;
pub(crate) mod word;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use decode::{Decoder, HEAD, encoding_note};
use lowwater_base::number::Fault;
use lowwater_base::{Error, Snippet};
pub(crate) use undecoded::{UNDECODED, cell_error, number_error, undecoded};

use self::filler::Filler;
use crate::Options;
use crate::input::Bytes;

/// Where files have been joined end to end, the mark of each lies within the text.
pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// How much text is kept behind the position, for a message's window and a look back.
const BEHIND: usize = 256;

/// A position in decoded text, of which only a stretch is held. Every line end is `\n`.
pub(crate) struct Text<'o> {
    decoder: Decoder<'o>,
    pub(crate) options: &'o Options,
    held: String,
    position: usize,
    /// How many bytes of the text came before `held`.
    dropped: u64,
    /// The line and column, counted from 0, at which `held` begins.
    origin: (usize, usize),
    filler: Filler,
}

impl<'o> Text<'o> {
    pub(crate) fn new(bytes: Bytes<'o>, options: &'o Options) -> Result<Self, Error> {
        Self::from_decoder(Decoder::new(bytes, options, true)?, options)
    }

    /// Text whose characters are not folded, so that names stay as they were written.
    pub(crate) fn verbatim(bytes: Bytes<'o>, options: &'o Options) -> Result<Self, Error> {
        Self::from_decoder(Decoder::new(bytes, options, false)?, options)
    }

    fn from_decoder(decoder: Decoder<'o>, options: &'o Options) -> Result<Self, Error> {
        let mut text = Self {
            decoder,
            options,
            held: String::new(),
            position: 0,
            dropped: 0,
            origin: (0, 0),
            filler: Filler::default(),
        };
        text.look_ahead(HEAD)?;
        Ok(text)
    }

    pub(crate) fn decoder(&self) -> &Decoder<'o> {
        &self.decoder
    }

    /// What is held from the position on.
    #[inline]
    pub(crate) fn ahead(&self) -> &str {
        &self.held[self.position..]
    }

    /// What is held before the position: at least `BEHIND` bytes, if there were that many.
    pub(crate) fn behind(&self) -> &str {
        &self.held[self
            .held
            .floor_char_boundary(self.position.saturating_sub(BEHIND))
            ..self.position]
    }

    #[inline]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.position += bytes;
    }

    /// Says that so many bytes hold cells or arcs. All others count toward the limit in `filler`.
    #[inline]
    pub(crate) fn count_as_cells(&mut self, bytes: usize) {
        self.filler.count_as_cells(1, bytes);
    }

    /// Moves past so many rows of cells, which are held and take so many bytes.
    pub(crate) fn pass_rows(&mut self, rows: usize, bytes: usize) {
        self.filler.count_as_cells(rows, bytes);
        self.advance(bytes);
    }

    /// The position, in bytes from the beginning of the text.
    pub(crate) fn offset(&self) -> u64 {
        self.dropped + self.position as u64
    }

    /// One more of the blocks that will be held later, and the offset at which it begins.
    pub(crate) fn preview(&mut self) -> Option<(u64, Arc<String>)> {
        let offset = self.dropped + (self.held.len() + self.decoder.len_ahead()) as u64;
        Some((offset, self.decoder.decode_ahead()?))
    }

    /// Holds at least `bytes` from the position on, or all that is left.
    #[inline]
    pub(crate) fn look_ahead(&mut self, bytes: usize) -> Result<&str, Error> {
        while self.ahead().len() < bytes && self.read_more()? {}
        Ok(self.ahead())
    }

    /// How far ahead the next `byte` is, or the end of the text. Holds everything up to there.
    #[inline]
    pub(crate) fn distance_to(&mut self, byte: u8) -> Result<usize, Error> {
        let mut searched = 0;
        loop {
            if let Some(found) = memchr::memchr(byte, &self.ahead().as_bytes()[searched..]) {
                return Ok(searched + found);
            }
            searched = self.ahead().len();
            if !self.read_more()? {
                return Ok(searched);
            }
        }
    }

    /// Takes the next line, without its end.
    #[inline]
    pub(crate) fn next_line(&mut self) -> Result<Option<&str>, Error> {
        let len = self.distance_to(b'\n')?;
        let start = self.position;
        let left = self.ahead().len();
        self.position += left.min(len + 1);
        Ok((left > 0).then(|| &self.held[start..start + len]))
    }

    fn read_more(&mut self) -> Result<bool, Error> {
        let cut = self.position - self.behind().len();
        self.origin = self.locate(cut);
        self.held.drain(..cut);
        self.position -= cut;
        self.dropped += cut as u64;

        let before = self.held.len();
        if !self.decoder.append_to(&mut self.held)? {
            return Ok(false);
        }
        // A long line is held whole, but one endless cell need not be waited for.
        let fresh = &self.held.as_bytes()[before..];
        if fresh.len() > HEAD && !fresh.iter().any(|byte| b",; \t\n|[]".contains(byte)) {
            return Err(self.error(0..0, Fault::TooLong.error("")));
        }
        self.filler.check(cut, self.origin.0, fresh, self.options)?;
        if self.held.len() > 4 * self.options.block.max(HEAD) {
            self.options.allow(self.held.len())?;
        }
        Ok(true)
    }

    /// The line and column, counted from 0, of an offset into `held`.
    fn locate(&self, offset: usize) -> (usize, usize) {
        let before = &self.held.as_bytes()[..offset];
        match memchr::memrchr(b'\n', before) {
            Some(end) => (
                self.origin.0 + memchr::memchr_iter(b'\n', before).count(),
                self.held[end + 1..offset].chars().count(),
            ),
            None => (
                self.origin.0,
                self.origin.1 + self.held[..offset].chars().count(),
            ),
        }
    }

    /// Places `error` after the last character that is not a space. The text must have ended.
    pub(crate) fn error_at_end(&mut self, error: Error) -> Error {
        self.position = self.held.trim_end().len();
        self.error(0..0, error)
    }

    /// Places `error` at `span`, which is counted from the position.
    pub(crate) fn error(&self, span: Range<usize>, error: Error) -> Error {
        let start = self.position + span.start;
        let line_start = self.held[..start].rfind('\n').map_or(0, |end| end + 1);
        let line_end = self.held[start..]
            .find('\n')
            .map_or(self.held.len(), |len| start + len);
        let (line, hidden) = self.locate(line_start);
        let span = start - line_start..(self.position + span.end).min(line_end) - line_start;
        error.at(Snippet::new(
            line + 1,
            hidden,
            &self.held[line_start..line_end],
            span,
        ))
    }
}

/// Where `part`, which must be a slice of `whole`, lies in it.
pub(crate) fn span_of(part: &str, whole: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}
