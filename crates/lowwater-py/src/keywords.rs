//! Keyword arguments, as the libraries' question and options. Each is named once here.

use std::num::{NonZeroU16, NonZeroUsize};

use lowwater::{Gains, Moves, Node, Pos, Preset};
use lowwater_base::{Decimal, DecimalMark, Error};
use lowwater_case::{Amount, Question, Spot, TerrainRules, parse_power, parse_speed};
use lowwater_geo::HeightUnit;
use lowwater_io::{Delimiter, Options};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::wording::{Words, refusal, value_error};

/// The keywords that only a terrain takes.
const TERRAIN_KEYWORDS: &[&str] = &[
    "vehicle",
    "cell_size",
    "mass",
    "rolling",
    "drive_efficiency",
    "regen_efficiency",
    "max_slope",
    "speed",
    "drag",
    "standing_load",
    "chargers",
    "charge_power",
    "ground",
    "max_ground_slope",
    "height_unit",
];

/// A call's keywords. Python has checked their names, and has put places, walls and layers in
/// a plain form. A value of the wrong type is a `ValueError` that names its keyword.
pub struct Keywords<'py>(pub Option<Bound<'py, PyDict>>);

/// A place as `lowwater._rules` packs it.
#[derive(FromPyObject)]
enum Place {
    Node(usize),
    Cell(usize, usize),
    Coordinates(String),
}

impl From<Place> for Spot {
    fn from(place: Place) -> Self {
        match place {
            Place::Node(number) => Self::Node(Node(number)),
            Place::Cell(row, col) => Self::Cell(Pos::new(row, col)),
            Place::Coordinates(text) => Self::Text(text),
        }
    }
}

#[derive(FromPyObject)]
enum CellSize {
    Oblong([f64; 2]),
    Square(f64),
}

impl<'py> Keywords<'py> {
    /// The question without its layers, which `layers` adds.
    pub fn question(&self) -> PyResult<Question> {
        let mut question = Question::default();
        question.start = self.get::<Place>("start", "a place")?.map(Spot::from);
        question.goals = self.places("goals")?;
        question.moves = self.choice("moves", Moves::ALL, Moves::name, None)?;
        question.returns = self.switch("return_")?.unwrap_or(false);
        question.max_labels = self.get::<NonZeroUsize>("max_labels", "a positive whole number")?.map(usize::from);
        question.max_memory = self.get("max_memory", "a number of bytes")?;
        question.gains = self.choice("gains", Gains::ALL, Gains::name, None)?;
        question.costs = self.switch("costs")?.unwrap_or(false);
        question.terrain = self.terrain()?;
        question.set_bounds(self.amount("floor")?, self.amount("cap")?, self.amount("arrive")?).map_err(refusal)?;
        question.set_reserve(self.amount("reserve")?).map_err(refusal)?;
        Ok(question)
    }

    fn terrain(&self) -> PyResult<Option<TerrainRules>> {
        let preset = self.choice("vehicle", Preset::ALL, Preset::name, None)?;
        if !self.switch("terrain")?.unwrap_or(preset.is_some()) {
            for &name in TERRAIN_KEYWORDS {
                if self.value(name)?.is_some() {
                    return Err(value_error(format!("{name} needs terrain=True")));
                }
            }
            return Ok(None);
        }
        if self.value("rolling")?.is_some() && self.value("ground")?.is_some() {
            return Err(value_error("rolling cannot be used with ground, which gives each cell its own coefficient"));
        }
        let mut rules = TerrainRules::default();
        let vehicle = &mut rules.vehicle;
        vehicle.preset = preset;
        vehicle.mass = self.float("mass")?;
        vehicle.rolling = self.float("rolling")?;
        vehicle.drive_efficiency = self.float("drive_efficiency")?;
        vehicle.regen_efficiency = self.float("regen_efficiency")?;
        vehicle.max_slope = self.float("max_slope")?;
        vehicle.max_ground_slope = self.float("max_ground_slope")?;
        vehicle.speed = self.quantity("speed", parse_speed)?;
        vehicle.drag = self.float("drag")?;
        vehicle.standing_load = self.quantity("standing_load", parse_power)?;
        rules.chargers = self.places("chargers")?;
        rules.charge_power = self.quantity("charge_power", parse_power)?;
        rules.height_unit = self.choice("height_unit", HeightUnit::ALL, HeightUnit::name, None)?;
        rules.cell_size = self.get("cell_size", "a number of metres, or two")?.map(|size| match size {
            CellSize::Oblong([across, down]) => (across, down),
            CellSize::Square(side) => (side, side),
        });
        Ok(Some(rules))
    }

    /// As the libraries take it: 0 means one for each core.
    pub fn threads(&self) -> PyResult<usize> {
        let threads = self.get::<NonZeroU16>("threads", "from 1 to 65535")?;
        Ok(threads.map_or(0, |threads| threads.get().into()))
    }

    pub fn walls(&self) -> PyResult<Vec<String>> {
        Ok(self.get("wall", "numbers or texts")?.unwrap_or_default())
    }

    /// How to read the map, for this question.
    pub fn options(&self, question: &Question) -> PyResult<Options> {
        let refusal = |error| Words::FOR_FILES.refusal(error);
        let mut options = self.edge_options(question.reading(Options::new()))?;
        for wall in self.walls()? {
            options = options.wall(&wall);
        }
        if let Some(choice) = self.value("pick")? {
            options = options.pick(choice.str()?.to_cow()?);
        }
        if let Some(corners) = self.get::<String>("range", "text such as 'B2:H9'")? {
            options = options.range(&corners).map_err(refusal)?;
        }
        if let Some(number) = self.parsed("blank", str::parse::<Decimal>)? {
            options = options.blank(number);
        }
        if let Some(header) = self.switch("header")? {
            options = options.header(header);
        }
        if let Some(index) = self.switch("index")? {
            options = options.index(index);
        }
        if let Some(delimiter) = self.choice("delimiter", Delimiter::ALL, Delimiter::name, Some(Delimiter::byte))? {
            options = options.delimiter(delimiter);
        }
        if let Some(mark) = self.choice("decimal", DecimalMark::ALL, DecimalMark::name, Some(DecimalMark::byte))? {
            options = options.decimal(mark);
        }
        if let Some(label) = self.get::<String>("encoding", "the name of an encoding")? {
            options = options.encoding(&label).map_err(refusal)?;
        }
        Ok(options)
    }

    /// Adds what applies to edges, in a file or in memory.
    pub fn edge_options(&self, mut options: Options) -> PyResult<Options> {
        let refusal = |error| Words::FOR_FILES.refusal(error);
        if let Some(columns) = self.get::<String>("columns", "a dict, or text such as 'from=A,to=B'")? {
            options = options.columns(&columns).map_err(refusal)?;
        }
        if let Some(units) = self.get::<String>("units", "a dict, or text such as 'length=km,grade=%'")? {
            options = options.units(&units).map_err(refusal)?;
        }
        Ok(options)
    }

    /// `None` if the keyword is left out or is `None`.
    pub fn value(&self, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(given) = &self.0 else { return Ok(None) };
        Ok(given.get_item(name)?.filter(|value| !value.is_none()))
    }

    fn get<T: FromPyObjectOwned<'py>>(&self, name: &str, expected: &str) -> PyResult<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        // To Python a bool is a number, but nobody means `mass=True` as one kilogram.
        match value.extract() {
            Ok(extracted) if !value.is_instance_of::<PyBool>() => Ok(Some(extracted)),
            _ => Err(wrong(name, expected, &value)),
        }
    }

    fn places(&self, name: &str) -> PyResult<Vec<Spot>> {
        Ok(self.get::<Vec<Place>>(name, "places")?.into_iter().flatten().map(Spot::from).collect())
    }

    fn float(&self, name: &str) -> PyResult<Option<f64>> {
        self.get(name, "a number")
    }

    fn switch(&self, name: &str) -> PyResult<Option<bool>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        match (value.extract::<bool>(), value.extract::<u8>()) {
            (Ok(switch), _) => Ok(Some(switch)),
            (_, Ok(number @ (0 | 1))) => Ok(Some(number == 1)),
            _ => Err(wrong(name, "True or False", &value)),
        }
    }

    fn amount(&self, name: &str) -> PyResult<Option<Amount>> {
        self.parsed(name, str::parse)
    }

    /// A number, or text with a unit.
    fn quantity(&self, name: &str, parse: fn(&str) -> Result<f64, Error>) -> PyResult<Option<f64>> {
        let is_text = self.value(name)?.is_some_and(|value| value.is_instance_of::<PyString>());
        if is_text { self.parsed(name, parse) } else { self.float(name) }
    }

    /// Every kind of number prints its exact digits, so it is read from those.
    fn parsed<T>(&self, name: &str, parse: fn(&str) -> Result<T, Error>) -> PyResult<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        let parsed = parse(&value.str()?.to_cow()?);
        parsed.map(Some).map_err(|error| value_error(format!("{name}: {}", error.worded(&Words::FOR_FILES))))
    }

    /// One of a library's choices, by its name or by its character if it has one.
    fn choice<T: Copy>(
        &self,
        keyword: &str,
        all: &[T],
        name: fn(T) -> &'static str,
        byte: Option<fn(T) -> u8>,
    ) -> PyResult<Option<T>> {
        let Some(value) = self.value(keyword)? else { return Ok(None) };
        let given = value.str()?.to_cow()?.into_owned();
        for &choice in all {
            if name(choice) == given || byte.is_some_and(|byte| given.as_bytes() == [byte(choice)]) {
                return Ok(Some(choice));
            }
        }
        let names: Vec<_> = all.iter().copied().map(name).collect();
        Err(wrong(keyword, &format!("one of {}", names.join(", ")), &value))
    }
}

fn wrong(name: &str, expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    value_error(format!("{name} must be {expected}, and not {value:?}"))
}
