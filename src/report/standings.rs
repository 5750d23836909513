//! Games played and won, by name.

use clap::ValueEnum;
use serde_json::{Map, Value, json};

use super::{row, table};
use crate::session::GameKind;
use crate::standings::{Period, Row, Score, Section, Standings};
use crate::text::{Named, grouped};

pub fn text(standings: &Standings, period: Period) -> String {
    let section = |Section { title, lines }| {
        let mut rows = vec![row(["Name", "Played", "Won"])];
        for (label, scores) in lines {
            let Score { played, won } = scores.of(period);
            rows.push(vec![label, grouped(played), grouped(won)]);
        }
        format!("{title}  ({})\n\n{}", period.title(), table(&rows, 1))
    };
    let sections: Vec<String> = standings.sections(period).into_iter().map(section).collect();
    if sections.is_empty() { format!("{}\n", period.why_empty()) } else { sections.join("\n") }
}

pub fn json(standings: &Standings, period: Period) -> String {
    let player = |Row { player, scores, against }: &Row| {
        let Score { played, won } = scores.of(period);
        let mut object = json!({ "name": player.name.as_str(), "played": played, "won": won });
        if let Some(bot) = player.bot {
            object["bot"] = bot.name().into();
        }
        let against = against.iter().filter_map(|(bot, scores)| {
            let Score { played, won } = scores.of(period);
            (played > 0).then(|| json!({ "bot": bot.name(), "played": played, "won": won }))
        });
        let against: Vec<Value> = against.collect();
        if !against.is_empty() {
            object["against"] = against.into();
        }
        object
    };
    let mut games = Map::new();
    for &kind in GameKind::value_variants() {
        games.insert(kind.name(), standings.rows(kind, period).into_iter().map(player).collect());
    }
    format!("{}\n", Value::Object(games))
}
