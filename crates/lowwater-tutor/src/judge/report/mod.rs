//! What a check found, as text for a person and as JSON for a program.

pub(super) mod class;
mod json;
mod route;
mod text;
