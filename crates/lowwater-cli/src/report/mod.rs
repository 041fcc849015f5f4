//! Results as text for a person.

mod answer;
mod directions;
mod ground;
mod reach;
mod table;
mod words;

pub use answer::answer;
pub use ground::vehicle_in_words;
pub use reach::reach;
pub use table::needs;
