//! What the app asks for and cannot do itself, and the workers that do it.

use std::path::PathBuf;
use std::sync::Arc;
use std::{thread, time::SystemTime};

use super::odds_cache::{Problem, Solution};
use crate::launch::Mode;
use crate::save::{Autosave, Listing, OpenError, SaveTarget, Warning};
use crate::session::{GameKind, Record, settings::Settings};
use crate::standings::Standings;
use crate::{platform::NoThread, shell};

#[derive(Debug)]
pub enum Effect {
    // For the event loop.
    Quit,
    Interrupt,
    Suspend,
    Repaint,

    // For the workers.
    /// Save the game that follows here.
    SaveIn(SaveTarget),
    Save(Record),
    List,
    /// Find the table at which this game was last played.
    Recall(GameKind),
    Open(PathBuf, Mode),
    Delete(PathBuf),
    Solve(Problem),
}

#[derive(Debug)]
pub enum Reply {
    Warned(Warning),
    Listed(Result<SavedGames, String>),
    Recalled(Settings),
    Opened(Result<(Record, SaveTarget), OpenError>, Mode),
    /// `was_current` says that the file was that of the game being saved.
    Deleted {
        path: PathBuf,
        was_current: bool,
    },
    Solved(Solution),
    Failed(String),
}

/// The state folder, newest game first, and the standings that it makes.
#[derive(Debug)]
pub struct SavedGames {
    pub listings: Vec<Listing>,
    pub tonight: Standings,
    pub all_time: Standings,
}

impl SavedGames {
    pub fn new(listings: Vec<Listing>, now: SystemTime) -> Self {
        let (tonight, all_time) =
            (Standings::tonight(&listings, now), Standings::all_time(&listings));
        Self { listings, tonight, all_time }
    }
}

pub struct Workers {
    autosave: Autosave,
    reply: Arc<dyn Fn(Reply) + Send + Sync>,
}

impl Workers {
    pub fn start(reply: impl Fn(Reply) + Send + Sync + 'static) -> Result<Self, NoThread> {
        let reply = Arc::new(reply);
        let warn = Arc::clone(&reply);
        Ok(Self { autosave: Autosave::start(move |warning| warn(Reply::Warned(warning)))?, reply })
    }

    /// Waits until every save has been tried.
    pub fn flush(&self) {
        self.autosave.flush();
    }

    /// Tries once more to save everything, and tells the shell how that went.
    pub fn leave(&self) {
        self.autosave.leave().into_iter().for_each(shell::say);
    }

    /// Recalling, opening and deleting are answered at once, so that the next key meets their result.
    pub fn run(&self, effect: Effect) -> Option<Reply> {
        match effect {
            Effect::Quit | Effect::Interrupt | Effect::Suspend | Effect::Repaint => {}
            Effect::SaveIn(target) => self.autosave.begin(target),
            Effect::Save(record) => self.autosave.save(record),
            Effect::Solve(problem) => {
                let started = self.in_background(move || Reply::Solved(problem.solve()));
                return started.err().map(|error| Reply::Failed(error.to_string()));
            }
            Effect::List => {
                let autosave = self.autosave.clone();
                let started = self.in_background(move || Reply::Listed(list(&autosave)));
                return started.err().map(|error| Reply::Listed(Err(error.to_string())));
            }
            Effect::Recall(kind) => return self.autosave.last_settings(kind).map(Reply::Recalled),
            Effect::Open(path, mode) => {
                return Some(Reply::Opened(self.autosave.open(&path), mode));
            }
            Effect::Delete(path) => {
                return Some(match self.autosave.delete(&path) {
                    Ok(was_current) => Reply::Deleted { path, was_current },
                    Err(error) => Reply::Failed(error.to_string()),
                });
            }
        }
        None
    }

    fn in_background(&self, work: impl FnOnce() -> Reply + Send + 'static) -> Result<(), NoThread> {
        let reply = Arc::clone(&self.reply);
        thread::Builder::new().spawn(move || reply(work())).map(drop).map_err(NoThread)
    }
}

fn list(autosave: &Autosave) -> Result<SavedGames, String> {
    let listings = autosave.list().map_err(|error| error.to_string())?;
    Ok(SavedGames::new(listings, SystemTime::now()))
}
