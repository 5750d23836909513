//! The screens, and what the app expects of one.

mod help;
mod menu;
mod past_games;
mod setup;
mod twenty_one;
mod wild_west;

use std::{path::PathBuf, time::Duration};

use ratatui::Frame;

pub use {help::Help, menu::Menu, past_games::PastGames, setup::Setup};

use super::keys::{Action, Binding};
use super::{context::Context, oracle::Problem, widgets::chrome::Heading};
use crate::session::Record;
use crate::session::settings::{HouseRules, Settings};

/// Whether a game is played on, or only watched again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Live,
    Replay,
}

/// Where a screen sends the user.
#[derive(Debug)]
pub enum Go {
    Menu,
    Setup(Settings),
    PastGames,
    /// To a new game, with a new file.
    Start(Record),
    /// To the current game, as this record has it.
    Continue(Record),
    Open(PathBuf, Mode),
    Delete(PathBuf),
}

pub trait Screen {
    /// The keys that work now, the most useful first.
    fn bindings(&self, context: &Context) -> Vec<Binding>;

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go>;

    fn heading(&self, context: &Context) -> Heading;

    /// Draws in the context's `body`.
    fn draw(&self, frame: &mut Frame, context: &Context);

    /// The game whose rules the help explains. Without one it explains them all.
    fn house(&self) -> Option<HouseRules> {
        None
    }

    /// Whether a text field has the focus.
    fn is_typing(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str) {}

    fn tick(&mut self, _elapsed: Duration, _context: &Context) {}

    fn next_tick(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// The game, if it has changed since this was last called.
    fn take_unsaved(&mut self) -> Option<Record> {
        None
    }

    /// Odds that the screen would show, and that the oracle does not have.
    fn unsolved(&self, _context: &Context) -> Option<Problem> {
        None
    }

    fn lists_saved_games(&self) -> bool {
        false
    }
}

pub fn game(record: Record, mode: Mode, context: &Context) -> Box<dyn Screen> {
    match record {
        Record::TwentyOne(record) => Box::new(twenty_one::TwentyOne::new(record, mode)),
        Record::WildWest(record) => Box::new(wild_west::WildWest::new(record, mode, context.speed)),
    }
}
