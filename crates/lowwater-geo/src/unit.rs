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

/// A name for a unit of this many metres that GDAL's users know, and that `metres_in` reads.
pub(crate) fn name_of(metres: f64) -> Option<&'static str> {
    let is_it = |name: &&str| metres_in(name).flatten().is_some_and(|named| (named / metres - 1.0).abs() < 1e-6);
    ["metre", "foot", "US survey foot", "decimetre", "centimetre", "millimetre"].into_iter().find(is_it)
}

/// The metres in the unit that a file names in free text. The outer `None` is a text that names no
/// unit, and the inner one a unit that is not known.
pub fn metres_in(name: &str) -> Option<Option<f64>> {
    let name = name.to_ascii_lowercase().replace("meter", "metre").replace("feet", "foot");
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let metres = match words[..] {
        [] | ["unknown" | "unspecified" | "none"] => return None,
        ["m" | "metre" | "metres", ref rest @ ..] if !matches!(rest, ["s" | "per", ..]) => 1.0,
        ["ftus" | "usft"] | ["us", "ft" | "foot"] | ["ft" | "foot", "us"] | ["us", "survey", "foot"] => {
            HeightUnit::SurveyFoot.metres()
        }
        ["ft" | "foot"] | ["international", "foot"] => HeightUnit::Foot.metres(),
        ["dm" | "decimetre" | "decimetres"] => 0.1,
        ["cm" | "centimetre" | "centimetres"] => HeightUnit::Centimetre.metres(),
        ["mm" | "millimetre" | "millimetres"] => 0.001,
        _ => return Some(None),
    };
    Some(Some(metres))
}
