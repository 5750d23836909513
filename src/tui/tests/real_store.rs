//! The real store in place of the driver's make-believe disk. It uses the state folder, so it is
//! only for a test whose process has one of its own.

use std::sync::mpsc::{self, Receiver};

use crate::{
    save::{News, Store},
    tui::{
        errands,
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
        errands::run(effect, &self.store)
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
