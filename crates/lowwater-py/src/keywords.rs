//! Keyword arguments, as the libraries' question and options. Each is named once here.

use std::num::{NonZeroU16, NonZeroUsize};

use lowwater::{Gains, Moves, Node, Pos};
use lowwater_io::{Decimal, DecimalMark, Delimiter, HeightUnit, Options, Question, Spot, TerrainRules};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};

use crate::wording::{Words, value_error};

/// The keywords that only a terrain takes.
const TERRAIN_KEYWORDS: &[&str] = &[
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
        question.floor = self.decimal("floor")?;
        question.cap = self.decimal("cap")?;
        question.arrive = self.decimal("arrive")?;
        question.reserve = self.decimal("reserve")?;
        question.returns = self.switch("return_")?.unwrap_or(false);
        question.max_labels = self.get::<NonZeroUsize>("max_labels", "a positive whole number")?.map(usize::from);
        question.max_memory = self.get("max_memory", "a number of bytes")?;
        question.gains = self.choice("gains", Gains::ALL, Gains::name, None)?;
        question.costs = self.switch("costs")?.unwrap_or(false);
        question.terrain = self.terrain()?;
        Ok(question)
    }

    fn terrain(&self) -> PyResult<Option<TerrainRules>> {
        if self.switch("terrain")? != Some(true) {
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
        vehicle.mass = self.float("mass")?.unwrap_or(vehicle.mass);
        vehicle.rolling = self.float("rolling")?.unwrap_or(vehicle.rolling);
        vehicle.drive_efficiency = self.float("drive_efficiency")?.unwrap_or(vehicle.drive_efficiency);
        vehicle.regen_efficiency = self.float("regen_efficiency")?.unwrap_or(vehicle.regen_efficiency);
        vehicle.max_slope = self.float("max_slope")?;
        vehicle.speed = self.float("speed")?.unwrap_or(vehicle.speed);
        vehicle.drag = self.float("drag")?.unwrap_or(vehicle.drag);
        vehicle.standing_load = self.float("standing_load")?.unwrap_or(vehicle.standing_load);
        rules.chargers = self.places("chargers")?;
        rules.charge_power = self.float("charge_power")?;
        rules.max_ground_slope = self.float("max_ground_slope")?;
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
        if let Some(number) = self.decimal("blank")? {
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

    /// Every kind of number prints its exact digits, so it is read from those.
    fn decimal(&self, name: &str) -> PyResult<Option<Decimal>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        let number = value.str()?.to_cow()?.parse::<Decimal>();
        number.map(Some).map_err(|error| value_error(format!("{name}: {}", error.worded(&Words::FOR_FILES))))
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
