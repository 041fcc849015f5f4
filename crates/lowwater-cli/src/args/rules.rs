//! The kind of map and the rules of the journey, as flags.

use std::path::PathBuf;

use anyhow::Result;
use lowwater::{Gains, Moves};
use lowwater_base::Setting;
use lowwater_case::{Amount, Layer, Question, Spot};
use lowwater_io::{Input, Options};

use super::terrain::TerrainArgs;
use super::values::{one_of, pair};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// The input is an edge list, such as from,to,gain or from,to,cost, or a DIMACS file
    #[arg(long, conflicts_with_all = ["wall", "moves", "from_xy", "to_xy"])]
    pub graph: bool,

    /// A grid's cells are costs, as in a friction raster: a positive one is a loss
    #[arg(long)]
    costs: bool,

    /// The start: ROW,COL counted from 0, xy:X,Y, lonlat:LON,LAT, or a node's name [default: the top-left cell]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    from: Option<String>,

    /// A goal; may be repeated, and any one will do [default: the bottom-right cell]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    to: Vec<String>,

    /// The start, in a raster's own map coordinates
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = pair, conflicts_with = "from")]
    from_xy: Option<(f64, f64)>,

    /// A goal, in a raster's own map coordinates; may be repeated
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = pair)]
    to_xy: Vec<(f64, f64)>,

    /// A diagonal needs both cells beside it open [default: right-down, and 8 on terrain]
    #[arg(long, value_parser = one_of(Moves::ALL, Moves::name))]
    moves: Option<Moves>,

    /// The lowest reserve allowed [default: 1 on a grid, otherwise 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    floor: Option<Amount>,

    /// The most that can be held, at the outset too; the excess spills
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cap: Option<Amount>,

    /// The reserve wanted at the goal [default: the floor]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    arrive: Option<Amount>,

    /// Cells with this number or text are walls; may be repeated
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    pub wall: Vec<String>,

    /// A grid on the same cells; each cell that is not 0 in it is a wall
    #[arg(long, value_name = "FILE")]
    avoid: Option<PathBuf>,

    /// Under free moves: whether a positive cell is a potion or a charger
    #[arg(long, value_parser = one_of(Gains::ALL, Gains::name))]
    gains: Option<Gains>,

    #[command(flatten)]
    terrain: TerrainArgs,
}

impl RuleArgs {
    /// The files of the layers.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.avoid.iter().chain(&self.terrain.ground)
    }

    /// Reads the layers, under these options.
    pub fn question(&self, options: &Options, max_memory: Option<u64>) -> Result<Question> {
        let layer = |path: &Option<PathBuf>, setting, so_far: &Question| {
            let options = so_far.within_limit(options.clone()).layer(setting);
            let read = |path| Layer::read(Input::path(path)?, &options);
            path.as_ref().map(read).transpose()
        };
        let point = |&(x, y): &(f64, f64)| Spot::Point(x, y);
        let mut question = Question::default();
        question.start = self.from.clone().map(Spot::Text).or(self.from_xy.as_ref().map(point));
        question.goals = self.to.iter().cloned().map(Spot::Text).chain(self.to_xy.iter().map(point)).collect();
        (question.moves, question.gains) = (self.moves, self.gains);
        question.terrain = self.terrain.rules();
        question.set_bounds(self.floor, self.cap, self.arrive)?;
        question.costs = self.costs;
        question.max_memory = max_memory;
        let ground = layer(&self.terrain.ground, Setting::Ground, &question)?;
        if let Some(terrain) = &mut question.terrain {
            terrain.ground = ground;
        }
        question.avoid = layer(&self.avoid, Setting::Avoid, &question)?;
        Ok(question)
    }
}
