//! Things that are drawn on more than one screen.

pub mod chart;
pub mod chrome;
pub mod die;
pub mod log;
pub mod panel;
pub mod picture;
pub mod text;
