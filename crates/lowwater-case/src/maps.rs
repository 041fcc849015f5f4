//! The maps in one input, each of which makes a case.

use lowwater_base::Error;
use lowwater_io::{
    GridsOrTrack, Input, NamedGraph, Options, Sheet, read_graph, read_grids_or_track,
};

use crate::question::Question;
use crate::whole::Case;

/// What an input holds: one graph or track, or one or more grids.
#[derive(Debug)]
pub struct Maps(Content);

#[derive(Debug)]
enum Content {
    Grids(Vec<Sheet>),
    Graph(Box<NamedGraph>),
}

impl Maps {
    /// Reads an input as the question asks, under its [`reading`](Question::reading).
    ///
    /// # Errors
    ///
    /// As [`read_graph`] or [`read_grids_or_track`], or the heights of roads or a track cannot be found.
    pub fn read(input: Input, options: &Options, question: &Question) -> Result<Self, Error> {
        let name = input.name().to_owned();
        let graph = if question.rules.graph {
            question.lay_roads(read_graph(input, options)?, options)
        } else {
            match read_grids_or_track(input, options)? {
                GridsOrTrack::Grids(sheets) => return Ok(Self(Content::Grids(sheets))),
                GridsOrTrack::Track(recording) => question.lay_track(recording),
            }
        };
        let graph = graph.map_err(|error| error.in_source(name))?;
        Ok(Self(Content::Graph(Box::new(graph))))
    }

    /// How many maps there are: at least one.
    pub fn count(&self) -> usize {
        match &self.0 {
            Content::Grids(sheets) => sheets.len(),
            Content::Graph(_) => 1,
        }
    }

    /// Each map in turn, joined to the question, with its [`title`](Sheet::title).
    pub fn cases<'m>(
        &'m self,
        question: &'m Question,
    ) -> impl Iterator<Item = (Option<String>, Result<Case<'m>, Error>)> {
        let all_grids = match &self.0 {
            Content::Grids(sheets) => sheets.iter().map(|sheet| sheet.grid().bytes()).sum(),
            Content::Graph(_) => 0,
        };
        (0..self.count()).map(move |index| match &self.0 {
            Content::Grids(sheets) => {
                let case = Case::of_sheet(&sheets[index], question).and_then(|mut case| {
                    // The other grids are held while this one is solved.
                    case.room.take(all_grids - sheets[index].grid().bytes())?;
                    Ok(case)
                });
                (Sheet::title(sheets, index), case)
            }
            Content::Graph(graph) => (None, Case::of_graph(graph, question)),
        })
    }
}
