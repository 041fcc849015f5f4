//! A map joined to its rules. The program and Python put every question through a [`Case`].

pub(crate) mod answer;
pub(crate) mod ground;
mod join;
pub(crate) mod layer;
pub(crate) mod maps;
pub(crate) mod question;

use std::borrow::Cow;
use std::fmt;

use lowwater::{Grid, Map, Pos, Problem, Rules, Terrain, Vehicle, Watch};
#[cfg(feature = "files")]
use lowwater::{RowSource, Stream};

use self::answer::{Answer, AnyPlace, AnySolution, AnyTable, Journey};
use self::ground::{GroundCovered, Stretch, of_another_case};
use self::join::{Held, MapWithRules};
use self::question::Question;
#[cfg(feature = "files")]
use crate::Streamed;
use crate::error::{Error, Note};
use crate::{Decimal, Georef, NamedGraph, Sheet};

/// A map with its scale, unit, georeference, rules and notes. It borrows the map.
///
/// ```
/// use lowwater_io::{Case, Input, Options, Question, read_grids};
///
/// let mut question = Question::default();
/// question.floor = Some("0.25".parse()?);
/// let sheets = read_grids(Input::bytes("grid", "[[-0.1, -0.2]]"), &question.reading(Options::new()))?;
/// let case = Case::of_sheet(&sheets[0], &question)?;
/// assert_eq!(case.least_start()?, Some("0.55".parse()?));
/// # Ok::<(), lowwater_io::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Case<'m> {
    map: MapWithRules<'m>,
    /// The decimal places of every amount.
    decimals: u8,
    georef: Option<&'m Georef>,
    notes: Vec<Note>,
    threads: usize,
    watch: Option<Watch<'m>>,
}

/// Joining a map to its rules. Each of these refuses a place that cannot be found, an amount that
/// does not fit the map's scale, and a rule that does not apply.
impl<'m> Case<'m> {
    fn new(map: MapWithRules<'m>, decimals: u8, georef: Option<&'m Georef>, notes: Vec<Note>) -> Self {
        Self { map, decimals, georef, notes, threads: 0, watch: None }
    }

    /// A grid that was read under [`Question::reading`].
    pub fn of_sheet(sheet: &'m Sheet, question: &Question) -> Result<Self, Error> {
        Self::of_sheet_at(sheet, sheet.georef(), question)
    }

    /// As [`of_sheet`](Self::of_sheet), for cells that were parted from their georeference.
    pub fn of_sheet_at(sheet: &'m Sheet, georef: Option<&'m Georef>, question: &Question) -> Result<Self, Error> {
        let mut case = Self::of_grid(sheet.grid(), sheet.places(), georef, question)?;
        case.notes.splice(..0, sheet.typed_notes().iter().cloned());
        Ok(case)
    }

    /// Cells in units of `10^-places`: gains or, if the question says so, costs or heights.
    pub fn of_grid(
        grid: &'m Grid<'m>,
        places: u8,
        georef: Option<&'m Georef>,
        question: &Question,
    ) -> Result<Self, Error> {
        let (map, decimals, notes) = match &question.terrain {
            Some(ground) => join::terrain(grid, places, georef, question, ground)?,
            None => join::grid(grid, places, georef, question)?,
        };
        Ok(Self::new(map, decimals, georef, notes))
    }

    /// A graph or, if the question has a vehicle, roads.
    pub fn of_graph(names: &'m NamedGraph, question: &Question) -> Result<Self, Error> {
        let (map, decimals, notes) = join::graph(names, question)?;
        Ok(Self::new(map, decimals, None, notes))
    }

    /// Calls `ask` on the case of a large file that is not held. A file's scale and notes are
    /// known only once it has been swept, so the case comes back with the answer. `None` means
    /// that the grid must be held after all.
    #[cfg(feature = "files")]
    pub fn ask_streamed<T>(
        file: &'m Streamed,
        question: &Question,
        ask: impl Fn(Self) -> Result<T, Error>,
    ) -> Result<Option<(Self, T)>, Error> {
        if !question.can_stream() {
            return Ok(None);
        }
        file.settle_scale(question.places(), || {
            let (decimals, georef) = (file.places(), file.georef());
            let rules = question.for_grid(file.rows(), file.cols(), decimals, georef)?;
            let mut case = Self::new(MapWithRules::Streamed { file, rules }, decimals, georef, Vec::new());
            let answer = ask(case.clone())?;
            case.notes = file.typed_notes();
            case.notes.extend(georef.map(|_| Note::RasterReadAsGains));
            Ok((case, answer))
        })
    }

    /// The most threads to use; 0, the default, means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Reports progress to `watch`, which may stop the work.
    pub fn watch(self, watch: Watch<'m>) -> Self {
        Self { watch: Some(watch), ..self }
    }
}

/// The questions. Each is refused where the same one on a [`Problem`] is.
impl<'m> Case<'m> {
    /// The least start, or `None` if no route succeeds. This does no work on a route.
    pub fn least_start(&self) -> Result<Option<Decimal>, Error> {
        let least = match &self.map {
            MapWithRules::Grid { grid, rules } => self.ask(grid.get(), rules, Problem::least_start)?,
            MapWithRules::Terrain { layered, rules, .. } => {
                self.ask(&layered.terrain(), rules, Problem::least_start)?
            }
            MapWithRules::Graph { graph, rules, .. } => self.ask(graph.get(), rules, Problem::least_start)?,
            #[cfg(feature = "files")]
            MapWithRules::Streamed { file, rules } => self.stream(file, rules)?.least_start()?,
        };
        Ok(least.map(|units| self.amount(units)))
    }

    /// The least start with a route, or the reason why there is none.
    pub fn solve(&self) -> Result<Answer, Error> {
        let on_cells = |outcome| Answer::new(outcome, self.decimals, AnySolution::Cells);
        let on_nodes = |outcome| Answer::new(outcome, self.decimals, AnySolution::Nodes);
        match &self.map {
            MapWithRules::Grid { grid, rules } => self.ask(grid.get(), rules, Problem::solve).map(on_cells),
            MapWithRules::Terrain { layered, rules, .. } => {
                self.ask(&layered.terrain(), rules, Problem::solve).map(on_cells)
            }
            MapWithRules::Graph { graph, rules, .. } => self.ask(graph.get(), rules, Problem::solve).map(on_nodes),
            #[cfg(feature = "files")]
            MapWithRules::Streamed { file, rules } => self.stream(file, rules)?.solve().map(on_cells),
        }
    }

    /// The need of every place.
    pub fn table(&self) -> Result<AnyTable, Error> {
        match &self.map {
            MapWithRules::Grid { grid, rules } => self.ask(grid.get(), rules, Problem::table).map(AnyTable::Cells),
            MapWithRules::Terrain { layered, rules, .. } => {
                self.ask(&layered.terrain(), rules, Problem::table).map(AnyTable::Cells)
            }
            MapWithRules::Graph { graph, rules, .. } => {
                self.ask(graph.get(), rules, Problem::table).map(AnyTable::Nodes)
            }
            #[cfg(feature = "files")]
            MapWithRules::Streamed { .. } => Err(Error::bad("a table needs a grid that is held")),
        }
    }

    /// Both [`solve`](Self::solve) and [`table`](Self::table). On terrain they share one search.
    pub fn solve_with_table(&self) -> Result<(Answer, AnyTable), Error> {
        let MapWithRules::Terrain { layered, rules, .. } = &self.map else { return Ok((self.solve()?, self.table()?)) };
        let (outcome, table) = self.ask(&layered.terrain(), rules, Problem::solve_with_table)?;
        Ok((Answer::new(outcome, self.decimals, AnySolution::Cells), AnyTable::Cells(table)))
    }

    /// The start, if it is an open cell, and the goals of a grid or terrain that is held.
    pub fn start_and_goals(&self) -> Result<(Option<Pos>, Vec<Pos>), Error> {
        fn ends(problem: &Problem<'_, impl Map<Place = Pos>>) -> Result<(Option<Pos>, Vec<Pos>), lowwater::Error> {
            Ok((problem.start().ok(), problem.goals().to_vec()))
        }
        match &self.map {
            MapWithRules::Grid { grid, rules } => self.ask(grid.get(), rules, ends),
            MapWithRules::Terrain { layered, rules, .. } => self.ask(&layered.terrain(), rules, ends),
            _ => Ok((None, Vec::new())),
        }
    }

    fn ask<'c, M: Map, T>(
        &'c self,
        map: &'c M,
        rules: &Rules<M::Place>,
        ask: impl FnOnce(&Problem<'c, M>) -> Result<T, lowwater::Error>,
    ) -> Result<T, Error> {
        let refusal = |error| Error::from_solver(error, self.decimals);
        let mut problem = Problem::new(map, rules).map_err(refusal)?.threads(self.threads);
        if let Some(watch) = self.watch {
            problem = problem.watch(watch);
        }
        ask(&problem).map_err(refusal)
    }

    #[cfg(feature = "files")]
    fn stream(&self, file: &'m Streamed, rules: &Rules<Pos>) -> Result<Stream<'m, Streamed>, Error> {
        let stream = Stream::new(file, rules)?;
        Ok(match self.watch {
            Some(watch) => stream.watch(watch),
            None => stream,
        })
    }
}

/// What a report or a picture needs to know about the map.
impl<'m> Case<'m> {
    /// What was skipped, assumed or rounded.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The decimal places that every amount is held with.
    pub fn places(&self) -> u8 {
        self.decimals
    }

    /// A number of the solver's whole units, as a decimal.
    pub fn amount(&self, units: i64) -> Decimal {
        Decimal::new(units, self.decimals)
    }

    /// The unit of every amount, if they have one.
    pub fn unit(&self) -> Option<&'static str> {
        self.vehicle().map(|_| "Wh")
    }

    /// The numbers of rows and columns, unless the map is a graph.
    pub fn shape(&self) -> Option<(usize, usize)> {
        #[cfg(feature = "files")]
        if let MapWithRules::Streamed { file, .. } = &self.map {
            return Some((file.rows(), file.cols()));
        }
        self.cells().map(|(grid, _)| (grid.rows(), grid.cols()))
    }

    /// The gains or the heights, with their decimal places, if the map has cells and they are held.
    /// Closed cells are walls.
    pub fn cells(&self) -> Option<(&Grid<'_>, u8)> {
        match &self.map {
            MapWithRules::Grid { grid, .. } => Some((grid.get(), self.decimals)),
            MapWithRules::Terrain { layered, height_decimals, .. } => {
                Some((layered.terrain().heights(), *height_decimals))
            }
            _ => None,
        }
    }

    /// The terrain, if the map is one.
    pub fn terrain(&self) -> Option<Terrain<'_>> {
        match &self.map {
            MapWithRules::Terrain { layered, .. } => Some(layered.terrain()),
            _ => None,
        }
    }

    /// A terrain's heights before any cell was closed.
    pub fn bare_heights(&self) -> Option<&'m Grid<'m>> {
        match &self.map {
            MapWithRules::Terrain { layered, .. } => Some(layered.bare_heights()),
            _ => None,
        }
    }

    /// The vehicle, if the map is a terrain or roads.
    pub fn vehicle(&self) -> Option<Vehicle> {
        match &self.map {
            MapWithRules::Graph { graph: Held::Made(roads), .. } => Some(roads.vehicle),
            _ => self.terrain().map(|terrain| terrain.vehicle()),
        }
    }

    /// The graph with its names, if the map is one.
    pub fn graph(&self) -> Option<&'m NamedGraph> {
        match &self.map {
            MapWithRules::Graph { names, .. } => Some(names),
            _ => None,
        }
    }

    /// A node's name exactly as the input has it, or a cell as `(row,col)`.
    pub fn name(&self, place: AnyPlace) -> Cow<'m, str> {
        match (place, self.graph()) {
            (AnyPlace::Cell(at), _) => at.to_string().into(),
            (AnyPlace::Node(node), Some(graph)) => graph.name(node),
            (AnyPlace::Node(_), None) => "".into(),
        }
    }

    /// Where the map lies on the Earth.
    pub fn georef(&self) -> Option<&'m Georef> {
        self.georef
    }

    /// On terrain or roads, one stretch for each place of each leg of a journey. Otherwise none.
    pub fn stretches(&self, journey: &Journey) -> Result<Vec<Stretch>, Error> {
        match (&self.map, journey.on_cells(), journey.on_nodes()) {
            (MapWithRules::Terrain { layered, .. }, Some(solution), _) => {
                let (terrain, route) = (layered.terrain(), solution.route());
                route
                    .places()
                    .zip(route.places().skip(1))
                    .map(|(from, to)| Stretch::on_terrain(&terrain, from, to))
                    .collect()
            }
            (MapWithRules::Graph { graph: Held::Made(network), names, .. }, _, Some(solution)) => {
                let (roads, route) = (names.roads.as_ref().expect("the network was made of them"), solution.route());
                let arcs =
                    route.places().zip(route.places().skip(1)).map(|(from, to)| network.graph.best_arc(from, to));
                arcs.map(|arc| Ok(Stretch::on_road(roads, network, arc.ok_or_else(of_another_case)?))).collect()
            }
            _ => Ok(Vec::new()),
        }
    }

    /// How far a journey of this case goes, if the map is a terrain or roads.
    pub fn ground_covered(&self, journey: &Journey) -> Option<GroundCovered> {
        self.vehicle()?;
        Some(GroundCovered::along(journey, &self.stretches(journey).ok()?))
    }
}

impl fmt::Debug for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Case").field("shape", &self.shape()).field("notes", &self.notes).finish_non_exhaustive()
    }
}
