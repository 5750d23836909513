//! Steps a session to its end, printing its log as it grows.

use std::io;

use color_eyre::eyre::Result;

use super::Console;
use crate::rules::twenty_one::Choice;
use crate::save::Autosave;
use crate::session::{Need, OutOfDice, Outcome, Record, twenty_one, wild_west};
use crate::transcript::{LatestRound, Line, Question, Round};

/// Plays a game from its beginning, leaving out the lines of its log that are already printed.
pub fn play(
    console: &mut Console,
    autosave: &Autosave,
    record: Record,
    lines_printed: usize,
) -> Result<()> {
    // However the game stops, all that was played is saved.
    let (played, record) = match record {
        Record::TwentyOne(record) => {
            let mut session = twenty_one::Session::new(record);
            let played = play_twenty_one(console, autosave, &mut session, lines_printed);
            (played, Record::TwentyOne(session.record().clone()))
        }
        Record::WildWest(record) => {
            let mut session = wild_west::Session::new(record);
            let played = play_wild_west(console, autosave, &mut session, lines_printed);
            (played, Record::WildWest(session.record().clone()))
        }
    };
    let outcome = record.outcome();
    autosave.save(record);
    played?;
    if outcome == Some(Outcome::OutOfDice) { Err(OutOfDice.into()) } else { Ok(()) }
}

/// Prints the log as far as the record goes.
pub fn replay(console: &mut Console, record: Record) -> Result<()> {
    match record {
        Record::TwentyOne(record) => {
            let mut session = twenty_one::Session::new(record);
            session.catch_up()?;
            session.log().iter().try_for_each(|entry| console.print(&entry.line))?;
        }
        Record::WildWest(record) => {
            record.opening().iter().try_for_each(|line| console.print(line))?;
            let mut session = wild_west::Session::new(record);
            while session.is_behind() && session.step() == Ok(true) {
                print_round(console, &LatestRound::of(session.game()))?;
            }
            print_ending(console, &session)?;
        }
    }
    Ok(())
}

fn play_twenty_one(
    console: &mut Console,
    autosave: &Autosave,
    session: &mut twenty_one::Session,
    mut lines_printed: usize,
) -> Result<()> {
    loop {
        let step = session.step();
        if step.is_err() {
            save_before_waiting(console, autosave, || Record::TwentyOne(session.record().clone()));
        }
        session.log()[lines_printed..].iter().try_for_each(|entry| console.print(&entry.line))?;
        lines_printed = session.log().len();
        match step {
            Ok(()) if session.outcome().is_some() => return Ok(()),
            Ok(()) => {}
            Err(Need::Answer) => {
                let answer = console.ask(&Question::PassOrRoll(session.mover().clone()))?;
                if Choice::from_answer(&answer).is_none() {
                    console.count_refusal()?;
                }
                session.answer(answer);
            }
            Err(Need::Die) => {
                let die = console.ask_die(&format!("Die for {}", session.mover()))?;
                session.enter_die(die);
            }
        }
    }
}

fn play_wild_west(
    console: &mut Console,
    autosave: &Autosave,
    session: &mut wild_west::Session,
    lines_printed: usize,
) -> Result<()> {
    session.record().opening()[lines_printed..].iter().try_for_each(|line| console.print(line))?;
    while session.outcome().is_none() {
        let step = session.step();
        let record = || Record::WildWest(session.record().clone());
        if step == Ok(true) {
            autosave.save(record());
            print_round(console, &LatestRound::of(session.game()))?;
        } else if let Some((seat, nth)) = session.wanted_die() {
            save_before_waiting(console, autosave, record);
            let (round, player) = (session.game().rounds() + 1, session.record().title(seat));
            session.enter_die(console.ask_die(&format!("Round {round}, {player}, {nth} die"))?);
        }
    }
    Ok(print_ending(console, session)?)
}

/// Whoever sees a question can rely on everything before it being on the disk.
fn save_before_waiting(console: &Console, autosave: &Autosave, record: impl FnOnce() -> Record) {
    if console.would_wait() {
        autosave.save(record());
        autosave.flush();
    }
}

fn print_round(console: &mut Console, round: &impl Round) -> io::Result<()> {
    (0..round.line_count()).try_for_each(|index| console.print(&round.line(index)))
}

fn print_ending(console: &mut Console, session: &wild_west::Session) -> io::Result<()> {
    session
        .game()
        .ending()
        .into_iter()
        .flat_map(Line::of_ending)
        .try_for_each(|line| console.print(&line))
}
