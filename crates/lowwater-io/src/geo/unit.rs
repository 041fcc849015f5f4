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
