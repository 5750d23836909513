//! The questions before a game.

use super::{
    command::{self, SlashCommand, Stop},
    console::Console,
};
use crate::{
    Name, Seat,
    odds::twenty_one::{Problem, Solution},
    rules::twenty_one::Position,
    session::{
        DiceSource, Headcount, Record, Seeds, Session, Settings, check_one_name,
        is_a_list_of_names, parse_names, why_no_list,
    },
    text::{
        clean::clean,
        fold::fold_width,
        words::{percent, sentence},
    },
    transcript::{LogLine, Question, Refusal},
};

const NUMBER_OR_NAMES: &str = "Type a number, or names with commas between them.";

/// Asks who is playing. Returns the game, and how many lines of its log that has printed.
pub fn seat_players(
    console: &mut Console,
    settings: Settings,
    dice: Option<DiceSource>,
) -> Result<(Session, usize), Stop> {
    let mut record = settings.clone().into_record(dice, &mut Seeds::fresh());
    let mut lines = 0;
    match &mut record {
        Record::TwentyOne(game) => {
            for seat in Seat::BOTH
                .into_iter()
                .filter(|&seat| settings.players()[seat.index()].bot.is_none())
            {
                let (name, refused) =
                    ask_until(console, &settings, &Question::Name(seat), |answer| {
                        let name: Name = answer.parse().map_err(|_| Refusal::NameTooLong)?;
                        let logged =
                            if name.is_blank() { &game.settings.name(seat) } else { &name };
                        Ok((logged.to_string(), name))
                    })?;
                lines += 2 * refused.len() + 1;
                game.settings.names[seat.index()] = name;
                game.refused_names[seat.index()] = refused.into();
            }
            if let Some(warning) = record.settings().uncounted() {
                console.tell(warning + ".")?;
            }
        }
        Record::WildWest(game) => {
            console.tell(NUMBER_OR_NAMES)?;
            let takes_names = console.is_at_terminal();
            let ((headcount, names), refused) =
                ask_until(console, &settings, &Question::Players, |answer| {
                    let names = parse_names(answer)
                        .ok()
                        .filter(|_| takes_names && is_a_list_of_names(answer));
                    let headcount = match &names {
                        Some(names) => Headcount::exactly(names.len())?,
                        None => answer.parse()?,
                    };
                    Ok((headcount.typed().to_owned(), (headcount, names.unwrap_or_default())))
                })?;
            lines += 2 * refused.len() + 1;
            game.settings.headcount = headcount;
            game.settings.names = names;
            game.refused_counts = refused.into();
        }
    }
    Ok((Session::begin(record), lines))
}

/// A full-width number is logged in ASCII, so that a saved game's answers never need folding.
fn folded_if_a_number(answer: String) -> String {
    let folded = fold_width(&answer);
    if folded.parse::<Headcount>() == Err(Refusal::NotANumber) { answer } else { folded }
}

/// Asks until `parse` gives the answer for the log and its value. Also returns what was refused.
fn ask_until<T>(
    console: &mut Console,
    settings: &Settings,
    question: &Question,
    parse: impl Fn(&str) -> Result<(String, T), Refusal>,
) -> Result<(T, Vec<String>), Stop> {
    let mut refused = Vec::new();
    loop {
        let mut answer = ask(console, settings, question)?;
        if *question == Question::Players {
            answer = folded_if_a_number(answer);
        }
        match parse(&answer) {
            Ok((logged, value)) => {
                console.print(&LogLine::Asked(question.clone(), logged))?;
                return Ok((value, refused));
            }
            Err(refusal) => {
                let doubt = why_no_list(&answer);
                let answer = clean(&answer);
                console.print(&LogLine::Asked(question.clone(), answer.clone()))?;
                console.print(&LogLine::Refused(refusal))?;
                console.refuse(refusal)?;
                if refusal == Refusal::NotANumber {
                    console.tell(match doubt {
                        Some(doubt) => doubt.advice("give the list to --names."),
                        None => format!("{NUMBER_OR_NAMES} To play alone, type 4 and be player 1."),
                    })?;
                }
                refused.push(answer);
            }
        }
    }
}

fn ask(console: &mut Console, settings: &Settings, question: &Question) -> Result<String, Stop> {
    loop {
        match console.ask(question) {
            Err(Stop::Command(SlashCommand::Help)) => {
                console.tell(command::help(settings.instructions(), console.telling))?
            }
            Err(Stop::Command(SlashCommand::Odds)) => console.tell(opening_odds(settings))?,
            Err(Stop::Command(SlashCommand::Undo { .. })) => {
                console.tell(command::NOTHING_TO_UNDO)?
            }
            Ok(answer) if console.is_heard() => match objection(question, &answer) {
                Some(objection) => console.refuse_aside(sentence(objection) + ".")?,
                None => return Ok(answer),
            },
            answered => return answered,
        }
    }
}

/// What a listener is told of an answer for which the log has no words. It is not logged.
fn objection(question: &Question, answer: &str) -> Option<String> {
    match question {
        Question::Players => parse_names(answer)
            .err()
            .filter(|_| is_a_list_of_names(answer))
            .map(|error| error.to_string()),
        _ => check_one_name(answer).err().map(|error| format!("{error}. One name, please")),
    }
}

fn opening_odds(settings: &Settings) -> String {
    let Settings::TwentyOne(game) = settings else {
        return "Everyone starts with the same chance to win.".to_owned();
    };
    let solution = Solution::new(Problem { rules: game.rules, bots: [None, None] });
    let [first, second] =
        solution.win(Position::opening(game.rules)).map(|chance| percent(chance, 1));
    format!("If both play their best, player 1 wins {first} of games and player 2 wins {second}.")
}
