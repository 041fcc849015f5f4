//! Where a ride along a track turns round.

use std::borrow::Cow;

use lowwater_base::{Error, Setting, message};

use crate::join;
use crate::nodes::{find_node, last_point};
use crate::place::Spot;
use crate::question::Question;
use crate::whole::Case;

impl Case<'_> {
    /// The case as a question with a route takes it: on a track, a return makes the goal its last stop.
    ///
    /// # Errors
    ///
    /// It is a return with nowhere to return from, or a ride that starts at its default goal.
    pub(crate) fn for_route(&self) -> Result<Cow<'_, Self>, Error> {
        let on_track = self.graph().zip(self.track());
        if let Some((graph, track)) = on_track
            && let Some(start) = &self.question.rules.start
            && self.question.rules.goals.is_empty()
            && self.question.vias.is_empty()
            && find_node(start, graph)? == last_point(track)
        {
            let help = message!["to ride it backward, give km 0 with ", Setting::Goal];
            return Err(
                Error::bad("the ride starts at the end of the track, so it goes nowhere")
                    .help(help),
            );
        }
        let Some((graph, track)) = on_track.filter(|_| self.question.returns) else {
            self.question.check_return()?;
            return Ok(Cow::Borrowed(self));
        };
        let mut question = Question::clone(&self.question);
        let turn = question.rules.goals.pop();
        question
            .vias
            .push(turn.unwrap_or(Spot::Node(last_point(track))));
        question.check_return()?;
        Ok(Cow::Owned(Self {
            map: join::graph(graph, &question)?.map,
            ..self.clone()
        }))
    }
}
