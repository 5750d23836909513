//! The parts that screens are made of. Plain data goes in and cells come out: no widget knows a
//! screen, a session or the clock. Motion comes in as a `progress` from 0 to 1.

mod banner;
mod big_text;
mod caption;
mod chance_chart;
pub mod chrome;
mod counters;
mod crowd;
mod die;
mod hand;
mod lineup;
mod lives_table;
pub mod log;
mod panel;
mod parts;
mod pass_chip;
mod player;
mod portrait;
mod room;
mod street;
pub mod text;

pub use banner::Banner;
pub use big_text::{BigText, Finish};
pub use caption::Caption;
pub use chance_chart::ChanceChart;
pub use counters::{Lives, PassCounter};
pub use crowd::Crowd;
pub use die::{DieFace, Flight, Pair, Tone};
pub use hand::{Hand, LastMove};
pub use lineup::{Lineup, Plate, SeatView};
pub use lives_table::{Fate, LivesRow, LivesTable};
pub use panel::Panel;
pub use parts::Parts;
pub use pass_chip::PassChip;
pub use player::{Player, Roster};
pub use portrait::{Portrait, Pose};
pub use room::{Felt, Wall};
pub use street::Street;
