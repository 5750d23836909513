//! All that passes between the app and the world.

use std::{io, path::PathBuf, time::Duration};

use crossterm::event::KeyEvent;
use ratatui::layout::Size;

use super::{
    action::{Action, Mode},
    folder_cache::{SavedGames, ScanNumber},
    odds_cache::{AnyProblem, AnySolution},
};
use crate::{
    people::Merging,
    platform::{Signal, Termination},
    save::{News, OpenError, RenameError, RenameReport, SaveTarget},
    session::{GameKind, GameToSave, Record, Rename, Session},
};

/// Something that happens to the app.
pub enum AppEvent {
    Key(KeyEvent),
    Paste(String),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
    /// The program has been stopped, or has been asked to paint afresh.
    Repainted,
    FromStore(News),

    // The answers to effects.
    Scanned(ScanNumber, Box<Result<SavedGames, String>>),
    Solved(AnySolution),
    Recalled(GameKind, Option<Record>),
    TallyCounted([u32; 2]),
    Peeked(Result<Record, OpenError>),
    Opened(Box<Result<(Session, SaveTarget), OpenError>>, Mode),
    ReadBack(Option<Record>, Option<Action>),
    Deleted(io::Result<()>, PathBuf),
    RenameDone(Result<RenameReport, RenameError>),
}

/// Something that the app wants done, and cannot do itself. The event loop carries it out.
pub enum Effect {
    Quit,
    Interrupt,
    Suspend,
    Repaint,
    /// Where later saves go.
    SaveIn(SaveTarget),
    Save(GameToSave),
    /// Read the live game as it is saved, before any action that needs its names.
    ReadBack(Option<Action>),
    /// Read the state folder.
    Scan(ScanNumber),
    Solve(AnyProblem),
    /// Find the newest game of this kind.
    Recall(GameKind),
    /// Count the score of the match that this new duel is saved with.
    CountTally(Box<Record>),
    /// Read a game as it is now, to set up another like it.
    Peek(PathBuf),
    Open(PathBuf, Mode),
    Delete(PathBuf),
    /// In all the saved games.
    Rename(Rename, Merging),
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
