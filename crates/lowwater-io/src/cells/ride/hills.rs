//! Refusing roads whose one slope may hide a hill.

use lowwater_base::{Error, Setting, message};

use crate::{NamedGraph, Road};

/// In metres. A longer road has room for a hill that matters.
const LONG: f64 = 500.0;
/// In metres. The grades of shorter roads are mostly the noise in their ends' heights.
const TELLING: f64 = 100.0;
/// Country is hilly if its roads rise or fall by this share of their length, or any one by this many metres.
const HILLY_GRADE: f64 = 0.015;
const HILLY_RISE: f64 = 50.0;

impl NamedGraph {
    /// Refuses a hilly network whose long roads have a geometry and one slope. Such roads run from junction to
    /// junction, so one that goes over a pass would seem level.
    ///
    /// # Errors
    ///
    /// This is such a network.
    pub fn refuse_hidden_hills(&self) -> Result<(), Error> {
        let (Some(roads), Some(written)) = (self.roads(), self.written_lines()) else {
            return Ok(());
        };
        if self.follows_heights() || !is_hilly(roads) {
            return Ok(());
        }
        let with_lines =
            (0..roads.len()).filter(|&arc| !written.geometry(self.row(arc)).is_empty());
        let longest = with_lines.max_by(|&a, &b| roads[a].length.total_cmp(&roads[b].length));
        let Some(arc) = longest.filter(|&arc| roads[arc].length > LONG) else {
            return Ok(());
        };
        Err(Error::bad(format!(
            "these roads are in hilly country, and each has one slope, which hides the hills along it; \
             road {} is {:.0} m long",
            self.row(arc) + 1,
            roads[arc].length
        ))
        .help(message![
            "follow their geometry over a raster with ",
            Setting::Heights,
            "; or, if each road really has one slope, pass ",
            Setting::EvenSlopes.on()
        ]))
    }
}

fn is_hilly(roads: &[Road]) -> bool {
    let telling = || roads.iter().filter(|road| road.length >= TELLING);
    let length: f64 = telling().map(|road| road.length).sum();
    let up_and_down: f64 = telling().map(|road| road.rise.abs()).sum();
    up_and_down > HILLY_GRADE * length || telling().any(|road| road.rise.abs() > HILLY_RISE)
}
