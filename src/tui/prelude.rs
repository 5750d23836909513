//! What screens and widgets draw with: ratatui's own prelude, the paint, the widgets, and words for
//! numbers.

pub use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Flex,
    },
    prelude::*,
    widgets::{Block, BorderType, Paragraph},
};

pub(super) use super::fit::{self, Contents, Rows};
pub use super::{
    paint::{Canvas, Sprite, Theme, between, ease_out, hop, palette::*, scatter, sprites::*},
    widgets::*,
};
pub use crate::{
    Die, Seat,
    text::{Named, counted, grouped, percent, plain_capitals, sentence},
};
