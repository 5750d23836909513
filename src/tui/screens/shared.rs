//! What outlasts a screen.

use std::path::Path;

use crate::save::{Listing, OpenError};
use crate::tui::message::SavedGames;
use crate::tui::{Speed, Theme, odds_cache::OddsCache, widgets::chrome::Notice};

pub struct Shared {
    pub theme: Theme,
    pub speed: Speed,
    pub show_odds: bool,
    pub odds: OddsCache,
    pub folder: StateFolder,
    pub notice: Notice,
}

impl Shared {
    pub fn new(theme: Theme, speed: Speed) -> Self {
        Self {
            theme,
            speed,
            show_odds: true,
            odds: OddsCache::default(),
            folder: StateFolder::default(),
            notice: Notice::default(),
        }
    }
}

/// The saved games, or why they cannot be read. Until a scan has answered, it is neither.
#[derive(Default)]
pub struct StateFolder(Option<Result<SavedGames, String>>);

impl StateFolder {
    pub fn games(&self) -> Option<&SavedGames> {
        self.0.as_ref()?.as_ref().ok()
    }

    pub fn listings(&self) -> &[Listing] {
        self.games().map_or(&[], |games| &games.listings)
    }

    /// What to show in place of a list that is empty.
    pub fn why_empty<'a>(&'a self, if_read: &'a str) -> &'a str {
        match &self.0 {
            None => "Looking for games…",
            Some(Err(cause)) => cause,
            Some(Ok(_)) => if_read,
        }
    }

    pub fn learn(&mut self, games: Result<SavedGames, String>) {
        self.0 = Some(games);
    }

    /// For when the folder has changed.
    pub fn forget(&mut self) {
        self.0 = None;
    }

    pub fn remove(&mut self, path: &Path) {
        if let Some(Ok(games)) = &mut self.0 {
            games.listings.retain(|listing| listing.path != path);
        }
    }

    /// Stops offering a file that would not open.
    pub fn mark_bad(&mut self, error: OpenError) {
        if let Some(Ok(games)) = &mut self.0
            && let Some(listing) =
                games.listings.iter_mut().find(|listing| listing.path == error.path)
        {
            listing.game = Err(error.fault);
        }
    }
}
