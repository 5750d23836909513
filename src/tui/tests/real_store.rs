//! The real store in place of the driver's make-believe disk. It uses the state folder, so it is
//! only for a test whose process has one of its own.

use std::{
    env,
    path::PathBuf,
    process::Command,
    sync::mpsc::{self, Receiver},
};

use crate::{
    save::{News, Store},
    tui::{
        errands,
        message::{AppEvent, Effect},
    },
};

/// Runs the test of this name again, in a process with a state folder of its own. Only that run
/// gets the folder.
pub fn own_state_folder(test: &str) -> Option<PathBuf> {
    const FOLDER: &str = "SALOON_TEST_FOLDER";
    if let Some(folder) = env::var_os(FOLDER) {
        return Some(PathBuf::from(folder).join("saloon"));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut child = Command::new(env::current_exe().unwrap());
    child.arg(test).envs([FOLDER, "XDG_STATE_HOME"].map(|name| (name, folder.path())));
    let report = String::from_utf8(child.output().unwrap().stdout).unwrap();
    assert!(report.contains("1 passed"), "{report}");
    None
}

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
