//! The questions before a game.

use color_eyre::eyre::Result;

use super::Console;
use crate::launch::{House, Plan};
use crate::session::dice_source::Seeds;
use crate::session::{GameKind, Record, headcount::Headcount, twenty_one, wild_west};
use crate::text::Named;
use crate::transcript::{Line, Question, Refusal};
use crate::{Name, Seat};

pub fn choose_game(console: &mut Console) -> Result<GameKind> {
    let (first, second) = (GameKind::TwentyOne.title(), GameKind::WildWest.title());
    console.ask_aside(&format!("Which game: 1 for {first} or 2 for {second}?"), |answer| {
        match answer.to_lowercase().replace(' ', "-").as_str() {
            "1" | "21" => Ok(GameKind::TwentyOne),
            "2" | "west" => Ok(GameKind::WildWest),
            name => GameKind::from_name(name)
                .ok_or_else(|| "Invalid response. 1 or 2 please".to_owned()),
        }
    })
}

/// Asks who is playing. Returns the game, and how many lines of its log that has printed.
pub fn seat_players(console: &mut Console, plan: Plan) -> Result<(Record, usize)> {
    let mut seeds = Seeds::fresh();
    let dice = seeds.unless_given(plan.dice);
    match plan.game {
        House::TwentyOne(rules, bot) => {
            let mut ask_name = |seat: Seat| {
                ask_until(console, &Question::Name(seat), |answer| {
                    let name = answer.parse().map_err(|_| Refusal::NameTooLong)?;
                    let name = twenty_one::name_or_default(name, seat, bot);
                    Ok((name.to_string(), name))
                })
            };
            let (first, first_refused) = ask_name(Seat::FIRST)?;
            let (second, second_refused) =
                if bot.is_some() { (Name::default(), Vec::new()) } else { ask_name(Seat::SECOND)? };
            let lines = 2 * (first_refused.len() + second_refused.len())
                + if bot.is_some() { 1 } else { 2 };
            let mut record = twenty_one::Record::new([first, second], bot, rules, dice, &mut seeds);
            record.refused_names = [first_refused, second_refused];
            Ok((Record::TwentyOne(record), lines))
        }
        House::WildWest(rules) => {
            let (headcount, refused_counts) = ask_until(console, &Question::Players, |answer| {
                Ok((answer.to_owned(), answer.parse::<Headcount>()?))
            })?;
            let record = wild_west::Record {
                refused_counts,
                ..wild_west::Record::new(headcount, Vec::new(), rules, dice)
            };
            let lines = record.opening().len();
            Ok((Record::WildWest(record), lines))
        }
    }
}

/// Asks until `parse` gives the answer for the log and its value. Also returns what was refused.
fn ask_until<T>(
    console: &mut Console,
    question: &Question,
    parse: impl Fn(&str) -> Result<(String, T), Refusal>,
) -> Result<(T, Vec<String>)> {
    let mut refused = Vec::new();
    loop {
        let answer = console.ask(question)?;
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
