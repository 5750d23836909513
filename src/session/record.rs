//! Everything about a game that cannot be worked out again.

use super::{
    DiceSource, Seeds, Session, Settings, settings::GameKind, twenty_one::TwentyOneRecord,
    wild_west::WildWestRecord,
};
use crate::{Name, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Record {
    TwentyOne(TwentyOneRecord),
    WildWest(WildWestRecord),
}

/// How a game of either kind is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Record {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::TwentyOne(_) => GameKind::TwentyOne,
            Self::WildWest(_) => GameKind::WildWest,
        }
    }

    pub fn settings(&self) -> Settings {
        match self {
            Self::TwentyOne(game) => Settings::TwentyOne(game.settings.clone()),
            Self::WildWest(game) => Settings::WildWest(game.settings.clone()),
        }
    }

    pub fn dice(&self) -> &DiceSource {
        match self {
            Self::TwentyOne(game) => &game.dice,
            Self::WildWest(game) => &game.dice,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::TwentyOne(game) => game.outcome,
            Self::WildWest(game) => game.outcome,
        }
    }

    pub fn winner(&self) -> Option<Seat> {
        self.outcome()?.winner()
    }

    /// Whether anything has happened in it yet.
    pub fn has_begun(&self) -> bool {
        match self {
            Self::TwentyOne(game) => game.turns > 0 || game.answers.end() > 0,
            Self::WildWest(game) => {
                game.rounds > 0 || game.throws > 0 || !game.dice.typed().is_empty()
            }
        }
    }

    /// Whether Continue offers it: something has happened, and there is more to come.
    pub fn can_continue(&self) -> bool {
        self.has_begun() && self.outcome().is_none()
    }

    /// Dice that were listed in advance prove nothing about the players, nor does a table of one.
    pub fn counts_in_standings(&self) -> bool {
        let table = self.settings();
        let is_fair = table.seats() > 1 && !matches!(self.dice(), DiceSource::Listed(_));
        is_fair && self.outcome().is_some() && table.people().next().is_some()
    }

    /// The same game, with a new name for the person who had the old one.
    pub fn renamed(&self, old: &Name, new: &Name) -> Self {
        let mut game = self.clone();
        let names = match &mut game {
            Self::TwentyOne(game) => &mut game.settings.names[..],
            Self::WildWest(game) => &mut game.settings.names,
        };
        for (seat, _) in self.settings().people().filter(|(_, name)| name.key() == old.key()) {
            names[seat.index()] = new.clone();
        }
        game
    }

    /// `Ann won` or `left in round 3`.
    pub fn result(&self) -> String {
        let rounds = match self {
            Self::TwentyOne(game) => game.turns / 2,
            Self::WildWest(game) => game.rounds,
        };
        match self.outcome() {
            Some(Outcome::Winner(seat)) => format!("{} won", self.settings().title(seat)),
            Some(Outcome::Nobody) => "nobody won".to_owned(),
            Some(Outcome::OutOfDice) => "dice ran out".to_owned(),
            None => format!("left in round {}", rounds.saturating_add(1)),
        }
    }

    /// The next game at the same table. In Twenty One the players swap seats and keep a tally.
    pub fn rematch(&self, seeds: &mut Seeds) -> Session {
        let dice = self.dice().for_next_game();
        Session::begin(match self {
            Self::TwentyOne(last) => Self::TwentyOne(last.rematch(dice, seeds)),
            Self::WildWest(_) => self.settings().into_record(dice, seeds),
        })
    }
}
