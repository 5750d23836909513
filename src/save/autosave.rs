//! Saves games on a thread of its own, so that a slow disk never holds up a key.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem, thread};

use super::keeper::{Keeper, Warning};
use super::{FolderError, Listing, OpenError, SaveTarget, io_cause};
use crate::session::{GameKind, Record, settings::Settings};
use crate::{platform::NoThread, shell};

/// How soon a write that failed is tried again.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[error("cannot delete {}: {}", shell::shown(.0), io_cause(.1))]
pub struct DeleteError(PathBuf, io::Error);

/// A handle on the thread that saves. Only [`begin`](Self::begin) and [`save`](Self::save) never
/// wait for the disk.
#[derive(Clone)]
pub struct Autosave {
    shared: Arc<Shared>,
    wake: SyncSender<()>,
}

struct Shared {
    orders: Mutex<Vec<Order>>,
    /// Locked for as long as a write takes.
    keeper: Mutex<Keeper>,
}

enum Order {
    Begin(SaveTarget),
    Save(Record),
}

impl Autosave {
    pub fn start(warn: impl Fn(Warning) + Send + 'static) -> Result<Self, NoThread> {
        let shared =
            Arc::new(Shared { orders: Mutex::default(), keeper: Keeper::new(warn).into() });
        let (wake, woken) = mpsc::sync_channel(1);
        let served = Arc::clone(&shared);
        thread::Builder::new().spawn(move || served.serve(&woken)).map_err(NoThread)?;
        Ok(Self { shared, wake })
    }

    /// Names the target for the saves that follow. Until then they go nowhere.
    pub fn begin(&self, target: SaveTarget) {
        lock(&self.shared.orders).push(Order::Begin(target));
    }

    pub fn save(&self, record: Record) {
        let mut orders = lock(&self.shared.orders);
        // A game that outruns the disk needs only its newest state.
        orders.pop_if(|order| matches!(order, Order::Save(_)));
        orders.push(Order::Save(record));
        let _ = self.wake.try_send(());
    }

    /// Waits until every save has been tried.
    pub fn flush(&self) {
        drop(self.shared.catch_up());
    }

    /// Like [`open`](super::open), but with the moves that could not be saved.
    pub fn open(&self, path: &Path) -> Result<(Record, SaveTarget), OpenError> {
        self.shared.catch_up().unsaved_at(path).map_or_else(|| super::open(path), Ok)
    }

    /// Like [`list`](super::list), but with the moves that could not be saved.
    pub fn list(&self) -> Result<Vec<Listing>, FolderError> {
        self.flush();
        let mut listings = super::list()?;
        lock(&self.shared.keeper).bring_up_to_date(&mut listings);
        Ok(listings)
    }

    /// Like [`last_settings`](super::last_settings), but with the games that could not be saved.
    pub fn last_settings(&self, kind: GameKind) -> Option<Settings> {
        let unsaved = self.shared.catch_up().unsaved_settings(kind);
        unsaved.or_else(|| super::last_settings(kind))
    }

    /// Deletes a game for good, and says whether it was the one being saved.
    pub fn delete(&self, path: &Path) -> Result<bool, DeleteError> {
        self.shared.catch_up().delete(path).map_err(|error| DeleteError(path.to_owned(), error))
    }

    /// Tries once more to save everything, and gives the lines that the shell must hear.
    pub fn leave(&self) -> Vec<String> {
        self.shared.catch_up().last_words()
    }
}

impl Shared {
    /// Runs until the last handle is dropped, and sleeps while all is saved.
    fn serve(&self, woken: &Receiver<()>) {
        while woken.recv().is_ok() {
            while self.catch_up().has_more_to_try() {
                if woken.recv_timeout(RETRY) == Err(RecvTimeoutError::Disconnected) {
                    return;
                }
            }
        }
    }

    /// Carries out the waiting orders on the thread that calls it.
    fn catch_up(&self) -> MutexGuard<'_, Keeper> {
        let mut keeper = lock(&self.keeper);
        let orders = mem::take(&mut *lock(&self.orders));
        for order in orders {
            match order {
                Order::Begin(target) => keeper.begin(target),
                Order::Save(record) => keeper.keep(record),
            }
        }
        keeper.write();
        keeper
    }
}

/// A panic elsewhere is no reason to stop saving.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
