//! Rules as a person gives them, in decimals and names, and their translation for the solver.

use lowwater::{Gains, Moves, Node, Pos, Rules, Terrain, Vehicle};
use lowwater_base::{Decimal, Error, Note, Setting, message, quoted};
use lowwater_geo::{Georef, HeightUnit};
use lowwater_io::{NamedGraph, Options, Room};

use crate::layer::Layer;
use crate::quantity::Amount;
use crate::vehicle::GivenVehicle;

/// A start, a goal or a charger, before there is a map to find it on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Spot {
    /// A row and a column.
    Cell(Pos),
    /// Map coordinates, x and then y, in a raster's own system.
    Point(f64, f64),
    /// A longitude and a latitude, in degrees on WGS84.
    LonLat(f64, f64),
    /// A node's name on a graph. On any other map, `ROW,COL`, `xy:X,Y` or `lonlat:LON,LAT`.
    Text(String),
    /// A graph's node, by its number.
    Node(Node),
}

/// What makes a terrain of a grid of heights, and roads of a graph.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TerrainRules {
    /// What travels on it.
    pub vehicle: GivenVehicle,
    /// A cell's size in metres, across and down. It overrides the file's.
    pub cell_size: Option<(f64, f64)>,
    /// What the heights are in. It overrides the file's unit.
    pub height_unit: Option<HeightUnit>,
    /// Each cell's coefficient of rolling resistance, in place of the vehicle's.
    pub ground: Option<Layer>,
    /// Where the vehicle can charge.
    pub chargers: Vec<Spot>,
    /// The chargers' power, in watts.
    pub charge_power: Option<f64>,
}

/// The rules of a journey, with exact decimals for amounts. A [`Case`](crate::Case) joins them to
/// a map.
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
    /// With this the cells are heights, and amounts are in watt-hours.
    pub terrain: Option<TerrainRules>,
    /// A grid's cells are costs: a positive one is a loss.
    pub costs: bool,
    /// Every cell that is not 0 here is a wall.
    pub avoid: Option<Layer>,
    /// What is held at the outset, before the start cell's gain. For reach and trips it defaults to the cap.
    pub reserve: Option<Decimal>,
    /// The start is a goal too.
    pub returns: bool,
    /// The most labels that a trip may hold, in place of [`lowwater::DEFAULT_MAX_LABELS`].
    pub max_labels: Option<usize>,
    /// The most bytes for the map, its layers and the solver's tables together.
    pub max_memory: Option<u64>,
}

impl TerrainRules {
    /// The chargers' power, if there are any. Each needs the other, and both a battery of a known size.
    pub(crate) fn charging(&self, vehicle: &Vehicle, cap: Option<Decimal>) -> Result<Option<f64>, Error> {
        match (self.chargers.is_empty(), self.charge_power) {
            (true, None) => Ok(None),
            (false, None) => {
                Err(Error::bad(message!["a charger needs its power in watts, from ", Setting::ChargePower]))
            }
            (true, Some(_)) => Err(Error::bad(message![Setting::ChargePower, " needs ", Setting::Charger])),
            (false, Some(watts)) if vehicle.standing_load > 0.0 && watts <= vehicle.standing_load => {
                let load = vehicle.standing_load;
                let cause =
                    format!("a charger of {watts} W gains nothing, since the vehicle draws {load} W all the while");
                Err(Error::bad(cause).help(message![
                    "raise ",
                    Setting::ChargePower,
                    " or lower ",
                    Setting::StandingLoad
                ]))
            }
            (false, Some(_)) if cap.is_none() => {
                Err(Error::bad("with no limit on the battery, one stop at a charger would pay for any distance")
                    .help(message!["give the battery's size with ", Setting::Cap]))
            }
            (false, Some(watts)) => Ok(Some(watts)),
        }
    }
}

impl Question {
    /// Sets the floor, the cap and the reserve on arrival, as they were written. Any
    /// [`terrain`](Self::terrain) must be set first, since only a vehicle's amounts have units.
    ///
    /// # Errors
    ///
    /// An amount has a unit and there is no vehicle, or is a percentage and there is no cap.
    pub fn set_bounds(
        &mut self,
        floor: Option<Amount>,
        cap: Option<Amount>,
        arrive: Option<Amount>,
    ) -> Result<(), Error> {
        // The cap is no percentage of an earlier one.
        self.cap = None;
        self.cap = self.value_of(cap, Setting::Cap)?;
        self.floor = self.value_of(floor, Setting::Floor)?;
        self.arrive = self.value_of(arrive, Setting::Arrive)?;
        Ok(())
    }

    /// Sets the reserve as it was written, after [`set_bounds`](Self::set_bounds).
    ///
    /// # Errors
    ///
    /// As `set_bounds`.
    pub fn set_reserve(&mut self, reserve: Option<Amount>) -> Result<(), Error> {
        self.reserve = self.value_of(reserve, Setting::Reserve)?;
        Ok(())
    }

    fn value_of(&self, amount: Option<Amount>, setting: Setting) -> Result<Option<Decimal>, Error> {
        amount.map(|amount| amount.value(setting, self.terrain.is_some(), self.cap)).transpose()
    }

    /// The decimal places that the amounts need. A grid must be held with at least as many.
    pub fn places(&self) -> u8 {
        [self.floor, self.cap, self.arrive, self.reserve].into_iter().flatten().map(Decimal::places).max().unwrap_or(0)
    }

    /// Adds what these rules ask of the reader: the scale of gains, or the rounding of heights.
    pub fn reading(&self, options: Options) -> Options {
        let options = self.within_limit(options);
        match (&self.terrain, self.costs) {
            (Some(_), _) => options.heights(),
            (None, true) => options.places(self.places()).costs(),
            (None, false) => options.places(self.places()),
        }
    }

    /// Gives the reader what the layers so far leave of the limit on memory, if there is one.
    pub fn within_limit(&self, options: Options) -> Options {
        match self.max_memory {
            Some(limit) => options.max_memory(limit).beside(self.bytes_of_layers()),
            None => options,
        }
    }

    /// The limit on memory, less the layers and a map of this many bytes.
    pub(crate) fn room_beside(&self, map: usize) -> Result<Room, Error> {
        let mut room = Room::new(self.max_memory);
        room.take(map.saturating_add(self.bytes_of_layers()))?;
        Ok(room)
    }

    fn bytes_of_layers(&self) -> usize {
        let ground = self.terrain.as_ref().and_then(|terrain| terrain.ground.as_ref());
        self.avoid.iter().chain(ground).map(Layer::bytes).sum()
    }

    /// Makes this a question for a table, in which a start plays no part. If there was one, it
    /// returns a note that says so.
    pub fn drop_start(&mut self) -> Option<Note> {
        self.start.take().map(|_| Note::StartIgnored)
    }

    /// What is held at the outset of a reach or a trip.
    ///
    /// # Errors
    ///
    /// There is neither a reserve nor a cap.
    pub fn outset(&self) -> Result<Decimal, Error> {
        self.reserve.or(self.cap).ok_or_else(|| {
            Error::bad("this question needs to know what is held at the outset").help(message![
                "give it with ",
                Setting::Reserve,
                ", or set out full with ",
                Setting::Cap
            ])
        })
    }

    /// Whether the grid can be solved as it is read, without being held.
    pub fn can_stream(&self) -> bool {
        self.terrain.is_none()
            && !self.costs
            && self.avoid.is_none()
            && self.moves.is_none_or(|moves| moves == Moves::RightDown)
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
        decimals: u8,
        find: impl Fn(&Spot) -> Result<P, Error>,
    ) -> Result<Rules<P>, Error> {
        let units = |name: &str, amount: Decimal| {
            amount.units(decimals).ok_or_else(|| {
                Error::bad(format!(
                    "the {name} ({amount}) does not fit in 64 bits with the map's {decimals} decimal places"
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
        if let Some(reserve) = self.reserve {
            let reserve_units = units("reserve", reserve)?;
            if reserve_units < floor_units {
                return Err(Error::bad(format!("the reserve ({reserve}) is under the floor ({floor})"))
                    .help(message!["raise ", Setting::Reserve, " or lower ", Setting::Floor]));
            }
            if let Some(cap) = self.cap.filter(|cap| cap.units(decimals) < Some(reserve_units)) {
                return Err(Error::bad(format!("the reserve ({reserve}) is over the cap ({cap})")).help(message![
                    "lower ",
                    Setting::Reserve,
                    " or raise ",
                    Setting::Cap
                ]));
            }
        }
        if self.returns {
            rules = rules.return_to_start();
        }
        if let Some(start) = &self.start {
            rules = rules.start(find(start)?);
        }
        for goal in &self.goals {
            rules = rules.goal(find(goal)?);
        }
        if let Some(moves) = self.moves {
            rules = rules.moves(moves);
        }
        if let Some(gains) = self.gains {
            rules = rules.gains(gains);
        }
        Ok(rules)
    }
}

pub(crate) fn find_node(spot: &Spot, graph: &NamedGraph) -> Result<Node, Error> {
    match spot {
        Spot::Text(name) => graph.node(name),
        Spot::Node(node) => Ok(*node),
        Spot::Cell(_) | Spot::Point(..) | Spot::LonLat(..) => Err(Error::bad("a place on a graph is a node's name")),
    }
}

pub(crate) fn locate(spot: &Spot, rows: usize, cols: usize, georef: Option<&Georef>) -> Result<Pos, Error> {
    match (spot, georef) {
        (Spot::Cell(at), _) => Ok(*at),
        (Spot::Point(x, y), Some(georef)) => georef.cell_at(*x, *y, rows, cols),
        (Spot::LonLat(longitude, latitude), Some(georef)) => {
            let (x, y) = georef.project(*longitude, *latitude)?;
            let place = format!("longitude {longitude}, latitude {latitude}");
            georef.cell_at(x, y, rows, cols).map_err(|error| error.context(place))
        }
        (Spot::Point(..) | Spot::LonLat(..), None) => Err(Error::bad("this map has no coordinates").help(message![
            "give the place as a row and a column, with ",
            Setting::Start,
            " or ",
            Setting::Goal
        ])),
        (Spot::Text(text), _) => match parse_spot(text) {
            Some(spot) => locate(&spot, rows, cols, georef),
            None => Err(Error::bad(format!("{} is not a place on this map", quoted(text))).help(match georef {
                Some(_) => "write ROW,COL counted from 0, such as 2,5; or xy:X,Y; or lonlat:LON,LAT",
                None => "write ROW,COL counted from 0, such as 2,5",
            })),
        },
        (Spot::Node(_), _) => Err(Error::bad("a place on a grid is a row and a column")),
    }
}

/// `2,5`, `(2, 5)`, `[2, 5]`, `xy:500015,5199985` or `lonlat:7.25,46.5`.
fn parse_spot(text: &str) -> Option<Spot> {
    fn pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
        let (first, second) = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',')?;
        Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
    }
    match text.split_once(':') {
        Some(("xy", point)) => pair(point).map(|(x, y)| Spot::Point(x, y)),
        Some(("lonlat", point)) => pair(point).map(|(longitude, latitude)| Spot::LonLat(longitude, latitude)),
        _ => pair(text).map(|(row, col)| Spot::Cell(Pos::new(row, col))),
    }
}
