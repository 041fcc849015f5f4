//! A map joined to its rules.

pub(crate) mod question;
