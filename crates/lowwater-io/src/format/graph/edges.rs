//! From an edge list's rows to its arcs, wherever the rows come from.

use lowwater::Node;
use lowwater_base::number::{Fault, Rounding};
use lowwater_base::{Error, Note};

use super::arcs::{Arcs, for_weights};
use super::columns::{Amounts, Columns, Slope};
use super::direction::{Direction, Ways};
use super::measure::Measure;
use super::plausible;
use super::row::{Cell, Row};
use super::ways_back::{self, TwoWayArc};
use crate::cells::collect::Collector;
use crate::cells::graph::Names;
use crate::text::fold;
use crate::{NamedGraph, Options, Road};

/// What a road takes here, and in the graphs that are made of it.
const ROAD_BYTES: usize = 192;

/// The options under which an [`EdgeList`] gathers its exact numbers.
pub(super) struct NumberOptions {
    weights: Options,
    times: Options,
}

impl NumberOptions {
    pub(super) fn new(columns: &Columns, options: &Options) -> Self {
        let weights = for_weights(options, are_costs(columns));
        let times = Options {
            decimals: 0,
            rounding: Rounding::Up,
            ..weights.clone()
        };
        Self { weights, times }
    }
}

fn are_costs(columns: &Columns) -> bool {
    matches!(
        columns.amounts,
        Amounts::Weight {
            are_costs: true,
            ..
        }
    )
}

/// Which way an arc runs along its row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Forward,
    Backward,
}

/// What has been read so far: arcs, perhaps with times, or else roads.
pub(super) struct EdgeList<'o> {
    columns: Columns,
    options: &'o Options,
    arcs: Arcs<'o>,
    times: Collector<'o>,
    roads: Vec<Road>,
    row_count: usize,
    /// The row of each arc. It stays empty where each row is one arc.
    rows: Vec<usize>,
    two_way: Vec<TwoWayArc>,
}

impl<'o> EdgeList<'o> {
    pub(super) fn new(columns: Columns, options: &'o NumberOptions) -> Self {
        Self {
            columns,
            options: &options.weights,
            arcs: Arcs::new(&options.weights, are_costs(&columns)),
            times: Collector::new(&options.times),
            roads: Vec::new(),
            row_count: 0,
            rows: Vec::new(),
            two_way: Vec::new(),
        }
    }

    /// Adds the arcs of a row. `other_bytes` are held beside them.
    #[inline]
    pub(super) fn add(
        &mut self,
        from: Node,
        to: Node,
        row: &impl Row,
        other_bytes: usize,
    ) -> Result<(), Error> {
        let ways = self.columns.direction.ways(row)?;
        let other_bytes =
            other_bytes + size_of_val(&self.rows[..]) + size_of_val(&self.two_way[..]);
        if matches!(ways, Ways::Forward | Ways::Both | Ways::TwoWay) {
            self.add_arc(from, to, row, Heading::Forward, other_bytes)?;
        }
        if matches!(ways, Ways::Backward | Ways::Both) {
            self.add_arc(to, from, row, Heading::Backward, other_bytes)?;
        }
        if ways == Ways::TwoWay && from != to {
            let length = self.roads.last().map_or(0.0, |road| road.length);
            self.options.reserve(&mut self.two_way, 1)?;
            self.two_way.push(TwoWayArc {
                arc: self.rows.len() - 1,
                from,
                to,
                length,
            });
        }
        self.row_count += 1;
        Ok(())
    }

    #[inline]
    fn add_arc(
        &mut self,
        from: Node,
        to: Node,
        row: &impl Row,
        heading: Heading,
        other_bytes: usize,
    ) -> Result<(), Error> {
        let Columns {
            amounts,
            time,
            time_back,
            direction,
            ..
        } = &mut self.columns;
        if !matches!(direction, Direction::AsWritten) {
            self.options.reserve(&mut self.rows, 1)?;
            self.rows.push(self.row_count);
        }
        let is_backward = heading == Heading::Backward;
        let time = if is_backward && time_back.is_some() {
            time_back
        } else {
            time
        };
        match amounts {
            Amounts::Weight { weight, .. } => {
                let col = match direction {
                    Direction::Costs(costs) if is_backward && costs.are_weights => costs.backward,
                    _ => *weight,
                };
                push_weight(row.cell(col), &mut self.arcs.weights)
                    .map_err(|fault| row.refusal(col, fault))?;
                if let Some(time) = time {
                    let seconds = time.seconds(row)?;
                    let pushed = self.times.push_float(seconds.value.to_f64(), Ok(seconds));
                    pushed.map_err(|fault| row.refusal(time.col, fault))?;
                    self.times.settle()?;
                }
                self.arcs.add(from, to, other_bytes)
            }
            Amounts::Road { length, slope } => {
                let length = read_length(length, row)?;
                let rise = read_rise(slope, length, row)?;
                let rise = if is_backward { opposite(rise) } else { rise };
                let time = time
                    .as_mut()
                    .map(|time| time.microseconds(row))
                    .transpose()?;
                self.options
                    .allow(self.roads.len() * ROAD_BYTES + other_bytes)?;
                self.options.reserve(&mut self.roads, 1)?;
                self.roads.push(Road {
                    from,
                    to,
                    length,
                    rise,
                    time,
                });
                Ok(())
            }
        }
    }

    /// `skipped` are the parts of the input that were not read.
    pub(super) fn finish(
        mut self,
        nodes: usize,
        names: Names,
        mut skipped: Vec<String>,
    ) -> Result<NamedGraph, Error> {
        self.columns.direction.check()?;
        let mirrored = ways_back::lacking(self.two_way);
        repeat(&mut self.rows, &mirrored, |row| row, self.options)?;
        let mut graph = match &self.columns.amounts {
            Amounts::Road { length, slope } => {
                plausible::check(
                    &self.roads,
                    length,
                    slope.measure(),
                    self.columns.time.as_ref(),
                    self.options,
                )?;
                self.options
                    .allow((self.roads.len() + mirrored.len()) * ROAD_BYTES)?;
                let way_back = |road: Road| Road {
                    from: road.to,
                    to: road.from,
                    rise: opposite(road.rise),
                    ..road
                };
                repeat(&mut self.roads, &mirrored, way_back, self.options)?;
                NamedGraph::of_named_roads(nodes, self.roads, names, Vec::new())?
            }
            Amounts::Weight { .. } if self.times.len() == 0 => {
                self.arcs.finish(nodes, names, &mirrored)?
            }
            Amounts::Weight { .. } => {
                let graph = self.arcs.finish(nodes, names, &mirrored)?;
                graph.with_repeated_times(&self.times.finish(1)?, &mirrored)?
            }
        };
        skipped.extend(self.columns.unused(self.options));
        if !skipped.is_empty() {
            graph.notes.push(Note::SkippedForGraph {
                parts: skipped,
                arcs: graph.graph().arcs().count(),
            });
        }
        if !mirrored.is_empty() {
            graph.notes.push(Note::WaysBackAdded(mirrored.len()));
        }
        Ok(graph.with_rows(self.rows))
    }
}

#[inline]
fn push_weight(cell: Cell<'_>, weights: &mut Collector<'_>) -> Result<(), Fault> {
    match cell {
        Cell::Text(text, syntax) => weights.push_text(&fold(text), syntax),
        Cell::Whole(whole) => weights.push_whole(whole.into()),
        Cell::Float(float) | Cell::Seconds(float) => {
            weights.push_float(float, cell.number(weights.options.rounding))
        }
    }
}

fn read_length(column: &mut Measure, row: &impl Row) -> Result<f64, Error> {
    let length = column.float(row)?;
    if length < 0.0 {
        return Err(row.place(column.col, Error::bad("a length cannot be negative")));
    }
    Ok(length)
}

fn read_rise(slope: &mut Slope, length: f64, row: &impl Row) -> Result<f64, Error> {
    match slope {
        // Its grade came from a division by 0, and is empty, NaN or infinite.
        Slope::Grade(_) if length == 0.0 => Ok(0.0),
        Slope::Grade(grade) => Ok(grade.float(row)? * length),
        Slope::Rise(rise) if length == 0.0 && row.cell(rise.col).is_missing() => Ok(0.0),
        Slope::Rise(rise) => rise.float(row),
        Slope::Elevations { from, to } => Ok(to.float(row)? - from.float(row)?),
    }
}

/// Unlike a minus sign, this makes no -0 of a level road.
fn opposite(rise: f64) -> f64 {
    0.0 - rise
}

/// Appends what `change` makes of the items at these positions.
fn repeat<T: Copy>(
    items: &mut Vec<T>,
    positions: &[usize],
    change: impl Fn(T) -> T,
    options: &Options,
) -> Result<(), Error> {
    options.reserve(items, positions.len())?;
    for &position in positions {
        items.push(change(items[position]));
    }
    Ok(())
}
