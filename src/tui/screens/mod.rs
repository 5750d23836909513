//! The screens. Each turns actions into changes of its own, or into a [`Request`] to the app.

mod help;
mod menu;
mod past_games;
mod playback;
mod setup;
mod standings;
mod state_folder;
mod twenty_one;
mod wild_west;

use std::time::Duration;

use ratatui::{Frame, layout::Rect};

pub use {help::Help, menu::Menu, setup::Setup};

use super::keys::{self, Action, Binding};
use super::{Speed, Theme, effects::Effect, odds_cache::OddsCache, widgets::chrome::Header};
use crate::launch::Mode;
use crate::session::settings::{HouseRules, Settings};
use crate::session::{GameKind, Record};
use {past_games::PastGames, playback::Game, standings::Standings};
use {state_folder::StateFolder, twenty_one::TwentyOne, wild_west::WildWest};

pub enum Screen {
    Menu(Menu),
    Setup(Setup),
    PastGames(PastGames),
    Standings(Standings),
    TwentyOne(TwentyOne),
    WildWest(WildWest),
}

/// What outlasts a screen. Screens read it, and only the app changes it.
pub struct Shared {
    pub theme: Theme,
    pub speed: Speed,
    pub show_odds: bool,
    pub odds: OddsCache,
    pub folder: StateFolder,
}

impl Shared {
    pub fn new(theme: Theme, speed: Speed) -> Self {
        let (odds, folder) = Default::default();
        Self { theme, speed, show_odds: true, odds, folder }
    }
}

/// What a screen asks of the app.
#[derive(Debug)]
pub enum Request {
    Menu,
    PastGames,
    Standings,
    /// The setup of a game, on the table at which it was last played.
    Setup(GameKind),
    SetupOn(Settings),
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

    /// The keys that work now, the most useful first.
    pub fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        match self {
            Self::Menu(menu) => menu.bindings(&shared.folder),
            Self::Setup(setup) => setup.bindings(),
            Self::PastGames(list) => list.bindings(&shared.folder),
            Self::Standings(_) => keys::READING.into(),
            Self::TwentyOne(game) => game.bindings(),
            Self::WildWest(game) => game.bindings(),
        }
    }

    /// `area` is where the screen is drawn, which tells how far a page scrolls.
    pub fn act(&mut self, action: Action, area: Rect, shared: &Shared) -> Option<Request> {
        match self {
            Self::Menu(menu) => menu.act(action, &shared.folder),
            Self::Setup(setup) => setup.act(action, shared.speed),
            Self::PastGames(list) => list.act(action, area, shared),
            Self::Standings(standings) => standings.act(action, area, shared),
            Self::TwentyOne(game) => game.act(action, area, shared),
            Self::WildWest(game) => game.act(action, area, shared),
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration, shared: &Shared) {
        match self {
            Self::Menu(menu) => menu.advance(elapsed, shared),
            Self::PastGames(list) => list.advance(elapsed),
            Self::Setup(_) | Self::Standings(_) => {}
            Self::TwentyOne(game) => game.advance(elapsed, shared.speed),
            Self::WildWest(game) => game.advance(elapsed, shared.speed),
        }
    }

    /// What the screen now needs from the workers.
    pub fn needs(&mut self, shared: &Shared) -> Vec<Effect> {
        match self {
            Self::Menu(_) | Self::PastGames(_) | Self::Standings(_) => {
                if shared.folder.is_stale() {
                    vec![Effect::List]
                } else {
                    Vec::new()
                }
            }
            Self::Setup(setup) => Vec::from_iter(setup.unsolved(&shared.odds)),
            Self::TwentyOne(game) => game.needs(shared),
            Self::WildWest(game) => game.needs(shared),
        }
    }

    pub fn next_tick(&self, speed: Speed) -> Option<Duration> {
        match self {
            Self::Menu(menu) => menu.next_tick(speed),
            Self::PastGames(list) => list.next_tick(),
            _ => self.game()?.next_tick(speed),
        }
    }

    pub fn header(&self, area: Rect, shared: &Shared) -> Header {
        match self {
            Self::Menu(_) => Header::default(),
            Self::Setup(setup) => Header::new(setup.kind().title(), "New game"),
            Self::PastGames(_) => PastGames::header(&shared.folder),
            Self::Standings(_) => Header::new("Standings", "Games won, of those played"),
            Self::TwentyOne(game) => game.header(shared),
            Self::WildWest(game) => game.header(area, shared),
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        match self {
            Self::Menu(menu) => menu.draw(frame, area, shared),
            Self::Setup(setup) => setup.draw(frame, area, shared),
            Self::PastGames(list) => list.draw(frame, area, shared),
            Self::Standings(standings) => standings.draw(frame, area, shared),
            Self::TwentyOne(game) => game.draw(frame, area, shared),
            Self::WildWest(game) => game.draw(frame, area, shared),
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
            Self::Menu(_) | Self::Setup(_) | Self::PastGames(_) | Self::Standings(_) => None,
        }
    }

    fn game(&self) -> Option<&dyn Game> {
        match self {
            Self::TwentyOne(game) => Some(game),
            Self::WildWest(game) => Some(game),
            Self::Menu(_) | Self::Setup(_) | Self::PastGames(_) | Self::Standings(_) => None,
        }
    }
}
