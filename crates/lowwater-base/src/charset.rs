//! How bytes become text, for every reader, sidecar and solution.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow on what is not ASCII, and this much of that is enough for it.
const SAMPLE: usize = 16 << 10;

/// A text's encoding, and where that came from.
#[derive(Clone, Copy, Debug)]
pub enum Charset {
    /// A byte order mark or the user named it.
    Stated(&'static Encoding),
    /// chardetng chose it.
    Detected(&'static Encoding),
}

impl Charset {
    /// How much of a text's beginning decides its encoding.
    pub const HEAD: usize = 1 << 20;

    /// The encoding of the text that begins with `head`, which is [`HEAD`](Self::HEAD) bytes or else all of it.
    pub fn of(head: &[u8], asked: Option<&'static Encoding>) -> Self {
        let marked = Encoding::for_bom(head).map(|(encoding, _)| encoding);
        if let Some(encoding) = marked.or(asked) {
            return Self::Stated(encoding);
        }
        let end = (Encoding::ascii_valid_up_to(head) + SAMPLE).min(Self::HEAD);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&head[..end.min(head.len())], head.len() < end);
        Self::Detected(detector.guess(None, Utf8Detection::Allow))
    }

    /// The encoding itself.
    pub fn encoding(self) -> &'static Encoding {
        let (Self::Stated(encoding) | Self::Detected(encoding)) = self;
        encoding
    }
}

/// A whole file as text, with U+FFFD for bytes that do not decode.
///
/// ```
/// assert_eq!(lowwater_base::decode(b"\xfe\xff\0a"), "a");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    Charset::of(bytes, None)
        .encoding()
        .decode_with_bom_removal(bytes)
        .0
        .into_owned()
}
