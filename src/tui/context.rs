//! What all screens share.

use std::fmt::Display;

use ratatui::layout::Rect;

use super::{oracle::Oracle, pace::Speed};
use crate::save::Listing;
use crate::session::{Record, dice_source::Seeds};
use crate::text;

pub struct Context {
    /// The area between the header and the footer.
    pub body: Rect,
    pub speed: Speed,
    pub show_odds: bool,
    pub oracle: Oracle,
    pub seeds: Seeds,
    pub saved: SavedGames,
    /// The game that is being saved. It can be continued even where saving fails.
    pub current: Option<Record>,
    /// Shown over the header until the next key.
    pub notice: Option<String>,
}

impl Context {
    pub fn notify(&mut self, message: impl Display) {
        self.notice = Some(sentence(message));
    }
}

/// A message as the screen shows it: clean, and with a capital.
pub fn sentence(message: impl Display) -> String {
    let mut message = text::clean(&message.to_string());
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    message
}

/// The state folder, which is read in the background so that its size never delays a frame.
pub enum SavedGames {
    Unread,
    Reading,
    /// Newest first.
    Read(Vec<Listing>),
}

impl SavedGames {
    pub fn listings(&self) -> &[Listing] {
        if let Self::Read(listings) = self { listings } else { &[] }
    }
}
