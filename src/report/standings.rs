//! Games played and won, by name.

use clap::ValueEnum;
use std::collections::HashMap;

use serde_json::{Map, Value, json};

use super::{row, table};
use crate::session::GameKind;
use crate::standings::{BotRecord, Row, Standings};
use crate::text::{Named, grouped};

/// Which games the standings count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Tonight,
    AllTime,
}

pub fn text(standings: &Standings, period: Period) -> String {
    let (when, if_none) = match period {
        Period::Tonight => ("tonight", "No game with names has been finished tonight.\n"),
        Period::AllTime => ("all time", "No game with names has been finished yet.\n"),
    };
    let section = |title: &str, scores: Vec<Vec<String>>| {
        let rows = [vec![row(["Name", "Played", "Won"])], scores].concat();
        (rows.len() > 1).then(|| format!("{title}  ({when})\n\n{}", table(&rows)))
    };
    let mut sections = Vec::new();
    for &kind in GameKind::value_variants() {
        sections.extend(section(kind.title(), standings.rows(kind).iter().map(score).collect()));
    }
    let against_bots = standings.against_bots().iter().map(score_against_bot).collect();
    sections.extend(section("Against the bots", against_bots));
    if sections.is_empty() { if_none.to_owned() } else { sections.join("\n") }
}

fn score(player: &Row) -> Vec<String> {
    let name = match player.bot {
        None => player.name.to_string(),
        Some(bot) if player.name == bot.player_name() => format!("{} (bot)", player.name),
        Some(bot) => format!("{} ({} bot)", player.name, bot.name()),
    };
    vec![name, grouped(player.played as u64), grouped(player.won as u64)]
}

fn score_against_bot(record: &BotRecord) -> Vec<String> {
    let pairing = format!("{} vs {}", record.name, record.bot.player_name());
    vec![pairing, grouped(record.played as u64), grouped(record.won as u64)]
}

pub fn json(standings: &Standings) -> String {
    let mut against_bots: HashMap<&str, Vec<Value>> = HashMap::new();
    for BotRecord { name, bot, played, won } in standings.against_bots() {
        let record = json!({ "bot": bot.name(), "played": played, "won": won });
        against_bots.entry(name.as_str()).or_default().push(record);
    }
    let mut games = Map::new();
    for &kind in GameKind::value_variants() {
        let players = standings.rows(kind).iter().map(|Row { name, bot, played, won }| {
            let mut player = json!({ "name": name.as_str(), "played": played, "won": won });
            if let Some(bot) = bot {
                player["bot"] = bot.name().into();
            } else if kind == GameKind::TwentyOne
                && let Some(records) = against_bots.remove(name.as_str())
            {
                player["against"] = records.into();
            }
            player
        });
        games.insert(kind.name().to_owned(), players.collect());
    }
    format!("{}\n", Value::Object(games))
}
