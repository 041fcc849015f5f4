//! What a check found, as text for a person and as JSON for a program.

pub(super) mod block;
pub(super) mod class;
mod compose;
mod diagnosis;
mod json;
mod page;
mod route;
mod table;
mod text;
