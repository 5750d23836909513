//! Games played and won, by name.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::{row, table};
use crate::{
    rules::bot::Bot,
    session::GameKind,
    standings::{Score, Section, Standing, Standings},
    text::{named::Named, words::grouped},
};

pub fn text(standings: &Standings) -> String {
    let section = |Section { subject, lines }| {
        let mut rows = vec![row(["Name", "Played", "Won"])];
        for (label, Score { played, won }) in lines {
            rows.push(vec![label, grouped(played), grouped(won)]);
        }
        format!("{}  ({})\n\n{}", subject.title(), standings.period.title(), table(&rows, 1))
    };
    let sections: Vec<String> = standings.sections().into_iter().map(section).collect();
    if sections.is_empty() {
        format!("{}\n", standings.period.why_empty())
    } else {
        sections.join("\n")
    }
}

pub fn json(standings: &Standings) -> String {
    let player = |Standing { player, score, against }: &Standing| {
        let mut object =
            json!({ "name": player.name.as_str(), "played": score.played, "won": score.won });
        if let Some(bot) = player.bot {
            object["bot"] = bot.name().into();
        }
        if !against.is_empty() {
            let entry = |(bot, score): (&Bot, &Score)| json!({ "bot": bot.name(), "played": score.played, "won": score.won });
            object["against"] = against.iter().map(entry).collect();
        }
        object
    };
    let game = |&kind: &GameKind| {
        (kind.name(), Value::from_iter(standings.rows(kind).into_iter().map(player)))
    };
    format!("{}\n", Value::from_iter(GameKind::value_variants().iter().map(game)))
}
