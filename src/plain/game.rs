//! What both games do alike: play to the end, and obey commands on the way.

use std::{io, iter};

use super::command::{self, Command, Stop};
use super::real_dice::{RealDice, TypedDie};
use super::saver::Saver;
use super::{Console, menu, spoken_list, standings, twenty_one::TwentyOne, wild_west::WildWest};
use crate::save::{Autosave, Listing, SaveTarget};
use crate::session::settings::{HouseRules, Settings};
use crate::session::{OutOfDice, Outcome, Record};

/// The most dice that one `/undo` takes back, since the game is played again for each.
const MOST_UNDONE: usize = 100;

/// A game in plain mode, which prints its log as it grows.
pub trait Game {
    /// Prints the log as far as the record goes.
    fn catch_up(&mut self, console: &mut Console) -> Result<(), Stop>;
    /// Goes as far as the record goes, and counts all that as printed.
    fn skip_ahead(&mut self);
    /// Comes once, between catching up and playing on.
    fn get_ready(&mut self, _console: &mut Console) -> io::Result<()> {
        Ok(())
    }
    /// Plays to the end. If it is stopped, the next call asks the same question again.
    fn play(
        &mut self,
        console: &mut Console,
        saver: &Saver,
        dice: &mut RealDice,
    ) -> Result<(), Stop>;
    /// Prints and tells how the game ended, if it has.
    fn conclude(&self, console: &mut Console) -> io::Result<()>;
    fn take_back_die(&mut self) -> Option<TypedDie>;

    fn record(&self) -> Record;
    fn outcome(&self) -> Option<Outcome>;
    fn rules(&self) -> HouseRules;
    /// Where the game stands, in words.
    fn position(&self) -> String;
    /// The chances, in words.
    fn odds(&self) -> String;
}

/// How a game comes up.
#[derive(Clone, Copy)]
pub enum Start {
    /// With its log so far.
    FromTheTop,
    /// The setup has just printed the first lines of its log.
    AfterSetup { lines: usize },
    /// With its last real dice taken back.
    Undoing { dice: usize },
}

fn open(record: Record, lines_printed: usize) -> Box<dyn Game> {
    match record {
        Record::TwentyOne(record) => Box::new(TwentyOne::new(record, lines_printed)),
        Record::WildWest(record) => Box::new(WildWest::new(record, lines_printed)),
    }
}

pub fn replay(console: &mut Console, record: Record) -> Result<(), Stop> {
    let mut game = open(record, 0);
    game.catch_up(console)?;
    Ok(game.conclude(console)?)
}

pub fn play(
    console: &mut Console,
    autosave: &Autosave,
    record: Record,
    target: SaveTarget,
    start: Start,
) -> Result<(), Stop> {
    let saver = &Saver::begin(autosave, target, console);
    let is_resumed = record.has_begun() && record.outcome().is_none();
    let mut game = open(record, if let Start::AfterSetup { lines } = start { lines } else { 0 });
    let mut real_dice = RealDice::default();
    if let Start::Undoing { dice } = start {
        game.skip_ahead();
        undo(&mut *game, dice, console, saver, &mut real_dice)?;
    } else {
        game.catch_up(console)?;
        game.get_ready(console)?;
        if is_resumed {
            console.tell(game.position())?;
        }
    }

    let played = play_to_the_end(&mut *game, console, saver, &mut real_dice);
    // However the game stops, all that was played is saved.
    saver.save(|| game.record());
    played?;
    game.conclude(console)?;
    if game.outcome() == Some(Outcome::OutOfDice) {
        return Err(OutOfDice.into());
    }
    if console.is_heard() {
        tell_of_tonight(console, &autosave.list().unwrap_or_default(), &game.record())?;
    }
    Ok(())
}

fn tell_of_tonight(console: &mut Console, listings: &[Listing], record: &Record) -> io::Result<()> {
    if let Some(score) = standings::tonight_at_table(listings, record) {
        console.tell(score)?;
    }
    if menu::game_to_undo(listings).is_some_and(|(_, game)| game.settings == Settings::of(record)) {
        console.tell("If the last die was mistyped, type /undo at the menu of saloon --plain.")?;
    }
    Ok(())
}

fn play_to_the_end(
    game: &mut dyn Game,
    console: &mut Console,
    saver: &Saver,
    real_dice: &mut RealDice,
) -> Result<(), Stop> {
    loop {
        match game.play(console, saver, real_dice) {
            Err(Stop::Command(Command::Help)) => {
                console.tell(game.rules().instructions() + command::HELP)?
            }
            Err(Stop::Command(Command::Odds)) => {
                console.tell(format_args!("{}\n{}", game.position(), game.odds()))?;
            }
            Err(Stop::Command(Command::Undo { dice })) => {
                undo(game, dice, console, saver, real_dice)?;
            }
            ended => return ended,
        }
    }
}

fn undo(
    game: &mut dyn Game,
    dice: usize,
    console: &mut Console,
    saver: &Saver,
    real_dice: &mut RealDice,
) -> io::Result<()> {
    let mut taken = Vec::new();
    for typed in iter::from_fn(|| game.take_back_die()).take(dice.min(MOST_UNDONE)) {
        taken.insert(0, format!("{}'s {}", typed.owner, typed.die));
        real_dice.take_back(typed);
    }
    if taken.is_empty() {
        return console.tell(command::NOTHING_TO_UNDO);
    }
    saver.save(|| game.record());
    console.drop_question();
    console.tell(format_args!("Took back {}.\n{}", spoken_list(taken), game.position()))
}
