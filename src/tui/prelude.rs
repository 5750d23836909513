//! What nearly every screen and widget draws with: ratatui's own prelude, and the palette.

pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::Flex;
pub use ratatui::prelude::*;
pub use ratatui::widgets::{Block, BorderType, Clear, Paragraph};

pub(super) use super::fit::{self, Rows};
pub use super::paint::{Theme, palette::*};
