//! Twenty One, a turn at a time.
//!
//! The rules are blocking code that talks to a [`Table`]. The table here answers from the record,
//! and says "not yet" where that ends. The turn then starts again once its input has come.

use std::{mem, ops::Range, sync::Arc};

use super::{
    DiceSource, Impossible, LogEntry, Need, Outcome, Seeds, answers::Answers, dice_source::Cup,
    record::Record,
};
use crate::{
    Die, Name, Seat,
    odds::twenty_one::Problem,
    rules::{
        bot::{Bot, Coin},
        twenty_one::{Choice, Event, Game, Position, Rules, Table},
    },
    transcript::{LogLine, Question, Refusal},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TwentyOneSettings {
    /// A blank one is nobody's, and the seat goes by a [stock name](Self::name).
    pub names: [Name; 2],
    /// Whether an unnamed first seat is Mary's, and a second one John's. A rematch swaps the two
    /// like anyone else. It is `false` where both seats have names.
    pub is_mary_first: bool,
    pub bot: Option<Bot>,
    pub bot_seat: Seat,
    pub rules: Rules,
}

impl Default for TwentyOneSettings {
    fn default() -> Self {
        Self {
            names: Default::default(),
            is_mary_first: false,
            bot: None,
            bot_seat: Seat::SECOND,
            rules: Rules::default(),
        }
    }
}

impl TwentyOneSettings {
    pub fn name(&self, seat: Seat) -> Name {
        match (&self.names[seat.index()], self.bot_at(seat)) {
            (name, _) if !name.is_blank() => name.clone(),
            (_, Some(bot)) => bot.player_name(),
            (_, None) => {
                Name::stock(["John", "Mary"][seat.index() ^ usize::from(self.is_mary_first)])
            }
        }
    }

    pub fn shown_names(&self) -> [Name; 2] {
        Seat::BOTH.map(|seat| self.name(seat))
    }

    pub fn bot_at(&self, seat: Seat) -> Option<Bot> {
        self.bot.filter(|_| seat == self.bot_seat)
    }

    pub fn swap_seats(&mut self) {
        self.names.reverse();
        self.bot_seat = self.bot_seat.opponent();
    }

    /// With the seats swapped. An unnamed player takes their name along.
    pub(super) fn for_a_rematch(&self) -> Self {
        let mut settings = self.clone();
        settings.swap_seats();
        settings.is_mary_first = !settings.is_mary_first && settings.has_an_unnamed_seat();
        settings
    }

    pub fn has_an_unnamed_seat(&self) -> bool {
        self.names.iter().any(Name::is_blank)
    }

    /// A setup calls an unnamed first seat John and a second one Mary. So where a rematch has
    /// moved one of those two, the seats are swapped back, and they keep their name.
    pub fn with_unnamed_in_their_usual_seats(mut self) -> Self {
        if mem::take(&mut self.is_mary_first) {
            self.swap_seats();
        }
        self
    }

    /// The odds take each bot as it really plays, and each person at their best.
    pub fn problem(&self) -> Problem {
        Problem { rules: self.rules, bots: Seat::BOTH.map(|seat| self.bot_at(seat)) }
    }

    pub fn into_record(mut self, dice: Option<DiceSource>, seeds: &mut Seeds) -> TwentyOneRecord {
        let dice = seeds.unless_given(dice);
        // The same flags give the same game, while real dice meet a coin that nobody can foresee.
        let mut coin = Coin(match dice {
            DiceSource::Seed(seed) => seed,
            DiceSource::Listed(_) => 0,
            DiceSource::Real(_) => seeds.draw(),
        });
        // A file has no place for either without a bot.
        if self.bot.is_none() {
            self.bot_seat = Seat::SECOND;
            coin = Coin(0);
        } else {
            self.names[self.bot_seat.index()] = self.name(self.bot_seat);
        }
        TwentyOneRecord {
            settings: self,
            refused_names: Default::default(),
            dice,
            coin,
            tally: [0, 0],
            answers: Answers::default(),
            turns: 0,
            outcome: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TwentyOneRecord {
    pub settings: TwentyOneSettings,
    /// What each player answered before a name that was short enough. The log shows these too.
    pub refused_names: [Arc<[String]>; 2],
    pub dice: DiceSource,
    pub coin: Coin,
    /// The score of the match when this game began. Only a replay shows it.
    pub tally: [u32; 2],
    /// Everything that people answered to "(P)ass or (R)oll?".
    pub answers: Answers,
    /// How many turns have been played.
    pub turns: usize,
    pub outcome: Option<Outcome>,
}

/// A turn that has been played.
#[derive(Clone, Debug)]
pub struct Move {
    pub before: Position,
    pub after: Position,
    /// `None` for a pass.
    pub die: Option<Die>,
    /// Its lines of the log, up to the blank one before the next round or the result.
    pub lines: Range<usize>,
    /// The line of the log that tells of the roll or the pass.
    pub line: usize,
    /// How far the record's answers had been read at its end.
    answered: usize,
}

pub struct TwentyOneSession {
    game: Game,
    pub(super) table: RecordedTable,
    moves: Vec<Move>,
    /// The length of the log when the turn in progress began.
    turn_start: usize,
    /// Why that turn has paused.
    pause: Option<Need>,
}

impl TwentyOneSession {
    pub(super) fn new(record: TwentyOneRecord) -> Self {
        let names = record.settings.shown_names();
        let rules = record.settings.rules;
        let mut table = RecordedTable::new(record);
        let game = Game::begin(&mut table, names, rules);
        table.set_bookmark();
        Self { game, turn_start: table.log.len(), table, moves: Vec::new(), pause: None }
    }

    pub(super) fn resume(record: TwentyOneRecord) -> Result<Self, Impossible> {
        let TwentyOneRecord { turns, outcome, .. } = record;
        let mut session = Self::new(TwentyOneRecord { turns: 0, outcome: None, ..record });
        let is_behind = |session: &Self| {
            session.moves.len() < turns || session.table.answered < session.record().answers.end()
        };
        while is_behind(&session) {
            match (session.record().outcome, session.pause) {
                (Some(_), _) => return Err(Impossible::PastTheEnd),
                (_, Some(_)) => return Err(Impossible::InputMissing),
                (None, None) => session.step(),
            }
        }
        // A turn for which the dice ran out is not counted.
        if outcome == Some(Outcome::OutOfDice) {
            session.step();
        }
        let dice = &session.record().dice;
        if session.moves.len() > turns || (dice.is_real() && session.table.cup.has(1, dice)) {
            Err(Impossible::InputLeftOver)
        } else if session.record().outcome != outcome {
            Err(Impossible::WrongOutcome)
        } else {
            Ok(session)
        }
    }

    pub(super) fn step(&mut self) {
        if self.record().outcome.is_some() {
            return;
        }
        let before = self.game.position();
        self.table.rewind_to_question(before);
        self.pause = self.game.take_turn(&mut self.table).err();
        match self.pause {
            None => self.end_turn(before),
            Some(Need::Die) if !self.record().dice.is_real() => {
                self.table.record.outcome = Some(Outcome::OutOfDice);
            }
            Some(_) => {}
        }
    }

    fn end_turn(&mut self, before: Position) {
        let table = &mut self.table;
        table.set_bookmark();
        let line = table.move_line;
        let rest = table.log[line..].iter().take_while(|entry| entry.line != LogLine::Blank);
        let lines = self.turn_start..line + rest.count();
        let after = self.game.position();
        // The total rose by the die, or by 0 for a pass.
        let die = Die::new(after.hand(before.mover).total - before.hand(before.mover).total).ok();
        self.moves.push(Move { before, after, die, lines, line, answered: table.answered });
        self.turn_start = table.log.len();
        table.record.turns += 1;
        table.record.outcome = self.game.winner().map(Outcome::Winner);
    }

    pub fn need(&self) -> Option<Need> {
        let record = self.record();
        let position = self.position();
        match self.pause {
            _ if record.outcome.is_some() => None,
            Some(need) => Some(need),
            None if record.settings.bot_at(position.mover).is_some() => None,
            None if position.hand(position.mover).passes > 0 => Some(Need::Answer),
            None => record.dice.is_real().then_some(Need::Die),
        }
    }

    pub(super) fn answer(&mut self, answer: &str) {
        self.table.record.answers.push(answer);
    }

    /// The answers since that die go with it.
    pub(super) fn without_last_die(&self) -> Option<(Record, Die)> {
        let mut record = self.record().clone();
        let die = record.dice.take_back()?;
        record.turns = self.moves.iter().rposition(|turn| turn.die.is_some())?;
        record.answers = record.answers.before(self.moves[record.turns].answered);
        record.outcome = None;
        Some((Record::TwentyOne(record), die))
    }

    /// The last valid answer of a game that has had no die, and the game before it.
    pub(super) fn without_last_answer(&self) -> Option<(Record, Choice)> {
        let (offset, choice) = self.last_choice()?;
        let mut record = self.record().clone();
        record.turns = self.moves.partition_point(|turn| turn.answered <= offset);
        record.answers = record.answers.before(offset);
        Some((Record::TwentyOne(record), choice))
    }

    /// An answer can be taken back only with real dice. With any others it has shown the next die.
    pub(super) fn last_choice(&self) -> Option<(usize, Choice)> {
        self.table.last_choice.filter(|_| self.record().dice.is_real())
    }

    /// The log has the names in it, so new ones mean playing the game again.
    pub(super) fn play_again_as(&mut self, record: TwentyOneRecord) {
        if let Ok(mut again) = Self::resume(record) {
            if self.pause.is_some() {
                again.step();
            }
            again.table.cup.taken_back = mem::take(&mut self.table.cup.taken_back);
            *self = again;
        }
    }

    /// Whether anybody will be asked to pass or roll again.
    pub fn has_questions_left(&self) -> bool {
        let is_asked =
            |seat| self.settings().bot_at(seat).is_none() && self.position().hand(seat).passes > 0;
        Seat::BOTH.into_iter().any(is_asked)
    }

    /// A round has two turns, unless the first is a bust.
    pub(super) fn moves_through(&self, round: usize) -> Option<usize> {
        let played = self.moves.len();
        let is_won = self.game.winner().is_some();
        (2 * round <= played + usize::from(is_won)).then_some(played.min(2 * round))
    }

    pub fn settings(&self) -> &TwentyOneSettings {
        &self.table.record.settings
    }

    pub fn record(&self) -> &TwentyOneRecord {
        &self.table.record
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.table.log
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn mover_name(&self) -> Name {
        self.settings().name(self.position().mover)
    }
}

/// The table at which a session plays: it answers from the record and writes the log.
pub(super) struct RecordedTable {
    pub record: TwentyOneRecord,
    /// Deals the record's dice.
    pub cup: Cup,
    log: Vec<LogEntry>,
    /// How far the record's answers have been read.
    answered: usize,
    /// Where in them the latest valid one begins, and what it chose.
    last_choice: Option<(usize, Choice)>,
    position: Position,
    /// The line of the log that tells of the latest roll or pass.
    move_line: usize,
    /// A turn that paused starts again with its question. The log and the answers go back to here.
    lines_at_question: usize,
    answered_at_question: usize,
}

impl RecordedTable {
    fn new(record: TwentyOneRecord) -> Self {
        let mut log = Vec::new();
        for seat in Seat::BOTH {
            let asked = |answer: &str| LogLine::Asked(Question::Name(seat), answer.to_owned());
            let refused = record.refused_names[seat.index()].iter();
            let lines =
                refused.flat_map(|name| [asked(name), LogLine::Refused(Refusal::NameTooLong)]);
            let lines = lines.chain([asked(record.settings.name(seat).as_str())]);
            log.extend(lines.map(|line| LogEntry { line, seat: Some(seat) }));
        }
        Self {
            position: Position::opening(record.settings.rules),
            record,
            cup: Cup::default(),
            log,
            answered: 0,
            last_choice: None,
            move_line: 0,
            lines_at_question: 0,
            answered_at_question: 0,
        }
    }

    /// Marks all so far as final: a turn is over, or a question is about to be asked.
    fn set_bookmark(&mut self) {
        self.lines_at_question = self.log.len();
        self.answered_at_question = self.answered;
    }

    /// Drops whatever an attempt that paused has added since the bookmark, to play it again.
    fn rewind_to_question(&mut self, position: Position) {
        self.position = position;
        self.log.truncate(self.lines_at_question);
        self.answered = self.answered_at_question;
    }
}

impl Table for RecordedTable {
    type Pause = Need;

    fn ask(&mut self, _name: &Name) -> Result<String, Need> {
        self.set_bookmark();
        let TwentyOneRecord { settings, coin, turns, answers, .. } = &self.record;
        let mover = self.position.mover;
        if let Some(bot) = settings.bot_at(mover) {
            let total = self.position.hand(mover).total;
            return Ok(bot.choose(settings.rules, total, coin.is_heads(*turns)).letter().into());
        }
        let (answer, next) = answers.at(self.answered).ok_or(Need::Answer)?;
        if let Some(choice) = Choice::from_answer(answer) {
            self.last_choice = Some((self.answered, choice));
        }
        self.answered = next;
        Ok(answer.to_owned())
    }

    fn roll(&mut self) -> Result<Die, Need> {
        self.cup.roll(&self.record.dice).ok_or(Need::Die)
    }

    fn report(&mut self, event: Event) {
        let mut seat = Some(self.position.mover);
        match event {
            Event::Passed(_) | Event::Rolled(_) => self.move_line = self.log.len(),
            Event::Status(whose, ..) | Event::Won(whose, _) => seat = Some(whose),
            _ => {}
        }
        if matches!(event, Event::RoundBegan(_) | Event::Won(..)) {
            self.log.push(LogEntry { line: LogLine::Blank, seat: None });
        }
        self.log.push(LogEntry { line: LogLine::TwentyOne(event), seat });
    }
}
