//! What the screens know of the state folder.

use std::path::Path;

use crate::save::{Listing, OpenError};
use crate::tui::effects::Effect;

/// The folder is read in the background, so that its size never delays a frame.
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

    pub fn list_if_unread(&mut self) -> Vec<Effect> {
        if !matches!(self, Self::Unread) {
            return Vec::new();
        }
        *self = Self::Reading;
        vec![Effect::List]
    }

    /// A list that is no longer waited for is stale: a game was saved meanwhile.
    pub fn learn(&mut self, listings: Vec<Listing>) {
        if !matches!(self, Self::Unread) {
            *self = Self::Read(listings);
        }
    }

    pub fn remove(&mut self, path: &Path) {
        if let Self::Read(listings) = self {
            listings.retain(|listing| listing.path != path);
        }
    }

    /// Stops offering a file that would not open.
    pub fn mark_bad(&mut self, error: OpenError) {
        if let Self::Read(listings) = self
            && let Some(listing) = listings.iter_mut().find(|listing| listing.path == error.path)
        {
            listing.game = Err(error.fault);
        }
    }
}
