//! The one home of the log's words. Both front ends print these lines, so they cannot differ.

use std::fmt;

use crate::{
    Name, Seat, Throw,
    rules::{
        twenty_one,
        wild_west::{Ending, MAX_PLAYERS},
    },
};

/// Something that the players are asked. The answer follows on the same line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Name(Seat),
    Players,
    PassOrRoll(Name),
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(seat) => write!(f, "Who is player {seat}?"),
            Self::Players => f.write_str("How many players?"),
            Self::PassOrRoll(name) => write!(f, "Player {name} (P)ass or (R)oll?"),
        }
    }
}

/// Why an answer will not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Invalid response. P or R please")]
    NotAChoice,
    #[error("Invalid response. A number please")]
    NotANumber,
    #[error("Invalid response. At most {MAX_PLAYERS} players please")]
    TooManyPlayers,
    #[error("Invalid response. At most {} characters please", Name::MAX_CHARS)]
    NameTooLong,
    /// Never in the log: dice are asked for beside it.
    #[error("Invalid response. 1 to 6 please")]
    NotADie,
}

/// Something that happened in Wild West.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WildWestEvent {
    RoundBegan(usize),
    Threw { seat: Seat, throw: Throw, score: u16 },
    SatOut(Seat),
    Lowest(u16),
    LostLife(Seat),
    LivesCounted,
    Lives(Seat, u8),
    Ended(Ending),
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogLine {
    Blank,
    /// A question from before the game, and its answer.
    Asked(Question, String),
    Refused(Refusal),
    TwentyOne(twenty_one::Event),
    WildWest(WildWestEvent),
}

impl fmt::Display for LogLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Asked(question, answer) => write!(f, "{question} {answer}"),
            Self::Refused(refusal) => refusal.fmt(f),
            Self::TwentyOne(event) => write_twenty_one(f, event),
            Self::WildWest(event) => write_wild_west(f, *event),
        }
    }
}

fn write_twenty_one(f: &mut fmt::Formatter<'_>, event: &twenty_one::Event) -> fmt::Result {
    use twenty_one::Event;
    match event {
        Event::RoundBegan(number) => write!(f, "Round {number}:"),
        Event::Answered(name, answer) => {
            write!(f, "{} {answer}", Question::PassOrRoll(name.clone()))
        }
        Event::AnswerRefused => write!(f, "{}", Refusal::NotAChoice),
        Event::Passed(name) => write!(f, "{name} passed the roll"),
        Event::Rolled(die) => write!(f, "rolled a {die}"),
        Event::Status(_, name, hand) => {
            write!(f, "{name} total roll {} passes {}", hand.total, hand.passes)
        }
        Event::Won(_, name) => write!(f, "{name} wins!"),
    }
}

fn write_wild_west(f: &mut fmt::Formatter<'_>, event: WildWestEvent) -> fmt::Result {
    use WildWestEvent as Event;
    match event {
        Event::RoundBegan(number) => write!(f, "Round {number}:"),
        Event::Threw { seat, throw, score } => {
            let [first, second] = throw.dice();
            write!(f, "Player {seat} rolled {first} and {second}, score {score}")
        }
        Event::SatOut(seat) => write!(f, "Player {seat} can no longer participate in the game"),
        Event::Lowest(score) => write!(f, "The lowest score is {score}"),
        Event::LostLife(seat) => write!(f, "Player {seat} loses a life"),
        Event::LivesCounted => f.write_str("Player  Lives"),
        Event::Lives(seat, lives) => write!(f, "{seat:>6}{lives:>7}"),
        Event::Ended(Ending::Winner(seat)) => write!(f, "Congratulations, player {seat} wins!"),
        Event::Ended(Ending::Nobody) => f.write_str("Everyone is gone. Nobody wins."),
    }
}
