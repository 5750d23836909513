//! Everything about a game that cannot be worked out again.

use std::fmt;

use super::{
    DiceSource, Player, Seeds, Session, Settings, settings::GameKind, twenty_one::TwentyOneRecord,
    wild_west::WildWestRecord,
};
use crate::{Name, Seat, text::words::counted};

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

/// Listed dice that a game has ended without. They hint that the list was made for other rules.
#[derive(Clone, Copy, Debug)]
pub struct LeftOver {
    pub(super) kind: GameKind,
    pub(super) dice: usize,
}

impl fmt::Display for LeftOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} left over", counted(self.dice, "listed die was", "listed dice were"))?;
        f.write_str(match self.kind {
            GameKind::TwentyOne => "",
            GameKind::WildWest => " (players who are out draw no dice)",
        })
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

impl Record {
    /// What follows the winner's name in a [result](Self::result).
    pub const WON: &str = " won";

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

    pub fn winning_player(&self) -> Option<Player> {
        self.settings().players().into_iter().nth(self.winner()?.index())
    }

    /// Whether anything has happened in it yet. A bot opens unasked, so that does not count.
    pub fn has_begun(&self) -> bool {
        match self {
            Self::TwentyOne(game) => {
                let unasked = usize::from(game.settings.bot_at(Seat::FIRST).is_some());
                game.turns > unasked || game.answers.end() > 0 || !game.dice.typed().is_empty()
            }
            Self::WildWest(game) => {
                game.rounds > 0 || game.throws > 0 || !game.dice.typed().is_empty()
            }
        }
    }

    /// Whether nothing has happened, not even a result. A table of one has that without a move.
    pub fn is_unplayed(&self) -> bool {
        !self.has_begun() && self.outcome().is_none()
    }

    /// Whether Continue offers it: something has happened, and there is more to come.
    pub fn can_continue(&self) -> bool {
        self.has_begun() && self.outcome().is_none()
    }

    /// By seat.
    pub fn names(&self) -> &[Name] {
        match self {
            Self::TwentyOne(game) => &game.settings.names,
            Self::WildWest(game) => &game.settings.names,
        }
    }

    pub(super) fn names_mut(&mut self) -> &mut [Name] {
        match self {
            Self::TwentyOne(game) => &mut game.settings.names,
            Self::WildWest(game) => &mut game.settings.names,
        }
    }

    /// The same game, with the names that another has in those seats.
    pub fn named_as(mut self, other: &Self) -> Self {
        self.names_mut()
            .iter_mut()
            .zip(other.names())
            .for_each(|(seat, name)| seat.clone_from(name));
        self
    }

    /// Whether the two differ in nothing but names.
    pub fn is_the_same_game_as(&self, other: &Self) -> bool {
        self.clone().named_as(other) == *other
    }

    /// `Ann won` or `left in round 3`.
    pub fn result(&self) -> String {
        let rounds = match self {
            Self::TwentyOne(game) => game.turns / 2,
            Self::WildWest(game) => game.rounds,
        };
        match self.outcome() {
            Some(Outcome::Winner(seat)) => self.settings().title(seat) + Self::WON,
            Some(Outcome::Nobody) => "nobody won".to_owned(),
            Some(Outcome::OutOfDice) => "dice ran out".to_owned(),
            None => format!("left in round {}", rounds.saturating_add(1)),
        }
    }

    /// What a setup offers after this game. Two people who have finished a duel swap seats, as in a
    /// [rematch](Self::rematch).
    pub fn next_table(&self) -> Settings {
        let mut table = self.settings();
        if self.outcome().is_some()
            && table.is_between_people()
            && let Settings::TwentyOne(duel) = &mut table
        {
            duel.names.reverse();
        }
        table
    }

    /// How the players of a [rematch](Self::rematch) sit. In Twenty One they swap seats.
    pub fn rematch_table(&self) -> Settings {
        match self {
            Self::TwentyOne(last) => Settings::TwentyOne(last.settings.for_a_rematch()),
            Self::WildWest(_) => self.settings(),
        }
    }

    /// The next game at the same table.
    pub fn rematch(&self, seeds: &mut Seeds) -> Session {
        Session::begin(self.rematch_table().into_record(self.dice().for_next_game(), seeds))
    }
}
