//! A map joined to its rules. The program and Python put every question through a `Case`.
//!
//! `whole` defines it. `reach` and `trip` add their questions, and `about` and `along` add what a
//! report needs to know about the map and about a journey. `steep` tells when steep ground is why there is none.

mod about;
pub(crate) mod along;
pub(crate) mod answer;
pub(crate) mod ground;
mod join;
mod land_cover;
pub(crate) mod layer;
pub(crate) mod maps;
pub(crate) mod quantity;
pub(crate) mod question;
pub(crate) mod reach;
mod steep;
mod trip;
pub(crate) mod vehicle;
pub(crate) mod whole;
