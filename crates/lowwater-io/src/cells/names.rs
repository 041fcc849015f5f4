//! The names of a graph's nodes, of which some can be spelt in more than one way.

use std::borrow::Cow;

use indexmap::IndexSet;
use lowwater::Node;
use lowwater_base::{Error, quoted};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// What a node's name takes beside its text.
pub(super) const NAME_BYTES: usize = 96;
/// Past this, a float cannot tell one whole number from the next.
const EXACT_FLOATS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// Numbers names as they appear. `2` and `2.0` are one name, and so are the Unicode forms of `é`.
#[derive(Clone, Debug, Default)]
pub struct NodeNames {
    /// Each in its plain form.
    names: IndexSet<String>,
    /// Roughly the memory that they take.
    pub(crate) bytes: usize,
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
    #[inline]
    pub fn node(&mut self, name: &str) -> Result<Node, Error> {
        if let Some(index) = self.names.get_index_of(name) {
            return Ok(Node(index));
        }
        let name = Self::plain_form(name)?;
        if let Some(index) = self.names.get_index_of(&*name) {
            return Ok(Node(index));
        }
        let mut owned = String::new();
        self.bytes += name.len() + NAME_BYTES;
        if self.names.try_reserve(1).is_err() || owned.try_reserve_exact(name.len()).is_err() {
            return Err(lowwater::Error::OutOfMemory { bytes: self.bytes }.into());
        }
        owned.push_str(&name);
        Ok(Node(self.names.insert_full(owned).0))
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// It is empty for a node that is not among them.
    pub(crate) fn name(&self, node: Node) -> &str {
        self.names.get_index(node.0).map_or("", String::as_str)
    }

    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        self.names
            .get_index_of(&*Self::plain_form(name).ok()?)
            .map(Node)
    }

    /// `2,0` may be the float 2, or a cell of a grid. That matters only if there is a node `2`.
    pub(crate) fn refuse_floats_with_a_comma(&self) -> Result<(), Error> {
        let mut wholes = self.iter().filter_map(|name| name.strip_suffix(",0"));
        match wholes.find(|whole| is_digits(whole) && self.names.contains(*whole)) {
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
        for name in self.iter().filter(|name| name.len() < 2 * wanted.len() + 8) {
            let likeness = strsim::jaro_winkler(&name.to_lowercase(), &wanted);
            if likeness > best_likeness {
                nearest = Some(name);
                best_likeness = likeness;
            }
        }
        match nearest {
            Some(name) => format!("did you mean {}?", quoted(name)),
            None => {
                let first: Vec<String> = self.iter().take(5).map(quoted).collect();
                format!("its first nodes are {}", first.join(", "))
            }
        }
    }
}

fn is_digits(text: &str) -> bool {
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
