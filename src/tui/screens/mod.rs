//! The screens. Each turns actions into changes of its own, or into a [`Request`] to the app.

mod help;
mod menu;
mod past_games;
mod playback;
mod saved_games;
mod setup;
mod twenty_one;
mod wild_west;

use std::time::Duration;

use ratatui::{Frame, layout::Rect};

pub use {help::Help, menu::Menu, past_games::PastGames, saved_games::SavedGames, setup::Setup};

use super::keys::{Action, Binding};
use super::{Speed, effects::Effect, odds_cache::OddsCache, widgets::chrome::Heading};
use crate::launch::Mode;
use crate::session::Record;
use crate::session::settings::{HouseRules, Settings};
use {playback::Game, twenty_one::TwentyOne, wild_west::WildWest};

#[expect(clippy::large_enum_variant, reason = "there are never more than two screens")]
pub enum Screen {
    Menu(Menu),
    Setup(Setup),
    PastGames(PastGames),
    TwentyOne(TwentyOne),
    WildWest(WildWest),
}

/// What outlasts a screen. Screens read it, and only the app changes it.
pub struct Shared {
    pub speed: Speed,
    pub show_odds: bool,
    pub odds: OddsCache,
    pub saved: SavedGames,
}

impl Shared {
    pub fn new(speed: Speed) -> Self {
        Self { speed, show_odds: true, odds: OddsCache::default(), saved: SavedGames::Unread }
    }
}

/// What a screen asks of the app.
#[derive(Debug)]
pub enum Request {
    Menu,
    PastGames,
    Setup(Settings),
    Start(Settings),
    /// The game after this one, at the same table.
    Rematch(Record),
    /// Back to the game that was left for the menu.
    Continue,
    Speed(Speed),
    Notice(String),
    Effect(Effect),
}

impl Screen {
    pub fn of_game(record: Record, mode: Mode, speed: Speed) -> Self {
        match record {
            Record::TwentyOne(record) => Self::TwentyOne(TwentyOne::new(record, mode)),
            Record::WildWest(record) => Self::WildWest(WildWest::new(record, mode, speed)),
        }
    }

    pub fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        match self {
            Self::Menu(menu) => menu.bindings(&shared.saved),
            Self::Setup(setup) => setup.bindings(),
            Self::PastGames(list) => list.bindings(&shared.saved),
            Self::TwentyOne(game) => game.bindings(),
            Self::WildWest(game) => game.bindings(),
        }
    }

    /// `area` is where the screen is drawn, which tells how far a page scrolls.
    pub fn act(&mut self, action: Action, area: Rect, shared: &Shared) -> Option<Request> {
        match self {
            Self::Menu(menu) => menu.act(action, &shared.saved),
            Self::Setup(setup) => setup.act(action, shared.speed),
            Self::PastGames(list) => list.act(action, area, &shared.saved),
            Self::TwentyOne(game) => game.act(action, area, shared),
            Self::WildWest(game) => game.act(action, area, shared),
        }
    }

    pub fn tick(&mut self, elapsed: Duration, shared: &Shared) -> Vec<Effect> {
        self.game_mut().map(|game| game.tick(elapsed, shared)).unwrap_or_default()
    }

    pub fn next_tick(&self, speed: Speed) -> Option<Duration> {
        self.game()?.next_tick(speed)
    }

    pub fn heading(&self, area: Rect, shared: &Shared) -> Heading {
        match self {
            Self::Menu(_) => Heading::default(),
            Self::Setup(setup) => setup.heading(),
            Self::PastGames(list) => list.heading(&shared.saved),
            Self::TwentyOne(game) => twenty_one::view::heading(game, area, shared),
            Self::WildWest(game) => wild_west::view::heading(game, area, shared),
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        match self {
            Self::Menu(menu) => menu.draw(frame, area, &shared.saved),
            Self::Setup(setup) => setup.draw(frame, area, shared),
            Self::PastGames(list) => list.draw(frame, area, &shared.saved),
            Self::TwentyOne(game) => twenty_one::view::draw(game, frame.buffer_mut(), area, shared),
            Self::WildWest(game) => wild_west::view::draw(game, frame.buffer_mut(), area, shared),
        }
    }

    /// The rules that the help explains. Without any, it explains both games.
    pub fn rules(&self) -> Option<HouseRules> {
        match self {
            Self::Setup(setup) => Some(setup.rules()),
            _ => Some(self.game()?.record().rules()),
        }
    }

    /// The game on this screen, unless it is only a replay.
    pub fn live_game(&self) -> Option<&dyn Game> {
        self.game().filter(|game| game.playback().mode == Mode::Live)
    }

    pub fn game_mut(&mut self) -> Option<&mut dyn Game> {
        match self {
            Self::TwentyOne(game) => Some(game),
            Self::WildWest(game) => Some(game),
            _ => None,
        }
    }

    fn game(&self) -> Option<&dyn Game> {
        match self {
            Self::TwentyOne(game) => Some(game),
            Self::WildWest(game) => Some(game),
            _ => None,
        }
    }
}
