//! The screens: state, keys and layout. Each turns actions into changes of its own, and orders the
//! commands that those cause.

mod game;
mod help;
mod menu;
mod past_games;
mod setup;
mod shared;
mod standings;

use std::time::Duration;

use clap::ValueEnum;

pub use game::Game;
pub use help::Help;
pub use menu::Menu;
pub use setup::Setup;
pub use shared::Shared;

use super::{
    Speed,
    keys::{self, Action, Binding},
    message::Command,
    prelude::*,
};
use crate::{
    session::{GameKind, Record, Settings},
    standings::{RENAME_HINT, WHAT_COUNTS},
};
use help::Topic;
use past_games::PastGames;
use standings::Standings;

pub enum Screen {
    Menu(Menu),
    Setup(Box<Setup>),
    PastGames(PastGames),
    Standings(Standings),
    Game(Box<Game>),
}

/// What every screen does. A page that is only read needs no more than `act` and `draw`.
pub trait Page {
    /// The keys that work now, the most useful first.
    fn bindings(&self, _shared: &Shared) -> Vec<Binding> {
        vec![keys::BACK, keys::SCROLL, keys::PAGE, keys::ENDS]
    }

    /// `body` is where the page is drawn, which tells how far it scrolls.
    fn act(&mut self, action: Action, body: Rect, shared: &mut Shared);

    /// Lets time pass.
    fn advance(&mut self, _elapsed: Duration, _shared: &mut Shared) {}

    /// How long until something moves.
    fn next_tick(&self, _speed: Speed) -> Option<Duration> {
        None
    }

    fn draw(&self, frame: &mut Frame, header: Rect, body: Rect, shared: &Shared);
}

impl Screen {
    pub fn page(&self) -> &dyn Page {
        match self {
            Self::Menu(menu) => menu,
            Self::Setup(setup) => &**setup,
            Self::PastGames(list) => list,
            Self::Standings(standings) => standings,
            Self::Game(game) => &**game,
        }
    }

    pub fn page_mut(&mut self) -> &mut dyn Page {
        match self {
            Self::Menu(menu) => menu,
            Self::Setup(setup) => &mut **setup,
            Self::PastGames(list) => list,
            Self::Standings(standings) => standings,
            Self::Game(game) => &mut **game,
        }
    }

    /// The game that is on show or under the cursor.
    pub fn game<'a>(&'a self, shared: &'a Shared) -> Option<&'a Record> {
        match self {
            Self::Game(game) => Some(&game.record),
            Self::PastGames(list) => list.selected(shared)?.game.as_ref().ok(),
            _ => None,
        }
    }

    /// What the help tells, besides the keys.
    pub fn topics(&self) -> Vec<Topic> {
        let rules = |table: &Settings| (table.kind().title(), table.instructions());
        match self {
            Self::Setup(setup) => vec![rules(&setup.settings)],
            Self::Game(game) => vec![rules(&game.record.settings())],
            Self::Standings(_) => vec![("Standings", format!("{WHAT_COUNTS}\n{RENAME_HINT}"))],
            _ => GameKind::value_variants()
                .iter()
                .map(|&kind| rules(&Settings::usual(kind)))
                .collect(),
        }
    }
}
