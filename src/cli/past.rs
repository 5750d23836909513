//! The commands that work on all the saved games.

use std::io::{self, IsTerminal};

use color_eyre::eyre::Result;
use jiff::Timestamp;

use super::{Usage, games::list};
use crate::{
    Name,
    people::{self, Merging},
    report::{self, Reader},
    session::{Rename, RenameOutcome},
    standings::Standings,
};

pub fn games(as_json: bool) -> Result<String> {
    let listings = list()?;
    Ok(if as_json {
        report::games::json(&listings)
    } else {
        report::games::text(&listings, reader())
    })
}

pub fn standings(tonight: bool, is_brief: bool, as_json: bool) -> Result<String> {
    let listings = list()?;
    let standings = if tonight {
        Standings::tonight(&listings, Timestamp::now())
    } else if is_brief && !as_json {
        Standings::latest_evening(&listings, Timestamp::now(), "%B")
    } else {
        Standings::all_time(&listings)
    };
    Ok(if as_json {
        report::standings::json(&standings)
    } else if is_brief {
        standings.in_sentences(&listings) + "\n"
    } else {
        report::standings::text(&standings, reader())
    })
}

fn reader() -> Reader {
    if io::stdout().is_terminal() { Reader::Terminal } else { Reader::Program }
}

pub fn rename(old: Name, new: Name) -> Result<String> {
    let rename = Rename::checked(old, new).map_err(Usage::of)?;
    let report = people::rename(&list()?, rename, Merging::Allowed)?;
    let mut text = String::new();
    for (game, outcome) in &report.games {
        match outcome {
            RenameOutcome::Changed => text += &format!("Changed: {game}\n"),
            RenameOutcome::BothSeated => {
                text += &format!("Skipped, since both sit in it: {game}\n")
            }
            _ => {}
        }
    }
    let Rename { old, new } = &report.rename;
    if report.has_merged() {
        text += &format!("Merged into one person: {old} and {new}\n");
    } else if report.count(RenameOutcome::BothSeated) > 0 {
        text += &format!("Still two people where both sit: {old} and {new}\n");
    }
    Ok(format!("{text}{}.\n", report.changes()))
}
