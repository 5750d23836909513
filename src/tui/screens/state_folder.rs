//! What the screens know of the state folder.

use std::path::Path;

use crate::save::{Listing, OpenError};
use crate::session::Record;
use crate::tui::effects::{Effect, SavedGames};
use crate::tui::widgets::text::shorten;

/// It is read in the background, so that its size never delays a frame.
#[derive(Default)]
pub struct StateFolder {
    /// The games, or why they cannot be read. `None` until the folder has been read.
    games: Option<Result<SavedGames, String>>,
    /// Whether it has been asked for since it last changed.
    is_asked_for: bool,
    answers_to_come: usize,
}

impl StateFolder {
    pub fn games(&self) -> Option<&SavedGames> {
        self.games.as_ref()?.as_ref().ok()
    }

    pub fn listings(&self) -> &[Listing] {
        self.games().map_or(&[], |games| &games.listings)
    }

    /// What to show in place of a list that is empty.
    pub fn why_empty<'a>(&'a self, if_read: &'a str) -> &'a str {
        match &self.games {
            None => "Looking for games…",
            Some(Err(cause)) => cause,
            Some(Ok(_)) => if_read,
        }
    }

    pub fn is_stale(&self) -> bool {
        !self.is_asked_for
    }

    /// Tonight's wins of those who played a game, in words, if any of them counts.
    pub fn tonights_score(&self, record: &Record) -> Option<String> {
        let rows = self.games()?.tonight.at_table(record);
        let wins = rows
            .iter()
            .take(8)
            .map(|row| format!("{} {}", shorten(row.name.as_str(), 10), row.won));
        (!rows.is_empty()).then(|| format!("Wins tonight: {}", wins.collect::<Vec<_>>().join(", ")))
    }

    /// Keeps up with an effect that is on its way to the workers.
    pub fn follow(&mut self, effect: &Effect) {
        match effect {
            Effect::Save(_) => (self.games, self.is_asked_for) = (None, false),
            Effect::List => {
                (self.is_asked_for, self.answers_to_come) = (true, self.answers_to_come + 1)
            }
            _ => {}
        }
    }

    /// Only the answer to the latest question is up to date.
    pub fn learn(&mut self, games: Result<SavedGames, String>) {
        self.answers_to_come = self.answers_to_come.saturating_sub(1);
        if self.is_asked_for && self.answers_to_come == 0 {
            self.games = Some(games);
        }
    }

    pub fn remove(&mut self, path: &Path) {
        if let Some(Ok(games)) = &mut self.games {
            games.listings.retain(|listing| listing.path != path);
        }
        // The standings have changed too.
        self.is_asked_for = false;
    }

    /// Stops offering a file that would not open.
    pub fn mark_bad(&mut self, error: OpenError) {
        if let Some(Ok(games)) = &mut self.games
            && let Some(listing) =
                games.listings.iter_mut().find(|listing| listing.path == error.path)
        {
            listing.game = Err(error.fault);
        }
    }
}
