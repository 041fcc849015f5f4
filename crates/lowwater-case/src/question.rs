//! Rules as a person gives them, in decimals and names, and their translation for the solver.

use std::path::Path;

use lowwater::{Moves, Pos, Rules};
use lowwater_base::{Decimal, Error, Note, Setting, message, quoted};
use lowwater_geo::Georef;
use lowwater_io::{Options, Room};

use crate::layer::Layer;
use crate::place::Spot;
use crate::quantity::Amount;
use crate::settings::{Content, GivenRules, Scope, Stops, TerrainRules};

/// The rules of a journey, with exact decimals for amounts. A [`Case`](crate::Case) joins them to
/// a map.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// The rules as they were given. Their amounts and layers are worked out in the fields below.
    pub rules: GivenRules,
    /// With this the cells are heights, and amounts are in watt-hours.
    pub terrain: Option<TerrainRules>,
    /// The lowest reserve allowed.
    pub floor: Option<Decimal>,
    /// The most that can be held.
    pub cap: Option<Decimal>,
    /// The reserve wanted at the goal.
    pub arrive: Option<Decimal>,
    /// Every cell that is not 0 here is a wall.
    pub(crate) avoid: Option<Layer>,
    /// Each cell's coefficient of rolling resistance, in place of the vehicle's.
    pub(crate) ground: Option<Layer>,
    /// The heights under a track or roads.
    pub(crate) heights: Option<Layer>,
    /// What is held at the outset, before the start cell's gain. For reach and trips it defaults to the cap.
    pub reserve: Option<Decimal>,
    /// The stops on the way, in order.
    pub vias: Vec<Spot>,
    /// The start is a goal too.
    pub returns: bool,
    /// The most labels that a trip may hold, in place of [`lowwater::DEFAULT_MAX_LABELS`].
    pub max_labels: Option<usize>,
    /// The most bytes for the map, its layers and the solver's tables together.
    pub max_memory: Option<u64>,
}

impl Question {
    /// The question of these settings. Its layers are still to be [read](Self::read_layers).
    ///
    /// # Errors
    ///
    /// A setting does not apply to this kind of map, or an amount's unit cannot be converted.
    pub fn new(
        mut rules: GivenRules,
        terrain: TerrainRules,
        max_memory: Option<u64>,
    ) -> Result<Self, Error> {
        let is_driven = terrain.terrain.unwrap_or(terrain.vehicle.is_some());
        for (setting, scope) in scopes(&rules, &terrain) {
            scope.check(setting, rules.graph, is_driven)?;
        }
        if terrain.rolling.is_some() && terrain.ground.is_some() {
            let cause = message![
                Setting::Rolling.bare(),
                " cannot be used with ",
                Setting::Ground.bare()
            ];
            return Err(Error::bad(
                cause.and(", which gives each cell its own coefficient"),
            ));
        }
        rules.start = rules.start.or(rules.from_xy.take());
        rules.goals.append(&mut rules.to_xy);

        let mut question = Self {
            rules,
            terrain: is_driven.then_some(terrain),
            max_memory,
            ..Self::default()
        };
        // The cap comes first, since the others may be percentages of it.
        question.cap = question.value_of(question.rules.cap, Setting::Cap)?;
        question.floor = question.value_of(question.rules.floor, Setting::Floor)?;
        question.arrive = question.value_of(question.rules.arrive, Setting::Arrive)?;
        Ok(question)
    }

    /// Refuses a setting that does not apply to what a vehicle's input was found to hold.
    pub fn check_scopes(&self, content: Content) -> Result<(), Error> {
        let Some(terrain) = &self.terrain else {
            return Ok(());
        };
        scopes(&self.rules, terrain)
            .try_for_each(|(setting, scope)| scope.check_on(setting, content))
    }

    /// Has `read` read each layer that was given, within what the layers before it leave of the limit on memory.
    pub fn read_layers<E>(
        &mut self,
        options: &Options,
        read: impl Fn(Setting, &Path, Options) -> Result<Layer, E>,
    ) -> Result<(), E> {
        if let Some(TerrainRules {
            ground: Some(path), ..
        }) = &self.terrain
        {
            let options = self.within_limit(options.clone()).layer(Setting::Ground);
            self.ground = Some(read(Setting::Ground, path, options)?);
        }
        if let Some(path) = self.terrain.as_ref().and_then(|it| it.heights.as_ref()) {
            let options = self.within_limit(options.clone()).layer(Setting::Heights);
            self.heights = Some(read(Setting::Heights, path, options)?);
        }
        if let Some(path) = &self.rules.avoid {
            let options = self.within_limit(options.clone()).layer(Setting::Avoid);
            self.avoid = Some(read(Setting::Avoid, path, options)?);
        }
        Ok(())
    }

    /// Sets the reserve as it was written.
    ///
    /// # Errors
    ///
    /// It has a unit and there is no vehicle, or is a percentage and there is no cap.
    pub fn set_reserve(&mut self, reserve: Option<Amount>) -> Result<(), Error> {
        self.reserve = self.value_of(reserve, Setting::Reserve)?;
        Ok(())
    }

    /// Sets the stops, and whether the route ends at its start.
    pub fn set_stops(&mut self, stops: Stops) {
        self.vias = stops.vias;
        self.returns = stops.return_;
    }

    /// Refuses a return that a route could make by not setting out, which is never what is meant.
    pub(crate) fn check_return(&self) -> Result<(), Error> {
        let cause = match (self.returns, &self.rules.goals[..], &self.vias[..]) {
            (true, [_, ..], _) => message![
                " makes the start the goal, so it cannot be used with ",
                Setting::Goal.bare()
            ],
            (true, [], []) => message![" needs a stop to return from"],
            _ => return Ok(()),
        };
        Err(Error::bad(Setting::Return.on().and(cause)).help(message![
            "give the places to visit, in order, with ",
            Setting::Via
        ]))
    }

    fn value_of(&self, amount: Option<Amount>, setting: Setting) -> Result<Option<Decimal>, Error> {
        amount
            .map(|amount| amount.value(setting, self.terrain.is_some(), self.cap))
            .transpose()
    }

    /// The decimal places that the amounts need. A grid must be held with at least as many.
    pub fn decimals(&self) -> u8 {
        [self.floor, self.cap, self.arrive, self.reserve]
            .into_iter()
            .flatten()
            .map(Decimal::decimals)
            .max()
            .unwrap_or(0)
    }

    /// Adds what these rules ask of the reader: walls, columns, and the scale of gains or the rounding of heights.
    ///
    /// # Errors
    ///
    /// As [`GivenRules::options`].
    pub fn reading(&self, options: Options) -> Result<Options, Error> {
        let options = self.rules.options(self.within_limit(options))?;
        Ok(match (&self.terrain, self.rules.costs) {
            (Some(given), _) if given.heights.is_some() => options.heights().without_slopes(),
            (Some(_), _) => options.heights(),
            (None, true) => options.decimals(self.decimals()).costs(),
            (None, false) => options.decimals(self.decimals()),
        })
    }

    /// Gives the reader what the layers so far leave of the limit on memory, if there is one.
    fn within_limit(&self, options: Options) -> Options {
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
        self.avoid
            .iter()
            .chain(&self.ground)
            .chain(&self.heights)
            .map(Layer::bytes)
            .sum()
    }

    /// Makes this a question for a table, in which a start plays no part. If there was one, it
    /// returns a note that says so.
    pub fn drop_start(&mut self) -> Option<Note> {
        self.rules.start.take().map(|_| Note::StartIgnored)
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
            && !self.rules.costs
            && self.avoid.is_none()
            && self.vias.is_empty()
            && self
                .rules
                .moves
                .is_none_or(|moves| moves == Moves::RightDown)
    }

    /// The solver's rules for a grid of this shape, whose cells are held with `decimals` places.
    ///
    /// # Errors
    ///
    /// A place cannot be read or found, an amount does not fit, or the cap is under the floor.
    pub fn for_grid(
        &self,
        rows: usize,
        cols: usize,
        decimals: u8,
        georef: Option<&Georef>,
    ) -> Result<Rules<Pos>, Error> {
        self.for_solver(1, decimals, |spot| locate(spot, rows, cols, georef))
    }

    /// The solver's rules for any map, whose amounts have `decimals` places and whose places `find` looks up.
    pub(crate) fn for_solver<P>(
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
        let under_floor = |setting: Setting, amount: Decimal| {
            let cause = format!(
                "the {} ({amount}) is under the floor ({floor})",
                setting.name()
            );
            Error::bad(cause).help(message!["raise ", setting, " or lower ", Setting::Floor])
        };
        let mut rules = Rules::new().floor(floor_units);
        if let Some(cap) = self.cap {
            let cap_units = units("cap", cap)?;
            if cap_units < floor_units {
                return Err(under_floor(Setting::Cap, cap));
            }
            rules = rules.cap(cap_units);
        }
        if let Some(arrive) = self.arrive {
            rules = rules.arrive(units("reserve on arrival", arrive)?);
        }
        if let Some(reserve) = self.reserve {
            let reserve_units = units("reserve", reserve)?;
            if reserve_units < floor_units {
                return Err(under_floor(Setting::Reserve, reserve));
            }
            if let Some(cap) = self
                .cap
                .filter(|cap| cap.units(decimals) < Some(reserve_units))
            {
                let help = message!["lower ", Setting::Reserve, " or raise ", Setting::Cap];
                return Err(
                    Error::bad(format!("the reserve ({reserve}) is over the cap ({cap})"))
                        .help(help),
                );
            }
        }
        if self.returns {
            rules = rules.return_to_start();
        }
        if let Some(start) = &self.rules.start {
            rules = rules.start(find(start)?);
        }
        for via in &self.vias {
            rules = rules.via(find(via)?);
        }
        for goal in &self.rules.goals {
            rules = rules.goal(find(goal)?);
        }
        if let Some(moves) = self.rules.moves {
            rules = rules.moves(moves);
        }
        if let Some(gains) = self.rules.gains {
            rules = rules.gains(gains);
        }
        Ok(rules)
    }
}

/// The settings that were given, each with its scope.
fn scopes(rules: &GivenRules, terrain: &TerrainRules) -> impl Iterator<Item = (Setting, Scope)> {
    let given = rules.given().into_iter().chain(terrain.given());
    // The unit of height is that of whichever raster there is.
    given.filter(|(setting, _)| {
        terrain.heights.is_none() || setting.name() != Setting::HeightUnit.name()
    })
}

pub(crate) fn locate(
    spot: &Spot,
    rows: usize,
    cols: usize,
    georef: Option<&Georef>,
) -> Result<Pos, Error> {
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
pub(crate) fn parse_spot(text: &str) -> Option<Spot> {
    fn pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
        let (first, second) = text
            .trim()
            .trim_matches(['(', ')', '[', ']'])
            .split_once(',')?;
        Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
    }
    match text.split_once(':') {
        Some(("xy", point)) => pair(point).map(|(x, y)| Spot::Point(x, y)),
        Some(("lonlat", point)) => {
            pair(point).map(|(longitude, latitude)| Spot::LonLat(longitude, latitude))
        }
        _ => pair(text).map(|(row, col)| Spot::Cell(Pos::new(row, col))),
    }
}
