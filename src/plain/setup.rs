//! The questions before a game.

use color_eyre::eyre::Result;

use super::Console;
use crate::session::dice_source::Seeds;
use crate::session::settings::Settings;
use crate::session::{GameKind, Record, headcount::Headcount, twenty_one};
use crate::text::Named;
use crate::transcript::{Line, Question, Refusal};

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
pub fn seat_players(console: &mut Console, settings: Settings) -> Result<(Record, usize)> {
    let mut seeds = Seeds::fresh();
    match settings {
        Settings::TwentyOne(mut settings) => {
            let (mut refused_names, mut lines) = ([Vec::new(), Vec::new()], 0);
            for seat in twenty_one::SEATS {
                if settings.bot_at(seat).is_some() {
                    continue;
                }
                let (name, refused) = ask_until(console, &Question::Name(seat), |answer| {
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
            let (headcount, refused) = ask_until(console, &Question::Players, |answer| {
                Ok((answer.to_owned(), answer.parse::<Headcount>()?))
            })?;
            settings.headcount = headcount;
            let mut record = settings.into_record(&mut seeds);
            record.refused_counts = refused;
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
