//! Finding nodes that a person would take for one: `Bern` and `bern`, `St Gallen` and `St  Gallen`,
//! or `A1` and `Ａ１`.

use std::hash::BuildHasher;

use foldhash::quality::RandomState;
use lowwater::Node;
use lowwater_base::{Error, Note};
use unicode_normalization::UnicodeNormalization;

use crate::{NodeNames, Options};

/// A note on the names that look like an earlier one, if there are any.
pub(super) fn note(names: &NodeNames, options: &Options) -> Result<Option<Note>, Error> {
    // Most large graphs number their nodes, and each such name is its own key.
    let is_own_key = |name: &str| {
        name.bytes()
            .all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_uppercase())
    };
    if names.texts().all(is_own_key) {
        return Ok(None);
    }
    // Sorted hashes bring equal keys together, and no key need be kept.
    let hasher = RandomState::default();
    let mut key = String::new();
    let mut other_key = String::new();
    let mut hashes = Vec::new();
    options.reserve(&mut hashes, names.count())?;
    for (node, name) in names.iter().enumerate() {
        write_key(&name.text(), &mut key);
        hashes.push((hasher.hash_one(&key), node));
    }
    hashes.sort_unstable();

    let mut pairs = Vec::new();
    for (&(hash, earlier), &(next_hash, later)) in hashes.iter().zip(&hashes[1..]) {
        if hash == next_hash {
            write_key(&names.name(Node(earlier)).text(), &mut key);
            write_key(&names.name(Node(later)).text(), &mut other_key);
            if key == other_key {
                options.reserve(&mut pairs, 1)?;
                pairs.push((earlier, later));
            }
        }
    }
    let Some(&(first, second)) = pairs.iter().min() else {
        return Ok(None);
    };
    let [first, second] = [first, second].map(|node| names.name(Node(node)).text().into_owned());
    Ok(Some(Note::SimilarNames {
        first,
        second,
        others: pairs.len() - 1,
    }))
}

/// Sets `key` to the name in lower case and one Unicode form, without its spaces.
fn write_key(name: &str, key: &mut String) {
    key.clear();
    if name.is_ascii() {
        key.extend(name.chars().filter(|c| !c.is_whitespace()));
        key.make_ascii_lowercase();
        return;
    }
    for c in name.nfkd() {
        let has_no_width = matches!(
            c,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        );
        if !c.is_whitespace() && !has_no_width {
            // By way of upper case, `ß` meets `SS`.
            key.extend(c.to_uppercase().flat_map(char::to_lowercase));
        }
    }
}
