//! The past games, with their files. Bad files are left out, for the caller to name.

use serde_json::{Value, json};
use textwrap::Options;
use unicode_width::UnicodeWidthStr;

use super::{COLUMNS, Reader, row, table};
use crate::{
    save::Listing,
    shell,
    text::{clean::is_unsafe, named::Named},
};

/// Each game ends with its file, as a shell wants it.
pub fn text(listings: &[Listing], reader: Reader) -> String {
    match reader {
        _ if Listing::readable(listings).next().is_none() => "No games yet.\n".to_owned(),
        Reader::Program => one_line_each(listings),
        Reader::Terminal => paragraphs(listings),
    }
}

fn one_line_each(listings: &[Listing]) -> String {
    let mut rows = vec![row(["Played", "Game", "Players", "Result", "File"])];
    for (listing, game) in Listing::readable(listings) {
        let settings = game.settings();
        let date = listing.date(Listing::DAY_AND_TIME);
        let file = shell::quoted(&listing.path);
        rows.push(row([
            &date,
            settings.kind().title(),
            &settings.who_plays(),
            &game.result(),
            &file,
        ]));
    }
    table(&rows, rows[0].len())
}

/// A path cannot be broken across lines, so where one is too long the folder is named only once.
fn paragraphs(listings: &[Listing]) -> String {
    const INDENT: &str = "  ";
    let is_too_long =
        |listing: &&Listing| INDENT.len() + shell::quoted(&listing.path).width() > COLUMNS;
    let folder = listings.iter().find(is_too_long).and_then(|listing| listing.path.parent());
    let mut text =
        folder.map(|folder| format!("In {}\n\n", shell::quoted(folder))).unwrap_or_default();
    for (listing, game) in Listing::readable(listings) {
        let words = format!(
            "{}  {}, {}",
            listing.date(Listing::DAY_AND_TIME),
            game.settings().summary(),
            game.result()
        );
        let words = textwrap::fill(&words, Options::new(COLUMNS).subsequent_indent(INDENT));
        let file = folder.and_then(|folder| listing.path.strip_prefix(folder).ok());
        text += &format!("{words}\n{INDENT}{}\n", shell::quoted(file.unwrap_or(&listing.path)));
    }
    text
}

pub fn json(listings: &[Listing]) -> String {
    let games = Listing::readable(listings).map(|(listing, game)| {
        json!({
            "file": listing.path.to_string_lossy(),
            "time": format!("{:.0}", listing.last_played),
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
