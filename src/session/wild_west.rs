//! Wild West, a throw at a time. The last throw of a round takes the lives.

use std::sync::Arc;

use super::{
    DiceSource, Headcount, History, Impossible, LogEntry, Need, Outcome, Round, Seeds,
    dice_source::Cup, record::Record,
};
use crate::{
    Die, Name, Seat, Throw,
    rules::wild_west::{Ending, Game, Rules},
    transcript::{LogLine, Question, WildWestEvent},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct WildWestSettings {
    pub headcount: Headcount,
    /// The names of the first seats. The lines of the log never have them.
    pub names: Vec<Name>,
    pub rules: Rules,
    /// Whether each throw waits for its player. Real dice wait in any case.
    pub takes_turns: bool,
}

impl WildWestSettings {
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.names.get(seat.index()).filter(|name| !name.is_blank())
    }

    /// `Ann`, or else `Player 2`.
    pub fn title(&self, seat: Seat) -> String {
        self.name(seat).map_or_else(|| format!("Player {seat}"), Name::to_string)
    }

    pub fn into_record(self, dice: Option<DiceSource>, seeds: &mut Seeds) -> WildWestRecord {
        WildWestRecord {
            settings: self,
            refused_counts: Arc::default(),
            dice: seeds.unless_given(dice),
            rounds: 0,
            throws: 0,
            outcome: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WildWestRecord {
    pub settings: WildWestSettings,
    /// What the host answered before a number that would do. The log shows these too.
    pub refused_counts: Arc<[String]>,
    pub dice: DiceSource,
    /// How many rounds have ended.
    pub rounds: usize,
    /// How many have thrown since, where the players [take turns](Self::takes_turns).
    pub throws: usize,
    pub outcome: Option<Outcome>,
}

impl WildWestRecord {
    pub fn takes_turns(&self) -> bool {
        self.settings.takes_turns && !self.dice.is_real()
    }
}

pub struct WildWestSession {
    pub(super) record: WildWestRecord,
    /// As the last whole round left it.
    game: Game,
    history: History,
    pub cup: Cup,
}

impl WildWestSession {
    pub(super) fn new(mut record: WildWestRecord) -> Self {
        let seats = record.settings.headcount.players();
        let rules = record.settings.rules;
        let game = Game::new(seats, rules);
        record.outcome = outcome_of(&game);
        let history = History::new(seats, rules, 2 * record.refused_counts.len() + 1);
        Self { record, game, history, cup: Cup::default() }
    }

    pub(super) fn resume(record: WildWestRecord) -> Result<Self, Impossible> {
        let WildWestRecord { rounds, throws, outcome, .. } = record;
        let mut session = Self::new(WildWestRecord { rounds: 0, throws: 0, ..record });
        while session.record.rounds < rounds {
            if session.record.outcome.is_some() {
                return Err(Impossible::PastTheEnd);
            }
            if !session.has_dice_for_a_round() {
                return Err(Impossible::InputMissing);
            }
            session.play_round();
        }
        if outcome == Some(Outcome::OutOfDice) {
            session.step();
        }
        if session.record.outcome != outcome {
            return Err(Impossible::WrongOutcome);
        }

        let standing = if outcome.is_some() { 0 } else { session.game.standing().len() };
        let turns = if session.record.takes_turns() { standing } else { 0 };
        let typed = session.typed_dice().len();
        if throws > turns || (typed > 0 && typed >= 2 * standing) {
            return Err(Impossible::InputLeftOver);
        }
        for _ in 0..throws + typed / 2 {
            session.step();
        }
        Ok(session)
    }

    pub fn step(&mut self) {
        let Some(seat) = self.thrower() else { return };
        if self.runs_out_of_dice() {
            self.record.outcome = Some(Outcome::OutOfDice);
            return;
        }
        let Some(throw) = self.cup.throw(&self.record.dice) else { return };
        self.history.add_throw(seat, throw);
        if self.thrown() == self.game.standing().len() {
            let throws = self.history.open_round();
            let losers = self.game.settle_round(|place| throws[place].1);
            self.history.end_round(losers);
            self.record.rounds += 1;
            self.record.outcome = outcome_of(&self.game);
        }
        if self.record.takes_turns() {
            self.record.throws = self.thrown();
        }
    }

    /// Makes the throws that are left in this round.
    pub fn play_round(&mut self) {
        let left = self.game.standing().len() - self.thrown();
        for _ in 0..left {
            self.step();
        }
    }

    pub fn need(&self) -> Option<Need> {
        self.thrower()?;
        if self.record.dice.is_real() {
            return Some(Need::Die);
        }
        (self.record.takes_turns() && !self.runs_out_of_dice()).then_some(Need::Throw)
    }

    /// Whose throw it is, unless the game is over.
    pub fn thrower(&self) -> Option<Seat> {
        self.record.outcome.is_none().then(|| self.game.seat_in(self.thrown()))
    }

    /// The real die that has been typed, and whose partner has not.
    pub fn half_a_throw(&self) -> Option<Die> {
        self.typed_dice().first().copied()
    }

    /// Which of the thrower's real dice comes next.
    pub fn first_or_second(&self) -> &'static str {
        if self.half_a_throw().is_some() { "second" } else { "first" }
    }

    pub(super) fn without_last_die(&self) -> Option<(Record, Die)> {
        let mut record = self.record.clone();
        let die = record.dice.take_back()?;
        if self.thrown() == 0 && self.half_a_throw().is_none() {
            record.rounds -= 1;
            record.outcome = None;
        }
        Some((Record::WildWest(record), die))
    }

    pub fn settings(&self) -> &WildWestSettings {
        &self.record.settings
    }

    pub fn record(&self) -> &WildWestRecord {
        &self.record
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The round that is being played, as far as it has come.
    pub fn round_so_far(&self) -> Round<'_> {
        self.history.round(self.record.rounds + 1, self.move_count())
    }

    pub fn last_throw(&self) -> Option<(Seat, Throw)> {
        let moves = self.move_count();
        let round = self.history.round(self.history.round_of(moves), moves);
        let seat = round.last()?;
        Some((seat, round.throw(seat)?))
    }

    pub fn move_count(&self) -> usize {
        self.history.moves() + self.thrown()
    }

    pub(super) fn line_count(&self) -> usize {
        // A blank line and the result.
        let ending = if self.game.ending().is_some() { 2 } else { 0 };
        self.history.lines_through(self.record.rounds) + ending
    }

    /// Past [`line_count`](Self::line_count), this goes on into the round so far.
    pub(super) fn line(&self, index: usize) -> LogEntry {
        match self.game.ending() {
            _ if index < self.history.lines_through(0) => {
                LogEntry { line: self.opening_line(index), seat: None }
            }
            Some(ending) if index + 1 == self.line_count() => LogEntry {
                line: LogLine::WildWest(WildWestEvent::Ended(ending)),
                seat: self.record.outcome.and_then(Outcome::winner),
            },
            _ => self.history.line(index),
        }
    }

    /// Each refused answer has two lines, and then comes the one that would do.
    fn opening_line(&self, index: usize) -> LogLine {
        let refused = self.record.refused_counts.get(index / 2);
        let answer = refused.map_or(self.record.settings.headcount.typed(), String::as_str);
        match answer.parse::<Headcount>() {
            Err(refusal) if index % 2 == 1 => LogLine::Refused(refusal),
            _ => LogLine::Asked(Question::Players, answer.to_owned()),
        }
    }

    /// How many have thrown in the round that has not ended.
    fn thrown(&self) -> usize {
        self.history.open_round().len()
    }

    /// The real dice that have been typed and not yet played.
    fn typed_dice(&self) -> &[Die] {
        let dice = &self.record.dice;
        self.cup.left(dice).filter(|_| dice.is_real()).unwrap_or_default()
    }

    fn has_dice_for_a_round(&self) -> bool {
        self.cup.has(2 * (self.game.standing().len() - self.thrown()), &self.record.dice)
    }

    /// A round does not begin with too few listed dice to end it.
    fn runs_out_of_dice(&self) -> bool {
        !self.record.dice.is_real() && !self.has_dice_for_a_round()
    }
}

fn outcome_of(game: &Game) -> Option<Outcome> {
    game.ending().map(|ending| match ending {
        Ending::Winner(seat) => Outcome::Winner(seat),
        Ending::Nobody => Outcome::Nobody,
    })
}
