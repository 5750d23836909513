//! Asks for real dice, and for the word to throw Saloon's.

use super::{command::Stop, console::Console, narration};
use crate::{
    Die,
    session::WildWestSession,
    text::{fold::fold_width, lists::parse_words},
    transcript::Refusal,
};

pub const HOW_TO_THROW: &str = "Enter throws, and e lets the game finish itself.";

/// Takes at least one die on a line, and at `most` so many.
pub fn ask_for_dice(
    console: &mut Console,
    request: &str,
    most: usize,
    put_back: Option<Die>,
) -> Result<Vec<Die>, Stop> {
    let offer = put_back.map(|die| format!(" Enter keeps the {die}.")).unwrap_or_default();
    console.ask_aside(&format!("{request} (1-6)?{offer}"), |answer| {
        match (parse_words(answer, str::parse), put_back) {
            (_, Some(die)) if answer.is_empty() => Ok(vec![die]),
            (Ok(dice), _) if dice.len() <= most => Ok(dice),
            // `12` could be two dice or their sum, so it is not guessed at.
            _ if most > 1 && fold_width(answer).parse::<u8>().is_ok_and(|number| number > 10) => {
                Err(format!("{}, or both dice with a space between them", Refusal::NotADie))
            }
            _ => Err(Refusal::NotADie.to_string()),
        }
    })
}

/// Says whether the player throws, or lets the game finish itself.
pub fn ask_to_throw(console: &mut Console, game: &WildWestSession) -> Result<bool, Stop> {
    if game.record().throws == 0 {
        console.tell(format_args!("\nRound {}.", game.record().rounds + 1))?;
    }
    console.ask_aside(&narration::turn(game), |answer| match &*fold_width(answer).to_lowercase() {
        "" | "r" => Ok(true),
        "e" => Ok(false),
        _ => Err(HOW_TO_THROW.to_owned()),
    })
}
