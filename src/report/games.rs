//! The past games, with their files. Bad files are left out, for the caller to name.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{row, table};
use crate::{
    save::Listing,
    shell,
    text::{clean::is_unsafe, named::Named},
};

/// A line for each game, which ends with its file as a shell wants it.
pub fn text(listings: &[Listing]) -> String {
    let mut rows = vec![row(["Played", "Game", "Players", "Result", "File"])];
    for (listing, game) in Listing::readable(listings) {
        let date = listing.date("%Y-%m-%d %H:%M");
        let settings = game.settings();
        let file = shell::quoted(&listing.path);
        rows.push(row([
            &date,
            settings.kind().title(),
            &settings.who_plays(),
            &game.result(),
            &file,
        ]));
    }
    if rows.len() == 1 { "No games yet.\n".to_owned() } else { table(&rows, rows[0].len()) }
}

pub fn json(listings: &[Listing]) -> String {
    let games = Listing::readable(listings).map(|(listing, game)| {
        json!({
            "file": listing.path.to_string_lossy(),
            "time": Timestamp::try_from(listing.last_played).ok().map(|time| format!("{time:.0}")),
            "game": game.kind().name(),
            "players": game.settings().who_plays(),
            "result": game.result(),
            "finished": game.outcome().is_some(),
        })
    });
    // A file's name may hold characters that JSON allows bare and a terminal would obey.
    let mut text = String::new();
    for c in json!({ "games": Value::from_iter(games) }).to_string().chars() {
        if is_unsafe(c) { text += &format!("\\u{:04x}", u32::from(c)) } else { text.push(c) }
    }
    text + "\n"
}
