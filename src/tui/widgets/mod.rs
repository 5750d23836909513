//! The parts that screens are made of. Plain data goes in and cells come out: no widget knows a
//! screen, a session or the clock. Motion comes in as a `progress` from 0 to 1.

mod banner;
mod big_text;
mod caption;
mod character;
mod chips;
pub mod chrome;
mod crowd;
mod die;
mod hand;
mod lineup;
mod lives;
pub mod log;
mod panel;
mod portrait;
mod room;
mod street;
pub mod text;

pub use banner::Banner;
pub use big_text::{BigText, Finish};
pub use caption::Caption;
pub use character::{Character, Roster};
pub use chips::{PassChip, PassCounter};
pub use crowd::Crowd;
pub use die::{DieFace, Flight, Pair, Tone};
pub use hand::{Hand, LastMove};
pub use lineup::{Counter, Lineup, Plate, SeatView};
pub use lives::{Lives, LivesRow, LivesTable};
pub use panel::Panel;
pub use portrait::{Portrait, Pose};
pub use room::{Felt, Rail, Wall};
pub use street::Street;
