//! The case itself, and the questions about the least start.

use std::fmt;
use std::sync::Arc;

use lowwater::{Grid, Map, Pos, Problem, RowSource, Rules, Stream, Watch};
use lowwater_base::{Decimal, Error, ErrorKind, Note, Setting, message};
use lowwater_geo::Georef;
use lowwater_io::{NamedGraph, Room, Sheet, Streamed};

use crate::answer::{Answer, AnyTable};
use crate::join::{self, Joined, MapWithRules, with_map};
use crate::question::Question;

/// A map with its scale, unit, georeference, rules and notes. It borrows the map.
///
/// ```
/// use lowwater_case::{Case, Question};
/// use lowwater_io::{Input, Options, read_grids};
///
/// let mut question = Question::default();
/// question.floor = Some("0.25".parse()?);
/// let sheets = read_grids(Input::bytes("grid", "[[-0.1, -0.2]]"), &question.reading(Options::new())?)?;
/// let case = Case::of_sheet(&sheets[0], &question)?;
/// assert_eq!(case.least_start()?, Some("0.55".parse()?));
/// # Ok::<(), lowwater_base::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Case<'m> {
    pub(crate) map: MapWithRules<'m>,
    /// The decimal places of every amount.
    pub(crate) decimals: u8,
    pub(crate) georef: Option<&'m Georef>,
    pub(crate) notes: Vec<Note>,
    pub(crate) question: Arc<Question>,
    /// What is left of the limit on memory.
    pub(crate) room: Room,
    pub(crate) threads: usize,
    pub(crate) watch: Option<Watch<'m>>,
    pub(crate) node_names: Option<&'m [String]>,
}

/// Joining a map to its rules. Each of these refuses a place that cannot be found, an amount that
/// does not fit the map's scale, and a rule that does not apply.
impl<'m> Case<'m> {
    fn new(joined: Joined<'m>, georef: Option<&'m Georef>, question: &Question) -> Self {
        let Joined {
            map,
            decimals,
            notes,
            room,
        } = joined;
        Self {
            map,
            decimals,
            georef,
            notes,
            question: Arc::new(question.clone()),
            room,
            threads: 0,
            watch: None,
            node_names: None,
        }
    }

    /// A grid that was read under [`Question::reading`].
    pub fn of_sheet(sheet: &'m Sheet, question: &Question) -> Result<Self, Error> {
        Self::of_sheet_at(sheet, sheet.georef(), question)
    }

    /// As [`of_sheet`](Self::of_sheet), for cells that were parted from their georeference.
    pub fn of_sheet_at(
        sheet: &'m Sheet,
        georef: Option<&'m Georef>,
        question: &Question,
    ) -> Result<Self, Error> {
        let mut case = Self::of_grid(sheet.grid(), sheet.decimals(), georef, question)?;
        case.notes.splice(..0, sheet.notes().iter().cloned());
        Ok(case)
    }

    /// Cells in units of `10^-decimals`: gains or, if the question says so, costs or heights.
    pub fn of_grid(
        grid: &'m Grid<'m>,
        decimals: u8,
        georef: Option<&'m Georef>,
        question: &Question,
    ) -> Result<Self, Error> {
        let joined = match &question.terrain {
            Some(ground) => join::terrain(grid, decimals, georef, question, ground)?,
            None => join::grid(grid, decimals, georef, question)?,
        };
        Ok(Self::new(joined, georef, question))
    }

    /// A graph or, if the question has a vehicle, roads.
    pub fn of_graph(names: &'m NamedGraph, question: &Question) -> Result<Self, Error> {
        Ok(Self::new(join::graph(names, question)?, None, question))
    }

    /// Calls `ask` on the case of a large file that is not held. A file's scale and notes are
    /// known only once it has been swept, so the case comes back with the answer. `None` means
    /// that the grid must be held after all.
    pub fn ask_streamed<T>(
        file: &'m Streamed,
        question: &Question,
        ask: impl Fn(Self) -> Result<T, Error>,
    ) -> Result<Option<(Self, T)>, Error> {
        if !question.can_stream() {
            return Ok(None);
        }
        file.settle_scale(question.decimals(), || {
            let decimals = file.decimals();
            let georef = file.georef();
            let rules = question.for_grid(file.rows(), file.cols(), decimals, georef)?;
            let map = MapWithRules::Streamed { file, rules };
            let room = Room::new(
                question
                    .max_memory
                    .map(|limit| limit.max(Streamed::LEAST_MEMORY)),
            );
            let mut case = Self::new(
                Joined {
                    map,
                    decimals,
                    notes: Vec::new(),
                    room,
                },
                georef,
                question,
            );
            let answer = ask(case.clone()).map_err(|error| match *error.kind() {
                ErrorKind::Solver(lowwater::Error::OverMemoryLimit { bytes }) => {
                    room.refusal(bytes)
                }
                _ => error,
            })?;
            case.notes = file.notes();
            case.notes.extend(georef.map(|_| Note::RasterReadAsGains));
            Ok((case, answer))
        })
    }

    /// The most threads to use; 0, the default, means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Names the nodes of a graph whose caller keeps their names, and has handed over only numbers.
    pub fn naming_nodes(self, names: &'m [String]) -> Self {
        Self {
            node_names: Some(names),
            ..self
        }
    }

    /// Reports progress to `watch`, which may stop the work.
    pub fn watch(self, watch: Watch<'m>) -> Self {
        Self {
            watch: Some(watch),
            ..self
        }
    }
}

/// The questions. Each is refused where the same one on a [`Problem`] is.
impl<'m> Case<'m> {
    /// The least start, or `None` if no route succeeds. This does no work on a route.
    pub fn least_start(&self) -> Result<Option<Decimal>, Error> {
        let case = self.for_route()?;
        let least = with_map!(
            &case.map,
            |map, rules| self.ask(map, rules, Problem::least_start)?,
            |file, rules| self.stream(file, rules)?.least_start()?
        );
        Ok(least.map(|units| self.amount(units)))
    }

    /// The least start with a route, or the reason why there is none.
    pub fn solve(&self) -> Result<Answer, Error> {
        let case = self.for_route()?;
        with_map!(
            &case.map,
            |map, rules| self.answer(self.ask(map, rules, Problem::solve)?),
            |file, rules| self.answer(self.stream(file, rules)?.solve()?)
        )
    }

    /// The need of every place.
    pub fn table(&self) -> Result<AnyTable, Error> {
        let table = with_map!(&self.map, |map, rules| self
            .ask(map, rules, Problem::table)
            .map(AnyTable::from))?;
        Ok(self.without_inner_nodes(&table).unwrap_or(table))
    }

    /// Refuses, before the work is done, to hold so many finished tables together with a copy of each, as
    /// a caller does that turns them into arrays or into a file in memory.
    pub fn check_room_for_copies(&self, tables: usize) -> Result<(), Error> {
        /// An amount in the table, and in the copy with a byte that may mask it.
        const BYTES_A_PLACE: usize = 2 * size_of::<u64>() + 1;
        let places = match (self.cells(), self.graph()) {
            (Some((cells, _)), _) => cells.rows() * cells.cols(),
            (None, graph) => graph.map_or(0, |names| names.graph().nodes()),
        };
        self.room
            .check(places.saturating_mul(tables * BYTES_A_PLACE))
    }

    /// Whether any stop on the way was given.
    pub fn has_vias(&self) -> bool {
        !self.question.vias.is_empty()
    }

    /// How many goals were given, of which any one will do.
    pub fn goals_given(&self) -> usize {
        self.question.rules.goals.len()
    }

    /// The start, if it is an open cell, and the goals of a grid or terrain that is held.
    pub fn start_and_goals(&self) -> Result<(Option<Pos>, Vec<Pos>), Error> {
        fn ends(
            problem: &Problem<'_, impl Map<Place = Pos>>,
        ) -> Result<(Option<Pos>, Vec<Pos>), lowwater::Error> {
            Ok((problem.start().ok(), problem.goals().to_vec()))
        }
        match &self.map {
            MapWithRules::Grid { grid, rules } => self.ask(grid.get(), rules, ends),
            MapWithRules::Terrain { layered, rules, .. } => {
                self.ask(&layered.terrain(), rules, ends)
            }
            _ => Ok((None, Vec::new())),
        }
    }

    pub(crate) fn ask<'c, M: Map, T>(
        &'c self,
        map: &'c M,
        rules: &Rules<M::Place>,
        ask: impl FnOnce(&Problem<'c, M>) -> Result<T, lowwater::Error>,
    ) -> Result<T, Error> {
        ask(&self.problem(map, rules)?).map_err(|error| self.refusal(error))
    }

    pub(crate) fn problem<'c, M: Map>(
        &'c self,
        map: &'c M,
        rules: &Rules<M::Place>,
    ) -> Result<Problem<'c, M>, Error> {
        let mut problem = Problem::new(map, rules).map_err(|error| self.refusal(error))?;
        if let Some(bytes) = self.room.left() {
            problem = problem.max_memory(bytes);
        }
        Ok(match self.watch {
            Some(watch) => problem.threads(self.threads).watch(watch),
            None => problem.threads(self.threads),
        })
    }

    /// One of the solver's refusals, with the advice that only the case can give.
    pub(crate) fn refusal(&self, error: lowwater::Error) -> Error {
        if let (&lowwater::Error::OnWall { role, at }, MapWithRules::Terrain { layered, .. }) =
            (&error, &self.map)
            && let Err(refusal) = join::refuse_steep_place(layered, role, at)
        {
            return refusal;
        }
        if let (&lowwater::Error::BadVia { at }, MapWithRules::Terrain { layered, .. }) =
            (&error, &self.map)
            && let Err(refusal) = join::refuse_steep_place(layered, "stop", at)
        {
            return refusal;
        }
        let closers = [
            (Setting::Avoid, self.question.avoid.is_some()),
            (Setting::Ground, self.question.ground.is_some()),
        ];
        let mut closers = closers
            .into_iter()
            .filter(|(_, is_given)| *is_given)
            .map(|(setting, _)| setting);
        let help = match (&error, closers.next()) {
            (&lowwater::Error::OverMemoryLimit { bytes }, _) => return self.room.refusal(bytes),
            (lowwater::Error::OnWall { .. } | lowwater::Error::BadVia { .. }, Some(first)) => {
                let any = closers.fold(message![first], |any, setting| {
                    message![any, " or ", setting]
                });
                message![
                    "it may be closed by ",
                    any,
                    "; in a layer, a cell with no data is closed"
                ]
            }
            (lowwater::Error::OffMap { .. }, _) if self.georef.is_some() => {
                message![
                    "two bare numbers are a row and a column; for coordinates, write xy:X,Y or lonlat:LON,LAT"
                ]
            }
            _ => return Error::from_solver(error, self.decimals),
        };
        Error::from_solver(error, self.decimals).help(help)
    }

    fn stream(
        &self,
        file: &'m Streamed,
        rules: &Rules<Pos>,
    ) -> Result<Stream<'m, Streamed>, Error> {
        let mut stream = Stream::new(file, rules)?;
        if let Some(bytes) = self.room.left() {
            stream = stream.max_memory(bytes);
        }
        Ok(match self.watch {
            Some(watch) => stream.watch(watch),
            None => stream,
        })
    }
}

impl fmt::Debug for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Case")
            .field("question", &self.question)
            .field("notes", &self.notes)
            .finish_non_exhaustive()
    }
}
