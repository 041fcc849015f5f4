//! From an edge list's rows to its arcs, wherever the rows come from.

use lowwater::Node;
use lowwater_base::number::Rounding;
use lowwater_base::{Error, Note};

use super::arcs::{Arcs, for_weights};
use super::columns::{Amounts, Columns, Slope};
use super::direction::{Direction, Ways};
use super::measure::Measure;
use super::plausible;
use super::row::Row;
use super::ways_back::{self, TwoWayArc};
use crate::cells::collect::Collector;
use crate::cells::graph::Names;
use crate::cells::growth::{make_room, push, repeat};
use crate::{NamedGraph, Options, Road, WrittenLines};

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
    lines: WrittenLines,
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
            lines: WrittenLines::default(),
            row_count: 0,
            rows: Vec::new(),
            two_way: Vec::new(),
        }
    }

    /// Makes room for an arc from each of so many rows.
    pub(super) fn expect(&mut self, rows: usize) -> Result<(), Error> {
        match self.columns.amounts {
            Amounts::Weight { .. } => self.arcs.expect(rows),
            Amounts::Road { .. } | Amounts::Line { .. } => Ok(make_room(&mut self.roads, rows)?),
        }
    }

    /// Adds the arcs of a row. `other_bytes` are held beside them.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        from: Node,
        to: Node,
        row: &impl Row,
        other_bytes: usize,
    ) -> Result<(), Error> {
        let ways = self.columns.direction.ways(row)?;
        let mut other_bytes =
            other_bytes + size_of_val(&self.rows[..]) + size_of_val(&self.two_way[..]);
        if let Some(geometry) = self.columns.geometry {
            geometry.read(row, &mut self.lines);
            other_bytes += self.lines.bytes();
        }
        if matches!(ways, Ways::Forward | Ways::Both | Ways::TwoWay) {
            self.add_arc(from, to, row, Heading::Forward, other_bytes)?;
        }
        if matches!(ways, Ways::Backward | Ways::Both) {
            self.add_arc(to, from, row, Heading::Backward, other_bytes)?;
        }
        if ways == Ways::TwoWay && from != to {
            let arc = TwoWayArc {
                arc: self.rows.len() - 1,
                from,
                to,
                length: self.length_of_last_road(),
            };
            push(&mut self.two_way, arc)?;
        }
        self.row_count += 1;
        Ok(())
    }

    /// As its row states it or else as its line runs, to tell it from parallel roads. It is 0 if neither is known.
    fn length_of_last_road(&self) -> f64 {
        let stated = self.roads.last().map_or(0.0, |road| road.length);
        if stated > 0.0 || self.columns.geometry.is_none() {
            return stated;
        }
        // A bad line is refused later, if it is used.
        let line = self.lines.line(self.row_count);
        line.map_or(0.0, |line| line.length())
    }

    #[inline(always)]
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
            push(&mut self.rows, self.row_count)?;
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
                self.arcs.expect(1)?;
                let pushed = self.arcs.push_weight(row.cell(col));
                pushed.map_err(|fault| row.refusal(col, fault))?;
                if let Some(time) = time {
                    let seconds = time.seconds(row)?;
                    let pushed = self.times.push_float(seconds.value.to_f64(), Ok(seconds));
                    pushed.map_err(|fault| row.refusal(time.col, fault))?;
                    self.times.settle()?;
                }
                self.arcs.add(from, to, other_bytes)
            }
            Amounts::Road { .. } | Amounts::Line { .. } => {
                let (length, rise) = read_length_and_rise(amounts, row)?;
                let rise = if is_backward { opposite(rise) } else { rise };
                let time = time
                    .as_mut()
                    .map(|time| time.microseconds(row))
                    .transpose()?;
                self.options
                    .allow(self.roads.len() * ROAD_BYTES + other_bytes)?;
                make_room(&mut self.roads, 1)?;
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
        repeat(&mut self.rows, &mirrored, |row| row)?;
        let mut graph = match &self.columns.amounts {
            Amounts::Road { .. } | Amounts::Line { .. } => {
                check_units(&self.roads, &self.columns, self.options)?;
                self.options
                    .allow((self.roads.len() + mirrored.len()) * ROAD_BYTES)?;
                let way_back = |road: Road| Road {
                    from: road.to,
                    to: road.from,
                    rise: opposite(road.rise),
                    ..road
                };
                repeat(&mut self.roads, &mirrored, way_back)?;
                let graph = NamedGraph::of_named_roads(nodes, self.roads, names, self.options)?;
                match self.columns.geometry {
                    Some(_) => graph.with_lines(self.lines, Vec::new())?,
                    None => graph,
                }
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

fn check_units(roads: &[Road], columns: &Columns, options: &Options) -> Result<(), Error> {
    let (length, slope) = match &columns.amounts {
        Amounts::Road { length, slope } => (length, Some(slope.measure())),
        Amounts::Line {
            length: Some(length),
        } => (length, None),
        _ => return Ok(()),
    };
    plausible::check(roads, length, slope, columns.time.as_ref(), options)
}

/// What is left to a raster is 0 for now.
#[inline]
fn read_length_and_rise(amounts: &mut Amounts, row: &impl Row) -> Result<(f64, f64), Error> {
    match amounts {
        Amounts::Road { length, slope } => {
            let length = read_length(length, row)?;
            Ok((length, read_rise(slope, length, row)?))
        }
        Amounts::Line {
            length: Some(length),
        } => Ok((read_length(length, row)?, 0.0)),
        _ => Ok((0.0, 0.0)),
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
