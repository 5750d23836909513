//! What the app asks for and cannot do itself, and the workers that do it.

use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io, thread};

use super::odds_cache::{Problem, Solution};
use crate::launch::Mode;
use crate::save::{self, Autosave, Listing, OpenError, SaveTarget, SavedFile, Warning};
use crate::session::Record;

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
    Open(PathBuf, Mode),
    Delete(PathBuf),
    Solve(Problem),
}

#[derive(Debug)]
pub enum Reply {
    Warned(Warning),
    Listed(Vec<Listing>),
    Opened(Result<(Record, SaveTarget), OpenError>, Mode),
    /// `was_current` says that the file was that of the game being saved.
    Deleted {
        path: PathBuf,
        was_current: bool,
    },
    Solved(Solution),
    Failed(String),
}

pub struct Workers {
    autosave: Autosave,
    reply: Arc<dyn Fn(Reply) + Send + Sync>,
}

impl Workers {
    pub fn start(reply: impl Fn(Reply) + Send + Sync + 'static) -> io::Result<Self> {
        let reply = Arc::new(reply);
        let warn = Arc::clone(&reply);
        Ok(Self { autosave: Autosave::start(move |warning| warn(Reply::Warned(warning)))?, reply })
    }

    /// Waits for the last save, and says where it is unless it has been deleted.
    pub fn finish(&self) -> Option<SavedFile> {
        self.autosave.flush().filter(|kept| kept.path.exists())
    }

    /// Opening and deleting are answered at once, so that the next key meets their result.
    pub fn run(&self, effect: Effect) -> Option<Reply> {
        match effect {
            Effect::Quit | Effect::Interrupt | Effect::Suspend | Effect::Repaint => {}
            Effect::SaveIn(target) => self.autosave.begin(target),
            Effect::Save(record) => self.autosave.save(record),
            Effect::Solve(problem) => {
                return self.in_background(move || Reply::Solved(problem.solve()));
            }
            Effect::List => {
                let autosave = self.autosave.clone();
                return self.in_background(move || {
                    autosave.flush();
                    Reply::Listed(save::newest_first().collect())
                });
            }
            Effect::Open(path, mode) => {
                self.autosave.flush();
                return Some(Reply::Opened(save::open(&path), mode));
            }
            Effect::Delete(path) => return Some(self.delete(path)),
        }
        None
    }

    fn delete(&self, path: PathBuf) -> Reply {
        let was_current = self.autosave.flush().is_some_and(|kept| kept.path == path);
        match fs::remove_file(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Reply::Failed(format!("cannot delete {}: {error}", path.display()))
            }
            _ => Reply::Deleted { path, was_current },
        }
    }

    fn in_background(&self, work: impl FnOnce() -> Reply + Send + 'static) -> Option<Reply> {
        let reply = Arc::clone(&self.reply);
        let thread = thread::Builder::new().spawn(move || reply(work()));
        thread.err().map(|error| Reply::Failed(format!("cannot start a thread: {error}")))
    }
}
