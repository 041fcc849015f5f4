//! Joining each kind of map to its rules.

use std::fmt::Display;
use std::sync::Arc;

use lowwater::{Gains, Graph, Grid, LayeredTerrain, Moves, Node, Pos, Rules, Terrain};
use lowwater_base::{Decimal, Error, Note, Setting, message};
use lowwater_geo::{Georef, heights};
use lowwater_io::{Chargers, NamedGraph, RoadNetwork, Room, Streamed};

use crate::land_cover::refuse_classes;
use crate::nodes::{find_node, note_on_place, with_ends_of_track};
use crate::question::{Question, locate};
use crate::settings::{Content, TerrainRules};

/// A map as the solver takes it.
#[derive(Clone)]
pub(crate) enum MapWithRules<'m> {
    Grid {
        grid: Held<'m, Grid<'m>, Grid<'static>>,
        rules: Rules<Pos>,
    },
    Terrain {
        layered: Arc<LayeredTerrain<'m>>,
        height_decimals: u8,
        rules: Rules<Pos>,
    },
    Graph {
        graph: Held<'m, Graph, RoadNetwork>,
        names: &'m NamedGraph,
        rules: Rules<Node>,
    },
    Streamed {
        file: &'m Streamed,
        rules: Rules<Pos>,
    },
}

/// Evaluates `$body` with the solver's map and rules, whatever their kind, or `$streamed` for a file
/// that is not held.
macro_rules! with_map {
    ($map_with_rules:expr, |$map:ident, $rules:ident| $body:expr, |$file:pat_param, $file_rules:pat_param| $streamed:expr) => {
        match $map_with_rules {
            MapWithRules::Grid {
                grid,
                rules: $rules,
            } => {
                let $map = grid.get();
                $body
            }
            MapWithRules::Terrain {
                layered,
                rules: $rules,
                ..
            } => {
                let $map = &layered.terrain();
                $body
            }
            MapWithRules::Graph {
                graph,
                rules: $rules,
                ..
            } => {
                let $map = graph.get();
                $body
            }
            MapWithRules::Streamed {
                file: $file,
                rules: $file_rules,
            } => $streamed,
        }
    };
    ($map_with_rules:expr, |$map:ident, $rules:ident| $body:expr) => {
        with_map!($map_with_rules, |$map, $rules| $body, |_, _| Err(
            Error::bad("this question needs a grid that is held")
        ))
    };
}
pub(crate) use with_map;

/// The input's own map, or one that the rules made of it.
pub(crate) enum Held<'m, Own, Made> {
    Own(&'m Own),
    Made(Arc<Made>),
}

impl<Own, Made> Clone for Held<'_, Own, Made> {
    fn clone(&self) -> Self {
        match self {
            Self::Own(own) => Self::Own(own),
            Self::Made(made) => Self::Made(made.clone()),
        }
    }
}

impl<'m> Held<'m, Grid<'m>, Grid<'static>> {
    pub(crate) fn get(&self) -> &Grid<'m> {
        match self {
            Self::Own(grid) => grid,
            Self::Made(grid) => grid,
        }
    }
}

impl Held<'_, Graph, RoadNetwork> {
    pub(crate) fn get(&self) -> &Graph {
        match self {
            Self::Own(graph) => graph,
            Self::Made(roads) => &roads.graph,
        }
    }
}

pub(crate) struct Joined<'m> {
    pub(crate) map: MapWithRules<'m>,
    /// The decimal places of its amounts.
    pub(crate) decimals: u8,
    pub(crate) notes: Vec<Note>,
    /// What the map, its layers and its copies leave of the limit on memory.
    pub(crate) room: Room,
}

pub(crate) fn grid<'m>(
    cells: &'m Grid<'m>,
    decimals: u8,
    georef: Option<&Georef>,
    question: &Question,
) -> Result<Joined<'m>, Error> {
    let rules = question.for_grid(cells.rows(), cells.cols(), decimals, georef)?;
    let room = room_with_copy(
        cells,
        0,
        question,
        &[question.rules.costs, question.avoid.is_some()],
    )?;
    let mut grid = Held::Own(cells);
    let mut notes = Vec::new();
    if question.rules.costs {
        grid = Held::Made(Arc::new(cells.negated()?));
    } else if georef.is_some() {
        notes.push(Note::RasterReadAsGains);
    }
    if let Some(layer) = &question.avoid {
        let (closed, _) = layer.on(cells, georef, Setting::Avoid)?;
        grid = Held::Made(Arc::new(grid.get().avoiding(closed)?));
        notes.extend(layer.notes());
    }
    refuse_likely_costs(grid.get(), question)?;
    Ok(Joined {
        map: MapWithRules::Grid { grid, rules },
        decimals,
        notes,
        room,
    })
}

/// Each rule that is given copies the cells. A copy is made from the last, which is then dropped.
fn room_with_copy(
    cells: &Grid<'_>,
    other_bytes: usize,
    question: &Question,
    are_given: &[bool],
) -> Result<Room, Error> {
    let mut room = question.room_beside(cells.bytes().saturating_add(other_bytes))?;
    let copies = are_given.iter().filter(|&&is_given| is_given).count();
    room.check(copies.min(2).saturating_mul(cells.bytes_of_a_copy()))?;
    room.take(copies.min(1) * cells.bytes_of_a_copy())?;
    Ok(room)
}

/// The solver asks whether positive cells are potions or chargers. Where no cell is a loss they are
/// more likely costs, and either choice would make the answer the floor.
fn refuse_likely_costs(grid: &Grid<'_>, question: &Question) -> Result<(), Error> {
    let is_free = question
        .rules
        .moves
        .is_some_and(|moves| moves != Moves::RightDown);
    if !is_free
        || question.rules.costs
        || question.rules.gains.is_some()
        || grid.iter().flatten().any(|gain| gain < 0)
    {
        return Ok(());
    }
    let Some(index) = grid.iter().position(|gain| gain > Some(0)) else {
        return Ok(());
    };
    let at = Pos::new(index / grid.cols(), index % grid.cols());
    Err(
        Error::from(lowwater::Error::GainsUnstated { at }).help(message![
            "no cell is a loss, so if they are costs, as in a friction raster, pass ",
            Setting::Costs.on(),
            "; if they are gains, pass ",
            Setting::Gains.choice(Gains::Once.name()),
            " or ",
            Setting::Gains.choice(Gains::EveryVisit.name())
        ]),
    )
}

pub(crate) fn terrain<'m>(
    cells: &'m Grid<'m>,
    height_decimals: u8,
    georef: Option<&Georef>,
    question: &Question,
    given: &TerrainRules,
) -> Result<Joined<'m>, Error> {
    let (rows, cols) = (cells.rows(), cells.cols());
    question.check_scopes(Content::Raster)?;
    let vehicle = given.on_terrain()?;
    let charging = given.charging(&vehicle, question.cap)?;
    let (bare, mut notes) = heights::terrain(
        cells,
        height_decimals,
        georef,
        given.cell_size,
        given.height_unit,
        vehicle,
    )?;
    let mut layered = LayeredTerrain::new(bare);
    let mut bytes_of_layers = 0;
    if let Some(georef) = georef.filter(|_| given.cell_size.is_none())
        && let Some(sizes) = georef.row_sizes((rows, cols))?
    {
        bytes_of_layers = rows.saturating_mul(LayeredTerrain::BYTES_FOR_A_ROW_SIZE);
        question
            .room_beside(cells.bytes())?
            .check(bytes_of_layers)?;
        layered = layered.with_row_sizes(sizes)?;
    }
    if question.ground.is_some() {
        bytes_of_layers =
            bytes_of_layers.saturating_add((rows * cols).saturating_mul(size_of::<i32>()));
    }
    // Steep ground takes a copy only if there is any. With no limit on memory, there is no need to look first.
    let counts_steep_copy = question.max_memory.is_some()
        && layered
            .terrain()
            .has_ground_steeper_than(vehicle.ground_slope_limit());
    let are_given = [
        counts_steep_copy,
        question.ground.is_some(),
        question.avoid.is_some(),
    ];
    let room = room_with_copy(cells, bytes_of_layers, question, &are_given)?;

    layered = layered.avoiding_steep_ground()?;
    if let Some(layer) = &question.ground {
        let (coefficients, decimals) = layer.on(cells, georef, Setting::Ground)?;
        layered = layered
            .with_ground(coefficients, decimals)
            .map_err(|error| layer.in_file(error))?;
        notes.extend(layer.notes());
        refuse_classes(layered.most_rolling(), decimals).map_err(|error| layer.in_file(error))?;
    }
    if let Some(layer) = &question.avoid {
        layered = layered.avoiding(layer.on(cells, georef, Setting::Avoid)?.0)?;
        notes.extend(layer.notes());
    }
    if let Some(watts) = charging {
        let mut chargers = Vec::new();
        for spot in &given.chargers {
            let at = locate(spot, rows, cols, georef)?;
            refuse_steep_place(&layered, "charger", at)?;
            chargers.push(at);
        }
        layered = layered.with_chargers(&chargers, watts)?;
    }
    let rules = question.for_solver(0, Terrain::PLACES, |spot| locate(spot, rows, cols, georef))?;
    let map = MapWithRules::Terrain {
        layered: Arc::new(layered),
        height_decimals,
        rules,
    };
    Ok(Joined {
        map,
        decimals: Terrain::PLACES,
        notes,
        room,
    })
}

/// Refuses a start, a stop, a goal or a charger that is closed for its slope.
pub(crate) fn refuse_steep_place(
    layered: &LayeredTerrain<'_>,
    role: impl Display,
    at: Pos,
) -> Result<(), Error> {
    let terrain = layered.terrain();
    let limit = terrain.vehicle().ground_slope_limit();
    let is_closed = terrain.heights().get(at).is_none();
    match layered.ground_slope(at) {
        Some(slope) if is_closed && slope > limit => {
            // Rounded up, so that this figure works as the limit.
            let slope = (slope * 10.0).ceil() / 10.0;
            let cause = format!(
                "the {role} {at} is on ground of {slope}°, which is steeper than the limit of {limit}°"
            );
            let help = message![
                "choose another place, or raise ",
                Setting::MaxGroundSlope,
                "; 90 lifts the limit"
            ];
            Err(Error::bad(cause).help(help))
        }
        _ => Ok(()),
    }
}

pub(crate) fn graph<'m>(names: &'m NamedGraph, question: &Question) -> Result<Joined<'m>, Error> {
    let mut notes = names.notes().to_vec();
    let given_chargers = question.terrain.iter().flat_map(|given| &given.chargers);
    let places = question.rules.start.iter().chain(&question.rules.goals);
    let places = places.chain(&question.vias).chain(given_chargers);
    notes.extend(places.filter_map(|spot| note_on_place(spot, names)));
    let mut room = question.room_beside(names.bytes())?;
    if question.terrain.is_some() || question.decimals() > names.decimals() {
        room.take(names.bytes_of_a_copy())?;
    }
    let (graph, decimals) = match &question.terrain {
        Some(given) => {
            question.check_slopes(names)?;
            let network = road_network(names, given, question.cap)?;
            (Held::Made(network), Terrain::PLACES)
        }
        None if names.roads.is_some() => {
            return Err(
                Error::bad("these arcs are roads, whose gains depend on the vehicle")
                    .help(message!["pass ", Setting::Terrain.on()]),
            );
        }
        None => {
            let decimals = names.decimals().max(question.decimals());
            (Held::Own(names.with_decimals(decimals)?), decimals)
        }
    };
    let mut rules = question.for_solver(0, decimals, |spot| find_node(spot, names))?;
    if let Some(track) = names.track() {
        question.check_scopes(Content::Track)?;
        rules = with_ends_of_track(rules, track, question);
    }
    Ok(Joined {
        map: MapWithRules::Graph {
            graph,
            names,
            rules,
        },
        decimals,
        notes,
        room,
    })
}

fn road_network(
    names: &NamedGraph,
    given: &TerrainRules,
    cap: Option<Decimal>,
) -> Result<Arc<RoadNetwork>, Error> {
    let Some(roads) = &names.roads else {
        return Err(Error::bad(message![
            Setting::Terrain.on(),
            " needs a length, and a rise or a grade, for each arc"
        ]));
    };
    let vehicle = given.on_roads(&roads.list)?;
    let mut chargers = Chargers::default();
    if let Some(watts) = given.charging(&vehicle, cap)? {
        chargers.nodes = given
            .chargers
            .iter()
            .map(|spot| find_node(spot, names))
            .collect::<Result<_, _>>()?;
        chargers.nodes.sort_unstable_by_key(|node| node.0);
        chargers.nodes.dedup();
        chargers.lap_gain = vehicle.gain_at_charger(watts)?;
    }
    roads.network(names.graph().nodes(), vehicle, chargers)
}
