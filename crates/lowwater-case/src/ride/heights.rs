//! Giving a track or roads their heights, as the question asks.

use lowwater_base::{Error, Note, Setting, message};
use lowwater_geo::ride::{Surface, Track};
use lowwater_io::{NamedGraph, Options, Recording};

use crate::question::Question;
use crate::settings::Content;

/// Each of these needs the question's layers to have been [read](Question::read_layers).
impl Question {
    /// The graph of a recorded track, with its own heights or those of the question's raster.
    ///
    /// # Errors
    ///
    /// A setting does not apply to a track, or as [`Track::new`].
    pub fn lay_track(&self, recording: Recording) -> Result<NamedGraph, Error> {
        self.check_scopes(Content::Track)?;
        let Recording { fixes, mut notes } = recording;
        let surface = self.surface()?;
        let gaps_are_straight = self.terrain.as_ref().is_some_and(|it| it.straight_gaps);
        let (track, own_notes) = Track::new(fixes, surface.as_ref(), gaps_are_straight)?;
        notes.extend(own_notes);
        notes.extend(self.notes_on_heights(surface.as_ref()));
        NamedGraph::of_track(track, notes)
    }

    /// The graph as it is or, if the question has a raster of heights, with its roads laid on that.
    ///
    /// # Errors
    ///
    /// As [`NamedGraph::draped`].
    pub fn lay_roads(&self, graph: NamedGraph, options: &Options) -> Result<NamedGraph, Error> {
        match self.surface()? {
            None => Ok(graph),
            Some(surface) => graph.draped(&surface, self.notes_on_heights(Some(&surface)), options),
        }
    }

    /// Refuses roads that have one slope each, where that is unlikely and was not said.
    pub(crate) fn check_slopes(&self, graph: &NamedGraph) -> Result<(), Error> {
        let are_even = self.terrain.as_ref().is_some_and(|it| it.even_slopes);
        match (are_even, graph.follows_heights()) {
            (true, true) => Err(Error::bad(message![
                Setting::EvenSlopes.bare(),
                " cannot be used with ",
                Setting::Heights.bare(),
                ", which gives the slopes along each road"
            ])),
            (true, false) => Ok(()),
            (false, _) => graph.refuse_hidden_hills(),
        }
    }

    fn surface(&self) -> Result<Option<Surface<'_>>, Error> {
        let unit = self.terrain.as_ref().and_then(|it| it.height_unit);
        let layer = self.heights.as_ref();
        layer.map(|layer| layer.surface(unit)).transpose()
    }

    fn notes_on_heights(&self, surface: Option<&Surface<'_>>) -> Vec<Note> {
        let of_file = self.heights.iter().flat_map(|layer| layer.notes());
        of_file.chain(surface.and_then(Surface::note)).collect()
    }
}
