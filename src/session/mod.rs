//! A game in progress: its settings, its inputs so far, and the position they lead to.
//!
//! A [`Record`] is all that needs saving. A session starts from one at the very beginning of the
//! game and moves on a step at a time, so playing, resuming and replaying are the same thing.

pub mod dice_source;
pub mod headcount;
pub mod history;
pub mod settings;
pub mod twenty_one;
pub mod wild_west;

use clap::ValueEnum;

use crate::Seat;
use dice_source::{DiceSource, Seeds};
use settings::{HouseRules, Settings, TwentyOneSettings};

/// Which of the games it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum GameKind {
    #[value(help = "Pass or roll. The first to 21 loses.")]
    TwentyOne,
    #[value(help = "The lowest roll loses a life.")]
    WildWest,
}

impl GameKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::TwentyOne => "Twenty One",
            Self::WildWest => "Wild, Wild, West!",
        }
    }
}

/// What a session needs before it can take another step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Answer,
    Die,
}

/// How a game of either kind is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Winner(Seat),
    Nobody,
    /// The dice were listed in advance, and there were too few.
    OutOfDice,
}

impl Outcome {
    pub fn winner(self) -> Option<Seat> {
        if let Self::Winner(seat) = self { Some(seat) } else { None }
    }
}

/// The failure that [`Outcome::OutOfDice`] is for whoever started the game.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the dice given with --dice ran out before the game was over")]
pub struct OutOfDice;

/// Everything about a game that cannot be worked out again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    TwentyOne(twenty_one::Record),
    WildWest(wild_west::Record),
}

impl Record {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::TwentyOne(_) => GameKind::TwentyOne,
            Self::WildWest(_) => GameKind::WildWest,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::TwentyOne(record) => record.outcome,
            Self::WildWest(record) => record.outcome,
        }
    }

    pub fn rules(&self) -> HouseRules {
        match self {
            Self::TwentyOne(record) => HouseRules::TwentyOne(record.rules),
            Self::WildWest(record) => HouseRules::WildWest(record.rules),
        }
    }

    /// Whether anything has happened in it yet.
    pub fn has_begun(&self) -> bool {
        match self {
            Self::TwentyOne(game) => game.turns > 0 || !game.answers.is_empty(),
            Self::WildWest(game) => {
                let has_a_die = matches!(&game.dice, DiceSource::Real(dice) if !dice.is_empty());
                game.rounds > 0 || game.throws > 0 || has_a_die
            }
        }
    }

    /// The next game at the same table. In Twenty One the players swap seats and keep a tally.
    pub fn rematch(&self, seeds: &mut Seeds) -> Self {
        let Self::TwentyOne(last) = self else { return Settings::of(self).into_record(seeds) };
        let mut settings = TwentyOneSettings::of(last);
        settings.swap_seats();
        let [first, second] = last.final_tally();
        Self::TwentyOne(twenty_one::Record {
            tally: [second, first],
            ..settings.into_record(seeds)
        })
    }

    /// Plays the game through, to see that the rules lead to what the record says.
    pub fn verify(&self) -> Result<(), Impossible> {
        match self {
            Self::TwentyOne(record) => record.verify(),
            Self::WildWest(record) => record.verify(),
        }
    }
}

/// A record that no game could have left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("it goes on after the game is over")]
    PastTheEnd,
    #[error("it lacks an answer or a die for one of its moves")]
    InputMissing,
    #[error("it has answers or dice that none of its moves use")]
    InputLeftOver,
    #[error("its result is not the one that its dice lead to")]
    WrongOutcome,
}
