//! Results as text for a person.

mod answer;
mod directions;
mod ground;
mod reach;
mod ride;
mod table;
mod words;

pub(crate) use answer::answer;
pub(crate) use ground::vehicle_in_words;
pub(crate) use reach::reach;
pub(crate) use table::needs;
