//! The screens: state, keys and layout. Each turns actions into changes of its own, and orders the
//! effects that those cause.

mod confirmation;
pub mod context;
pub mod game;
pub mod help;
pub mod menu;
pub mod past_games;
pub mod setup;
pub mod standings;

use std::time::Duration;

use clap::ValueEnum;
use context::{Caches, Context, Preferences};
use game::GameScreen;
use help::Topic;
use menu::MenuScreen;
use past_games::PastGamesScreen;
use ratatui::{Frame, layout::Rect};
use setup::SetupScreen;
use standings::StandingsScreen;

use super::{action::Action, binding::Binding, keys, speed::Speed};
use crate::{
    session::{GameKind, Settings},
    standings::{POINTS_RULE, PRACTICE_RULE, WHAT_COUNTS},
};

const TO_WIN: &str =
    "The percentage by each player is their exact chance to win the game from here.";
const BEST_PLAY: &str = " It assumes that people play their best.";
const EACH_THROW: &str = " It changes as the dice land.";
const PLACES: &str = "\"Out in\" is the round in which a player lost their last life. \
The little chart shows their lives from the first round to the last.";
const HOW_TO_MERGE: &str = "\
Both games are added up. Most points come first, and then most stars.
A star is a win. Practice earns none once two people have played each other.
To merge two spellings of a name, rename one to the other.
In a shell, saloon rename OLD NEW does the same.";

/// The screen that the app is on. The help is none of these, since it lies over one.
pub enum CurrentScreen {
    Menu(MenuScreen),
    Setup(Box<SetupScreen>),
    PastGames(PastGamesScreen),
    Standings(StandingsScreen),
    Game(Box<GameScreen>),
}

/// What every screen does. Only `act` and `draw` have no default.
pub trait Screen {
    /// The keys that work now, the most useful first. By default they scroll, and go back.
    fn bindings(&self, _caches: &Caches) -> Vec<Binding> {
        vec![keys::BACK, keys::SCROLL, keys::PAGE, keys::ENDS]
    }

    /// `body` is where it is drawn, which tells how far it scrolls.
    fn act(&mut self, action: Action, body: Rect, context: &mut Context);

    /// Whether the keys go into a text field.
    fn is_typing(&self) -> bool {
        false
    }

    /// Comes only while it [is typing](Self::is_typing).
    fn paste(&mut self, _text: &str) {}

    /// Lets time pass. The app calls this after every event, so that whatever is due happens at once.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) {}

    /// How long until something moves.
    fn next_tick(&self, _speed: Speed) -> Option<Duration> {
        None
    }

    fn draw(
        &self,
        frame: &mut Frame,
        header: Rect,
        body: Rect,
        preferences: Preferences,
        caches: &Caches,
    );
}

impl CurrentScreen {
    pub fn get(&self) -> &dyn Screen {
        match self {
            Self::Menu(menu) => menu,
            Self::Setup(setup) => &**setup,
            Self::PastGames(list) => list,
            Self::Standings(standings) => standings,
            Self::Game(game) => &**game,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Menu(menu) => menu,
            Self::Setup(setup) => &mut **setup,
            Self::PastGames(list) => list,
            Self::Standings(standings) => standings,
            Self::Game(game) => &mut **game,
        }
    }

    /// What the help tells, besides the keys.
    pub fn topics(&self) -> Vec<Topic> {
        let rules = |settings: &Settings| (settings.kind().title(), settings.instructions());
        let points = || ("Points", format!("{POINTS_RULE}\n{PRACTICE_RULE}"));
        match self {
            Self::Setup(setup) => vec![rules(&setup.settings)],
            Self::Game(game) if game.shows_its_result() => {
                let mut topics = vec![rules(&game.session().settings()), points()];
                if game.session().kind() == GameKind::WildWest {
                    topics.push(("Places", PLACES.to_owned()));
                }
                topics
            }
            Self::Game(game) => {
                let has_choices = game.session().kind() == GameKind::TwentyOne;
                let to_win = TO_WIN.to_owned() + if has_choices { BEST_PLAY } else { EACH_THROW };
                vec![rules(&game.session().settings()), ("To win", to_win)]
            }
            Self::Standings(_) => {
                vec![points(), ("Standings", format!("{WHAT_COUNTS}\n{HOW_TO_MERGE}"))]
            }
            _ => GameKind::value_variants()
                .iter()
                .map(|&kind| rules(&Settings::usual(kind)))
                .collect(),
        }
    }
}
