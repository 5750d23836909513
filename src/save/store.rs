//! The one thread that writes to the disk, so that saving never holds up a key.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::Duration,
};

use jiff::Timestamp;

use super::{
    fault::{FolderError, OpenError},
    file::{self, SaveTarget},
    keeper::{GameElsewhere, Keeper, News},
    last_words::last_words,
    listing::{self, Listing},
};
use crate::{
    platform::{self, NoThread},
    session::{GameToSave, Record, Session},
};

/// How soon a write that failed is tried again.
const RETRY: Duration = Duration::from_secs(2);

type Job = Box<dyn FnOnce(&mut Keeper) + Send>;

/// A handle on that thread. What it reads includes the moves that could not be saved.
#[derive(Clone)]
pub struct Store {
    jobs: Sender<Job>,
}

impl Store {
    pub fn start(tell: impl Fn(News) + Send + 'static) -> Result<Self, NoThread> {
        let (jobs, queue) = mpsc::channel();
        platform::spawn(move || serve(Keeper::new(tell), &queue))?;
        Ok(Self { jobs })
    }

    /// Names the target for the saves that follow. Until then they go nowhere.
    pub fn begin(&self, target: SaveTarget) {
        self.order(|keeper| keeper.begin(target));
    }

    /// Returns at once. [`serve`] writes the game after the jobs that are waiting.
    pub fn save(&self, save: GameToSave) {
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
        let mut listings = listing::list()?;
        for (record, time, target) in unsaved {
            if let Some(listing) = listings.iter_mut().find(|listing| target.is_at(&listing.path)) {
                *listing = Listing::new(listing.path.clone(), time, Ok(record));
            }
        }
        listings.sort_by_key(|listing| Reverse(listing.last_played));
        Ok(listings)
    }

    /// The games of this run that the list lacks.
    pub fn games_elsewhere(&self) -> Vec<GameElsewhere> {
        self.ask(|keeper| keeper.games_elsewhere()).unwrap_or_default()
    }

    /// Waits until every save has been tried, and gives the [game as it is saved](Keeper::read_back).
    pub fn read_back(&self) -> Option<Record> {
        self.ask(Keeper::read_back)?
    }

    pub fn delete(&self, path: PathBuf) -> io::Result<()> {
        self.ask(move |keeper| keeper.delete(&path)).unwrap_or(Ok(()))
    }

    /// Tries once more to save everything, and then writes no more. Returns the [`last_words`].
    pub fn close(&self, flag: Option<&str>) -> Vec<String> {
        let (earlier, current) = self.ask(Keeper::close).unwrap_or_default();
        last_words(&earlier, current.as_ref(), flag)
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
