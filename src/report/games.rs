//! The past games, with their files. Bad files are left out, for the caller to name.

use jiff::Timestamp;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::save::Listing;
use crate::shell;
use crate::text::{Named, is_unsafe};

/// A line for each game, which ends with its file as a shell wants it.
pub fn text(listings: &[Listing]) -> String {
    let mut rows = vec![["Played", "Game", "Players", "Result", "File"].map(str::to_owned)];
    rows.extend(Listing::readable(listings).map(|(listing, game)| {
        [
            listing.date("%Y-%m-%d %H:%M"),
            game.kind.title().to_owned(),
            game.players.clone(),
            game.result.clone(),
            shell::quoted(&listing.path),
        ]
    }));
    if rows.len() == 1 {
        return "No games yet.\n".to_owned();
    }

    let widths =
        [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let mut text = String::new();
    for [cells @ .., file] in &rows {
        for (cell, width) in cells.iter().zip(widths) {
            text += cell;
            text += &" ".repeat(width - cell.width() + 2);
        }
        text += file;
        text += "\n";
    }
    text
}

pub fn json(listings: &[Listing]) -> String {
    let games = Listing::readable(listings).map(|(listing, game)| {
        json!({
            "file": listing.path.to_string_lossy(),
            "time": Timestamp::try_from(listing.last_played).ok().map(|time| format!("{time:.0}")),
            "game": game.kind.name(),
            "players": game.players,
            "result": game.result,
            "finished": game.is_over,
        })
    });
    // A file's name may hold characters that JSON allows bare and a terminal would obey.
    let mut text = String::new();
    for c in json!({ "games": Value::from_iter(games) }).to_string().chars() {
        if is_unsafe(c) { text += &format!("\\u{:04x}", u32::from(c)) } else { text.push(c) }
    }
    text + "\n"
}
