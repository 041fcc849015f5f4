//! Rules as a person gives them, in decimals and names, and their translation for the solver.

use lowwater::{Gains, Moves, Node, Pos, Rules, Terrain};

use crate::error::quoted;
use crate::error::{Setting, message};
use crate::{Decimal, Error, Georef, NamedGraph};

/// A start or a goal, before there is a map to find it on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Spot {
    /// A row and a column.
    Cell(Pos),
    /// Map coordinates, x and then y, in a raster's own system.
    Point(f64, f64),
    /// A node's name on a graph, and `ROW,COL` on any other map.
    Text(String),
}

/// The rules of a journey, with exact decimals for amounts.
///
/// ```
/// use lowwater::Problem;
/// use lowwater_io::{Decimal, Input, Options, Question, read_grids};
///
/// let mut question = Question::default();
/// question.floor = Some("0.25".parse()?);
/// let options = Options::new().places(question.places());
/// let sheet = &read_grids(Input::bytes("grid", "[[-0.1, -0.2]]"), &options)?[0];
/// let grid = sheet.grid();
/// let rules = question.for_grid(grid.rows(), grid.cols(), sheet.places(), None)?;
/// let least = Problem::new(grid, &rules)?.least_start()?.expect("there is a route");
/// assert_eq!(Decimal::new(least, sheet.places()).to_string(), "0.55");
/// # Ok::<(), lowwater_io::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// Where the route begins.
    pub start: Option<Spot>,
    /// Where it may end.
    pub goals: Vec<Spot>,
    /// The steps that may be taken between cells.
    pub moves: Option<Moves>,
    /// The lowest reserve allowed.
    pub floor: Option<Decimal>,
    /// The most that can be held.
    pub cap: Option<Decimal>,
    /// The reserve wanted at the goal.
    pub arrive: Option<Decimal>,
    /// Whether a positive cell is a potion or a charger.
    pub gains: Option<Gains>,
}

impl Question {
    /// The decimal places that the amounts need. A map must be held with at least as many.
    pub fn places(&self) -> u8 {
        [self.floor, self.cap, self.arrive].into_iter().flatten().map(Decimal::places).max().unwrap_or(0)
    }

    /// The solver's rules for a grid of this shape, whose cells are held with `places` places.
    ///
    /// # Errors
    ///
    /// A place cannot be read or found, an amount does not fit, or the cap is under the floor.
    pub fn for_grid(&self, rows: usize, cols: usize, places: u8, georef: Option<&Georef>) -> Result<Rules<Pos>, Error> {
        self.rules(1, places, |spot| locate(spot, rows, cols, georef))
    }

    /// The solver's rules for a terrain of this shape, with amounts in watt-hours.
    ///
    /// # Errors
    ///
    /// As [`for_grid`](Self::for_grid).
    pub fn for_terrain(&self, rows: usize, cols: usize, georef: Option<&Georef>) -> Result<Rules<Pos>, Error> {
        self.rules(0, Terrain::PLACES, |spot| locate(spot, rows, cols, georef))
    }

    /// The solver's rules for a graph.
    ///
    /// # Errors
    ///
    /// As [`for_grid`](Self::for_grid).
    pub fn for_graph(&self, graph: &NamedGraph) -> Result<Rules<Node>, Error> {
        self.for_nodes(graph.places(), |spot| match spot {
            Spot::Text(name) => graph.node(name),
            _ => Err(Error::bad("a place on a graph is a node's name")),
        })
    }

    /// The solver's rules for a graph whose nodes `find` looks up.
    ///
    /// # Errors
    ///
    /// As [`for_grid`](Self::for_grid).
    pub fn for_nodes(&self, places: u8, find: impl Fn(&Spot) -> Result<Node, Error>) -> Result<Rules<Node>, Error> {
        self.rules(0, places, find)
    }

    fn rules<P>(
        &self,
        default_floor: i64,
        places: u8,
        find: impl Fn(&Spot) -> Result<P, Error>,
    ) -> Result<Rules<P>, Error> {
        let units = |name: &str, amount: Decimal| {
            amount.units(places).ok_or_else(|| {
                Error::bad(format!(
                    "the {name} ({amount}) does not fit in 64 bits with the map's {places} decimal places"
                ))
            })
        };
        let floor = self.floor.unwrap_or(default_floor.into());
        let floor_units = units("floor", floor)?;
        let mut rules = Rules::new().floor(floor_units);
        if let Some(cap) = self.cap {
            let cap_units = units("cap", cap)?;
            if cap_units < floor_units {
                return Err(Error::bad(format!("the cap ({cap}) is under the floor ({floor})")).help(message![
                    "raise ",
                    Setting::Cap,
                    " or lower ",
                    Setting::Floor
                ]));
            }
            rules = rules.cap(cap_units);
        }
        if let Some(arrive) = self.arrive {
            rules = rules.arrive(units("reserve on arrival", arrive)?);
        }
        if let Some(start) = &self.start {
            rules = rules.start(find(start)?);
        }
        for goal in &self.goals {
            rules = rules.goal(find(goal)?);
        }
        rules = self.moves.into_iter().fold(rules, Rules::moves);
        Ok(self.gains.into_iter().fold(rules, Rules::gains))
    }
}

fn locate(spot: &Spot, rows: usize, cols: usize, georef: Option<&Georef>) -> Result<Pos, Error> {
    match spot {
        Spot::Cell(at) => Ok(*at),
        Spot::Point(x, y) => {
            let lacks = || {
                Error::bad("this map has no coordinates").help(message![
                    "give the place as a row and a column, with ",
                    Setting::Start,
                    " or ",
                    Setting::Goal
                ])
            };
            georef.ok_or_else(lacks)?.cell_at(*x, *y, rows, cols)
        }
        Spot::Text(text) => {
            let pair = text.trim_matches(['(', ')', '[', ']']).split_once(',');
            let at = pair.and_then(|(row, col)| Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
            at.ok_or_else(|| {
                Error::bad(format!("{} is not a place on this map", quoted(text)))
                    .help("write ROW,COL counted from 0, such as 2,5")
            })
        }
    }
}
