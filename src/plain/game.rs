//! Plays either game to its end: prints the log, asks for what the session needs, and obeys commands.

use std::{io, iter};

use jiff::Timestamp;

use super::{
    command::{self, SlashCommand, Stop},
    console::Console,
    dice::{HOW_TO_THROW, ask_for_dice, ask_to_throw},
    menu, narration,
    telling::Telling,
};
use crate::{
    Name,
    people::People,
    rules::{twenty_one::Choice, wild_west::Ending},
    save::{Listing, SaveTarget, Store},
    session::{Correction, Need, OutOfDice, Outcome, Session, Stage, TwentyOneSession},
    standings::Standings,
    text::{clean::clean, words::listed},
    transcript::{LogLine, Question, Refusal, WildWestEvent},
};

/// The most dice that one `/undo` takes back, since the game is played again for each.
const MOST_UNDONE: usize = 100;
/// More invalid answers in a row come from a program. Each save writes them all, so they wait for
/// the next move.
const FLOOD: usize = 100;

const NOBODY_WON: LogLine = LogLine::WildWest(WildWestEvent::Ended(Ending::Nobody));

pub struct PlainGame<'a, 'streams> {
    session: Session,
    correction: Correction,
    console: &'a mut Console<'streams>,
    store: &'a Store,
    /// How many lines of the log are out.
    printed: usize,
    /// The same for the moves of a brief telling.
    told: usize,
    /// Whether that has had any, which it has not in a game that was over when it was opened.
    has_told_a_move: bool,
    /// Until someone lets the game finish itself. A pipe waits for nobody.
    waits_for_turns: bool,
    invalid_in_a_row: usize,
    /// Those who were called new, if they are, as they joined the table.
    latecomers: Vec<Name>,
}

impl<'a, 'streams> PlainGame<'a, 'streams> {
    pub fn new(session: Session, console: &'a mut Console<'streams>, store: &'a Store) -> Self {
        let waits_for_turns = console.is_heard();
        Self {
            correction: Correction::of(&session),
            session,
            console,
            store,
            printed: 0,
            told: 0,
            has_told_a_move: false,
            waits_for_turns,
            invalid_in_a_row: 0,
            latecomers: Vec::new(),
        }
    }

    /// Goes on from the first lines of the log, which the setup has printed.
    pub fn after_lines(self, printed: usize) -> Self {
        Self { printed, ..self }
    }

    pub fn with_latecomers(self, latecomers: Vec<Name>) -> Self {
        Self { latecomers, ..self }
    }

    pub fn replay(mut self) -> Result<(), Stop> {
        if self.is_brief() {
            self.console.narrate(self.session.settings().summary())?;
        }
        self.print_news()?;
        if self.is_brief() && self.session.outcome().is_none() {
            self.console.narrate(self.position())?;
        }
        Ok(self.tell_of_the_end()?)
    }

    pub fn play(mut self, target: SaveTarget) -> Result<(), Stop> {
        if self.console.saves_games() {
            self.store.begin(target);
        }
        self.save();
        // A brief telling does not go over the game so far: where it stands says it all.
        self.told = self.session.move_count();
        if self.is_brief() && self.told == 0 && !self.session.record().has_begun() {
            self.console.narrate(self.session.settings().summary())?;
        } else if self.is_brief() && self.session.outcome().is_none() {
            self.console.narrate(self.position())?;
        }
        self.print_news()?;
        if let Some(warning) = self.session.settings().namesakes() {
            self.console.tell(warning + ".")?;
        }
        self.tell_of_newcomers()?;
        if self.session.need() == Some(Need::Throw) {
            self.console.tell(HOW_TO_THROW)?;
        }
        if !self.is_brief() && self.session.record().can_continue() {
            self.console.tell(self.position())?;
        }
        self.play_to_the_end()
    }

    /// Goes on from before the last real dice, without the log so far.
    pub fn reopen(mut self, target: SaveTarget, dice: usize) -> Result<(), Stop> {
        self.store.begin(target);

        self.undo(dice)?;
        self.play_to_the_end()
    }

    fn play_to_the_end(mut self) -> Result<(), Stop> {
        self.store.flush();
        while self.session.outcome().is_none() {
            let moves = self.session.move_count();
            let dice = self.session.dice().typed().len();
            let need = self.need();
            let moved = self.make_a_move(need);
            // Saving comes before printing, which a stopped terminal can hold up for ever.
            let has_news = self.printed < self.session.line_count() || self.console.would_wait();
            if moved.is_err()
                || self.session.outcome().is_some()
                || (has_news && self.invalid_in_a_row <= FLOOD)
            {
                self.save();
            }
            moved.or_else(|stop| self.obey(stop))?;
            // Whoever sees the next question can rely on everything before it being on the disk.
            let is_asked = self.need().is_some() && self.console.would_wait();
            if (is_asked || self.session.outcome().is_some())
                && let Some(saved) = self.store.read_back()
                && let Some(new_names) = self.session.take_names(&saved)
            {
                self.console.tell(new_names + ".")?;
            }
            if let Session::WildWest(game) = &self.session
                && self.console.narrates()
                && need.is_some()
                && self.session.move_count() > moves
                && let Some(throw) = game.last_throw()
            {
                self.console.narrate(narration::throw(game.settings(), throw))?;
            }
            self.print_news()?;
            if self.session.dice().typed().len() > dice
                && self.correction.has_reopened(&self.session)
            {
                self.console.tell(format_args!("{}.", Correction::NOT_OVER))?;
            }
        }
        self.tell_of_the_end()?;
        self.tell_the_result_beside_a_file();
        if self.session.outcome() == Some(Outcome::OutOfDice) {
            return Err(OutOfDice.into());
        }
        if let Some(left_over) = self.session.left_over() {
            self.console.warn(left_over)?;
        }
        Ok(self.tell_of_tonight()?)
    }

    fn need(&self) -> Option<Need> {
        self.session.need().filter(|&need| need != Need::Throw || self.waits_for_turns)
    }

    fn position(&self) -> String {
        narration::position(&self.session, self.console.telling)
    }

    fn is_brief(&self) -> bool {
        self.console.telling == Telling::Brief
    }

    fn make_a_move(&mut self, need: Option<Need>) -> Result<(), Stop> {
        if need == Some(Need::Answer) && self.invalid_in_a_row == 0 && self.console.is_log_hidden()
        {
            self.console.prepare_to_ask();
            self.console.introduce(self.position());
        }
        let put_back = self.session.die_to_put_back();
        match (&mut self.session, need) {
            (Session::TwentyOne(game), Some(Need::Answer)) => {
                let answer = self.console.ask(&Question::PassOrRoll(game.mover_name()))?;
                self.answer(&clean(&answer))?;
            }
            (Session::TwentyOne(game), Some(_)) => {
                let request = format!("Die for {}", game.mover_name());
                let dice = ask_for_dice(self.console, &request, 1, put_back)?;
                dice.into_iter().for_each(|die| self.session.enter_die(die));
            }
            (Session::TwentyOne(game), None) => {
                tell_of_a_forced_roll(self.console, game)?;
                self.session.step();
            }
            (Session::WildWest(game), Some(Need::Die)) => {
                if self.console.is_heard() {
                    let call = match game.half_a_throw() {
                        None => Some(narration::turn(game)),
                        Some(_) => narration::stakes(game),
                    };
                    call.map_or(Ok(()), |call| self.console.tell(call))?;
                }
                let most = if game.half_a_throw().is_some() { 1 } else { 2 };
                let dice =
                    ask_for_dice(self.console, &narration::die_request(game), most, put_back)?;
                dice.into_iter().for_each(|die| self.session.enter_die(die));
            }
            (Session::WildWest(game), Some(_)) => {
                self.waits_for_turns = ask_to_throw(self.console, game)?;
                if self.waits_for_turns {
                    game.step();
                }
            }
            (Session::WildWest(game), None) => game.play_round(),
        }
        Ok(())
    }

    fn answer(&mut self, answer: &str) -> Result<(), Stop> {
        if Choice::from_answer(answer).is_some() {
            self.invalid_in_a_row = 0;
        } else {
            self.invalid_in_a_row += 1;
            self.console.refuse(Refusal::NotAChoice)?;
        }
        self.session.answer(answer);
        Ok(())
    }

    /// After a command, the same question comes again.
    fn obey(&mut self, stop: Stop) -> Result<(), Stop> {
        match stop {
            Stop::Command(SlashCommand::Help) => {
                self.console.tell(command::help(
                    self.session.settings().instructions(),
                    self.console.telling,
                ))?;
            }
            Stop::Command(SlashCommand::Odds) => {
                self.console.tell(self.position())?;
                self.console.tell(narration::odds(&self.session))?;
            }
            Stop::Command(SlashCommand::Undo { dice }) => self.undo(dice)?,
            stop => return Err(stop),
        }
        Ok(())
    }

    fn undo(&mut self, dice: usize) -> io::Result<()> {
        let settings = self.session.settings();
        let taken = iter::from_fn(|| self.session.take_back()).take(dice.min(MOST_UNDONE));
        let mut taken: Vec<_> =
            taken.map(|(seat, undone)| format!("{}'s {undone}", settings.title(seat))).collect();
        self.printed = self.session.line_count();
        self.told = self.session.move_count();
        if taken.is_empty() {
            return self.console.tell(command::NOTHING_TO_UNDO);
        }
        taken.reverse();
        self.save();
        self.console.drop_question();
        self.console
            .narrate(format_args!("Took back {}.", listed(taken, narration::MOST_LISTED)))?;
        if self.correction.stage(&self.session) == Stage::HalfCorrected {
            self.console.tell(format_args!("{}.", Correction::HALF_DONE))?;
        }
        self.console.tell(self.position())
    }

    fn save(&mut self) {
        self.store.save(self.correction.save(&self.session));
    }

    /// Prints what has happened since the last time.
    fn print_news(&mut self) -> io::Result<()> {
        if !self.is_brief() {
            return self.print_log();
        }
        for line in narration::since(&self.session, self.told) {
            self.console.narrate(line)?;
            self.has_told_a_move = true;
        }
        self.told = self.session.move_count();
        self.printed = self.session.line_count();
        Ok(())
    }

    fn print_log(&mut self) -> io::Result<()> {
        let new_lines = self.printed..self.session.line_count();
        for index in new_lines.clone() {
            self.console.print(&self.session.line(index).line)?;
            if self.console.is_heard()
                && let Session::WildWest(game) = &self.session
                && let Some(round) = game.history().round_ending_at(index + 1)
            {
                self.console.tell(narration::losses(game, round).join("\n"))?;
            }
        }
        self.printed = new_lines.end;
        Ok(())
    }

    fn tell_of_the_end(&mut self) -> io::Result<()> {
        match self.session.outcome() {
            Some(Outcome::Winner(seat)) if self.console.narrates() => {
                let telling = self.console.telling;
                self.console.narrate(narration::the_end(
                    &self.session,
                    seat,
                    telling,
                    self.has_told_a_move,
                ))
            }
            Some(Outcome::Nobody) if self.is_brief() => self.console.narrate(NOBODY_WON),
            _ => Ok(()),
        }
    }

    /// As a brief replay ends, since the last roll went into the file too.
    fn tell_the_result_beside_a_file(&mut self) {
        match self.session.outcome().filter(|_| self.console.has_asked_beside_a_file()) {
            Some(Outcome::Winner(seat)) => self.console.introduce(narration::the_end(
                &self.session,
                seat,
                Telling::Brief,
                false,
            )),
            Some(Outcome::Nobody) => self.console.introduce(NOBODY_WON),
            Some(Outcome::OutOfDice) | None => {}
        }
    }

    fn tell_of_newcomers(&mut self) -> io::Result<()> {
        if !self.console.is_heard() || self.session.record().has_begun() {
            return Ok(());
        }
        let people = People::new(&self.store.list().unwrap_or_default());
        let players = self.session.settings().people().map(|(_, name)| name);
        let untold = players.filter(|name| !self.latecomers.contains(name));
        let newcomers = people.newcomers(untold, narration::MOST_LISTED);
        newcomers.map_or(Ok(()), |newcomers| self.console.tell(newcomers + "."))
    }

    fn tell_of_tonight(&mut self) -> io::Result<()> {
        if !self.console.is_heard() {
            return Ok(());
        }
        let listings = self.store.list().unwrap_or_default();
        let record = self.session.record();
        let award = Listing::award_of(&record, &listings);
        let places = narration::places(&self.session, award);
        let tonight = Standings::tonight(&listings, Timestamp::now());
        let leaders = tonight.who_leads_after(&record, award, usize::MAX);
        for sentence in places.into_iter().chain(leaders.map(|leaders| leaders + ".")) {
            self.console.tell(sentence)?;
        }
        if menu::game_to_undo(&listings).is_some_and(|(_, game)| *game == record) {
            let flag = self.console.telling.flag();
            self.console.tell(format_args!(
                "If the last die was mistyped, type /undo at the menu of saloon {flag}."
            ))?;
        }
        Ok(())
    }
}

/// The log's line for a roll that nobody was asked about has no name in it.
fn tell_of_a_forced_roll(console: &mut Console, game: &TwentyOneSession) -> io::Result<()> {
    let position = game.position();
    let is_forced = position.hand(position.mover).passes == 0 && !game.record().dice.is_real();
    if is_forced && console.telling == Telling::Log {
        console.tell(format_args!("{} has no pass left, and rolls.", game.mover_name()))?;
    }
    Ok(())
}
