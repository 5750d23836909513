//! The one thread that writes to the disk, so that saving never holds up a key.

use std::{
    cmp::Reverse,
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::{Duration, SystemTime},
};

use clap::ValueEnum;
use jiff::Timestamp;

use super::{
    fault::{FolderError, OpenError},
    file::{self, SaveTarget},
    folder,
    keeper::{Keeper, News},
    listing::{self, Listing},
};
use crate::{
    platform::{self, NoThread},
    session::{GameKind, Record, Save, Session},
};

/// How soon a write that failed is tried again.
const RETRY: Duration = Duration::from_secs(2);

type Job = Box<dyn FnOnce(&mut Keeper) + Send>;

/// A handle on that thread. What it reads includes the moves that could not be saved.
#[derive(Clone)]
pub struct Store {
    jobs: Sender<Job>,
    last_games: Arc<Mutex<Option<LastGames>>>,
}

/// The newest game of each kind, as the last list had it. Finding one among thousands of files
/// would hold up the setup.
struct LastGames {
    /// They are still the newest for as long as this is the folder's last change.
    as_of: Option<SystemTime>,
    games: HashMap<GameKind, Record>,
}

impl Store {
    pub fn start(tell: impl Fn(News) + Send + 'static) -> Result<Self, NoThread> {
        let (store, jobs) = mpsc::channel();
        platform::spawn(move || serve(Keeper::new(tell), &jobs))?;
        Ok(Self { jobs: store, last_games: Arc::default() })
    }

    /// Names the target for the saves that follow. Until then they go nowhere.
    pub fn begin(&self, target: SaveTarget) {
        // On a disk with a coarse clock, the folder's time may not show this game.
        let _ = self.last_games.lock().map(|mut last_games| last_games.take());
        self.order(|keeper| keeper.begin(target));
    }

    /// Returns at once. [`serve`] writes the game after the jobs that are waiting.
    pub fn save(&self, save: Save) {
        self.order(|keeper| keeper.keep(save));
    }

    /// Waits until every save has been tried.
    pub fn flush(&self) {
        self.ask(|_| ());
    }

    pub fn open(&self, path: &Path) -> Result<(Session, SaveTarget), OpenError> {
        match self.unsaved().into_iter().find(|(.., target)| target.is_at(path)) {
            Some((record, _, target)) => match Session::resume(record) {
                Ok(session) => Ok((session, target)),
                Err(error) => Err(OpenError { path: path.to_owned(), fault: error.into() }),
            },
            None => file::open(path),
        }
    }

    /// Reads the folder on the caller's thread, so that no save waits for it.
    pub fn list(&self) -> Result<Vec<Listing>, FolderError> {
        let unsaved = self.unsaved();
        let as_of = folder::last_change();
        let mut listings = listing::list()?;
        for (record, time, target) in unsaved {
            if let Some(listing) = listings.iter_mut().find(|listing| target.is_at(&listing.path)) {
                *listing = Listing::new(listing.path.clone(), time, Ok(record));
            }
        }
        listings.sort_by_key(|listing| Reverse(listing.last_played));
        let newest = |&kind: &GameKind| {
            let (_, game) = Listing::readable(&listings).find(|(_, game)| game.kind() == kind)?;
            Some((kind, game.clone()))
        };
        let games = GameKind::value_variants().iter().filter_map(newest).collect();
        if let Ok(mut last_games) = self.last_games.lock() {
            *last_games = Some(LastGames { as_of, games });
        }
        Ok(listings)
    }

    pub fn last_game(&self, kind: GameKind) -> Option<Record> {
        if let Some(unsaved) = self.ask(move |keeper| keeper.last_unsaved(kind))? {
            return Some(unsaved);
        }
        match &*self.last_games.lock().ok()? {
            Some(last) if last.as_of == folder::last_change() => last.games.get(&kind).cloned(),
            _ => listing::last_game(kind),
        }
    }

    /// Waits until every save has been tried, and gives the [game as it is saved](Keeper::read_back).
    pub fn read_back(&self) -> Option<Record> {
        self.ask(Keeper::read_back)?
    }

    pub fn delete(&self, path: PathBuf) -> io::Result<()> {
        self.ask(move |keeper| keeper.delete(&path)).unwrap_or(Ok(()))
    }

    /// Tries once more to save everything, and then writes no more. Returns the lines that the
    /// shell must hear. The command that they recommend ends with the `flag`.
    pub fn close(&self, flag: Option<&'static str>) -> Vec<String> {
        self.ask(move |keeper| keeper.close(flag)).unwrap_or_default()
    }

    fn unsaved(&self) -> Vec<(Record, Timestamp, SaveTarget)> {
        self.ask(|keeper| keeper.unsaved()).unwrap_or_default()
    }

    fn order(&self, job: impl FnOnce(&mut Keeper) + Send + 'static) {
        let _ = self.jobs.send(Box::new(job));
    }

    /// Answers once every save so far has been tried, or with `None` if the thread has died.
    fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Keeper) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        self.order(move |keeper| {
            keeper.write();
            let _ = reply.send(job(keeper));
        });
        answer.recv().ok()
    }
}

/// Runs until the last handle is dropped, and sleeps while all is saved.
fn serve(mut keeper: Keeper, jobs: &Receiver<Job>) {
    loop {
        let patience = if keeper.has_more_to_try() { RETRY } else { Duration::MAX };
        let first = match jobs.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            job => job.ok(),
        };
        // A game that outruns the disk is written only in its newest state.
        first.into_iter().chain(jobs.try_iter()).for_each(|job| job(&mut keeper));
        keeper.write();
    }
}
