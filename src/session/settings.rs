//! All that is chosen before a game, and the one place where it becomes a [`Record`].

use super::dice_source::{DiceSource, Seeds};
use super::twenty_one::{Opponent, SEATS, name_or_default};
use super::{GameKind, Record, headcount::Headcount, twenty_one, wild_west};
use crate::rules::{self, bot::Bot, bot::Coin};
use crate::text::{Named, counted};
use crate::{Name, Seat};

/// The players, the house rules and the dice of a game that has not begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Settings {
    TwentyOne(TwentyOneSettings),
    WildWest(WildWestSettings),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwentyOneSettings {
    /// A blank name takes its default.
    pub names: [Name; 2],
    pub bot: Option<Bot>,
    pub bot_seat: Seat,
    pub rules: rules::twenty_one::Rules,
    /// `None` asks for a fresh seed.
    pub dice: Option<DiceSource>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WildWestSettings {
    pub headcount: Headcount,
    /// The names of the first seats.
    pub names: Vec<Name>,
    pub rules: rules::wild_west::Rules,
    pub takes_turns: bool,
    /// `None` asks for a fresh seed.
    pub dice: Option<DiceSource>,
}

impl Settings {
    pub fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::TwentyOne => Self::TwentyOne(TwentyOneSettings::default()),
            GameKind::WildWest => Self::WildWest(WildWestSettings::default()),
        }
    }

    /// The settings for another game at the table of this one.
    pub fn of(record: &Record) -> Self {
        match record {
            Record::TwentyOne(record) => Self::TwentyOne(TwentyOneSettings::of(record)),
            Record::WildWest(record) => Self::WildWest(WildWestSettings::of(record)),
        }
    }

    pub fn rules(&self) -> HouseRules {
        match self {
            Self::TwentyOne(settings) => HouseRules::TwentyOne(settings.rules),
            Self::WildWest(settings) => HouseRules::WildWest(settings.rules),
        }
    }

    pub fn into_record(self, seeds: &mut Seeds) -> Record {
        match self {
            Self::TwentyOne(settings) => Record::TwentyOne(settings.into_record(seeds)),
            Self::WildWest(settings) => Record::WildWest(settings.into_record(seeds)),
        }
    }
}

impl Default for TwentyOneSettings {
    fn default() -> Self {
        let (names, rules) = Default::default();
        Self { names, bot: None, bot_seat: Seat::SECOND, rules, dice: None }
    }
}

impl TwentyOneSettings {
    pub fn of(record: &twenty_one::Record) -> Self {
        Self {
            names: record.names.clone(),
            bot: record.opponent.map(|opponent| opponent.bot),
            bot_seat: record.opponent.map_or(Seat::SECOND, |opponent| opponent.seat),
            rules: record.rules,
            dice: record.dice.for_next_game(),
        }
    }

    pub fn bot_at(&self, seat: Seat) -> Option<Bot> {
        self.bot.filter(|_| seat == self.bot_seat)
    }

    pub fn names_or_defaults(&self) -> [Name; 2] {
        SEATS.map(|seat| name_or_default(&self.names[seat.index()], seat, self.bot_at(seat)))
    }

    pub fn swap_seats(&mut self) {
        self.names.reverse();
        self.bot_seat = self.bot_seat.opponent();
    }

    pub fn into_record(self, seeds: &mut Seeds) -> twenty_one::Record {
        let names = self.names_or_defaults();
        let dice = seeds.unless_given(self.dice);
        // The same flags give the same game, while real dice meet a coin that nobody can foresee.
        let coin = Coin(match dice {
            DiceSource::Seed(seed) => seed,
            DiceSource::Listed(_) => 0,
            DiceSource::Real(_) => seeds.draw(),
        });
        twenty_one::Record {
            names,
            refused_names: Default::default(),
            opponent: self.bot.map(|bot| Opponent { bot, seat: self.bot_seat, coin }),
            rules: self.rules,
            dice,
            tally: [0, 0],
            answers: Vec::new(),
            turns: 0,
            outcome: None,
        }
    }
}

impl WildWestSettings {
    pub fn of(record: &wild_west::Record) -> Self {
        Self {
            headcount: record.headcount.clone(),
            names: record.names.clone(),
            rules: record.rules,
            takes_turns: record.takes_turns,
            dice: record.dice.for_next_game(),
        }
    }

    pub fn into_record(self, seeds: &mut Seeds) -> wild_west::Record {
        wild_west::Record {
            headcount: self.headcount,
            refused_counts: Vec::new(),
            names: self.names,
            rules: self.rules,
            dice: seeds.unless_given(self.dice),
            rounds: 0,
            takes_turns: self.takes_turns,
            throws: 0,
            outcome: None,
        }
    }
}

/// The house rules of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRules {
    TwentyOne(rules::twenty_one::Rules),
    WildWest(rules::wild_west::Rules),
}

impl HouseRules {
    pub fn kind(self) -> GameKind {
        match self {
            Self::TwentyOne(_) => GameKind::TwentyOne,
            Self::WildWest(_) => GameKind::WildWest,
        }
    }

    /// The rules for a newcomer, in a few short lines.
    pub fn instructions(self) -> String {
        match self {
            Self::TwentyOne(rules) => include_str!("../../assets/twenty-one.txt")
                .replace("{target}", &rules.target().to_string())
                .replace("{passes}", &counted(rules.passes().into(), "pass", "passes")),
            Self::WildWest(rules) => include_str!("../../assets/wild-west.txt")
                .replace("{lives}", &counted(rules.lives().into(), "life", "lives"))
                .replace("{scoring}", &rules.scoring().about()),
        }
    }
}
