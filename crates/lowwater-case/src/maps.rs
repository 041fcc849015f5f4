//! The maps in one input, each of which makes a case.

use lowwater_base::Error;
use lowwater_io::{Input, NamedGraph, Options, Sheet, read_graph, read_grids};

use crate::question::Question;
use crate::whole::Case;

/// What an input holds: one graph, or one or more grids.
#[derive(Debug)]
pub struct Maps(Content);

#[derive(Debug)]
enum Content {
    Grids(Vec<Sheet>),
    Graph(Box<NamedGraph>),
}

impl Maps {
    /// Reads the grids of an input.
    ///
    /// # Errors
    ///
    /// As [`read_grids`].
    pub fn grids(input: Input, options: &Options) -> Result<Self, Error> {
        Ok(Self(Content::Grids(read_grids(input, options)?)))
    }

    /// Reads an input as a graph.
    ///
    /// # Errors
    ///
    /// As [`read_graph`].
    pub fn graph(input: Input, options: &Options) -> Result<Self, Error> {
        Ok(Self(Content::Graph(Box::new(read_graph(input, options)?))))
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
