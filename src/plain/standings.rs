//! The standings in sentences, which are easier to listen to than a table.

use clap::ValueEnum;
use std::time::SystemTime;

use super::spoken_list;
use crate::save::Listing;
use crate::session::{GameKind, Record};
use crate::standings::{BotRecord, Row, Standings};
use crate::text::Named;

/// Tonight, and then all time unless that is the same.
pub fn all(listings: &[Listing]) -> String {
    let tonight = sentences(&Standings::tonight(listings, SystemTime::now()));
    let all_time = sentences(&Standings::all_time(listings));
    if all_time.is_empty() {
        "No game with names has been finished yet.".to_owned()
    } else if tonight.is_empty() {
        format!("No games tonight. For all time:\n{all_time}")
    } else if tonight == all_time {
        format!("Tonight, and for all time:\n{tonight}")
    } else {
        format!("Tonight:\n{tonight}\nFor all time:\n{all_time}")
    }
}

fn sentences(standings: &Standings) -> String {
    let score = |row: &Row| format!("{} won {} of {}", name(row), row.won, row.played);
    let mut lines = Vec::new();
    for &kind in GameKind::value_variants() {
        if !standings.rows(kind).is_empty() {
            let scores = spoken_list(standings.rows(kind).iter().map(score));
            lines.push(format!("At {}, {scores}.", kind.title().trim_end_matches('!')));
        }
    }
    for BotRecord { name, bot, played, won } in standings.against_bots() {
        lines.push(format!("Against the {}, {name} won {won} of {played}.", bot.name()));
    }
    lines.join("\n")
}

/// Tonight's score for those who played this game, if any of them counts.
pub fn tonight_at_table(listings: &[Listing], record: &Record) -> Option<String> {
    let standings = Standings::tonight(listings, SystemTime::now());
    let rows = standings.at_table(record);
    let wins = rows.iter().map(|row| format!("{} {}", name(row), row.won));
    (!rows.is_empty()).then(|| format!("Wins tonight: {}.", spoken_list(wins)))
}

fn name(row: &Row) -> String {
    row.bot.map_or_else(|| row.name.to_string(), |_| format!("{} the bot", row.name))
}
