//! What a user can set. Each setting is declared once, in `reading`, `rules`, `stops` or `terrain`:
//!
//! ```text
//! /// The vehicle's mass with its load [default: 100]
//! #[arg(long, value_name = "KG", allow_negative_numbers = true)]
//! mass: Option<f64> => Driven,
//! ```
//!
//! The comment is the help, and clap makes the program's flag of the attribute. The field's name is
//! Python's keyword. After the arrow comes the [`Scope`], outside which the setting is refused.
#![allow(
    rustdoc::broken_intra_doc_links,
    reason = "help gives a default in brackets"
)]

/// Declares a struct of settings, with a method that fills it in and one that lists what was given.
macro_rules! settings {
    (
        $(#[$about:meta])*
        pub struct $group:ident {
            $($(#[$flag:meta])* $name:ident: $type:ty => $scope:ident,)*
        }
    ) => {
        #[derive(clap::Args, Clone, Debug, Default, PartialEq)]
        $(#[$about])*
        pub struct $group {
            $($(#[$flag])* pub $name: $type,)*
        }

        impl $group {
            /// Asks `source` for each setting by its name.
            pub fn read<S, E>(source: &S) -> Result<Self, E>
            where
                $(S: super::Source<$type, E>,)*
            {
                Ok(Self { $($name: source.get(stringify!($name))?,)* })
            }

            /// The settings that were given, each with its scope.
            pub fn given(&self) -> Vec<(Setting, super::Scope)> {
                let mut given = Vec::new();
                $(if self.$name != <$type>::default() {
                    given.push((Setting::Declared(stringify!($name)), super::Scope::$scope));
                })*
                given
            }
        }
    };
}

mod reading;
mod rules;
mod stops;
mod terrain;
mod values;

use lowwater_base::{Error, Setting, message};

pub use reading::Reading;
pub use rules::GivenRules;
pub use stops::Stops;
pub use terrain::TerrainRules;
pub use values::one_of;

/// Where settings of the type `T` come from when there is no command line: Python's keywords.
pub trait Source<T, E> {
    /// The setting of this name, or `T`'s default if it was left out.
    fn get(&self, name: &str) -> Result<T, E>;
}

/// The maps to which a setting applies.
#[derive(Clone, Copy, Debug)]
pub enum Scope {
    /// Every kind.
    Any,
    /// A grid of gains.
    Grid,
    /// A grid or a terrain.
    Cells,
    /// A graph or roads.
    Edges,
    /// A terrain, roads or a track.
    Driven,
    /// A terrain alone.
    Terrain,
    /// Roads or a track.
    Lines,
    /// Roads alone.
    Roads,
    /// A track alone.
    Track,
}

/// What a vehicle's input may hold if it is no edge list. No setting says which.
#[derive(Clone, Copy, Debug)]
pub enum Content {
    /// A grid of heights.
    Raster,
    /// GPX.
    Track,
}

impl Scope {
    /// Refuses a setting of this scope if the map lies outside it.
    pub(crate) fn check(
        self,
        setting: Setting,
        is_graph: bool,
        is_driven: bool,
    ) -> Result<(), Error> {
        let does_not_apply =
            |map: &str| Err(Error::bad(message![setting, " does not apply to ", map]));
        match self {
            Self::Driven | Self::Terrain | Self::Lines | Self::Roads | Self::Track
                if !is_driven =>
            {
                Err(Error::bad(message![
                    setting.bare(),
                    " needs ",
                    Setting::Terrain.on()
                ]))
            }
            Self::Terrain | Self::Track if is_graph => does_not_apply("roads"),
            Self::Grid | Self::Cells if is_graph => does_not_apply("a graph"),
            Self::Grid if is_driven => does_not_apply("terrain"),
            Self::Edges | Self::Roads if !is_graph => {
                let cause = message![setting.bare(), " applies only to an edge list"];
                Err(Error::bad(cause).help(message![
                    "pass ",
                    Setting::Graph.on(),
                    ", or leave it out"
                ]))
            }
            _ => Ok(()),
        }
    }

    /// The rest of `check`, for when the input has been read.
    pub(crate) fn check_on(self, setting: Setting, content: Content) -> Result<(), Error> {
        let map = match (self, content) {
            (Self::Lines | Self::Track, Content::Raster) => "a grid of heights",
            (Self::Cells | Self::Terrain, Content::Track) => "a track",
            _ => return Ok(()),
        };
        Err(Error::bad(message![
            setting.bare(),
            " does not apply to ",
            map
        ]))
    }
}
