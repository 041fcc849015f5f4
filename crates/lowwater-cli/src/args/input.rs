//! Where the input is and how to read it.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lowwater_base::{Decimal, DecimalMark};
use lowwater_io::{Delimiter, Input, Options};

use super::values::one_mark_of;
use crate::progress::Progress;
use crate::{console, system};

#[derive(clap::Args)]
pub struct InputArgs {
    /// A file; `-` or nothing for standard input; or the grid itself, starting with `[`
    input: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Reading the input")]
    reading: Reading,
}

#[derive(clap::Args)]
struct Reading {
    /// Of several grids, use only this one: its name, or its number counted from 1
    #[arg(long, value_name = "N|NAME")]
    pick: Option<String>,

    /// Read only these cells of a table or a worksheet, such as B2:H9
    #[arg(long, value_name = "CELLS", conflicts_with_all = ["header", "index"])]
    range: Option<String>,

    /// Read an empty cell as this number
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    blank: Option<Decimal>,

    /// The first row is a header or a size line
    #[arg(long, conflicts_with = "no_header")]
    header: bool,

    /// The first row is cells
    #[arg(long)]
    no_header: bool,

    /// The first column labels the rows
    #[arg(long, conflicts_with = "no_index")]
    index: bool,

    /// The first column is cells
    #[arg(long)]
    no_index: bool,

    /// What parts the cells of a table
    #[arg(long, value_parser = one_mark_of(Delimiter::ALL, Delimiter::name, Delimiter::byte))]
    delimiter: Option<Delimiter>,

    /// What begins a number's fraction
    #[arg(long, value_name = "MARK", value_parser = one_mark_of(DecimalMark::ALL, DecimalMark::name, DecimalMark::byte))]
    decimal: Option<DecimalMark>,

    /// The encoding of text with no byte order mark, such as shift_jis
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,

    /// The most memory for the input and the solver's tables, such as 500M or 8G [default: 4G for the input alone]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_memory: Option<u64>,
}

/// Bytes, or a number with K, M, G or T for a power of 1024.
fn size(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_ascii_uppercase();
    let power =
        ["", "K", "M", "G", "T"].iter().position(|&name| name == unit.trim_end_matches('B').trim_end_matches('I'));
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => Ok((number * 1024_f64.powi(power as i32)) as u64),
        _ => Err("a size looks like 500M or 8G".to_owned()),
    }
}

/// Whether an argument is a grid, perhaps after its name as in `dungeon = [[1]]`.
fn is_pasted(text: &str) -> bool {
    text.starts_with('[') || text.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with("[["))
}

/// Opens a file, standard input, or a grid that is given as the argument itself.
pub(super) fn open(input: Option<&Path>) -> Result<Input> {
    match input {
        Some(path) if is_pasted(&path.to_string_lossy()) && !path.exists() => {
            Ok(Input::bytes("the argument", path.as_os_str().as_encoded_bytes()))
        }
        // Windows' Command Prompt passes single quotes on.
        Some(path) if path.to_string_lossy().starts_with("'[") && !path.exists() => {
            Ok(Input::bytes("the argument", path.to_string_lossy().trim_matches('\'')))
        }
        Some(path) if path.as_os_str() != "-" => Ok(Input::path(path)?),
        _ => {
            if io::stdin().is_terminal() {
                console::notes([format!(
                    "reading standard input: paste a grid, then press {} on an empty line",
                    system::END_OF_INPUT
                )]);
            }
            system::standard_input().context("cannot read standard input")
        }
    }
}

impl InputArgs {
    /// The argument, which is `-` for standard input.
    pub fn path(&self) -> &Path {
        self.input.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn open(&self) -> Result<Input> {
        open(self.input.as_deref())
    }

    /// Whether no input was named, and none is being piped in.
    pub fn is_absent(&self) -> bool {
        self.input.is_none() && io::stdin().is_terminal()
    }

    pub fn is_a_file(&self) -> bool {
        self.input.as_ref().is_some_and(|path| path.is_file())
    }

    pub fn max_memory(&self) -> Option<u64> {
        self.reading.max_memory
    }

    /// What holds for any file that is read.
    pub fn limits(&self, progress: &Progress) -> Options {
        let options = Options::new().watch(progress.stage("reading"));
        match self.reading.max_memory {
            Some(bytes) => options.max_memory(bytes),
            None => options,
        }
    }

    pub fn options(&self, progress: &Progress) -> Result<Options> {
        let flags = &self.reading;
        let mut options = self.limits(progress);
        if let Some(choice) = &flags.pick {
            options = options.pick(choice);
        }
        if let Some(corners) = &flags.range {
            options = options.range(corners)?;
        }
        if let Some(number) = flags.blank {
            options = options.blank(number);
        }
        if flags.header || flags.no_header {
            options = options.header(flags.header);
        }
        if flags.index || flags.no_index {
            options = options.index(flags.index);
        }
        if let Some(delimiter) = flags.delimiter {
            options = options.delimiter(delimiter);
        }
        if let Some(mark) = flags.decimal {
            options = options.decimal(mark);
        }
        if let Some(label) = &flags.encoding {
            options = options.encoding(label)?;
        }
        Ok(options)
    }
}
