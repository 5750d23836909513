//! Keeps the newest state of each game until the disk has taken it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Listing, SaveTarget, Summary, file::WriteError};
use crate::session::{GameKind, Record, settings::Settings};
use crate::shell;

/// Something about saving that the player should hear.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("this game is not being saved: {0}")]
    NotSaved(String),
    #[error("something else changed or locked this game's file, so it is now saved in {}", shell::shown(.0))]
    Moved(PathBuf),
}

pub struct Keeper {
    current: Option<Game>,
    /// The games that were left with something unsaved.
    earlier: Vec<Game>,
    warn: Box<dyn Fn(Warning) + Send>,
}

struct Game {
    target: SaveTarget,
    /// The newest state, while it is not on the disk.
    unsaved: Option<Record>,
    /// Why the last attempt to write that state failed.
    failure: Option<WriteError>,
    is_over: bool,
    has_warned: bool,
    has_moved: bool,
}

impl Keeper {
    pub fn new(warn: impl Fn(Warning) + Send + 'static) -> Self {
        Self { current: None, earlier: Vec::new(), warn: Box::new(warn) }
    }

    pub fn begin(&mut self, target: SaveTarget) {
        self.earlier.extend(self.current.take());
        self.earlier.retain(|game| game.unsaved.is_some());
        let is_reopened = |game: &Game| target.file().is_some_and(|path| game.target.is_at(path));
        self.current = Some(match self.earlier.iter().position(is_reopened) {
            Some(index) => self.earlier.remove(index),
            None => Game::new(target),
        });
    }

    /// Takes the newest state of the current game, if there is one.
    pub fn keep(&mut self, record: Record) {
        if let Some(game) = &mut self.current {
            game.is_over = record.outcome().is_some();
            (game.unsaved, game.failure) = (Some(record), None);
        }
    }

    /// Writes all that is unsaved, oldest first.
    pub fn write(&mut self) {
        for game in self.earlier.iter_mut().chain(&mut self.current) {
            game.write().into_iter().for_each(&self.warn);
        }
    }

    pub fn has_more_to_try(&self) -> bool {
        self.games().any(|game| game.to_try().is_some())
    }

    /// The game that belongs in this file, if it is ahead of the file.
    pub fn unsaved_at(&self, path: &Path) -> Option<(Record, SaveTarget)> {
        let game = self.games().find(|game| game.unsaved.is_some() && game.target.is_at(path))?;
        Some((game.unsaved.clone()?, game.target.clone()))
    }

    /// The newest table of this game, unless the disk has one that may be newer.
    pub fn unsaved_settings(&self, kind: GameKind) -> Option<Settings> {
        let mut unsaved = self.games().rev().map_while(|game| game.unsaved.as_ref());
        unsaved.find(|record| record.kind() == kind).map(Settings::of)
    }

    /// Makes the listings tell of each game as it is, where its file is behind.
    pub fn bring_up_to_date(&self, listings: &mut [Listing]) {
        for game in self.games() {
            let (Some(record), Some(file)) = (&game.unsaved, game.target.file()) else { continue };
            let is_its_file =
                |path: &Path| path.file_name() == file.file_name() && game.target.is_at(path);
            if let Some(listing) = listings.iter_mut().find(|listing| is_its_file(&listing.path)) {
                listing.game = Ok(Summary::of(record));
            }
        }
    }

    /// Deletes a file and forgets its game, so that no later write brings it back. Says whether
    /// that was the current game.
    pub fn delete(&mut self, path: &Path) -> io::Result<bool> {
        // Paths can be compared only while the file exists.
        let was_current = self.current.as_ref().is_some_and(|game| game.target.is_at(path));
        let earlier = self.earlier.iter().position(|game| game.target.is_at(path));
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        self.current.take_if(|_| was_current);
        if let Some(index) = earlier {
            self.earlier.remove(index);
        }
        Ok(was_current)
    }

    /// Lines for the shell: what could not be saved, and how to get the current game back.
    pub fn last_words(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.games().filter_map(Game::loss).collect();
        if let Some(game) = self.current.as_ref().filter(|game| game.unsaved.is_none())
            && let Some(path) = game.target.file().filter(|path| path.exists())
        {
            let command = if game.is_over {
                "To see it again: saloon replay"
            } else {
                "To go on: saloon resume"
            };
            let dashes = if path.to_string_lossy().starts_with('-') { " --" } else { "" };
            if game.has_moved {
                lines.push(format!("saloon: {}", Warning::Moved(path.to_owned())));
            }
            lines.push(format!("{command}{dashes} {}", shell::quoted(path)));
        }
        lines
    }

    fn games(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.earlier.iter().chain(&self.current)
    }
}

impl Game {
    fn new(target: SaveTarget) -> Self {
        Self {
            target,
            unsaved: None,
            failure: None,
            is_over: false,
            has_warned: false,
            has_moved: false,
        }
    }

    fn to_try(&self) -> Option<&Record> {
        self.unsaved.as_ref().filter(|_| self.failure.as_ref().is_none_or(WriteError::may_pass))
    }

    fn write(&mut self) -> Option<Warning> {
        self.to_try()?;
        let intended = self.target.path().map(Path::to_owned);
        if let Err(error) = self.target.write(self.unsaved.as_ref()?) {
            let warning = (!self.has_warned).then(|| Warning::NotSaved(error.to_string()));
            (self.failure, self.has_warned) = (Some(error), true);
            return warning;
        }
        (self.unsaved, self.failure) = (None, None);
        let file = self.target.file()?;
        if intended? == file {
            return None;
        }
        self.has_moved = true;
        Some(Warning::Moved(file.to_owned()))
    }

    fn loss(&self) -> Option<String> {
        let Summary { kind, players, .. } = Summary::of(self.unsaved.as_ref()?);
        let (game, cause) = (format!("{} ({players})", kind.title()), self.failure.as_ref()?);
        Some(match self.target.file() {
            Some(_) => format!("saloon: the last moves of {game} were not saved: {cause}"),
            None => format!("saloon: {game} was not saved: {cause}"),
        })
    }
}
