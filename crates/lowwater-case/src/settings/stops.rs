//! The settings for stops on the way, which only a question with a route takes.

use lowwater_base::Setting;

use crate::Spot;

settings! {
    /// The places that a route must pass, as they were given.
    #[command(next_help_heading = "Rules")]
    pub struct Stops {
        /// A stop on the way; may be repeated, and they are passed in this order
        #[arg(long = "via", value_name = "PLACE", allow_hyphen_values = true)]
        vias: Vec<Spot> => Any,

        /// End at the start, after the stops; a track is ridden to its end, or to --to, and back
        #[arg(long = "return")]
        return_: bool => Any,
    }
}
