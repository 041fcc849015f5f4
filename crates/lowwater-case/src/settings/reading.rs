//! The settings for reading an input.

use lowwater_base::{Decimal, DecimalMark, Error, Setting};
use lowwater_io::{Delimiter, Options};

use super::values::{one_mark_of, size};

settings! {
    /// How to read an input, where its content does not settle that.
    #[command(next_help_heading = "Reading the input")]
    pub struct Reading {
        /// Of several grids or tracks, use only this one: its name, or its number counted from 1
        #[arg(long, value_name = "N|NAME")]
        pick: Option<String> => Any,

        /// Read only these cells of a table or a worksheet, such as B2:H9
        #[arg(long, value_name = "CELLS", conflicts_with_all = ["header", "index"])]
        range: Option<String> => Any,

        /// Read an empty cell as this number
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        blank: Option<Decimal> => Any,

        /// The first row is a header or a size line
        #[arg(long, num_args = 0, default_missing_value = "true", conflicts_with = "no_header")]
        header: Option<bool> => Any,

        /// The first row is cells
        #[arg(long)]
        no_header: bool => Any,

        /// The first column labels the rows
        #[arg(long, num_args = 0, default_missing_value = "true", conflicts_with = "no_index")]
        index: Option<bool> => Any,

        /// The first column is cells
        #[arg(long)]
        no_index: bool => Any,

        /// What parts the cells of a table
        #[arg(long, value_parser = one_mark_of(Delimiter::ALL, Delimiter::name, Delimiter::byte))]
        delimiter: Option<Delimiter> => Any,

        /// What begins a number's fraction
        #[arg(long, value_name = "MARK", value_parser = one_mark_of(DecimalMark::ALL, DecimalMark::name, DecimalMark::byte))]
        decimal: Option<DecimalMark> => Any,

        /// The encoding of text with no byte order mark, such as shift_jis
        #[arg(long, value_name = "NAME")]
        encoding: Option<String> => Any,

        /// The most memory for the input and the solver's tables, such as 500M or 8G [default: 4G for the input alone]
        #[arg(long, value_name = "SIZE", value_parser = size)]
        max_memory: Option<u64> => Any,
    }
}

impl Reading {
    /// Adds these settings to the reader's options.
    ///
    /// # Errors
    ///
    /// The range or the encoding cannot be understood.
    pub fn options(&self, mut options: Options) -> Result<Options, Error> {
        if let Some(choice) = &self.pick {
            options = options.pick(choice);
        }
        if let Some(corners) = &self.range {
            options = options.range(corners)?;
        }
        if let Some(number) = self.blank {
            options = options.blank(number);
        }
        if let Some(header) = self.header.or(self.no_header.then_some(false)) {
            options = options.header(header);
        }
        if let Some(index) = self.index.or(self.no_index.then_some(false)) {
            options = options.index(index);
        }
        if let Some(delimiter) = self.delimiter {
            options = options.delimiter(delimiter);
        }
        if let Some(mark) = self.decimal {
            options = options.decimal(mark);
        }
        if let Some(label) = &self.encoding {
            options = options.encoding(label)?;
        }
        if let Some(bytes) = self.max_memory {
            options = options.max_memory(bytes);
        }
        Ok(options)
    }
}
