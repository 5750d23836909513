//! All that passes between the app and the world.

use std::{io, path::PathBuf, time::Duration};

use crossterm::event::KeyEvent;
use ratatui::layout::Size;

use super::{
    folder_cache::{SavedGames, ScanNumber},
    odds_cache::{AnyProblem, AnySolution},
};
use crate::{
    platform::{Signal, Termination},
    save::{OpenError, SaveTarget, Warning},
    session::{GameKind, Record, Session},
};

/// Something that happens to the app.
pub enum AppEvent {
    Key(KeyEvent),
    Paste(String),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
    Warned(Warning),

    // The answers to effects.
    Scanned(ScanNumber, Result<SavedGames, String>),
    Solved(AnySolution),
    Recalled(GameKind, Option<Record>),
    Opened(Box<Result<(Session, SaveTarget), OpenError>>, Mode),
    /// `true` if the file was that of the game being saved.
    Deleted(io::Result<bool>, PathBuf),
}

/// Something that the app wants done, and cannot do itself. The event loop carries it out.
pub enum Effect {
    Quit,
    Interrupt,
    Suspend,
    Repaint,
    /// Where later saves go.
    SaveIn(SaveTarget),
    Save(Record),
    /// Read the state folder.
    Scan(ScanNumber),
    Solve(AnyProblem),
    /// Find the newest game of this kind.
    Recall(GameKind),
    Open(PathBuf, Mode),
    Delete(PathBuf),
}

/// Whether a game is played on, or only watched again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Live,
    Replay,
}

/// What other threads send the event loop. One channel carries it all, so waiting costs nothing.
pub enum Message {
    Signal(Signal),
    Event(AppEvent),
    /// A frame was skipped, and the terminal has now caught up.
    ReadyForFrame,
}

impl From<Termination> for Message {
    fn from(termination: Termination) -> Self {
        Self::Signal(Signal::End(termination))
    }
}
