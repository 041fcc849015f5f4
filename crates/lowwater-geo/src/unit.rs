//! The units that heights come in.

/// What a terrain's heights are measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeightUnit {
    /// The metre.
    Metre,
    /// The international foot.
    Foot,
    /// The US survey foot.
    SurveyFoot,
    /// The centimetre.
    Centimetre,
}

impl HeightUnit {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Metre, Self::Foot, Self::SurveyFoot, Self::Centimetre];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Metre => "m",
            Self::Foot => "ft",
            Self::SurveyFoot => "us-ft",
            Self::Centimetre => "cm",
        }
    }

    /// Its length in metres.
    pub fn metres(self) -> f64 {
        match self {
            Self::Metre => 1.0,
            Self::Foot => 0.3048,
            Self::SurveyFoot => 1200.0 / 3937.0,
            Self::Centimetre => 0.01,
        }
    }
}

/// In radians.
pub(crate) const DEGREE: f64 = 1_f64.to_radians();

/// What a file says of a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatedUnit {
    /// It names none.
    Unstated,
    /// It names one whose size is not known.
    Unknown,
    /// It names one of so many metres or, for an angle, radians.
    Known(f64),
}

impl StatedUnit {
    /// A unit that is named, and whose size may be known.
    pub(crate) fn named(size: Option<f64>) -> Self {
        size.map_or(Self::Unknown, Self::Known)
    }

    /// Its size, if that is known.
    pub fn size(self) -> Option<f64> {
        match self {
            Self::Known(size) => Some(size),
            Self::Unstated | Self::Unknown => None,
        }
    }

    /// What another part of the file says, if this one names no unit.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        if self == Self::Unstated { other } else { self }
    }
}

/// A name for a unit of this many metres that GDAL's users know, and that `metres_in` reads.
pub(crate) fn name_of(metres: f64) -> Option<&'static str> {
    let is_it = |name: &&str| {
        metres_in(name)
            .size()
            .is_some_and(|named| (named / metres - 1.0).abs() < 1e-6)
    };
    [
        "metre",
        "foot",
        "US survey foot",
        "decimetre",
        "centimetre",
        "millimetre",
    ]
    .into_iter()
    .find(is_it)
}

/// The unit of length that a file names in free text.
pub fn metres_in(name: &str) -> StatedUnit {
    let name = name
        .to_ascii_lowercase()
        .replace("meter", "metre")
        .replace("feet", "foot");
    let words: Vec<&str> = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let metres = match words[..] {
        [] | ["unknown" | "unspecified" | "none"] => return StatedUnit::Unstated,
        ["m" | "metre" | "metres", ref rest @ ..] if !matches!(rest, ["s" | "per", ..]) => 1.0,
        ["ftus" | "usft"]
        | ["us", "ft" | "foot"]
        | ["ft" | "foot", "us"]
        | ["us", "survey", "foot"] => HeightUnit::SurveyFoot.metres(),
        ["ft" | "foot"] | ["international", "foot"] => HeightUnit::Foot.metres(),
        ["dm" | "decimetre" | "decimetres"] => 0.1,
        ["cm" | "centimetre" | "centimetres"] => HeightUnit::Centimetre.metres(),
        ["mm" | "millimetre" | "millimetres"] => 0.001,
        _ => return StatedUnit::Unknown,
    };
    StatedUnit::Known(metres)
}
