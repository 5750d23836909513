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

pub use {game::Game, help::Help, menu::Menu, setup::Setup, shared::Shared};

use super::keys::{self, Action, Binding};
use super::{Speed, message::Command, prelude::*};
use crate::session::{GameKind, Record, Settings};
use {help::Topic, past_games::PastGames, standings::Standings};

pub enum Screen {
    Menu(Menu),
    Setup(Box<Setup>),
    PastGames(PastGames),
    Standings(Standings),
    Game(Box<Game>),
}

impl Screen {
    /// The keys that work now, the most useful first.
    pub fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        match self {
            Self::Menu(menu) => menu.bindings(shared),
            Self::Setup(setup) => setup.bindings(),
            Self::PastGames(list) => list.bindings(&shared.folder),
            Self::Standings(_) => keys::READING.into(),
            Self::Game(game) => game.bindings(),
        }
    }

    /// `body` is where the screen is drawn, which tells how far a page scrolls.
    pub fn act(&mut self, action: Action, body: Rect, shared: &mut Shared) {
        match self {
            Self::Menu(menu) => menu.act(action, shared),
            Self::Standings(standings) => standings.act(action, body, shared),
            Self::Setup(setup) => setup.act(action, shared),
            Self::PastGames(list) => list.act(action, body, shared),
            Self::Game(game) => game.act(action, body, shared),
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration, shared: &mut Shared) {
        match self {
            Self::Menu(menu) => menu.advance(elapsed, shared),
            Self::PastGames(list) => list.advance(elapsed),
            Self::Setup(_) | Self::Standings(_) => {}
            Self::Game(game) => game.advance(elapsed, shared),
        }
    }

    pub fn next_tick(&self, speed: Speed) -> Option<Duration> {
        match self {
            Self::Menu(menu) => menu.next_tick(speed),
            Self::PastGames(list) => list.next_tick(),
            Self::Setup(_) | Self::Standings(_) => None,
            Self::Game(game) => game.next_tick(speed),
        }
    }

    pub fn draw(&self, frame: &mut Frame, header: Rect, body: Rect, shared: &Shared) {
        match self {
            Self::Menu(menu) => menu.draw(frame, header.union(body), shared),
            Self::Setup(setup) => setup.draw(frame, header, body, shared),
            Self::PastGames(list) => list.draw(frame, header, body, shared),
            Self::Standings(standings) => standings.draw(frame, header, body, shared),
            Self::Game(game) => game.draw(frame, header, body, shared),
        }
    }

    /// The game that is on show or under the cursor.
    pub fn game<'a>(&'a self, shared: &'a Shared) -> Option<&'a Record> {
        match self {
            Self::Game(game) => Some(&game.record),
            Self::PastGames(list) => list.selected(&shared.folder)?.game.as_ref().ok(),
            _ => None,
        }
    }

    /// What the help explains besides the keys.
    pub fn topics(&self) -> Vec<Topic> {
        let rules =
            |game: Settings| Topic { title: game.kind().title(), text: game.instructions() };
        match self {
            Self::Setup(setup) => vec![rules(setup.settings.clone())],
            Self::Game(game) => vec![rules(game.record.settings())],
            _ => GameKind::value_variants()
                .iter()
                .map(|&kind| rules(Settings::usual(kind)))
                .collect(),
        }
    }
}
