//! Keeps the newest state of each game until the disk has taken it.

use std::{
    fs, io, mem,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{fault::WriteError, file::SaveTarget, folder::is_in_state_folder};
use crate::{
    session::{GameToSave, Record, Stage},
    shell,
};

/// Something about saving that the player should hear.
#[derive(Debug, thiserror::Error)]
pub enum News {
    #[error("this game is not being saved: {0}")]
    NotSaved(String),
    #[error("something else changed or locked this game's file, so it is now saved in {}", shell::shown(.0))]
    Moved(PathBuf),
    /// A write found that a rename had changed the file. [`Keeper::read_back`] gives the names.
    #[error("this game's file has new names in it")]
    Renamed,
}

/// A game that this Saloon has played outside the state folder, or found no file for. It is not in
/// the standings, but its table is remembered and its match goes on.
pub struct GameElsewhere {
    pub game: Record,
    pub last_played: Timestamp,
}

pub struct Keeper {
    current: Option<Slot>,
    /// The games that were left with something unsaved, or outside the state folder.
    earlier: Vec<Slot>,
    tell: Box<dyn Fn(News) + Send>,
}

/// One game, and how saving it has gone.
#[derive(Default)]
pub struct Slot {
    pub target: SaveTarget,
    /// The newest state, while it is not on the disk.
    pub unsaved: Option<Record>,
    /// Why the last attempt to write that state failed.
    pub failure: Option<WriteError>,
    /// When the last move of that state was made.
    time: Timestamp,
    /// When the game last ended, which is the time that a correction keeps.
    finished_at: Option<Timestamp>,
    pub is_half_corrected: bool,
    has_warned: bool,
    pub has_moved: bool,
}

impl Keeper {
    pub fn new(tell: impl Fn(News) + Send + 'static) -> Self {
        Self { current: None, earlier: Vec::new(), tell: Box::new(tell) }
    }

    pub fn begin(&mut self, target: SaveTarget) {
        self.earlier.extend(self.current.take());
        self.earlier.retain(|game| game.unsaved.is_some() || game.is_elsewhere());
        let is_reopened =
            |game: &mut Slot| target.file().is_some_and(|path| game.target.is_at(path));
        let reopened = self.earlier.extract_if(.., is_reopened).find(|game| game.unsaved.is_some());
        let finished_at = target.finished_at();
        self.current = reopened.or(Some(Slot { target, finished_at, ..Slot::default() }));
    }

    /// Takes the newest state of the current game, if there is one.
    pub fn keep(&mut self, GameToSave { record, stage }: GameToSave) {
        let Some(game) = &mut self.current else { return };
        game.time =
            game.finished_at.filter(|_| stage != Stage::Playing).unwrap_or_else(Timestamp::now);
        if record.outcome().is_some() {
            game.finished_at = Some(game.time);
        }
        game.unsaved = Some(game.target.named(record));
        game.failure = None;
        game.is_half_corrected = stage == Stage::HalfCorrected;
    }

    /// Writes all that is unsaved, oldest first.
    pub fn write(&mut self) {
        for game in self.earlier.iter_mut().chain(&mut self.current) {
            game.write(&self.tell);
        }
    }

    /// The current game under the names that its file has now, unless something else has changed
    /// or deleted it.
    pub fn read_back(&mut self) -> Option<Record> {
        let game = self.current.as_mut()?;
        game.unsaved.clone().or_else(|| game.target.read_again(None).cloned())
    }

    pub fn has_more_to_try(&self) -> bool {
        self.games().any(|game| matches!(game.failure, Some(WriteError::Io(..))))
    }

    /// The games that are ahead of their files, with their times.
    pub fn unsaved(&self) -> Vec<(Record, Timestamp, SaveTarget)> {
        let unsaved = |game: &Slot| Some((game.unsaved.clone()?, game.time, game.target.clone()));
        self.games().filter_map(unsaved).collect()
    }

    pub fn games_elsewhere(&self) -> Vec<GameElsewhere> {
        let dated = |slot: &Slot| {
            let game = slot.unsaved.as_ref().or(slot.target.game())?.clone();
            Some(GameElsewhere { game, last_played: slot.time })
        };
        self.games().filter(|game| game.is_elsewhere()).filter_map(dated).collect()
    }

    /// Deletes a file and forgets its game, so that no later write brings it back.
    pub fn delete(&mut self, path: &Path) -> io::Result<()> {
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
        Ok(())
    }

    /// Lets go of every game, so that no write is under way when the process ends. Returns the
    /// current one, and before it those that were left.
    pub fn close(&mut self) -> (Vec<Slot>, Option<Slot>) {
        (mem::take(&mut self.earlier), self.current.take())
    }

    fn games(&self) -> impl Iterator<Item = &Slot> {
        self.earlier.iter().chain(&self.current)
    }
}

impl Slot {
    fn is_elsewhere(&self) -> bool {
        !self.target.file().is_some_and(is_in_state_folder)
    }

    fn write(&mut self, tell: &dyn Fn(News)) {
        if self.unsaved.is_none() || !matches!(self.failure, None | Some(WriteError::Io(..))) {
            return;
        }
        let intended = self.target.path().map(Path::to_owned);
        self.failure = self.write_somewhere(tell).err();
        if let Some(error) = &self.failure {
            if !mem::replace(&mut self.has_warned, true) {
                tell(News::NotSaved(error.to_string()));
            }
            return;
        }
        self.unsaved = None;
        self.has_warned = false;
        if let Some(file) = self.target.file()
            && intended.is_some_and(|intended| intended != file)
        {
            self.has_moved = true;
            tell(News::Moved(file.to_owned()));
        }
    }

    /// If something other than a rename has changed the file, such as a second Saloon that resumed
    /// the same game, both versions are kept: this one moves to a new file.
    fn write_somewhere(&mut self, tell: &dyn Fn(News)) -> Result<(), WriteError> {
        let Some(record) = &self.unsaved else { return Ok(()) };
        let written = self.target.write(record, self.time);
        if !matches!(written, Err(WriteError::Contested(_))) {
            return written;
        }
        let before = self.target.clone();
        if self.target.read_again(Some(record)).is_some() && self.target != before {
            self.unsaved = Some(self.target.named(record.clone()));
            tell(News::Renamed);
            return self.write_somewhere(tell);
        }
        let mut new_file = SaveTarget::StateFolder;
        new_file.write(record, self.time).map(|()| self.target = new_file)
    }
}
