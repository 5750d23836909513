//! What the user asked for, checked and ready for either front end.

use crate::rules::{bot::Bot, twenty_one, wild_west};
use crate::save::SaveTarget;
use crate::session::{GameKind, Record, dice_source::DiceSource};
use crate::text::{Named, counted};

/// What a front end does first.
#[derive(Debug)]
pub enum Launch {
    Menu,
    /// Ask who is playing, and then start.
    Setup(Plan, SaveTarget),
    /// Start a game, or go on with one.
    Play(Record, SaveTarget),
    Replay(Record),
}

/// A game that lacks only its players.
#[derive(Clone, Debug)]
pub struct Plan {
    pub game: House,
    /// `None` asks for a fresh seed.
    pub dice: Option<DiceSource>,
}

impl Plan {
    pub fn usual(kind: GameKind) -> Self {
        Self { game: House::usual(kind), dice: None }
    }
}

/// A game as this house plays it.
#[derive(Clone, Copy, Debug)]
pub enum House {
    TwentyOne(twenty_one::Rules, Option<Bot>),
    WildWest(wild_west::Rules),
}

impl House {
    pub fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::TwentyOne => Self::TwentyOne(twenty_one::Rules::default(), None),
            GameKind::WildWest => Self::WildWest(wild_west::Rules::default()),
        }
    }

    pub fn of(record: &Record) -> Self {
        match record {
            Record::TwentyOne(record) => {
                Self::TwentyOne(record.rules, record.opponent.map(|opponent| opponent.bot))
            }
            Record::WildWest(record) => Self::WildWest(record.rules),
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::TwentyOne(..) => GameKind::TwentyOne,
            Self::WildWest(_) => GameKind::WildWest,
        }
    }

    /// The rules for a newcomer, in a few short lines.
    pub fn instructions(self) -> String {
        match self {
            Self::TwentyOne(rules, _) => include_str!("../assets/twenty-one.txt")
                .replace("{target}", &rules.target().to_string())
                .replace("{passes}", &counted(rules.passes().into(), "pass", "passes")),
            Self::WildWest(rules) => include_str!("../assets/wild-west.txt")
                .replace("{lives}", &counted(rules.lives().into(), "life", "lives"))
                .replace("{scoring}", rules.scoring().about()),
        }
    }
}
