//! The real store in place of the driver's make-believe disk. It uses the state folder, so it is
//! only for a test whose process has one of its own.

use std::{
    sync::mpsc::{self, Receiver},
    time::SystemTime,
};

use crate::{
    people,
    save::{News, Store},
    tui::{
        folder_cache::SavedGames,
        message::{AppEvent, Effect},
    },
};

pub struct RealStore {
    store: Store,
    news: Receiver<News>,
}

impl RealStore {
    pub fn start() -> Self {
        let (tell, news) = mpsc::channel();
        Self { store: Store::start(move |item| _ = tell.send(item)).unwrap(), news }
    }

    /// As the event loop does, but each to its end.
    pub fn perform(&self, effect: Effect) -> Option<AppEvent> {
        let store = &self.store;
        match effect {
            Effect::SaveIn(target) => store.begin(target),
            Effect::Save(record) => store.save(record),
            Effect::HoldBack => store.hold_back(),
            Effect::ReadBack(action) => return Some(AppEvent::ReadBack(store.read_back(), action)),
            Effect::Scan(scan) => {
                let games = SavedGames::new(store.list().unwrap(), SystemTime::now());
                return Some(AppEvent::Scanned(scan, Ok(games).into()));
            }
            Effect::Recall(kind) => return Some(AppEvent::Recalled(kind, store.last_game(kind))),
            Effect::Open(path, mode) => {
                return Some(AppEvent::Opened(store.open(&path).into(), mode));
            }
            Effect::Delete(path) => {
                return Some(AppEvent::Deleted(store.delete(path.clone()), path));
            }
            Effect::Rename(rename, merging) => {
                return Some(AppEvent::RenameDone(people::rename(
                    &store.list().unwrap(),
                    rename,
                    merging,
                )));
            }
            _ => {}
        }
        None
    }

    /// Waits until all is saved.
    pub fn news(&self) -> Option<AppEvent> {
        self.store.flush();
        self.news.try_recv().ok().map(AppEvent::FromStore)
    }

    /// Returns what the shell is told.
    pub fn close(&self) -> String {
        self.store.close(None).join("\n")
    }
}
