//! Results as text for a person.

mod answer;
mod directions;
mod needs;
mod words;

pub use answer::answer;
pub use needs::needs;
pub use words::vehicle_in_words;
