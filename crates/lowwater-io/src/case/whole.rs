//! The case itself, and the questions about the least start.

use std::fmt;
use std::sync::Arc;

use lowwater::{Grid, Map, Pos, Problem, Rules, Watch};
#[cfg(feature = "files")]
use lowwater::{RowSource, Stream};

use super::answer::{Answer, AnySolution, AnyTable};
use super::join::{self, Joined, MapWithRules};
use super::question::Question;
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
    pub(super) map: MapWithRules<'m>,
    /// The decimal places of every amount.
    pub(super) decimals: u8,
    pub(super) georef: Option<&'m Georef>,
    pub(super) notes: Vec<Note>,
    pub(super) question: Arc<Question>,
    threads: usize,
    watch: Option<Watch<'m>>,
}

/// Joining a map to its rules. Each of these refuses a place that cannot be found, an amount that
/// does not fit the map's scale, and a rule that does not apply.
impl<'m> Case<'m> {
    fn new((map, decimals, notes): Joined<'m>, georef: Option<&'m Georef>, question: &Question) -> Self {
        Self { map, decimals, georef, notes, question: Arc::new(question.clone()), threads: 0, watch: None }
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
        let joined = match &question.terrain {
            Some(ground) => join::terrain(grid, places, georef, question, ground)?,
            None => join::grid(grid, places, georef, question)?,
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
            let mut case = Self::new((MapWithRules::Streamed { file, rules }, decimals, Vec::new()), georef, question);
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
            MapWithRules::Streamed { .. } => Err(not_held()),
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

    pub(super) fn ask<'c, M: Map, T>(
        &'c self,
        map: &'c M,
        rules: &Rules<M::Place>,
        ask: impl FnOnce(&Problem<'c, M>) -> Result<T, lowwater::Error>,
    ) -> Result<T, Error> {
        ask(&self.problem(map, rules)?).map_err(|error| Error::from_solver(error, self.decimals))
    }

    pub(super) fn problem<'c, M: Map>(&'c self, map: &'c M, rules: &Rules<M::Place>) -> Result<Problem<'c, M>, Error> {
        let problem = Problem::new(map, rules).map_err(|error| Error::from_solver(error, self.decimals))?;
        Ok(match self.watch {
            Some(watch) => problem.threads(self.threads).watch(watch),
            None => problem.threads(self.threads),
        })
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

#[cfg(feature = "files")]
pub(super) fn not_held() -> Error {
    Error::bad("this question needs a grid that is held")
}

impl fmt::Debug for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Case").field("question", &self.question).field("notes", &self.notes).finish_non_exhaustive()
    }
}
