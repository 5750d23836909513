//! The commands that work on all the saved games.

use std::time::SystemTime;

use color_eyre::eyre::{Result, ensure};

use super::{Usage, games::list};
use crate::{
    Name, report,
    save::{self, Listing},
    shell,
    standings::{Period, Standings},
    text::words::counted,
};

pub fn games(as_json: bool) -> Result<String> {
    let report = if as_json { report::games::json } else { report::games::text };
    Ok(report(&list()?))
}

pub fn standings(tonight: bool, as_json: bool) -> Result<String> {
    let period = if tonight { Period::Tonight } else { Period::AllTime };
    let report = if as_json { report::standings::json } else { report::standings::text };
    Ok(report(&Standings::new(&list()?, period, SystemTime::now())))
}

/// A game that cannot be written stops none of the others.
pub fn rename(old: &Name, new: &Name) -> Result<String> {
    ensure!(!new.is_blank(), Usage::of("the new name is blank"));
    let mut report = String::new();
    let mut changed = 0;
    let mut failed = 0;
    for (listing, game) in Listing::readable(&list()?) {
        let table = game.settings();
        let sits = |wanted: &Name| table.people().any(|(_, name)| name.key() == wanted.key());
        if !sits(old) {
            continue;
        }
        let verdict = if sits(new) && new.key() != old.key() {
            "Skipped, since both sit in it"
        } else if let Err(error) = save::rewrite(&listing.path, |game| game.renamed(old, new)) {
            shell::warn(format_args!("cannot rename {old}: {error}"));
            failed += 1;
            continue;
        } else {
            changed += 1;
            "Changed"
        };
        report += &format!("{verdict}: {}, {}\n", table.summary(), listing.date("%Y-%m-%d %H:%M"));
    }
    let total = format!("{old} is now {new} in {}", counted(changed, "game", "games"));
    ensure!(failed == 0, "{total}, but {failed} could not be written");
    ensure!(!report.is_empty(), "nobody called {old} has played a saved game; see saloon games");
    Ok(format!("{report}{total}.\n"))
}
