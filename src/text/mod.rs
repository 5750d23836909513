//! Text on its way in from people, and words and numbers on their way out to them.

pub mod cells;
pub mod clean;
pub mod fold;
pub mod left_out;
pub mod lists;
mod markers;
pub mod named;
pub mod words;
