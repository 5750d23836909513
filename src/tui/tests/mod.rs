//! Tests of the full screen: keys in, frames out.

mod contrast;
mod driver;
mod keyboard;
mod looks;
mod past_games;
mod robustness;
mod scenes;
mod setup;
mod twenty_one;
mod wild_west;

use std::time::Duration;

use crossterm::event::{
    KeyCode,
    KeyCode::{Backspace, Down, End, Enter, Esc, Home, Left, Right, Tab, Up},
    KeyEvent, KeyModifiers,
};

pub use driver::Driver;

use super::{
    Speed, Theme,
    message::{Command, Event},
};
use crate::{
    launch::Launch,
    platform::ColourDepth,
    rules::{self, bot::Bot, wild_west::Scoring},
    save::SaveTarget,
    session::{
        DiceSource, Record, Session, twenty_one::Record as Duel, wild_west::Record as Shootout,
    },
    tests::{duel, listed, names, play, table},
};

const PAINTED: Theme = Theme { colours: ColourDepth::TrueColour, ascii: false };
const LINE_ART: Theme = Theme { colours: ColourDepth::Ansi16, ascii: false };
const REAL_DICE: DiceSource = DiceSource::Real(Vec::new());
const SAMPLE_ANSWERS: &str = "PRRRRRRPRRRxxRPR";

fn sample() -> Duel {
    duel(None, listed(&[6, 1, 3, 4, 3, 1, 6, 2, 4, 4, 4]))
}

fn seeded_table(players: usize) -> Shootout {
    table(players, DiceSource::Seed(77))
}

fn friends(players: &[&str], lives: u8, dice: DiceSource) -> Shootout {
    let mut game = table(players.len(), dice);
    game.settings.names = names(players);
    game.settings.rules = rules::wild_west::Rules::new(lives, Scoring::Sum).unwrap();
    game
}

fn in_turns(mut game: Shootout) -> Shootout {
    game.settings.takes_turns = true;
    game
}

fn between(players: [&str; 2], mut game: Duel) -> Duel {
    game.settings.names = players.map(|name| name.parse().unwrap());
    game
}

fn at_menu() -> Driver {
    Driver::new(Launch::Menu, Speed::Normal)
}

fn in_duel(game: Duel) -> Driver {
    Driver::new(play(&Record::TwentyOne(game)), Speed::Normal)
}

fn in_shootout(game: Shootout) -> Driver {
    Driver::new(play(&Session::begin(Record::WildWest(game)).record()), Speed::Normal)
}

fn control(letter: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
}
