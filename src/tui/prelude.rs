//! What screens and widgets draw with: ratatui's own prelude, the palette and the widgets.

pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::Flex;
pub use ratatui::prelude::*;
pub use ratatui::widgets::{Block, BorderType, Paragraph};

pub(super) use super::fit::{self, Rows};
pub use super::paint::{Theme, palette::*};
pub use super::widgets::*;
