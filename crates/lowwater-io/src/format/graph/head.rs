//! The top of an edge list: its delimiter, its header if it has one, and its columns.

use lowwater_base::Error;
use lowwater_base::number::is_numberlike;

use super::columns::{Columns, EdgeSource, how_to_begin, no_header};
use super::header::Header;
use super::records::{Record, Splitter};
use crate::fold::fold;
use crate::format::table::fields::Fields;
use crate::format::table::line::{Lines, Style};
use crate::options::roles::{Column, Role};
use crate::{Delimiter, Options};

/// How many lines are searched for the header.
const MAX_TITLES: usize = 100;
/// A line's further fields are not searched, so that a huge line takes no memory here.
const MAX_COLUMNS: usize = 1 << 20;

pub(super) struct Head {
    /// The header, or else the first arc.
    pub(super) record: Record,
    pub(super) is_header: bool,
    /// How many lines stand above it.
    pub(super) titles: usize,
    pub(super) columns: Columns,
    pub(super) delimiter: Delimiter,
    /// The list was typed with full-width punctuation.
    pub(super) is_full_width: bool,
}

/// Whether every column that must be found is given by its position, so that no header is needed.
pub(super) fn is_by_position(options: &Options) -> bool {
    let given = &options.columns;
    let has = |role| given.get(role).is_some();
    let has_amounts = if options.reads_roads {
        has(Role::Length) && (has(Role::Rise) || has(Role::Grade))
    } else {
        has(Role::Gain) || has(Role::Cost)
    };
    has(Role::From)
        && has(Role::To)
        && has_amounts
        && given
            .iter()
            .all(|(_, column)| matches!(column, Column::At(_)))
}

impl Head {
    pub(super) fn find(source: &mut dyn Lines, options: &Options) -> Result<Self, Error> {
        let delimiters = match &options.delimiter {
            Some(given) if source.style() == Style::Text => std::slice::from_ref(given),
            _ => Delimiter::ALL,
        };
        // Nothing tells a title from an arc, unless an end has a name.
        let ends_by_position = [Role::From, Role::To]
            .iter()
            .all(|&end| options.columns.position(end).is_some());
        let mut first_line = None;
        let mut first_refusal = None;
        for titles in 0..if ends_by_position { 1 } else { MAX_TITLES } {
            let Some((number, line)) = source.next()? else {
                break;
            };
            let mut record = Record::default();
            record.begin(number, line)?;
            let Some(delimiter) = delimiter_of(&fold(line), delimiters, options) else {
                first_line.get_or_insert(record);
                continue;
            };
            let is_full_width = !line.as_bytes().contains(&delimiter.byte());
            // The first arc keeps its names as they are written.
            if !is_by_position(options) {
                record.begin(number, &fold(line))?;
            }
            Splitter::new(delimiter, is_full_width, options).split(source, &mut record)?;
            let mut names: Vec<&str> = (0..record.len().min(MAX_COLUMNS))
                .map(|col| record.field(col))
                .collect();
            if is_by_position(options) && !is_header(&record, options) {
                names.fill("");
            }
            match Columns::of(
                Header {
                    names: &names,
                    options,
                },
                EdgeSource::Table,
            ) {
                Ok(columns) => {
                    let is_header = !is_by_position(options) || is_header(&record, options);
                    return Ok(Self {
                        record,
                        is_header,
                        titles,
                        columns,
                        delimiter,
                        is_full_width,
                    });
                }
                // It may be a title, such as "Roads from source to target".
                Err(error) => {
                    _ = first_refusal.get_or_insert_with(|| record.error(error, source.style()))
                }
            }
        }
        Err(match (first_refusal, first_line) {
            (Some(refusal), _) => refusal,
            (None, Some(line)) => line.error(no_header(options), source.style()),
            (None, None) => Error::bad("the input is empty").help(how_to_begin(options)),
        })
    }

    /// For the records below it.
    pub(super) fn splitter<'o>(&self, options: &'o Options) -> Splitter<'o> {
        Splitter::new(self.delimiter, self.is_full_width, options)
    }
}

/// The first delimiter under which the line has both ends and every position that is given, or
/// else just both ends.
fn delimiter_of(line: &str, delimiters: &[Delimiter], options: &Options) -> Option<Delimiter> {
    let given = &options.columns;
    let width = given
        .iter()
        .filter_map(|(role, _)| given.position(*role))
        .max()
        .map_or(0, |last| last + 1);
    let first_with = |width: usize| {
        delimiters.iter().copied().find(|&delimiter| {
            let fields: Vec<&str> = Fields::new(line, delimiter).take(MAX_COLUMNS).collect();
            fields.len() >= width
                && Header {
                    names: &fields,
                    options,
                }
                .usual_ends()
                .is_some()
        })
    };
    first_with(width).or_else(|| first_with(0))
}

/// Whether the first line of a list that is read by position is a header. A weight such as `nan`
/// is a bad number, and is not taken for a name.
fn is_header(first: &Record, options: &Options) -> bool {
    let roles: &[Role] = if options.reads_roads {
        &[Role::Length]
    } else {
        &[Role::Gain, Role::Cost]
    };
    let weight = roles
        .iter()
        .find_map(|&role| options.columns.position(role));
    options
        .header
        .unwrap_or_else(|| weight.is_some_and(|col| !is_numberlike(&fold(first.field(col)))))
}
