//! The commands that work on all the saved games.

use std::{
    io::{self, IsTerminal},
    time::SystemTime,
};

use color_eyre::eyre::Result;

use super::{Usage, games::list};
use crate::{
    Name,
    people::People,
    report::{self, Reader},
    save,
    session::{Rename, RenameOutcome},
    standings::{Period, Standings},
};

pub fn games(as_json: bool) -> Result<String> {
    let listings = list()?;
    Ok(if as_json {
        report::games::json(&listings)
    } else {
        report::games::text(&listings, reader())
    })
}

pub fn standings(tonight: bool, as_json: bool) -> Result<String> {
    let period = if tonight { Period::Tonight } else { Period::AllTime };
    let standings = Standings::new(&list()?, period, SystemTime::now());
    Ok(if as_json {
        report::standings::json(&standings)
    } else {
        report::standings::text(&standings, reader())
    })
}

fn reader() -> Reader {
    if io::stdout().is_terminal() { Reader::Terminal } else { Reader::Program }
}

pub fn rename(old: Name, new: Name) -> Result<String> {
    let rename = Rename::checked(old, new).map_err(Usage::of)?;
    let listings = list()?;
    let report = save::rename(&listings, &rename)?;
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
    if People::new(&listings).would_merge(&rename) {
        text += &format!("Merged into one person: {} and {}\n", rename.old, rename.new);
    }
    Ok(format!("{text}{report}.\n"))
}
