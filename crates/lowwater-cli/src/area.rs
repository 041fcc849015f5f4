//! A grid or a terrain with its rules: all that `solve` and `table` do alike on cells.

use std::path::Path;

use anyhow::Result;
use lowwater::{Map, Outcome, Pos, Problem, Rules, Table, Terrain};
use lowwater_draw::Picture;
use lowwater_io::{Error, Georef, Question, Sheet};

use crate::args::RuleArgs;
use crate::progress::Progress;
use crate::report::Scene;
use crate::save;

/// How hard to work, and where to show it.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    pub threads: usize,
    pub progress: &'a Progress,
}

impl Effort<'_> {
    /// Puts a question to a map whose amounts have `places` decimal places.
    pub fn ask<M: Map, T>(
        self,
        map: &M,
        rules: &Rules<M::Place>,
        places: u8,
        ask: impl FnOnce(&Problem<'_, M>) -> Result<T, lowwater::Error>,
    ) -> Result<T, Error> {
        let watch = self.progress.stage("solving");
        let problem = Problem::new(map, rules).map(|problem| problem.threads(self.threads).watch(&watch));
        problem.and_then(|problem| ask(&problem)).map_err(|error| Error::from_solver(error, places))
    }
}

pub const READ_AS_GAINS: &str = "the raster's cells were read as gains; if they are heights, pass --terrain";

pub struct Area<'s> {
    pub sheet: &'s Sheet,
    terrain: Option<Terrain<'s>>,
    rules: Rules<Pos>,
    notes: Vec<String>,
}

/// Evaluates `$ask` with the area's problem as `$problem`, whichever kind of map it is on.
macro_rules! ask {
    ($area:expr, $effort:expr, |$problem:ident| $ask:expr) => {
        match &$area.terrain {
            Some(terrain) => $effort.ask(terrain, &$area.rules, Terrain::PLACES, |$problem| $ask),
            None => $effort.ask($area.sheet.grid(), &$area.rules, $area.sheet.places(), |$problem| $ask),
        }
    };
}

#[derive(Clone, Copy)]
pub enum ImageFormat {
    Png,
    Svg,
}

pub const IMAGE_FORMATS: [(&str, ImageFormat); 2] = [("png", ImageFormat::Png), ("svg", ImageFormat::Svg)];

impl<'s> Area<'s> {
    pub fn new(sheet: &'s Sheet, args: &RuleArgs, question: &Question) -> Result<Self, Error> {
        let (rows, cols) = (sheet.grid().rows(), sheet.grid().cols());
        if !args.ground.terrain {
            return Ok(Self {
                sheet,
                terrain: None,
                rules: question.for_grid(rows, cols, sheet.places(), sheet.georef())?,
                notes: Vec::from_iter(sheet.georef().map(|_| READ_AS_GAINS.to_owned())),
            });
        }
        let (terrain, notes) = args.ground.on(sheet)?;
        Ok(Self { sheet, terrain: Some(terrain), rules: question.for_terrain(rows, cols, sheet.georef())?, notes })
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.sheet.notes().chain(self.notes.clone())
    }

    pub fn least_start(&self, effort: Effort<'_>) -> Result<Option<i64>, Error> {
        ask!(self, effort, |problem| problem.least_start())
    }

    pub fn solve(&self, effort: Effort<'_>) -> Result<Outcome<Pos>, Error> {
        ask!(self, effort, |problem| problem.solve())
    }

    pub fn table(&self, effort: Effort<'_>) -> Result<Table<Pos>, Error> {
        ask!(self, effort, |problem| problem.table())
    }

    pub fn scene(&self) -> Scene<'_, Pos> {
        match &self.terrain {
            Some(terrain) => Scene::of_terrain(terrain, self.sheet.places()),
            None => Scene::of_grid(self.sheet.grid(), self.sheet.places()),
        }
    }

    /// Where the input lies, or else a corner at the origin.
    pub fn georef_or_origin(&self) -> Georef {
        let (dx, dy) = self.terrain.map_or((1.0, 1.0), |terrain| terrain.cell_size());
        self.sheet.georef().cloned().unwrap_or_else(|| Georef::at_origin(self.sheet.grid().rows(), dx, dy))
    }

    /// Draws the needs if they are given, and otherwise the gains. Terrain always shows its needs.
    pub fn draw(
        &self,
        path: &Path,
        format: ImageFormat,
        needs: Option<&Table<Pos>>,
        outcome: Option<&Outcome<Pos>>,
        effort: Effort<'_>,
    ) -> Result<()> {
        let own_needs = (needs.is_none() && self.terrain.is_some()).then(|| self.table(effort)).transpose()?;
        let (start, goals) = ask!(self, effort, |problem| Ok((problem.start(), problem.goals().to_vec())))?;
        let map = match &self.terrain {
            Some(terrain) => Picture::of_terrain(terrain, self.sheet.places()),
            None => Picture::of_grid(self.sheet.grid(), self.sheet.places()),
        };
        let picture = needs.or(own_needs.as_ref()).into_iter().fold(map.goals(&goals), Picture::needs);
        let picture = match outcome {
            Some(Outcome::Solved(solution)) => picture.solution(solution),
            Some(_) => picture.no_route(start?),
            None => picture,
        };
        let bytes = match format {
            ImageFormat::Png => picture.png(),
            ImageFormat::Svg => picture.svg().into_bytes(),
        };
        save::file(path, |out| Ok(out.write_all(&bytes)?))
    }
}
