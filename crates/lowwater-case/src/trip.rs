//! Whether a known reserve is enough, and the quickest route that survives with it.

use lowwater::{DEFAULT_MAX_LABELS, Gains, LABEL_BYTES, Map, Rules, TripOutcome, Vehicle};
use lowwater_base::{Decimal, Error, ErrorKind, Note, Setting, message};
use lowwater_io::Options;

use crate::answer::{Answer, TripTimes};
use crate::join::{MapWithRules, with_map};
use crate::place::AnyPlace;
use crate::whole::Case;

/// A known reserve.
impl Case<'_> {
    /// The question's reserve, if it gives one.
    pub fn reserve(&self) -> Option<Decimal> {
        self.question.reserve
    }

    /// The question's floor, if it gives one.
    pub fn floor_given(&self) -> Option<Decimal> {
        self.question.floor
    }

    /// The question's reserve less a least start of this case. It is negative if the reserve is too small.
    pub fn margin(&self, least_start: Decimal) -> Option<Decimal> {
        let reserve = self.reserve()?.units(self.decimals)?;
        let least = least_start.units(self.decimals)?;
        Some(Decimal::new(
            i128::from(reserve) - i128::from(least),
            self.decimals,
        ))
    }

    /// Whether there is a least start, and the question's reserve, if it gives one, is as large.
    pub fn succeeds(&self, least_start: Option<Decimal>) -> bool {
        least_start.is_some_and(|least| {
            self.margin(least)
                .is_none_or(|margin| margin.to_f64() >= 0.0)
        })
    }

    /// The quickest route that survives, or the reason why there is none. Past the limit on labels it
    /// is the quickest that was found, and [is unproved](crate::Journey::is_unproved). An edge list must
    /// have been read with its [`times`](lowwater_io::Options::times).
    ///
    /// ```
    /// use lowwater_case::{Case, Question, Spot};
    /// use lowwater_io::{Input, Options, read_graph};
    ///
    /// let edges = "from,to,cost,time\nhome,shop,9,10\nhome,shop,4,25.5\n";
    /// let graph = read_graph(Input::bytes("roads.csv", edges), &Options::new().times())?;
    /// let mut question = Question::default();
    /// question.rules.start = Some(Spot::Text("home".into()));
    /// question.rules.goals.push(Spot::Text("shop".into()));
    /// question.reserve = Some(5.into());
    /// let answer = Case::of_graph(&graph, &question)?.trip()?;
    /// assert_eq!(answer.journey().unwrap().trip.unwrap().time, "25.5".parse()?);
    /// # Ok::<(), lowwater_base::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The question has neither a reserve nor a cap, or as [`lowwater::Problem::best_trip`].
    pub fn trip(&self) -> Result<Answer, Error> {
        let case = self.for_route()?;
        with_map!(&case.map, |map, rules| self.trip_on(map, rules)).map_err(without_potions)
    }

    /// What a person should know about an answer of this case: that a trip is not proved, or what
    /// [`note_on_no_route`](Self::note_on_no_route) says.
    pub fn note_on(&self, answer: &Answer) -> Result<Option<Note>, Error> {
        match answer.journey().and_then(|journey| journey.trip) {
            Some(trip) if !trip.is_proved() => {
                let unit = self.terrain_rules().map_or("", |_| " s");
                Ok(Some(Note::TripNotProved {
                    at_least: format!("{}{unit}", trip.time_at_least),
                    limit: trip.limit,
                }))
            }
            _ => self.note_on_no_route(answer.least_start()),
        }
    }

    /// The decimal places that times are held with.
    pub fn time_decimals(&self) -> u8 {
        match (self.terrain_rules(), self.graph()) {
            (Some(_), _) => Vehicle::TIME_PLACES,
            (None, Some(graph)) => graph.time_decimals(),
            (None, None) => 0,
        }
    }

    /// What a reach or a trip sets out with, in the solver's units.
    pub(crate) fn outset(&self) -> Result<i64, Error> {
        Ok(self
            .question
            .outset()?
            .units(self.decimals)
            .expect("it was checked with the rules"))
    }

    fn trip_on<M: Map<Place: Into<AnyPlace>>>(
        &self,
        map: &M,
        rules: &Rules<M::Place>,
    ) -> Result<Answer, Error> {
        let outset = self.outset()?;
        let wanted_labels = self.question.max_labels.unwrap_or(DEFAULT_MAX_LABELS);
        let memory = self
            .question
            .max_memory
            .unwrap_or(Options::DEFAULT_MAX_MEMORY);
        let max_labels = (wanted_labels as u64).min(memory / LABEL_BYTES as u64) as usize;
        let time = |units: u64| Decimal::new(units, self.time_decimals());
        let outcome = self
            .problem(map, rules)?
            .max_labels(max_labels)
            .best_trip(outset);
        Ok(match outcome.map_err(|error| self.refusal(error))? {
            TripOutcome::Found(trip) => {
                let limit = if trip.max_labels() < wanted_labels {
                    Setting::MaxMemory
                } else {
                    Setting::MaxLabels
                };
                let times = TripTimes {
                    limit,
                    time: time(trip.time()),
                    time_at_least: time(trip.time_at_least()),
                    time_with_no_limit: time(trip.time_with_no_limit()),
                };
                let arcs = trip.arcs().to_vec();
                let mut journey = self.journey(trip.into_solution(), Some(&arcs))?;
                journey.trip = Some(times);
                Answer::Solved(Box::new(journey))
            }
            TripOutcome::ReserveTooSmall { least_start } => Answer::ReserveTooSmall {
                least_start: self.amount(least_start),
            },
            TripOutcome::CapTooSmall { least_cap } => Answer::CapTooSmall {
                least_cap: self.amount(least_cap),
            },
            _ => Answer::NoRoute,
        })
    }
}

/// Reach and trips take no potions, so their advice on gains must not offer them.
pub(crate) fn without_potions(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Solver(lowwater::Error::GainsUnstated { .. }) => error.help(message![
            "pass ",
            Setting::Gains.choice(Gains::EveryVisit.name()),
            " for chargers; only solve and table take potions"
        ]),
        _ => error,
    }
}
