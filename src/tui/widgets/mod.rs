//! The parts that screens are made of. Plain data goes in and cells come out: no widget knows a
//! screen, a game in progress or the clock. Motion comes in as a `progress` from 0 to 1.

mod banner;
mod big_text;
mod caption;
mod cells;
mod character;
mod chips;
mod chrome;
mod crowd;
mod die;
mod hand;
mod lineup;
mod lives;
mod log;
mod panel;
mod portrait;
mod room;
mod street;

pub use banner::Banner;
pub use big_text::{BigText, Finish};
pub use caption::Caption;
pub use cells::{cell_width, drawable, shorten, wrap};
pub use character::{Character, Roster};
pub use chips::{PassChip, PassCounter};
pub use chrome::{Aside, Footer, Header, Notice};
pub use crowd::Crowd;
pub use die::{DieFace, Flight, Pair};
pub use hand::{HandView, LastMove};
pub use lineup::{Counter, Lineup, Plate, SeatView};
pub use lives::{Lives, LivesRow, LivesTable};
pub use log::{Log, Scroll};
pub use panel::Panel;
pub use portrait::{Portrait, Pose};
pub use room::{Felt, Rail, Wall};
pub use street::Street;
