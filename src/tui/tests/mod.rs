//! Tests of the full screen: keys in, frames out.

mod big_final;
mod contrast;
pub mod driver;
pub mod games;
mod keyboard;
mod left_out;
mod looks;
mod match_score;
mod no_unasked_changes;
mod party;
mod past_games;
mod people;
mod real_store;
mod robustness;
mod same_form_same_enter;
mod scenes;
mod setup;
mod twenty_one;
mod whole_words;
mod wild_west;
mod workers;
