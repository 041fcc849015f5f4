//! The names of a graph's nodes, of which some can be spelt in more than one way.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::hint::black_box;

use foldhash::quality::RandomState;
use lowwater::Node;
use lowwater_base::{Error, quoted};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::growth::{filled, push};
use super::name_index::{NONE, NameIndex};

/// What a node's name takes beside its text.
pub(super) const NAME_BYTES: usize = 96;
/// Past this, a float cannot tell one whole number from the next.
const EXACT_FLOATS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// Whole numbers under this many times the count of the names are worth a table of their own.
const SPREAD: usize = 4;

/// A node's name. Most large graphs number their nodes, and a number is quicker to look up than its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'a> {
    /// The same name as the text that it prints as.
    Whole(i64),
    /// Any text.
    Text(&'a str),
}

impl<'a> Name<'a> {
    /// A whole number if that is how one prints, and otherwise text: `007` is not `7`.
    #[inline]
    pub fn of(text: &'a str) -> Self {
        match text.as_bytes() {
            [b'0'] | [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..] => {
                text.parse().map_or(Self::Text(text), Self::Whole)
            }
            _ => Self::Text(text),
        }
    }

    /// As it is written.
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Whole(whole) => whole.to_string().into(),
            Self::Text(text) => text.into(),
        }
    }
}

/// A name as it is kept.
#[derive(Clone, Copy, Debug)]
enum Kept {
    Whole(i64),
    /// Where it lies in `NodeNames::texts`.
    Text {
        start: usize,
        len: u32,
    },
}

/// Numbers names as they appear. `2` and `2.0` are one name, and so are the Unicode forms of `é`.
#[derive(Clone, Debug)]
pub struct NodeNames {
    /// Each node's name, in its plain form.
    kept: Vec<Kept>,
    /// Those that are no whole numbers, one after another.
    texts: String,
    /// The node, or `NONE`, of each whole number from 0 up to this table's length.
    by_small_whole: Vec<u32>,
    by_whole: NameIndex,
    by_text: NameIndex,
    hasher: RandomState,
    seed: u64,
    has_respellings: bool,
    /// Roughly the memory that they take.
    pub(crate) bytes: usize,
}

impl Default for NodeNames {
    fn default() -> Self {
        let hasher = RandomState::default();
        Self {
            kept: Vec::new(),
            texts: String::new(),
            by_small_whole: Vec::new(),
            by_whole: NameIndex::default(),
            by_text: NameIndex::default(),
            seed: hasher.hash_one(0),
            hasher,
            has_respellings: false,
            bytes: 0,
        }
    }
}

impl NodeNames {
    /// The one form in which a name is kept.
    ///
    /// # Errors
    ///
    /// It is a number that has lost its last digits, so that it may stand for several nodes.
    pub fn plain_form(name: &str) -> Result<Cow<'_, str>, Error> {
        if !name.is_ascii() {
            return Ok(if is_nfc(name) {
                name.into()
            } else {
                name.nfc().collect::<String>().into()
            });
        }
        // pandas makes floats of a column of ids that has a gap.
        if let Some((whole, fraction)) = name.split_once('.')
            && is_digits(whole.strip_prefix('-').unwrap_or(whole))
            && !fraction.is_empty()
            && fraction.bytes().all(|byte| byte == b'0')
        {
            return Ok(whole.into());
        }
        Ok(without_exponent(name)?.map_or(name.into(), Cow::Owned))
    }

    /// The node of this name, which is the next if the name is new.
    ///
    /// # Errors
    ///
    /// As for [`plain_form`](Self::plain_form), or there is no memory for it.
    #[inline(always)]
    pub fn node(&mut self, name: Name<'_>) -> Result<Node, Error> {
        match self.get(name) {
            Some(node) => Ok(node),
            None => self.node_of_new_spelling(name),
        }
    }

    /// The node whose plain form is exactly this. Digits must come as [`Name::of`] gives them.
    #[inline(always)]
    pub fn get(&self, name: Name<'_>) -> Option<Node> {
        let node = match name {
            Name::Whole(whole) => match self.small_whole(whole) {
                Some(node) => Some(node).filter(|&node| node != NONE),
                // No two numbers have one hash.
                None => self.by_whole.find(self.hash_of_whole(whole), |_| true),
            },
            Name::Text(text) => self.node_of_text(text),
        };
        node.map(|node| Node(node as usize))
    }

    /// Says that these rows' names will be asked for soon. It pays for dozens of rows at a time.
    #[inline(always)]
    pub(crate) fn prefetch<'n>(&self, rows: impl Iterator<Item = [Name<'n>; 2]>) {
        let mut text_hashes = Vec::with_capacity(2 * rows.size_hint().0);
        for row in rows {
            for name in row {
                match name {
                    Name::Whole(whole) => match self.small_whole(whole) {
                        Some(node) => _ = black_box(node),
                        None => self.by_whole.prefetch(self.hash_of_whole(whole)),
                    },
                    Name::Text(text) => text_hashes.push(self.hasher.hash_one(text)),
                }
            }
        }
        // With the hashing of a text between each two loads, few of their waits would overlap.
        for hash in text_hashes {
            self.by_text.prefetch(hash);
        }
    }

    fn node_of_text(&self, text: &str) -> Option<u32> {
        let is_wanted = |node: u32| self.name(Node(node as usize)) == Name::Text(text);
        self.by_text.find(self.hasher.hash_one(text), is_wanted)
    }

    #[inline]
    fn small_whole(&self, whole: i64) -> Option<u32> {
        self.by_small_whole
            .get(usize::try_from(whole).ok()?)
            .copied()
    }

    /// Each step can be undone, so different numbers get different hashes. The seed keeps a file
    /// from choosing numbers that crowd one slot.
    #[inline]
    fn hash_of_whole(&self, whole: i64) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (whole as u64 ^ self.seed).wrapping_mul(ODD);
        (mixed ^ (mixed >> 32)).wrapping_mul(ODD)
    }

    fn node_of_new_spelling(&mut self, name: Name<'_>) -> Result<Node, Error> {
        let Name::Text(spelling) = name else {
            return self.add(name);
        };
        let plain = Self::plain_form(spelling)?;
        self.has_respellings |= plain != spelling;
        let plain = Name::of(&plain);
        if plain != name
            && let Some(node) = self.get(plain)
        {
            return Ok(node);
        }
        self.add(plain)
    }

    fn add(&mut self, plain: Name<'_>) -> Result<Node, Error> {
        let node = u32::try_from(self.count())
            .ok()
            .filter(|&node| node != NONE);
        let node = node.ok_or(lowwater::Error::TooManyPlaces)?;
        match plain {
            Name::Whole(whole) => self.add_whole(whole, node)?,
            Name::Text(text) => self.add_text(text, node)?,
        }
        Ok(Node(node as usize))
    }

    fn add_whole(&mut self, whole: i64, node: u32) -> Result<(), lowwater::Error> {
        let digits = whole.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
        self.bytes += NAME_BYTES + usize::from(whole < 0) + digits as usize;
        push(&mut self.kept, Kept::Whole(whole))?;
        match usize::try_from(whole) {
            Ok(small) if small < self.by_small_whole.len() => self.by_small_whole[small] = node,
            Ok(small) if small / SPREAD < self.count() => self.cover_small_wholes(small)?,
            _ => self.by_whole.insert(self.hash_of_whole(whole), node)?,
        }
        Ok(())
    }

    /// Makes `by_small_whole` anew, to reach past `small`.
    #[cold]
    fn cover_small_wholes(&mut self, small: usize) -> Result<(), lowwater::Error> {
        self.by_small_whole = filled(NONE, (small + 1).next_power_of_two())?;
        for (node, &kept) in self.kept.iter().enumerate() {
            if let Kept::Whole(whole) = kept
                && let Ok(whole) = usize::try_from(whole)
                && let Some(slot) = self.by_small_whole.get_mut(whole)
            {
                *slot = node as u32;
            }
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str, node: u32) -> Result<(), lowwater::Error> {
        self.bytes += NAME_BYTES + text.len();
        let too_long = || lowwater::Error::OutOfMemory { bytes: self.bytes };
        let start = self.texts.len();
        let len = u32::try_from(text.len()).map_err(|_| too_long())?;
        self.texts.try_reserve(text.len()).map_err(|_| too_long())?;
        self.texts.push_str(text);
        push(&mut self.kept, Kept::Text { start, len })?;
        self.by_text.insert(self.hasher.hash_one(text), node)
    }

    /// Whether some name came in another form than its plain one.
    pub fn has_respellings(&self) -> bool {
        self.has_respellings
    }

    /// How many nodes there are.
    pub fn count(&self) -> usize {
        self.kept.len()
    }

    /// The names, in the order of their nodes.
    pub fn iter(&self) -> impl Iterator<Item = Name<'_>> {
        (0..self.count()).map(|node| self.name(Node(node)))
    }

    /// Those that are no whole numbers.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        let searched = if self.texts.is_empty() {
            0
        } else {
            self.count()
        };
        self.iter().take(searched).filter_map(|name| match name {
            Name::Whole(_) => None,
            Name::Text(text) => Some(text),
        })
    }

    /// It is empty for a node that is not among them.
    #[inline]
    pub(crate) fn name(&self, node: Node) -> Name<'_> {
        match self.kept.get(node.0) {
            Some(&Kept::Whole(whole)) => Name::Whole(whole),
            Some(&Kept::Text { start, len }) => {
                Name::Text(&self.texts[start..start + len as usize])
            }
            None => Name::Text(""),
        }
    }

    /// The node of this name, in any spelling.
    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        self.get(Name::of(&Self::plain_form(name).ok()?))
    }

    /// `2,0` may be the float 2, or a cell of a grid. That matters only if there is a node `2`.
    pub(crate) fn refuse_floats_with_a_comma(&self) -> Result<(), Error> {
        let mut wholes = self.texts().filter_map(|name| name.strip_suffix(",0"));
        match wholes.find(|whole| is_digits(whole) && self.get(Name::of(whole)).is_some()) {
            None => Ok(()),
            Some(whole) => Err(Error::bad(format!(
                "`{whole}` and `{whole},0` may be one node or two"
            ))
            .help("write each node's name in one way")),
        }
    }

    /// The name that is most like `wanted` or, if none is, the first few.
    pub(crate) fn suggestion(&self, wanted: &str) -> String {
        let wanted = wanted.to_lowercase();
        let mut nearest = None;
        let mut best_likeness = 0.7;
        let names = || self.iter().map(Name::text);
        for name in names().filter(|name| name.len() < 2 * wanted.len() + 8) {
            let likeness = strsim::jaro_winkler(&name.to_lowercase(), &wanted);
            if likeness > best_likeness {
                nearest = Some(name);
                best_likeness = likeness;
            }
        }
        match nearest {
            Some(name) => format!("did you mean {}?", quoted(&name)),
            None => {
                let first: Vec<String> = names().take(5).map(|name| quoted(&name)).collect();
                format!("its first nodes are {}", first.join(", "))
            }
        }
    }
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of a whole number that is written as R and NumPy write one: `1e+05`, `2.000e+00`.
fn without_exponent(name: &str) -> Result<Option<String>, Error> {
    let Some((mantissa, exponent)) = name.split_once('+') else {
        return Ok(None);
    };
    let (Ok(number), Ok(exponent)) = (name.parse::<f64>(), exponent.parse::<usize>()) else {
        return Ok(None);
    };
    if mantissa.is_empty() || number.fract() != 0.0 {
        return Ok(None);
    }
    // A spreadsheet writes `1.23457E+11`, with only the digits that fit its column.
    let was_shortened =
        mantissa.ends_with('E') && mantissa.bytes().filter(u8::is_ascii_digit).count() <= exponent;
    if was_shortened || number.abs() >= EXACT_FLOATS {
        return Err(Error::bad(format!(
            "the node {} has lost digits, and may stand for several",
            quoted(name)
        ))
        .help("save the ids as text or as whole numbers"));
    }
    Ok(Some(number.to_string()))
}
