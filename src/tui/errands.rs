//! The work that the [`App`] asks for and cannot do itself: the disk, and anything slow.

use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io, thread};

use super::app::App;
use super::oracle::{Problem, Solution};
use super::screens::Mode;
use crate::save::{self, Autosave, Listing, OpenError, SaveTarget, SavedFile, Warning};
use crate::session::Record;

#[derive(Debug)]
pub enum Request {
    /// Save the games that follow here.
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

pub struct Errands {
    autosave: Autosave,
    reply: Arc<dyn Fn(Reply) + Send + Sync>,
}

impl Errands {
    pub fn start(reply: impl Fn(Reply) + Send + Sync + 'static) -> io::Result<Self> {
        let reply = Arc::new(reply);
        let warn = Arc::clone(&reply);
        Ok(Self { autosave: Autosave::start(move |warning| warn(Reply::Warned(warning)))?, reply })
    }

    /// Does or starts all that the app has asked for.
    pub fn run_all(&self, app: &mut App) {
        while let Some(request) = app.next_request() {
            if let Some(reply) = self.run(request) {
                app.receive(reply);
            }
        }
    }

    /// Waits for the last save, and says where it is unless it has been deleted.
    pub fn finish(&self) -> Option<SavedFile> {
        self.autosave.flush().filter(|kept| kept.path.exists())
    }

    /// Opening and deleting are answered at once, so that the next key meets their result.
    fn run(&self, request: Request) -> Option<Reply> {
        match request {
            Request::SaveIn(target) => self.autosave.begin(target),
            Request::Save(record) => self.autosave.save(record),
            Request::Solve(problem) => {
                return self.in_background(move || Reply::Solved(problem.solve()));
            }
            Request::List => {
                let autosave = self.autosave.clone();
                return self.in_background(move || {
                    autosave.flush();
                    Reply::Listed(save::newest_first().collect())
                });
            }
            Request::Open(path, mode) => {
                self.autosave.flush();
                return Some(Reply::Opened(save::open(&path), mode));
            }
            Request::Delete(path) => return Some(self.delete(path)),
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
