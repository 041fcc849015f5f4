//! Putting a question to a map. Amounts go back as whole units, with their decimal places.

use lowwater::{Gains, Graph, Map, Moves, Node, Outcome, Place, Pos, Problem, Table, Terrain, Vehicle};
use lowwater_draw::Picture;
use lowwater_io::{Decimal, Error, Question, Spot};
use numpy::IntoPyArray;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::cells::{Cells, Reading};
use crate::work::{Signals, choose, detached, refusal};

/// `lowwater._rules.Packed`. A node is given as (its number, 0).
#[derive(FromPyObject, Default)]
pub struct Rules {
    start: Option<(usize, usize)>,
    goals: Vec<(usize, usize)>,
    moves: Option<String>,
    amounts: [Option<String>; 3],
    walls: Vec<String>,
    gains: Option<String>,
    threads: usize,
    terrain: Option<Ground>,
}

#[derive(FromPyObject)]
struct Ground {
    cell_size: (f64, f64),
    vehicle: [Option<f64>; 5],
}

impl Rules {
    fn question(&self) -> PyResult<Question> {
        let spot = |&(row, col): &(usize, usize)| Spot::Cell(Pos::new(row, col));
        let [floor, cap, arrive] = self
            .amounts
            .each_ref()
            .map(|amount| amount.as_deref().map(str::parse::<Decimal>).transpose().map_err(refusal));
        let mut question = Question::default();
        (question.start, question.goals) = (self.start.as_ref().map(spot), self.goals.iter().map(spot).collect());
        (question.floor, question.cap, question.arrive) = (floor?, cap?, arrive?);
        question.moves = choose(self.moves.as_deref(), "moves", Moves::ALL, Moves::name, |_| None)?;
        question.gains = choose(self.gains.as_deref(), "gains", Gains::ALL, Gains::name, |_| None)?;
        Ok(question)
    }
}

impl Ground {
    fn vehicle(&self) -> Vehicle {
        let ([mass, rolling, drive, regen, max_slope], mut vehicle) = (self.vehicle, Vehicle::default());
        for (value, field) in [
            (mass, &mut vehicle.mass),
            (rolling, &mut vehicle.rolling),
            (drive, &mut vehicle.drive_efficiency),
            (regen, &mut vehicle.regen_efficiency),
        ] {
            *field = value.unwrap_or(*field);
        }
        vehicle.max_slope = max_slope;
        vehicle
    }
}

enum Answer<P> {
    LeastStart(Option<i64>),
    Outcome(Outcome<P>),
    Table(Table<P>),
    Picture(Option<i64>, String),
}

fn answer<M: Map>(
    what: &str,
    map: &M,
    rules: &lowwater::Rules<M::Place>,
    threads: usize,
    signals: &Signals,
) -> Result<Answer<M::Place>, lowwater::Error> {
    let watch = |_| signals.poll();
    let problem = Problem::new(map, rules)?.threads(threads).watch(&watch);
    match what {
        "least_start" => problem.least_start().map(Answer::LeastStart),
        "table" => problem.table().map(Answer::Table),
        _ => problem.solve().map(Answer::Outcome),
    }
}

fn drawn(answer: Answer<Pos>, what: &str, picture: Picture<'_>) -> Answer<Pos> {
    match answer {
        Answer::Outcome(Outcome::Solved(solution)) if what == "picture" => {
            Answer::Picture(Some(solution.least_start()), picture.solution(&solution).svg())
        }
        _ if what == "picture" => Answer::Picture(None, picture.svg()),
        answer => answer,
    }
}

type Reply = (Py<PyAny>, u8, Vec<String>);

/// `what` is `least_start`, `solve`, `table` or `picture`. Returns (the answer, places, notes).
#[pyfunction]
pub fn ask_cells(py: Python<'_>, what: &str, cells: Cells<'_>, rules: Option<Rules>) -> PyResult<Reply> {
    let rules = rules.unwrap_or_default();
    let (question, are_heights) = (rules.question()?, rules.terrain.is_some());
    let reading =
        Reading { walls: rules.walls.clone(), places: if are_heights { 0 } else { question.places() }, are_heights };
    cells.with_grid(&reading, |grid, own_places, notes| {
        let (rows, cols, places) = (grid.rows(), grid.cols(), if are_heights { Terrain::PLACES } else { own_places });
        let solver_refusal = |error| refusal(Error::from_solver(error, places));
        let in_units = if are_heights {
            question.for_terrain(rows, cols, None)
        } else {
            question.for_grid(rows, cols, places, None)
        };
        let (in_units, threads) = (in_units.map_err(refusal)?, rules.threads);
        let answer = detached(py, |signals| match &rules.terrain {
            Some(ground) => {
                let terrain = Terrain::new(grid, own_places, ground.cell_size, ground.vehicle()).map_err(refusal)?;
                let asked = answer(what, &terrain, &in_units, threads, signals).map_err(solver_refusal)?;
                Ok(drawn(asked, what, Picture::of_terrain(&terrain, own_places)))
            }
            None => {
                let asked = answer(what, grid, &in_units, threads, signals).map_err(solver_refusal)?;
                Ok(drawn(asked, what, Picture::of_grid(grid, places)))
            }
        })?;
        Ok((to_python(py, answer, cols, |at| (at.row, at.col))?, places, notes))
    })
}

/// As `ask_cells`. `gains` is a grid of one row, with a gain for each of `ends`.
#[pyfunction]
pub fn ask_graph(
    py: Python<'_>,
    what: &str,
    nodes: usize,
    ends: Vec<(usize, usize)>,
    gains: Cells<'_>,
    rules: Rules,
) -> PyResult<Reply> {
    let question = rules.question()?;
    gains.with_grid(&Reading { places: question.places(), ..Reading::default() }, |gains, places, notes| {
        let answer = detached(py, |signals| {
            let arcs: Vec<_> = ends
                .iter()
                .zip(gains.iter().flatten())
                .map(|(&(from, to), gain)| (Node(from), Node(to), gain))
                .collect();
            let node = |spot: &Spot| Ok(Node(if let Spot::Cell(at) = spot { at.row } else { usize::MAX }));
            let asked = answer(
                what,
                &Graph::new(nodes, &arcs).map_err(refusal)?,
                &question.for_nodes(places, node).map_err(refusal)?,
                rules.threads,
                signals,
            );
            asked.map_err(refusal)
        })?;
        Ok((to_python(py, answer, 1, |node| (node.0, 0))?, places, notes))
    })
}

fn to_python<P: Place>(
    py: Python<'_>,
    answer: Answer<P>,
    cols: usize,
    pair: fn(P) -> (usize, usize),
) -> PyResult<Py<PyAny>> {
    match answer {
        Answer::LeastStart(least) => least.into_py_any(py),
        Answer::Picture(least, svg) => (least, svg).into_py_any(py),
        Answer::Table(table) => units_and_mask(py, table.iter(), cols),
        Answer::Outcome(Outcome::Solved(solution)) => {
            let (route, replay) = (solution.route(), solution.replay());
            let legs: Vec<(Vec<_>, u64)> =
                route.legs().map(|leg| (leg.path().map(pair).collect(), leg.repeat())).collect();
            let reserves: Vec<i128> =
                replay.steps().filter(|step| step.lap() == 1).map(|step| step.reserve()).collect();
            let tightest = (pair(replay.tightest().place()), replay.tightest().reserve());
            (
                "solved",
                (
                    solution.least_start(),
                    pair(route.start()),
                    legs,
                    reserves,
                    tightest,
                    replay.arrival(),
                    replay.spilled(),
                ),
            )
                .into_py_any(py)
        }
        Answer::Outcome(Outcome::CapTooSmall { least_cap }) => ("cap-too-small", least_cap).into_py_any(py),
        Answer::Outcome(_) => ("no-route", py.None()).into_py_any(py),
    }
}

/// (flat units, flat mask, columns)
pub fn units_and_mask(py: Python<'_>, cells: impl Iterator<Item = Option<i64>>, cols: usize) -> PyResult<Py<PyAny>> {
    let (units, mask): (Vec<i64>, Vec<bool>) = cells.map(|cell| (cell.unwrap_or(0), cell.is_none())).unzip();
    (units.into_pyarray(py), mask.into_pyarray(py), cols).into_py_any(py)
}
