//! What the user asked for, checked and ready for either front end.

use crate::rules::{bot::Bot, twenty_one, wild_west};
use crate::save::Place;
use crate::session::{Kind, Record, supply::DiceSource};
use crate::text::{Named, counted};

/// What a front end does first.
#[derive(Debug)]
pub enum Launch {
    Menu,
    /// Ask who is playing, and then start.
    Setup(Plan, Place),
    /// Start a game, or go on with one.
    Play(Record, Place),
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
    pub fn usual(kind: Kind) -> Self {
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
    pub fn usual(kind: Kind) -> Self {
        match kind {
            Kind::TwentyOne => Self::TwentyOne(twenty_one::Rules::default(), None),
            Kind::WildWest => Self::WildWest(wild_west::Rules::default()),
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

    pub fn kind(self) -> Kind {
        match self {
            Self::TwentyOne(..) => Kind::TwentyOne,
            Self::WildWest(_) => Kind::WildWest,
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
