//! Keeps the newest state of each game until the disk has taken it.

use std::{
    fs, io, mem,
    path::{Path, PathBuf},
};

use super::{fault::WriteError, file::SaveTarget};
use crate::{
    Name,
    session::{GameKind, NameChange, Record},
    shell,
};

/// Something about saving that the player should hear.
#[derive(Debug, thiserror::Error)]
pub enum News {
    #[error("this game is not being saved: {0}")]
    NotSaved(String),
    #[error("something else changed or locked this game's file, so it is now saved in {}", shell::shown(.0))]
    Moved(PathBuf),
    /// The file has new names in it, and keeps them. The game on show should take them too.
    #[error("{0}")]
    NamesChanged(NameChange),
}

pub struct Keeper {
    current: Option<Slot>,
    /// The games that were left with something unsaved.
    earlier: Vec<Slot>,
    tell: Box<dyn Fn(News) + Send>,
}

/// One game, and how saving it has gone.
#[derive(Default)]
struct Slot {
    target: SaveTarget,
    /// The newest state, while it is not on the disk.
    unsaved: Option<Record>,
    /// Why the last attempt to write that state failed.
    failure: Option<WriteError>,
    /// The names that the file was given while the game was open. They outrank those of any state.
    names: Vec<Name>,
    is_over: bool,
    has_warned: bool,
    has_moved: bool,
}

impl Keeper {
    pub fn new(tell: impl Fn(News) + Send + 'static) -> Self {
        Self { current: None, earlier: Vec::new(), tell: Box::new(tell) }
    }

    pub fn begin(&mut self, target: SaveTarget) {
        // The next game may be a rematch, under the names of this one.
        self.look_for_renames();
        self.earlier.extend(self.current.take());
        self.earlier.retain(|game| game.unsaved.is_some());
        let is_reopened =
            |game: &mut Slot| target.file().is_some_and(|path| game.target.is_at(path));
        let reopened = self.earlier.extract_if(.., is_reopened).next();
        self.current = reopened.or(Some(Slot { target, ..Slot::default() }));
    }

    /// Takes the newest state of the current game, if there is one.
    pub fn keep(&mut self, record: Record) {
        if let Some(game) = &mut self.current {
            game.is_over = record.outcome().is_some();
            game.unsaved = Some(record.with_names(&game.names));
            game.failure = None;
        }
    }

    /// Writes all that is unsaved, oldest first.
    pub fn write(&mut self) {
        for game in self.earlier.iter_mut().chain(&mut self.current) {
            game.write(&self.tell);
        }
    }

    pub fn look_for_renames(&mut self) {
        self.current.iter_mut().for_each(|game| _ = game.follow_renames(&self.tell));
    }

    pub fn has_more_to_try(&self) -> bool {
        self.games().any(|game| matches!(game.failure, Some(WriteError::Io(..))))
    }

    /// The games that are ahead of their files.
    pub fn unsaved(&self) -> Vec<(Record, SaveTarget)> {
        self.games().filter_map(|game| Some((game.unsaved.clone()?, game.target.clone()))).collect()
    }

    /// The newest game of a kind, unless the disk has one that may be newer.
    pub fn last_unsaved(&self, kind: GameKind) -> Option<Record> {
        let mut unsaved = self.games().rev().map_while(|game| game.unsaved.clone());
        unsaved.find(|record| record.kind() == kind)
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

    /// Lets go of every game, so that no write is under way when the process ends. Returns what
    /// could not be saved, and how to get the current game back.
    pub fn close(&mut self) -> Vec<String> {
        let mut lines: Vec<String> = self.games().filter_map(Slot::loss).collect();
        self.earlier.clear();
        self.current.iter().for_each(|game| game.target.restore());
        if let Some(game) = self.current.take().filter(|game| game.unsaved.is_none())
            && let Some(path) = game.target.file().filter(|path| path.exists())
        {
            let command = if game.is_over {
                "To see it again: saloon replay"
            } else {
                "To go on: saloon resume"
            };
            let dashes = if path.to_string_lossy().starts_with('-') { " --" } else { "" };
            if game.has_moved {
                lines.push(format!("saloon: {}", News::Moved(path.to_owned())));
            }
            lines.push(format!("{command}{dashes} {}", shell::quoted(path)));
        }
        lines
    }

    fn games(&self) -> impl DoubleEndedIterator<Item = &Slot> {
        self.earlier.iter().chain(&self.current)
    }
}

impl Slot {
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
        let write = |target: &mut SaveTarget, unsaved: &Option<Record>| {
            unsaved.as_ref().map_or(Ok(()), |record| target.write(record))
        };
        match write(&mut self.target, &self.unsaved) {
            Err(WriteError::Contested(_)) if self.follow_renames(tell) => {
                self.write_somewhere(tell)
            }
            Err(WriteError::Contested(_)) => {
                let mut new_file = SaveTarget::StateFolder;
                write(&mut new_file, &self.unsaved).map(|()| self.target = new_file)
            }
            written => written,
        }
    }

    /// Takes over the names in the file, and says whether they are all that has changed there.
    fn follow_renames(&mut self, tell: &dyn Fn(News)) -> bool {
        let Some([before, after]) = self.target.accept_new_names() else { return false };
        self.names = after.names().to_vec();
        self.unsaved = self.unsaved.take().map(|record| record.with_names(&self.names));
        let [before, after] =
            [before, after].map(|game| game.settings().people().map(|(_, name)| name).collect());
        if before != after {
            tell(News::NamesChanged(NameChange::Table { before, after }));
        }
        true
    }

    fn loss(&self) -> Option<String> {
        let game = self.unsaved.as_ref()?.settings().summary();
        let cause = self.failure.as_ref()?;
        Some(match self.target.file() {
            Some(_) => format!("saloon: the last moves of {game} were not saved: {cause}"),
            None => format!("saloon: {game} was not saved: {cause}"),
        })
    }
}
