//! Wild West in words and by name, for someone who cannot glance at a table of numbers.

use super::{MOST_LISTED, spoken_list};
use crate::odds::wild_west::{Problem, Solution};
use crate::rules::wild_west::{Census, Game, Safe};
use crate::session::wild_west::Record;
use crate::text::{counted, grouped, percent};
use crate::transcript::Round;
use crate::{Seat, Throw};

/// The throws that have landed in the round that is being played, in seat order.
pub type Throws = [(Seat, Throw)];

pub fn turn(record: &Record, seat: Seat, landed: &Throws) -> String {
    let scoring = record.rules.scoring();
    let need = match landed.iter().map(|&(_, throw)| scoring.score(throw)).min() {
        None => "You set the score to beat.".to_owned(),
        Some(lowest) => match scoring.safe_above(lowest, None) {
            Some(Safe { score, chance }) => {
                format!("{score} or more is safe, with a chance of {}.", percent(chance, 0))
            }
            None => format!("No score is safe, since nothing beats {lowest}."),
        },
    };
    format!("{}, your throw. {need}", record.title(seat))
}

pub fn throw(record: &Record, seat: Seat, throw: Throw) -> String {
    let ([first, second], score) = (throw.dice(), record.rules.scoring().score(throw));
    format!("{} threw {first} and {second}, and scores {score}.", record.title(seat))
}

/// Who lost a life. In a crowd, those without a name are only counted.
pub fn losses(record: &Record, round: &impl Round) -> String {
    let is_crowd = round.losers().len() > MOST_LISTED;
    let (told, others): (Vec<Seat>, Vec<Seat>) =
        round.losers().iter().partition(|&&seat| !is_crowd || record.name(seat).is_some());
    let loss = |&seat: &Seat| match round.lives_after(seat) {
        0 => format!("{} loses a life and is out.", record.title(seat)),
        lives => format!("{} loses a life and has {lives} left.", record.title(seat)),
    };
    let mut lines: Vec<String> = told.iter().map(loss).collect();
    if !others.is_empty() {
        let out = others.iter().filter(|&&seat| round.lives_after(seat) == 0).count();
        let players = counted(others.len(), "unnamed player loses", "unnamed players lose");
        lines.push(format!("{players} a life, which puts {} out.", grouped(out as u64)));
    }
    lines.join("\n")
}

pub fn winner(record: &Record, game: &Game, seat: Seat) -> String {
    let lives = counted(game.lives(seat).into(), "life", "lives");
    format!("{} wins, with {lives} left.", record.title(seat))
}

pub fn position(record: &Record, game: &Game, landed: &Throws) -> String {
    let lives =
        game.standing().map(|seat| format!("{} has {}", record.title(seat), game.lives(seat)));
    let mut words = format!("Round {}. Lives: {}.", game.rounds() + 1, spoken_list(lives));
    if !landed.is_empty() {
        let score = |&(seat, throw)| {
            format!("{} scored {}", record.title(seat), record.rules.scoring().score(throw))
        };
        words += &format!(" So far {}.", spoken_list(landed.iter().map(score)));
    }
    words
}

pub fn odds(record: &Record, game: &Game) -> String {
    let census = Census::of(game.standing().map(|seat| game.lives(seat)));
    let solution = match Problem::new(census, record.rules.scoring()) {
        Ok(problem) => Solution::new(problem),
        Err(too_large) => return format!("For now, {too_large}."),
    };
    let odds = solution.odds();
    let chance =
        |seat| format!("{} {}", record.title(seat), percent(odds.win(game.lives(seat)), 0));
    format!(
        "Chances to win as this round began: {}. The chance that nobody wins is {}.",
        spoken_list(game.standing().map(chance)),
        percent(odds.nobody(), 0)
    )
}
