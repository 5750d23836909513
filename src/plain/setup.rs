//! The questions before a game.

use super::Console;
use super::command::{self, Command, Stop};
use crate::odds::twenty_one::{Problem, Solution};
use crate::rules::twenty_one::Position;
use crate::session::dice_source::Seeds;
use crate::session::settings::{HouseRules, Settings};
use crate::session::{Record, headcount::Headcount, twenty_one};
use crate::text::{fold_width, percent};
use crate::transcript::{Line, Question, Refusal};

/// Asks who is playing. Returns the game, and how many lines of its log that has printed.
pub fn seat_players(console: &mut Console, settings: Settings) -> Result<(Record, usize), Stop> {
    let (rules, mut seeds) = (settings.rules(), Seeds::fresh());
    match settings {
        Settings::TwentyOne(mut settings) => {
            let (mut refused_names, mut lines) = ([Vec::new(), Vec::new()], 0);
            for seat in twenty_one::SEATS {
                if settings.bot_at(seat).is_some() {
                    continue;
                }
                let (name, refused) = ask_until(console, rules, &Question::Name(seat), |answer| {
                    let name = answer.parse().map_err(|_| Refusal::NameTooLong)?;
                    let name = twenty_one::name_or_default(&name, seat, None);
                    Ok((name.to_string(), name))
                })?;
                lines += 2 * refused.len() + 1;
                settings.names[seat.index()] = name;
                refused_names[seat.index()] = refused;
            }
            let record = twenty_one::Record { refused_names, ..settings.into_record(&mut seeds) };
            Ok((Record::TwentyOne(record), lines))
        }
        Settings::WildWest(mut settings) => {
            let (headcount, refused) = ask_until(console, rules, &Question::Players, |answer| {
                Ok((answer.to_owned(), answer.parse::<Headcount>()?))
            })?;
            settings.headcount = headcount;
            let lines = 2 * refused.len() + 1;
            let mut record = settings.into_record(&mut seeds);
            record.refused_counts = refused;
            Ok((Record::WildWest(record), lines))
        }
    }
}

/// A full-width number is logged in ASCII, so that a saved game's answers never need folding.
fn folded_if_a_number(answer: String) -> String {
    let folded = fold_width(&answer);
    if folded.parse::<Headcount>() == Err(Refusal::NotANumber) { answer } else { folded }
}

/// Asks until `parse` gives the answer for the log and its value. Also returns what was refused.
fn ask_until<T>(
    console: &mut Console,
    rules: HouseRules,
    question: &Question,
    parse: impl Fn(&str) -> Result<(String, T), Refusal>,
) -> Result<(T, Vec<String>), Stop> {
    let mut refused = Vec::new();
    loop {
        let mut answer = ask(console, rules, question)?;
        if *question == Question::Players {
            answer = folded_if_a_number(answer);
        }
        match parse(&answer) {
            Ok((logged, value)) => {
                console.print(&Line::Asked(question.clone(), logged))?;
                return Ok((value, refused));
            }
            Err(refusal) => {
                console.print(&Line::Asked(question.clone(), answer.clone()))?;
                console.print(&Line::Refused(refusal))?;
                console.count_refusal()?;
                refused.push(answer);
            }
        }
    }
}

fn ask(console: &mut Console, rules: HouseRules, question: &Question) -> Result<String, Stop> {
    loop {
        match console.ask(question) {
            Err(Stop::Command(Command::Help)) => {
                console.tell(rules.instructions() + command::HELP)?
            }
            Err(Stop::Command(Command::Odds)) => console.tell(opening_odds(rules))?,
            Err(Stop::Command(Command::Undo { .. })) => console.tell(command::NOTHING_TO_UNDO)?,
            answered => return answered,
        }
    }
}

fn opening_odds(rules: HouseRules) -> String {
    let HouseRules::TwentyOne(rules) = rules else {
        return "Everyone starts with the same chance to win.".to_owned();
    };
    let solution = Solution::new(Problem { rules, bots: [None, None] });
    let [first, second] = solution.win(Position::opening(rules)).map(|chance| percent(chance, 1));
    format!("If both play their best, player 1 wins {first} of games and player 2 wins {second}.")
}
