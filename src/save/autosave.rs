//! Saves games on a thread of its own, so that a slow disk never holds up a key.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fmt, io, thread};

use super::{SaveTarget, file::WriteError};
use crate::session::Record;

/// Something about saving that the player should hear.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("this game is not being saved: {0}")]
    NotSaved(WriteError),
    #[error("something else changed this game's file, so it is now saved in {}", .0.display())]
    Moved(PathBuf),
}

/// A game that is safe on the disk. It is displayed as the advice on how to get it back.
#[derive(Clone, Debug)]
pub struct SavedFile {
    pub path: PathBuf,
    is_over: bool,
}

impl fmt::Display for SavedFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice =
            if self.is_over { "To see it again: saloon replay" } else { "To go on: saloon resume" };
        let path = self.path.to_string_lossy();
        let dashes = if path.starts_with('-') { " --" } else { "" };
        let is_bare =
            |c: char| c.is_alphanumeric() || "-_.:/".contains(c) || c == std::path::MAIN_SEPARATOR;
        if path.chars().all(is_bare) {
            write!(f, "{advice}{dashes} {path}")
        } else {
            write!(f, "{advice}{dashes} '{}'", path.replace('\'', r"'\''"))
        }
    }
}

enum Order {
    Begin(SaveTarget),
    Save(Record),
    Flush(Sender<Option<SavedFile>>),
}

/// A handle on the thread that saves.
#[derive(Clone)]
pub struct Autosave(Sender<Order>);

impl Autosave {
    pub fn start(warn: impl Fn(Warning) + Send + 'static) -> io::Result<Self> {
        let (sender, orders) = mpsc::channel();
        thread::Builder::new().spawn(move || serve(&orders, warn))?;
        Ok(Self(sender))
    }

    /// Names the target for the saves that follow. Until then they go nowhere.
    pub fn begin(&self, target: SaveTarget) {
        let _ = self.0.send(Order::Begin(target));
    }

    pub fn save(&self, record: Record) {
        let _ = self.0.send(Order::Save(record));
    }

    /// Waits until all saves are done, and says where the latest one is if it succeeded.
    pub fn flush(&self) -> Option<SavedFile> {
        let (sender, reply) = mpsc::channel();
        self.0.send(Order::Flush(sender)).ok()?;
        reply.recv().ok()?
    }
}

fn serve(orders: &Receiver<Order>, warn: impl Fn(Warning)) {
    let (mut target, mut kept, mut has_warned) = (None, None, false);
    while let Ok(first) = orders.recv() {
        let mut waiting =
            [first].into_iter().chain(orders.try_iter()).collect::<Vec<_>>().into_iter().peekable();
        while let Some(order) = waiting.next() {
            match (order, &mut target) {
                (Order::Begin(next), _) => target = Some(next),
                (Order::Flush(reply), _) => drop(reply.send(kept.clone())),
                // A game that outruns the disk needs only its newest state.
                (Order::Save(_), _) if matches!(waiting.peek(), Some(Order::Save(_))) => {}
                (Order::Save(_), None) => {}
                (Order::Save(record), Some(target)) => match write(target, &record, &warn) {
                    Ok(written) => (kept, has_warned) = (written, false),
                    Err(error) => {
                        kept = None;
                        if !std::mem::replace(&mut has_warned, true) {
                            warn(Warning::NotSaved(error));
                        }
                    }
                },
            }
        }
    }
}

fn write(
    target: &mut SaveTarget,
    record: &Record,
    warn: impl Fn(Warning),
) -> Result<Option<SavedFile>, WriteError> {
    let before = target.file().map(PathBuf::from);
    target.write(record)?;
    let kept = target
        .file()
        .map(|path| SavedFile { path: path.to_owned(), is_over: record.outcome().is_some() });
    if let (Some(before), Some(kept)) = (before, &kept)
        && before != kept.path
    {
        warn(Warning::Moved(kept.path.clone()));
    }
    Ok(kept)
}
