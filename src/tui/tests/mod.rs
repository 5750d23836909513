//! Tests of the full screen: keys in, frames out.

mod contrast;
pub mod driver;
mod games;
mod keyboard;
mod looks;
mod past_games;
mod robustness;
mod scenes;
mod setup;
mod twenty_one;
mod wild_west;
mod workers;
