//! A game in progress, one move at a time: a turn of Twenty One, or a throw of Wild West.
//!
//! A [`Session`] knows whose move it is, what that move still needs, every line of the log, and the
//! real dice that were taken back. A front end only asks and shows. A [`Record`] is all of a
//! session that needs saving, and resuming, checking a file and taking back a die all play a
//! record through from its start.

mod answers;
mod correction;
mod dice_source;
mod draft_table;
mod headcount;
mod history;
mod name_list;
mod points;
mod record;
mod rename;
mod settings;
mod twenty_one;
mod wild_west;

use std::fmt;

pub use correction::{Correction, GameToSave, Stage};
use dice_source::{Cup, TakenBack};
pub use dice_source::{DiceSource, Seeds};
pub use draft_table::{CannotMove, DraftTable};
pub use headcount::Headcount;
pub use history::{History, Round};
pub use name_list::{check_one_name, is_a_list_of_names, parse_names, why_no_list};
pub use points::Award;
pub use record::{Impossible, LeftOver, OutOfDice, Outcome, Record};
pub use rename::{Rename, RenameOutcome};
pub use settings::{GameKind, Identity, Player, Settings};
pub use twenty_one::{Move, TwentyOneRecord, TwentyOneSession, TwentyOneSettings};
pub use wild_west::{WildWestRecord, WildWestSession, WildWestSettings};

use crate::{Die, Seat, rules::twenty_one::Choice, text::words::ordinal, transcript::LogLine};

/// What only a person can give the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// An answer to "(P)ass or (R)oll?".
    Answer,
    /// A real die, typed in.
    Die,
    /// Their word to throw, at a table that takes turns. A step goes on without it too.
    Throw,
}

/// What [`Session::take_back`] took back.
#[derive(Clone, Copy, Debug)]
pub enum Undone {
    Die(Die),
    Answer(Choice),
}

impl fmt::Display for Undone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Die(die) => die.fmt(f),
            Self::Answer(Choice::Pass) => f.write_str("pass"),
            Self::Answer(Choice::Roll) => f.write_str("choice to roll"),
        }
    }
}

/// A line of the log, and the player it is about.
#[derive(Clone, Debug)]
pub struct LogEntry {
    pub line: LogLine,
    pub seat: Option<Seat>,
}

pub enum Session {
    TwentyOne(TwentyOneSession),
    WildWest(WildWestSession),
}

impl Session {
    /// Plays a record through, and checks that the rules lead to what it says.
    pub fn resume(record: Record) -> Result<Self, Impossible> {
        match record {
            Record::TwentyOne(record) => TwentyOneSession::resume(record).map(Self::TwentyOne),
            Record::WildWest(record) => WildWestSession::resume(record).map(Self::WildWest),
        }
    }

    /// Begins a game that has no moves yet.
    pub fn begin(record: Record) -> Self {
        match record {
            Record::TwentyOne(record) => Self::TwentyOne(TwentyOneSession::new(record)),
            Record::WildWest(record) => Self::WildWest(WildWestSession::new(record)),
        }
    }

    pub fn record(&self) -> Record {
        match self {
            Self::TwentyOne(game) => Record::TwentyOne(game.record().clone()),
            Self::WildWest(game) => Record::WildWest(game.record().clone()),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::TwentyOne(_) => GameKind::TwentyOne,
            Self::WildWest(_) => GameKind::WildWest,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::TwentyOne(game) => game.record().outcome,
            Self::WildWest(game) => game.record().outcome,
        }
    }

    pub fn settings(&self) -> Settings {
        match self {
            Self::TwentyOne(game) => Settings::TwentyOne(game.settings().clone()),
            Self::WildWest(game) => Settings::WildWest(game.settings().clone()),
        }
    }

    pub fn dice(&self) -> &DiceSource {
        match self {
            Self::TwentyOne(game) => &game.record().dice,
            Self::WildWest(game) => &game.record().dice,
        }
    }

    pub fn need(&self) -> Option<Need> {
        match self {
            Self::TwentyOne(game) => game.need(),
            Self::WildWest(game) => game.need(),
        }
    }

    /// Plays the next move, as far as its inputs go.
    pub fn step(&mut self) {
        match self {
            Self::TwentyOne(game) => game.step(),
            Self::WildWest(game) => game.step(),
        }
        // A corrected die can change who is still playing, and the rest are not for someone else.
        if self.need() == Some(Need::Die) || self.outcome().is_some() {
            let mover = self.mover();
            self.cup_mut().keep_only_for(mover);
        }
    }

    /// Plays on until it `is_there`, the game is over, or an answer or a die is needed.
    pub fn play_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        while !is_there(self)
            && self.outcome().is_none()
            && matches!(self.need(), None | Some(Need::Throw))
        {
            self.step();
        }
    }

    /// Meets a [`Need::Answer`] with clean text.
    pub fn answer(&mut self, answer: &str) {
        if let Self::TwentyOne(game) = self {
            game.answer(answer);
            self.step();
        }
    }

    /// Meets a [`Need::Die`], in place of any die that was taken back.
    pub fn enter_die(&mut self, die: Die) {
        self.cup_mut().taken_back.pop();
        match self {
            Self::TwentyOne(game) => game.table.record.dice.enter(die),
            Self::WildWest(game) => game.record.dice.enter(die),
        }
        self.step();
    }

    /// Goes back to just before the last real die was typed, or without one, the last answer.
    pub fn take_back(&mut self) -> Option<(Seat, Undone)> {
        let as_die = |(record, die)| (record, Undone::Die(die));
        let (record, undone) = match self {
            Self::TwentyOne(game) => game.without_last_die().map(as_die).or_else(|| {
                let (record, choice) = game.without_last_answer()?;
                Some((record, Undone::Answer(choice)))
            }),
            Self::WildWest(game) => game.without_last_die().map(as_die),
        }?;
        let mut earlier = Self::resume(record).ok()?;
        earlier.step();
        let seat = earlier.mover()?;
        if let Undone::Die(die) = undone {
            let taken_back = &mut earlier.cup_mut().taken_back;
            taken_back.append(&mut self.cup_mut().taken_back);
            taken_back.push(TakenBack { seat, die });
        }
        *self = earlier;
        Some((seat, undone))
    }

    pub fn can_take_back(&self) -> bool {
        !self.dice().typed().is_empty()
            || matches!(self, Self::TwentyOne(game) if game.last_choice().is_some())
    }

    /// The die that was taken back from where a die is needed now.
    pub fn die_to_put_back(&self) -> Option<Die> {
        self.cup().taken_back.last().map(|taken| taken.die)
    }

    pub fn left_over(&self) -> Option<LeftOver> {
        let has_ended = self.outcome().is_some_and(|outcome| outcome != Outcome::OutOfDice);
        let dice = self.cup().left(self.dice())?.len();
        (has_ended && dice > 0).then_some(LeftOver { kind: self.kind(), dice })
    }

    /// Takes the names from its saved game. If any is new, it gives the words for that.
    pub fn take_names(&mut self, saved: &Record) -> Option<String> {
        let own = self.record();
        if own == *saved || !own.is_the_same_game_as(saved) {
            return None;
        }
        match (self, saved.clone()) {
            (Self::TwentyOne(game), Record::TwentyOne(saved)) => game.play_again_as(saved),
            (Self::WildWest(game), Record::WildWest(saved)) => game.record = saved,
            _ => {}
        }
        Some(Rename::words(own.names(), saved.names()))
    }

    /// Notes the score of its match in a game of Twenty One that is beginning.
    pub fn set_tally(&mut self, tally: [u32; 2]) {
        if let Self::TwentyOne(game) = self {
            game.table.record.tally = tally;
        }
    }

    /// Where a player of a finished game came. Those who went out together share their place.
    pub fn place(&self, seat: Seat) -> usize {
        match self {
            _ if self.outcome() == Some(Outcome::Winner(seat)) => 1,
            Self::TwentyOne(_) => 2,
            Self::WildWest(game) => game.history().place(seat),
        }
    }

    /// `2nd`, except for the last to fall in a game that nobody has won, who are not first.
    pub fn ordinal_place(&self, seat: Seat) -> Option<String> {
        let place = self.place(seat);
        (place > 1 || self.outcome() != Some(Outcome::Nobody)).then(|| ordinal(place))
    }

    pub fn move_count(&self) -> usize {
        match self {
            Self::TwentyOne(game) => game.moves().len(),
            Self::WildWest(game) => game.move_count(),
        }
    }

    /// How many moves had been made at the end of a round, if it has ended. Round 0 has none.
    pub fn moves_through(&self, round: usize) -> Option<usize> {
        match self {
            Self::TwentyOne(game) => game.moves_through(round),
            Self::WildWest(game) => game.history().moves_through(round),
        }
    }

    /// The round of the last of so many moves.
    pub fn round_of(&self, moves: usize) -> usize {
        match self {
            Self::TwentyOne(_) => moves.div_ceil(2),
            Self::WildWest(game) => game.history().round_of(moves),
        }
    }

    /// The latest round in which anything has happened, if only half a throw.
    pub fn round(&self) -> usize {
        let has_half = matches!(self, Self::WildWest(game) if game.half_a_throw().is_some());
        self.round_of(self.move_count() + usize::from(has_half))
    }

    /// The length of the log. That of Wild West grows by whole rounds.
    pub fn line_count(&self) -> usize {
        match self {
            Self::TwentyOne(game) => game.log().len(),
            Self::WildWest(game) => game.line_count(),
        }
    }

    pub fn line(&self, index: usize) -> LogEntry {
        match self {
            Self::TwentyOne(game) => game.log()[index].clone(),
            Self::WildWest(game) => game.line(index),
        }
    }

    fn mover(&self) -> Option<Seat> {
        match self {
            Self::TwentyOne(game) => Some(game.position().mover),
            Self::WildWest(game) => game.thrower(),
        }
    }

    fn cup(&self) -> &Cup {
        match self {
            Self::TwentyOne(game) => &game.table.cup,
            Self::WildWest(game) => &game.cup,
        }
    }

    fn cup_mut(&mut self) -> &mut Cup {
        match self {
            Self::TwentyOne(game) => &mut game.table.cup,
            Self::WildWest(game) => &mut game.cup,
        }
    }
}
