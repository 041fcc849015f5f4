//! The opening of an edge list: its head, and the first records, which settle the decimal mark.

use lowwater_base::number::Syntax;
use lowwater_base::{Error, counted};

use super::edges::NumberOptions;
use super::head::{Head, is_by_position};
use super::records::Record;
use crate::Options;
use crate::format::table::head::{MAX_LINES, syntax_of};
use crate::format::table::line::Lines;
use crate::options::units::split_unit;

pub(super) struct Opening {
    pub(super) head: Head,
    /// About a block of them, and at least one.
    pub(super) records: Vec<Record>,
    pub(super) syntax: Syntax,
    pub(super) number_options: NumberOptions,
}

impl Opening {
    pub(super) fn read(source: &mut dyn Lines, options: &Options) -> Result<Self, Error> {
        let head = Head::find(source, options)?;
        let style = source.style();
        let mut splitter = head.splitter(options);
        let mut records = Vec::from_iter((!head.is_header).then(|| head.record.clone()));
        let mut bytes = 0;
        let mut record = Record::default();
        while records.len() < MAX_LINES
            && bytes < options.block
            && splitter.read(source, &mut record)?
        {
            bytes += record.raw.len();
            records.push(record.clone());
        }
        if records.is_empty() {
            let error = Error::bad("no arcs follow the header");
            return Err(head.record.error(error, style));
        }

        let value_cols: Vec<usize> = head.columns.values().collect();
        let written = records.iter().flat_map(|record| {
            value_cols
                .iter()
                .filter(move |&&col| !record.is_stored(col, style))
                .map(|&col| record.field(col))
        });
        let numbers = written
            .filter(|field| field.contains(['.', ',']))
            .map(|field| split_unit(field).0);
        Ok(Self {
            syntax: syntax_of(numbers, head.delimiter, options),
            number_options: NumberOptions::new(&head.columns, options),
            head,
            records,
        })
    }

    /// The lines of the opening that were not read.
    pub(super) fn skipped(&self, options: &Options) -> Vec<String> {
        let mut parts = Vec::new();
        if self.head.titles > 0 {
            parts.push(format!(
                "{} above the header",
                counted(self.head.titles, "line")
            ));
        }
        if self.head.is_header && is_by_position(options) {
            parts.push("the header".to_owned());
        }
        parts
    }
}
