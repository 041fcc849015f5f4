//! Pictures of [`lowwater`]'s maps, tables and routes.

pub mod terminal;
