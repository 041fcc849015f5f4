//! An edge list that is already in memory, as another language hands it over, column by column.

use std::ops::ControlFlow;

use lowwater::{Node, Pos};
use lowwater_base::number::Syntax;
use lowwater_base::{DecimalMark, Error};

use super::columns::{Columns, EdgeSource, are_of_roads, has_length, has_weight};
use super::edges::{EdgeList, NumberOptions};
use super::header::Header;
use super::row::{Cell, Row};
use super::similar;
use crate::cells::graph::{Names, narrowed};
use crate::cells::growth::reserved;
use crate::options::roles::Role;
use crate::{Name, NamedGraph, NodeNames, Options};

/// How many rows are read between two reports of progress.
const ROWS_PER_REPORT: usize = 1 << 14;
/// How many rows' names are fetched from memory together.
const ROWS_PER_PREFETCH: usize = 64;

/// A column's values, one for each row.
#[derive(Clone, Copy, Debug)]
pub enum ColumnValues<'a> {
    /// Whole numbers.
    Wholes(&'a [i64]),
    /// Floats, with NaN for a missing value.
    Floats(&'a [f64]),
    /// Durations, likewise.
    Seconds(&'a [f64]),
    /// Values of any kinds.
    Mixed(&'a [Entry]),
    /// A few different values, and each row's position among them.
    Coded(&'a [Entry], &'a [i64]),
}

/// One value of a column that holds several kinds.
#[derive(Clone, Debug)]
pub enum Entry {
    /// A whole number.
    Whole(i64),
    /// A float, or NaN for a missing value.
    Float(f64),
    /// What a file's cell might hold.
    Text(Box<str>),
}

impl Entry {
    fn cell(&self) -> Cell<'_> {
        match self {
            Self::Whole(whole) => Cell::Whole(*whole),
            Self::Float(float) => Cell::Float(*float),
            Self::Text(text) => Cell::Text(text.trim(), Syntax::Plain(DecimalMark::Point)),
        }
    }
}

/// The columns of an edge list in memory. It reads them under the same rules as a file.
#[derive(Clone)]
pub struct EdgeTable {
    columns: Columns,
    options: Options,
}

impl EdgeTable {
    /// Whether a table with these names is an edge list, and not a grid.
    pub fn is_named_as_one(names: &[&str], options: &Options) -> bool {
        let header = Header { names, options };
        match header.usual_ends() {
            Some(_) => has_length(header) || has_weight(header),
            None => options.reads_roads && has_length(header),
        }
    }

    /// Whether these are the columns of roads, for a caller who was not told.
    pub fn holds_roads(names: &[&str], source: EdgeSource, options: &Options) -> bool {
        are_of_roads(Header { names, options }, source)
    }

    /// The options under which the weights must be costs, or must be gains.
    ///
    /// # Errors
    ///
    /// They give a column for the other.
    pub fn with_weights(mut options: Options, are_costs: bool) -> Result<Options, Error> {
        options
            .columns
            .require(if are_costs { Role::Cost } else { Role::Gain })?;
        Ok(options)
    }

    /// Finds the columns among these names.
    ///
    /// # Errors
    ///
    /// One that is needed is missing, or is there twice.
    pub fn new(names: &[&str], source: EdgeSource, options: Options) -> Result<Self, Error> {
        let columns = Columns::of(
            Header {
                names,
                options: &options,
            },
            source,
        )?;
        Ok(Self { columns, options })
    }

    /// Reports the fraction read to `watch`, which may stop the work.
    #[must_use]
    pub fn watch(self, watch: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self {
            options: self.options.watch(watch),
            ..self
        }
    }

    /// The positions of the two ends.
    pub fn ends(&self) -> [usize; 2] {
        [self.columns.from, self.columns.to]
    }

    /// The positions of the other columns that are read.
    pub fn value_columns(&self) -> impl Iterator<Item = usize> + use<> {
        self.columns.values().chain(self.columns.texts())
    }

    /// Numbers the nodes of so many rows as they appear. Returns their names, and each row's two.
    ///
    /// # Errors
    ///
    /// As for [`NodeNames::node`], or the work was stopped.
    pub fn number_nodes<'n>(
        &self,
        rows: usize,
        names_in: impl Fn(usize) -> [Name<'n>; 2],
    ) -> Result<(NodeNames, Vec<[u32; 2]>), Error> {
        let mut names = NodeNames::default();
        let mut ends = reserved(rows)?;
        for first in (0..rows).step_by(ROWS_PER_PREFETCH) {
            if first % ROWS_PER_REPORT == 0 {
                self.options.report(0.0)?;
            }
            let batch = first..rows.min(first + ROWS_PER_PREFETCH);
            names.prefetch(batch.clone().map(&names_in));
            for row in batch {
                let [from, to] = names_in(row);
                ends.push(narrowed([names.node(from)?, names.node(to)?]));
            }
        }
        Ok((names, ends))
    }

    /// The graph of the rows whose ends are `ends`. `values` has each of the
    /// [`value_columns`](Self::value_columns) at its position, and `names` are those of the nodes that have one.
    ///
    /// # Errors
    ///
    /// As for a file. A bad value's [cell](lowwater_base::Location::cell) is its row and its column's position.
    pub fn read(
        &self,
        nodes: usize,
        names: &NodeNames,
        ends: &[[u32; 2]],
        values: &[Option<ColumnValues<'_>>],
    ) -> Result<NamedGraph, Error> {
        let number_options = NumberOptions::new(&self.columns, &self.options);
        let mut list = EdgeList::new(self.columns, &number_options);
        list.expect(ends.len())?;
        for (row, pair) in ends.iter().enumerate() {
            if row % ROWS_PER_REPORT == 0 {
                self.options.report(row as f64 / ends.len() as f64)?;
            }
            let [from, to] = pair.map(|node| Node(node as usize));
            list.add(from, to, &RowOfColumns { values, row }, 0)?;
        }
        let mut graph = list.finish(nodes, Names::Numbers, Vec::new())?;
        graph.notes.extend(similar::note(names, &self.options)?);
        Ok(graph)
    }
}

struct RowOfColumns<'a> {
    values: &'a [Option<ColumnValues<'a>>],
    row: usize,
}

impl Row for RowOfColumns<'_> {
    #[inline(always)]
    fn cell(&self, col: usize) -> Cell<'_> {
        let cell = match self.values.get(col).and_then(Option::as_ref) {
            Some(ColumnValues::Wholes(wholes)) => wholes.get(self.row).copied().map(Cell::Whole),
            Some(ColumnValues::Floats(floats)) => floats.get(self.row).copied().map(Cell::Float),
            Some(ColumnValues::Seconds(seconds)) => {
                seconds.get(self.row).copied().map(Cell::Seconds)
            }
            Some(ColumnValues::Mixed(entries)) => entries.get(self.row).map(Entry::cell),
            Some(ColumnValues::Coded(entries, codes)) => {
                let code = codes
                    .get(self.row)
                    .and_then(|&code| usize::try_from(code).ok());
                code.and_then(|code| entries.get(code)).map(Entry::cell)
            }
            None => None,
        };
        cell.unwrap_or(Cell::EMPTY)
    }

    fn place(&self, col: usize, error: Error) -> Error {
        error.at_cell(Pos::new(self.row, col))
    }
}
