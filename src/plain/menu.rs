//! The first question. For a listener it is a menu, which comes back after each game.

use std::path::PathBuf;

use clap::ValueEnum;
use jiff::Timestamp;

use super::{
    command::{self, SlashCommand, Stop},
    console::Console,
    input::InputError,
};
use crate::{
    evening::Evening,
    save::{Listing, Store},
    session::{GameKind, Record},
    standings::Standings,
    text::fold::fold_width,
};

/// Past games are read out this many at a time.
const PAGE: usize = 5;
/// The offer of a table names a whole party, with its latecomers.
const MOST_SEATED: usize = 24;

const PAST_GAMES_HELP: &str =
    "2 replays or continues game 2, and a 2 starts a new game at its table.";

pub enum MenuChoice {
    New(GameKind),
    Saved(PathBuf, OpenTo),
}

/// What a saved game is opened for.
#[derive(Clone, Copy)]
pub enum OpenTo {
    PlayAgain,
    /// The same, after asking who joins and who leaves.
    ChangeTable,
    Continue,
    Replay,
    Undo {
        dice: usize,
    },
}

/// All that a pipe is asked.
pub fn choose_game(console: &mut Console) -> Result<GameKind, Stop> {
    console.ask_aside(&which_game(), |answer| {
        game_called(&fold_width(answer).to_lowercase())
            .ok_or_else(|| "Invalid response. 1 or 2 please".to_owned())
    })
}

fn which_game() -> String {
    let first = GameKind::TwentyOne.title();
    let second = GameKind::WildWest.title();
    format!("Which game: 1 for {first} or 2 for {second}?")
}

fn game_called(answer: &str) -> Option<GameKind> {
    match answer {
        "1" | "21" => Some(GameKind::TwentyOne),
        "2" | "west" => Some(GameKind::WildWest),
        name => GameKind::from_str(&name.replace(' ', "-"), true).ok(),
    }
}

pub fn choose(
    console: &mut Console,
    store: &Store,
    listings: &[Listing],
) -> Result<MenuChoice, Stop> {
    let last = Listing::last_played_first(listings).next();
    let unfinished = Listing::to_continue(listings).next();
    let mut offers = Vec::new();
    if let Some((_, game)) = last {
        offers.push(format!("Type a to play again: {}.", game.rematch_table().summary()));
    }
    let last_table = Listing::last_table(GameKind::WildWest, listings);
    if let Some((_, game)) = last_table {
        let players = game.settings().who_plays_up_to(MOST_SEATED);
        offers.push(format!("Type t to change the table of Wild West, and play: {players}."));
    }
    if let Some((listing, game)) = unfinished {
        let now = Timestamp::now();
        let mut offer = format!("Type c to continue: {}", how_it_went(game));
        if !Evening::until(now, listings).includes(listing.last_played) {
            offer += &format!(" {}", listing.when(now, "%B"));
        }
        offers.push(offer + ".");
    }
    offers.push("Type p for past games, s for the standings, or q to quit.".to_owned());
    let offers = offers.join("\n");
    console.tell(&offers)?;

    loop {
        let answer = ask(console, &which_game(), &offers)?;
        match (answer.as_str(), last, unfinished) {
            ("a" | "again", Some((listing, _)), _) => return Ok(saved(listing, OpenTo::PlayAgain)),
            ("c" | "continue", _, Some((listing, _))) => {
                return Ok(saved(listing, OpenTo::Continue));
            }
            ("t" | "table", ..) => match last_table {
                Some((listing, _)) => return Ok(saved(listing, OpenTo::ChangeTable)),
                None => console.refuse_aside("No game of Wild West has been played yet.")?,
            },
            ("a" | "again", ..) => console.refuse_aside("No game has been played yet.")?,
            ("c" | "continue", ..) => console.refuse_aside("There is no game to continue.")?,
            ("p" | "past" | "past games", ..) => {
                if let Some(choice) = choose_past_game(console, listings)? {
                    return Ok(choice);
                }
            }
            ("s" | "standings", ..) => {
                // The menu may have waited for a long time.
                let fresh = store.list();
                let listings = fresh.as_deref().unwrap_or(listings);
                let evening = Standings::latest_evening(listings, Timestamp::now(), "%B");
                console.tell(evening.in_sentences(listings))?
            }
            ("q" | "quit", ..) => return Err(Stop::Command(SlashCommand::Quit)),
            _ => match game_called(&answer) {
                Some(kind) => return Ok(MenuChoice::New(kind)),
                None => console
                    .refuse_aside(format_args!("Invalid response. 1 or 2 please\n{offers}"))?,
            },
        }
    }
}

/// `None` goes back to the menu.
fn choose_past_game(
    console: &mut Console,
    listings: &[Listing],
) -> Result<Option<MenuChoice>, Stop> {
    Listing::warn_of_bad_files(listings);
    let games: Vec<_> = Listing::readable(listings).collect();
    if games.is_empty() {
        console.tell("No games yet.")?;
        return Ok(None);
    }
    let mut told = tell_page(console, &games, 0)?;
    loop {
        let more = if told < games.len() { " m for more," } else { "" };
        let question = format!(
            "A number to open it, a and a number to play again,{more} or Enter to go back?"
        );
        let answer = ask(console, &question, PAST_GAMES_HELP)?;
        let number = answer.trim_start_matches('a').trim().parse::<usize>().ok();
        match (answer.as_str(), number.and_then(|number| games.get(number.checked_sub(1)?))) {
            ("" | "q", _) => return Ok(None),
            ("m" | "more", _) if told < games.len() => told = tell_page(console, &games, told)?,
            (_, Some((listing, game))) => {
                let open = if game.outcome().is_some() { OpenTo::Replay } else { OpenTo::Continue };
                let to = if answer.starts_with('a') { OpenTo::PlayAgain } else { open };
                return Ok(Some(saved(listing, to)));
            }
            _ => console
                .refuse_aside(format_args!("Invalid response. 1 to {} please", games.len()))?,
        }
    }
}

/// Returns how many games have been told by now.
fn tell_page(
    console: &mut Console,
    games: &[(&Listing, &Record)],
    told: usize,
) -> Result<usize, Stop> {
    for (number, (listing, game)) in (1..).zip(games).skip(told).take(PAGE) {
        let is_recent = listing.is_of_the_same_year_as(Timestamp::now());
        let date = listing.date(if is_recent { "%B %-d at %H:%M" } else { "%B %-d, %Y" });
        console.tell(format_args!("{number}. {}, {date}.", how_it_went(game)))?;
    }
    Ok(told + PAGE)
}

fn how_it_went(game: &Record) -> String {
    format!("{}, {}", game.settings().summary(), game.result())
}

fn saved(listing: &Listing, to: OpenTo) -> MenuChoice {
    MenuChoice::Saved(listing.path.clone(), to)
}

/// Gives the answer in lower case.
fn ask(console: &mut Console, question: &str, help: &str) -> Result<String, Stop> {
    Ok(fold_width(&ask_at_the_menu(console, question, help)?).to_lowercase())
}

/// `/undo` and `/quit` are for the caller.
pub fn ask_at_the_menu(console: &mut Console, question: &str, help: &str) -> Result<String, Stop> {
    loop {
        match console.ask_aside(question, |answer| Ok(answer.to_owned())) {
            Err(Stop::Command(SlashCommand::Help)) => {
                console.tell(command::help(help, console.telling))?
            }
            Err(Stop::Command(SlashCommand::Odds)) => {
                console.tell("There are no odds without a game.")?
            }
            Err(Stop::Failed(error)) if matches!(error.downcast_ref(), Some(InputError::Ended)) => {
                return Err(Stop::Command(SlashCommand::Quit));
            }
            answer => return answer,
        }
    }
}

/// The last game in which something happened, if it was played with real dice.
pub fn game_to_undo(listings: &[Listing]) -> Option<(&Listing, &Record)> {
    Listing::readable(listings)
        .find(|(_, game)| game.has_begun())
        .filter(|(_, game)| game.dice().is_real())
}
