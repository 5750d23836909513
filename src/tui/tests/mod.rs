//! Tests of the full screen: keys in, frames out.

mod contrast;
pub mod driver;
mod foreseeable;
pub mod games;
mod keyboard;
mod looks;
mod match_score;
mod party;
mod past_games;
mod people;
mod promise;
mod real_store;
mod robustness;
mod scenes;
mod setup;
mod twenty_one;
mod whole_words;
mod wild_west;
mod workers;
