//! What outlasts a screen.

use std::path::{Path, PathBuf};

use super::Game;
use crate::{
    save::{Listing, OpenError},
    session::Record,
    tui::{
        Speed, Theme,
        message::{Command, SavedGames},
        odds_cache::{OddsCache, Problem},
        widgets::Notice,
    },
};

#[derive(Default)]
pub struct Shared {
    pub theme: Theme,
    pub speed: Speed,
    pub hides_odds: bool,
    pub odds: OddsCache,
    pub folder: StateFolder,
    pub notice: Notice,
    /// The game that was left for the menu, as it was left.
    pub left_game: Option<Box<Game>>,
    /// What the update that is under way has caused so far.
    pub commands: Vec<Command>,
}

impl Shared {
    pub fn order(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn ask_for_odds(&mut self, problem: Problem) {
        if self.odds.claim(problem) {
            self.order(Command::Solve(problem));
        }
    }

    /// The game that Continue takes: the one that was just left, or else the newest that can go on.
    pub fn unfinished(&self) -> Option<Unfinished<'_>> {
        match &self.left_game {
            Some(game) if game.can_continue() => {
                Some(Unfinished { record: &game.record, file: None })
            }
            _ => {
                let (listing, record) = Listing::to_continue(self.folder.listings()).next()?;
                Some(Unfinished { record, file: Some(&listing.path) })
            }
        }
    }
}

pub struct Unfinished<'a> {
    pub record: &'a Record,
    /// `None` for the game that was just left.
    pub file: Option<&'a PathBuf>,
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
