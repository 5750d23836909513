//! All that passes between the app and the world.

use std::{
    io,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use crossterm::event::KeyEvent;
use ratatui::layout::Size;

use super::odds_cache::{Problem, Solution};
use crate::{
    platform::{Ending, Signal},
    save::{Listing, OpenError, SaveTarget, Warning},
    session::{GameKind, Record, Session},
    standings::{Period, Standings},
};

/// Something that happens to the app.
pub enum Event {
    Key(KeyEvent),
    Paste(String),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
    Warned(Warning),

    // The answers to commands.
    Scanned(Result<SavedGames, String>),
    Solved(Solution),
    Recalled(GameKind, Option<Record>),
    Opened(Box<Result<(Session, SaveTarget), OpenError>>, Mode),
    /// `true` if the file was that of the game being saved.
    Deleted(io::Result<bool>, PathBuf),
}

/// Something that the app wants done, and cannot do itself.
pub enum Command {
    Quit,
    Interrupt,
    Suspend,
    Repaint,
    /// Where later saves go.
    SaveIn(SaveTarget),
    Save(Record),
    /// Read the state folder.
    Scan,
    Solve(Problem),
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

/// The state folder, newest game first, and the standings that it makes.
pub struct SavedGames {
    pub listings: Vec<Listing>,
    pub tonight: Standings,
    pub all_time: Standings,
}

impl SavedGames {
    pub fn new(listings: Vec<Listing>, now: SystemTime) -> Self {
        let standings = |period| Standings::new(&listings, period, now);
        Self { tonight: standings(Period::Tonight), all_time: standings(Period::AllTime), listings }
    }
}

/// What other threads send the event loop. One channel carries it all, so waiting costs nothing.
pub enum Message {
    Signal(Signal),
    Event(Event),
    /// A frame was skipped, and the terminal has now caught up.
    ReadyForFrame,
}

impl From<Ending> for Message {
    fn from(ending: Ending) -> Self {
        Self::Signal(Signal::End(ending))
    }
}
