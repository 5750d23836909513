//! A game of Twenty One that moves on a turn at a time, and waits when it lacks an input.

use std::ops::Range;

use super::{
    Impossible, Need, Outcome,
    dice_source::{DiceReader, DiceSource},
};
use crate::odds::twenty_one::Problem;
use crate::rules::{
    bot::{Bot, Coin},
    twenty_one::{Event, Game, Position, Rules, Table},
};
use crate::transcript::{Line, Question, Refusal};
use crate::{Die, Name, Seat};

pub const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// The name of the player in this seat, who may be a bot and may have given none.
pub fn name_or_default(name: &Name, seat: Seat, bot: Option<Bot>) -> Name {
    match bot {
        _ if !name.is_blank() => name.clone(),
        Some(bot) => bot.player_name(),
        None => Name::stock(["John", "Mary"][seat.index()]),
    }
}

/// A bot at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub bot: Bot,
    pub seat: Seat,
    pub coin: Coin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub names: [Name; 2],
    /// What each player answered before a name that was short enough. The log shows these too.
    pub refused_names: [Vec<String>; 2],
    pub opponent: Option<Opponent>,
    pub rules: Rules,
    pub dice: DiceSource,
    /// The games that each player had won before this one.
    pub tally: [u32; 2],
    /// Everything that people answered to "(P)ass or (R)oll?", valid or not.
    pub answers: Vec<String>,
    /// How many turns have been played.
    pub turns: usize,
    pub outcome: Option<Outcome>,
}

impl Record {
    /// The tally with this game's result in it.
    pub fn final_tally(&self) -> [u32; 2] {
        let winner = self.outcome.and_then(Outcome::winner);
        SEATS.map(|seat| self.tally[seat.index()].saturating_add((winner == Some(seat)).into()))
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.names[seat.index()]
    }

    pub fn bot_at(&self, seat: Seat) -> Option<Bot> {
        self.opponent.filter(|opponent| opponent.seat == seat).map(|opponent| opponent.bot)
    }

    /// The odds take each bot as it really plays, and each person at their best.
    pub fn problem(&self) -> Problem {
        Problem { rules: self.rules, bots: SEATS.map(|seat| self.bot_at(seat)) }
    }

    pub(super) fn verify(&self) -> Result<(), Impossible> {
        let mut session = Session::new(self.clone());
        session.catch_up()?;
        let waiting_dice = session.table.dice.waiting(&self.dice);
        if session.moves.len() > self.turns || !waiting_dice.is_empty() {
            Err(Impossible::InputLeftOver)
        } else if session.outcome != self.outcome {
            Err(Impossible::WrongOutcome)
        } else {
            Ok(())
        }
    }
}

/// A line of the log, and the player it is about.
#[derive(Clone, Debug)]
pub struct Entry {
    pub line: Line,
    pub seat: Option<Seat>,
}

/// A turn that has been played.
#[derive(Clone, Debug)]
pub struct Move {
    pub round: usize,
    pub before: Position,
    pub after: Position,
    /// `None` for a pass.
    pub die: Option<Die>,
    /// Its lines of the log, up to the blank one before the next round or the result.
    pub lines: Range<usize>,
    /// The line of the log that tells of the roll or the pass.
    pub line: usize,
    answers_used: usize,
}

pub struct Session {
    game: Game,
    /// The length of the log when the turn in progress began.
    turn_start: usize,
    table: RecordedTable,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Session {
    /// Starts at the beginning of the recorded game.
    pub fn new(record: Record) -> Self {
        let (names, rules) = (record.names.clone(), record.rules);
        let mut table = RecordedTable::new(record);
        let game = Game::begin(&mut table, names, rules);
        table.set_bookmark();
        Self { game, turn_start: table.log.len(), table, moves: Vec::new(), outcome: None }
    }

    /// Plays the next turn as far as the inputs go. Does nothing once the game is over.
    pub fn step(&mut self) -> Result<(), Need> {
        if self.outcome.is_some() {
            return Ok(());
        }
        let (round, before) = (self.game.round(), self.game.position());
        self.table.start_turn(before, self.moves.len());
        match self.game.take_turn(&mut self.table) {
            Ok(()) => {
                self.table.set_bookmark();
                let LoggedMove { line, die } = self.table.last_move;
                let (after, answers_used) = (self.game.position(), self.table.answers_used);
                let rest =
                    self.table.log[line..].iter().take_while(|entry| entry.line != Line::Blank);
                let lines = self.turn_start..line + rest.count();
                self.turn_start = self.table.log.len();
                self.moves.push(Move { round, before, after, die, lines, line, answers_used });
                self.outcome = self.game.winner().map(Outcome::Winner);
            }
            Err(Need::Die) if !self.record().dice.is_real() => {
                self.outcome = Some(Outcome::OutOfDice)
            }
            Err(need) => return Err(need),
        }
        let record = &mut self.table.record;
        record.turns = record.turns.max(self.moves.len());
        record.outcome = record.outcome.or(self.outcome);
        Ok(())
    }

    /// Plays all that the record holds, and no more.
    pub fn catch_up(&mut self) -> Result<(), Impossible> {
        let (turns, answers) = (self.record().turns, self.record().answers.len());
        let is_behind =
            |session: &Self| session.moves.len() < turns || session.table.answers_used < answers;
        while is_behind(self) {
            if self.outcome.is_some() {
                return Err(Impossible::PastTheEnd);
            }
            if self.step().is_err() && is_behind(self) {
                return Err(Impossible::InputMissing);
            }
        }
        // A turn for which the dice ran out is not counted.
        if self.record().outcome == Some(Outcome::OutOfDice) {
            self.step().map_err(|_| Impossible::WrongOutcome)?;
        }
        Ok(())
    }

    /// Meets a [`Need::Answer`] with clean text.
    pub fn answer(&mut self, answer: String) {
        self.table.record.answers.push(answer);
    }

    /// Meets a [`Need::Die`].
    pub fn enter_die(&mut self, die: Die) {
        self.table.record.dice.enter(die);
    }

    /// The record as it was before the last real die was typed, and that die.
    pub fn without_last_die(&self) -> Option<(Record, Die)> {
        let mut record = self.record().clone();
        let die = record.dice.take_back()?;
        record.turns = self.moves.iter().rposition(|turn| turn.die.is_some())?;
        record.answers.truncate(self.moves[record.turns].answers_used);
        record.outcome = None;
        Some((record, die))
    }

    pub fn record(&self) -> &Record {
        &self.table.record
    }

    pub fn log(&self) -> &[Entry] {
        &self.table.log
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn mover(&self) -> &Name {
        self.record().name(self.game.position().mover)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

/// The table at which a session plays: it answers from the record and writes the log.
struct RecordedTable {
    record: Record,
    dice: DiceReader,
    log: Vec<Entry>,
    answers_used: usize,
    position: Position,
    turn: usize,
    last_move: LoggedMove,
    /// A turn that paused starts again with its question, so it goes back to here.
    bookmark: Bookmark,
}

#[derive(Clone, Copy, Default)]
struct LoggedMove {
    line: usize,
    die: Option<Die>,
}

/// How far the game had got when the latest question was asked.
#[derive(Default)]
struct Bookmark {
    lines: usize,
    answers_used: usize,
}

impl RecordedTable {
    fn new(record: Record) -> Self {
        let mut log = Vec::new();
        for seat in SEATS {
            let asked = |answer: &str| Line::Asked(Question::Name(seat), answer.to_owned());
            let refused = record.refused_names[seat.index()].iter();
            let lines = refused.flat_map(|name| [asked(name), Line::Refused(Refusal::NameTooLong)]);
            let lines = lines.chain([asked(record.name(seat).as_str())]);
            log.extend(lines.map(|line| Entry { line, seat: Some(seat) }));
        }
        Self {
            dice: DiceReader::new(&record.dice),
            position: Position::opening(record.rules),
            record,
            log,
            answers_used: 0,
            turn: 0,
            last_move: LoggedMove::default(),
            bookmark: Bookmark::default(),
        }
    }

    fn set_bookmark(&mut self) {
        self.bookmark = Bookmark { lines: self.log.len(), answers_used: self.answers_used };
    }

    fn start_turn(&mut self, position: Position, turn: usize) {
        (self.position, self.turn) = (position, turn);
        self.log.truncate(self.bookmark.lines);
        self.answers_used = self.bookmark.answers_used;
    }
}

impl Table for RecordedTable {
    type Pause = Need;

    fn ask(&mut self, _name: &Name) -> Result<String, Need> {
        self.set_bookmark();
        let mover = self.position.mover;
        if let Some(Opponent { bot, coin, .. }) =
            self.record.opponent.filter(|bot| bot.seat == mover)
        {
            let total = self.position.hand(mover).total;
            return Ok(bot
                .choose(self.record.rules, total, coin.is_heads(self.turn))
                .letter()
                .to_owned());
        }
        let answer = self.record.answers.get(self.answers_used).ok_or(Need::Answer)?;
        self.answers_used += 1;
        Ok(answer.clone())
    }

    fn roll(&mut self) -> Result<Die, Need> {
        self.dice.roll(&self.record.dice).ok_or(Need::Die)
    }

    fn report(&mut self, event: Event) {
        match event {
            Event::Passed(_) => self.last_move = LoggedMove { line: self.log.len(), die: None },
            Event::Rolled(die) => {
                self.last_move = LoggedMove { line: self.log.len(), die: Some(die) }
            }
            _ => {}
        }
        let seat = match event {
            Event::RoundBegan(_) => None,
            Event::Status(seat, ..) | Event::Won(seat, _) => Some(seat),
            _ => Some(self.position.mover),
        };
        self.log.extend(Line::of_twenty_one(event).map(|line| Entry { line, seat }));
    }
}
