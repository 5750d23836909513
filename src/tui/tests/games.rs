//! The games and the themes that the tests start from.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::driver::Driver;
use crate::{
    launch::Launch,
    platform::ColourDepth,
    rules,
    rules::wild_west::Scoring,
    session::{DiceSource, Record, Session, TwentyOneRecord, WildWestRecord},
    tests::{duel, listed, names, play, shootout},
    tui::{paint::Theme, speed::Speed},
};

pub const PAINTED: Theme = Theme { colours: ColourDepth::TrueColour, ascii: false };
pub const LINE_ART: Theme = Theme { colours: ColourDepth::Ansi16, ascii: false };
pub const REAL_DICE: DiceSource = DiceSource::Real(Vec::new());
pub const SAMPLE_ANSWERS: &str = "PRRRRRRPRRRxxRPR";

pub const PARTY: [&str; 16] = [
    "Alexandra",
    "Ben",
    "Chidi",
    "Dana",
    "Emil",
    "Francisco",
    "Gus",
    "Hana",
    "Ivan",
    "Josephine",
    "Kai",
    "Lena",
    "Maximilian",
    "Noor",
    "Olga",
    "Pedro",
];

pub fn sample() -> TwentyOneRecord {
    duel(None, listed(&[6, 1, 3, 4, 3, 1, 6, 2, 4, 4, 4]))
}

pub fn seeded_shootout(players: usize) -> WildWestRecord {
    shootout(players, DiceSource::Seed(77))
}

pub fn friends(players: &[&str], lives: u8, dice: DiceSource) -> WildWestRecord {
    let mut game = shootout(players.len(), dice);
    game.settings.names = names(players);
    game.settings.rules = rules::wild_west::Rules::new(lives, Scoring::Sum).unwrap();
    game
}

pub fn in_turns(mut game: WildWestRecord) -> WildWestRecord {
    game.settings.takes_turns = true;
    game
}

pub fn between(players: [&str; 2], mut game: TwentyOneRecord) -> TwentyOneRecord {
    game.settings.names = players.map(|name| name.parse().unwrap());
    game
}

pub fn at_menu() -> Driver {
    Driver::new(Launch::Menu, Speed::Normal)
}

pub fn in_duel(game: TwentyOneRecord) -> Driver {
    Driver::new(play(&Record::TwentyOne(game)), Speed::Normal)
}

pub fn in_shootout(game: WildWestRecord) -> Driver {
    Driver::new(play(&Session::begin(Record::WildWest(game)).record()), Speed::Normal)
}

pub fn control(letter: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
}
