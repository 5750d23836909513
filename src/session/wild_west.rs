//! A game of Wild West that moves on a round at a time, and waits when it lacks real dice.

use super::{
    Impossible, Need, Outcome,
    dice_source::{DiceReader, DiceSource},
    headcount::Headcount,
};
use crate::rules::wild_west::{Ending, Game, Rules};
use crate::transcript::{Line, Question};
use crate::{Die, Name, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub headcount: Headcount,
    /// What the host answered before a number that would do. The log shows these too.
    pub refused_counts: Vec<String>,
    /// The names of the first seats. They never appear in the log.
    pub names: Vec<Name>,
    pub rules: Rules,
    pub dice: DiceSource,
    /// How many rounds have been played.
    pub rounds: usize,
    /// Whether each throw waits for its player. Real dice wait in any case.
    pub takes_turns: bool,
    /// How many players have taken their turn in the round after those.
    pub throws: usize,
    pub outcome: Option<Outcome>,
}

/// More names than players.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("there are more names ({names}) than players ({players})")]
pub struct TooManyNames {
    names: usize,
    players: usize,
}

impl TooManyNames {
    pub fn check(names: &[Name], headcount: &Headcount) -> Result<(), Self> {
        let (names, players) = (names.len(), headcount.players());
        if names > players { Err(Self { names, players }) } else { Ok(()) }
    }
}

impl Record {
    pub fn players(&self) -> usize {
        self.headcount.players()
    }

    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.names.get(seat.index()).filter(|name| !name.is_blank())
    }

    /// What to call a player outside the log: `Ann`, or else `Player 2`.
    pub fn title(&self, seat: Seat) -> String {
        self.name(seat).map_or_else(|| format!("Player {seat}"), Name::to_string)
    }

    /// The game as it was after this many rounds, and this many turns of the next.
    pub fn cut_at(&self, rounds: usize, throws: usize) -> Self {
        let outcome = self.outcome.filter(|_| rounds == self.rounds);
        let throws = if self.takes_turns && outcome.is_none() { throws } else { 0 };
        Self { rounds, throws, outcome, ..self.clone() }
    }

    /// The lines of the log before the first round.
    pub fn opening(&self) -> Vec<Line> {
        let asked = |answer: &str| Line::Asked(Question::Players, answer.to_owned());
        let mut lines = Vec::new();
        for answer in &self.refused_counts {
            lines.push(asked(answer));
            lines.extend(answer.parse::<Headcount>().err().map(Line::Refused));
        }
        lines.push(asked(self.headcount.typed()));
        lines
    }

    pub(super) fn verify(&self) -> Result<(), Impossible> {
        let mut session = Session::new(self.clone());
        while session.is_behind() {
            if session.outcome.is_some() {
                return Err(Impossible::PastTheEnd);
            }
            session.step().map_err(|_| Impossible::InputMissing)?;
            if session.game.rounds() > self.rounds {
                return Err(Impossible::WrongOutcome);
            }
        }
        let dice_for_a_round =
            if session.outcome.is_some() { 1 } else { 2 * session.game.standing().len() };
        let has_turns = self.takes_turns && !self.dice.is_real() && session.outcome.is_none();
        let turns_in_a_round = if has_turns { session.game.standing().len() } else { 0 };
        if session.typed_dice().len() >= dice_for_a_round || self.throws > turns_in_a_round {
            Err(Impossible::InputLeftOver)
        } else if session.outcome != self.outcome {
            Err(Impossible::WrongOutcome)
        } else {
            Ok(())
        }
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Winner(seat) => Self::Winner(seat),
            Ending::Nobody => Self::Nobody,
        }
    }
}

pub struct Session {
    record: Record,
    game: Game,
    dice: DiceReader,
    outcome: Option<Outcome>,
}

impl Session {
    /// Starts at the beginning of the recorded game.
    pub fn new(mut record: Record) -> Self {
        let game = Game::new(record.players(), record.rules);
        let outcome = game.ending().map(Outcome::from);
        record.outcome = record.outcome.or(outcome);
        Self { dice: DiceReader::new(&record.dice), record, game, outcome }
    }

    /// Plays the next round, and says whether there was one to play.
    pub fn step(&mut self) -> Result<bool, Need> {
        if self.outcome.is_some() {
            return Ok(false);
        }
        let throws = self.dice.throws(&self.record.dice, self.game.standing().len());
        match &throws {
            Some(throws) => {
                self.game.play_round(|place| throws[place]);
                self.outcome = self.game.ending().map(Outcome::from);
            }
            None if self.record.dice.is_real() => return Err(Need::Die),
            None => self.outcome = Some(Outcome::OutOfDice),
        }
        if self.game.rounds() > self.record.rounds || throws.is_none() {
            (self.record.rounds, self.record.throws) =
                (self.record.rounds.max(self.game.rounds()), 0);
        }
        self.record.outcome = self.record.outcome.or(self.outcome);
        Ok(throws.is_some())
    }

    /// Whether the record holds more than has been played here.
    pub fn is_behind(&self) -> bool {
        self.game.rounds() < self.record.rounds
            || (self.record.outcome.is_some() && self.outcome.is_none())
    }

    /// Meets a [`Need::Die`].
    pub fn enter_die(&mut self, die: Die) {
        self.record.dice.enter(die);
    }

    /// The real dice typed so far for the coming round.
    pub fn typed_dice(&self) -> &[Die] {
        self.dice.waiting(&self.record.dice)
    }

    /// The real die that has been typed, and whose partner has not.
    pub fn half_a_throw(&self) -> Option<Die> {
        let (_, rest) = self.typed_dice().as_chunks::<2>();
        rest.first().copied()
    }

    /// Whose real die is needed next, and whether it is their `first` or their `second`.
    pub fn wanted_die(&self) -> Option<(Seat, &'static str)> {
        let typed = self.typed_dice().len();
        let seat = self.game.standing().nth(typed / 2)?;
        (self.record.dice.is_real() && self.outcome.is_none())
            .then_some((seat, ["first", "second"][typed % 2]))
    }

    /// The record as it was before the last real die was typed, and that die. The session must
    /// not be [behind](Self::is_behind).
    pub fn without_last_die(&self) -> Option<(Record, Die)> {
        let mut record = self.record.clone();
        let die = record.dice.take_back()?;
        if self.typed_dice().is_empty() {
            record.rounds -= 1;
            record.outcome = None;
        }
        Some((record, die))
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
