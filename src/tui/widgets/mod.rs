//! The parts that screens are made of. Plain data goes in and cells come out: no widget knows a
//! screen, a game in progress or the clock. Motion comes in as a `progress` from 0 to 1.

pub mod banner;
pub mod big_text;
pub mod caption;
pub mod character;
pub mod chips;
pub mod chrome;
pub mod crowd;
pub mod die;
pub mod field;
pub mod hand;
pub mod lineup;
pub mod lives;
pub mod log;
pub mod panel;
pub mod places;
pub mod plates;
pub mod podium;
pub mod portrait;
pub mod room;
pub mod score_table;
pub mod street;
pub mod wrap;
