//! Plays either game to its end: prints the log, asks for what the session needs, and obeys commands.

use std::{io, iter, time::SystemTime};

use super::{
    command::{self, SlashCommand, Stop},
    console::Console,
    menu, narration,
};
use crate::{
    Die,
    rules::twenty_one::Choice,
    save::{SaveTarget, Store},
    session::{Need, OutOfDice, Outcome, Session, TwentyOneSession, WildWestSession},
    standings::{Period, Standings},
    text::{fold::fold_width, words::listed},
    transcript::{Question, Refusal},
};

/// The most dice that one `/undo` takes back, since the game is played again for each.
const MOST_UNDONE: usize = 100;
/// More invalid answers in a row come from a program. Each save writes them all, so they wait for
/// the next move.
const FLOOD: usize = 100;
const HOW_TO_THROW: &str = "Enter throws, and e lets the game finish itself.";

pub struct PlainGame<'a, 'streams> {
    session: Session,
    console: &'a mut Console<'streams>,
    store: &'a Store,
    /// How many lines of the log are out.
    printed: usize,
    /// Until someone lets the game finish itself. A pipe waits for nobody.
    waits_for_turns: bool,
    invalid_in_a_row: usize,
}

impl<'a, 'streams> PlainGame<'a, 'streams> {
    pub fn new(session: Session, console: &'a mut Console<'streams>, store: &'a Store) -> Self {
        let waits_for_turns = console.is_heard();
        Self { session, console, store, printed: 0, waits_for_turns, invalid_in_a_row: 0 }
    }

    /// Goes on from the first lines of the log, which the setup has printed.
    pub fn after_lines(self, printed: usize) -> Self {
        Self { printed, ..self }
    }

    pub fn replay(mut self) -> Result<(), Stop> {
        self.print_log()?;
        Ok(self.tell_of_the_end()?)
    }

    pub fn play(mut self, target: SaveTarget) -> Result<(), Stop> {
        // A piped run leaves nothing behind unless it was given a file.
        if self.console.is_at_terminal() || target != SaveTarget::StateFolder {
            self.store.begin(target);
        }
        self.save();
        self.print_log()?;
        if let Some(warning) = self.session.settings().namesakes() {
            self.console.tell(warning + ".")?;
        }
        if self.session.need() == Some(Need::Throw) {
            self.console.tell(HOW_TO_THROW)?;
        }
        if self.session.record().can_continue() {
            self.console.tell(narration::position(&self.session))?;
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
        while self.session.outcome().is_none() {
            let moves = self.session.move_count();
            let need =
                self.session.need().filter(|&need| need != Need::Throw || self.waits_for_turns);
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
            if let Session::WildWest(game) = &self.session
                && self.console.is_heard()
                && need.is_some()
                && self.session.move_count() > moves
                && let Some(throw) = game.last_throw()
            {
                self.console.tell(narration::throw(game.settings(), throw))?;
            }
            self.print_log()?;
        }
        self.tell_of_the_end()?;
        if self.session.outcome() == Some(Outcome::OutOfDice) {
            return Err(OutOfDice.into());
        }
        Ok(self.tell_of_tonight()?)
    }

    fn make_a_move(&mut self, need: Option<Need>) -> Result<(), Stop> {
        // Whoever sees a question can rely on everything before it being on the disk.
        if need.is_some() && self.console.would_wait() {
            self.store.flush();
        }
        let put_back = self.session.die_to_put_back();
        match (&mut self.session, need) {
            (Session::TwentyOne(game), Some(Need::Answer)) => {
                let answer = self.console.ask(&Question::PassOrRoll(game.mover_name()))?;
                self.answer(&answer)?;
            }
            (Session::TwentyOne(game), Some(_)) => {
                let die =
                    ask_die(self.console, &format!("Die for {}", game.mover_name()), put_back)?;
                self.session.enter_die(die);
            }
            (Session::TwentyOne(game), None) => {
                tell_of_a_forced_roll(self.console, game)?;
                self.session.step();
            }
            (Session::WildWest(game), Some(Need::Die)) => {
                if game.half_a_throw().is_none() && self.console.is_heard() {
                    self.console.tell(narration::turn(game))?;
                }
                let die = ask_die(self.console, &narration::die_request(game), put_back)?;
                self.session.enter_die(die);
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
            self.console.count_refusal()?;
        }
        self.session.answer(answer);
        Ok(())
    }

    /// After a command, the same question comes again.
    fn obey(&mut self, stop: Stop) -> Result<(), Stop> {
        match stop {
            Stop::Command(SlashCommand::Help) => {
                self.console.tell(command::help(self.session.settings().instructions()))?;
            }
            Stop::Command(SlashCommand::Odds) => {
                self.console.tell(narration::position(&self.session))?;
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
            taken.map(|taken| format!("{}'s {}", settings.title(taken.seat), taken.die)).collect();
        self.printed = self.session.line_count();
        if taken.is_empty() {
            return self.console.tell(command::NOTHING_TO_UNDO);
        }
        taken.reverse();
        self.save();
        self.console.drop_question();
        self.console.tell(format_args!("Took back {}.", listed(taken, narration::MOST_LISTED)))?;
        self.console.tell(narration::position(&self.session))
    }

    fn save(&self) {
        self.store.save(self.session.record());
    }

    fn print_log(&mut self) -> io::Result<()> {
        let new_lines = self.printed..self.session.line_count();
        for index in new_lines.clone() {
            self.console.print(&self.session.line(index).line)?;
            if self.console.is_heard()
                && let Session::WildWest(game) = &self.session
                && let Some(round) = game.history().round_ending_at(index + 1)
            {
                self.console.tell(narration::losses(game, round))?;
            }
        }
        self.printed = new_lines.end;
        Ok(())
    }

    fn tell_of_the_end(&mut self) -> io::Result<()> {
        match self.session.outcome() {
            Some(Outcome::Winner(seat)) if self.console.is_heard() => {
                self.console.tell(narration::the_end(&self.session, seat))
            }
            _ => Ok(()),
        }
    }

    fn tell_of_tonight(&mut self) -> io::Result<()> {
        if !self.console.is_heard() {
            return Ok(());
        }
        let listings = self.store.list().unwrap_or_default();
        let record = self.session.record();
        let tonight = Standings::new(&listings, Period::Tonight, SystemTime::now());
        if let Some(score) = tonight.wins_at(&record.settings()) {
            self.console.tell(score + ".")?;
        }
        if menu::game_to_undo(&listings).is_some_and(|(_, game)| *game == record) {
            self.console
                .tell("If the last die was mistyped, type /undo at the menu of saloon --plain.")?;
        }
        Ok(())
    }
}

/// The log's line for a roll that nobody was asked about has no name in it.
fn tell_of_a_forced_roll(console: &mut Console, game: &TwentyOneSession) -> io::Result<()> {
    let position = game.position();
    if position.hand(position.mover).passes == 0 && !game.record().dice.is_real() {
        console.tell(format_args!("{} has no pass left, and rolls.", game.mover_name()))?;
    }
    Ok(())
}

fn ask_die(console: &mut Console, request: &str, put_back: Option<Die>) -> Result<Die, Stop> {
    let offer = put_back.map(|die| format!(" Enter keeps the {die}.")).unwrap_or_default();
    console.ask_aside(&format!("{request} (1-6)?{offer}"), |answer| match put_back {
        Some(die) if answer.is_empty() => Ok(die),
        _ => fold_width(answer).parse().map_err(|_| Refusal::NotADie.to_string()),
    })
}

/// Says whether the player throws, or lets the game finish itself.
fn ask_to_throw(console: &mut Console, game: &WildWestSession) -> Result<bool, Stop> {
    if game.record().throws == 0 {
        console.tell(format_args!("\nRound {}.", game.record().rounds + 1))?;
    }
    console.ask_aside(&narration::turn(game), |answer| match &*fold_width(answer).to_lowercase() {
        "" | "r" => Ok(true),
        "e" => Ok(false),
        _ => Err(HOW_TO_THROW.to_owned()),
    })
}
