//! The commands that report on the saved games.

use std::time::SystemTime;

use color_eyre::eyre::Result;

use crate::report::{self, standings::Period};
use crate::save::{self, Listing};
use crate::{shell, standings::Standings};

pub fn games(as_json: bool) -> Result<String> {
    let listings = list()?;
    Ok(if as_json { report::games::json(&listings) } else { report::games::text(&listings) })
}

pub fn standings(period: Period, as_json: bool) -> Result<String> {
    let standings = match period {
        Period::Tonight => Standings::tonight(&list()?, SystemTime::now()),
        Period::AllTime => Standings::all_time(&list()?),
    };
    Ok(if as_json {
        report::standings::json(&standings)
    } else {
        report::standings::text(&standings, period)
    })
}

fn list() -> Result<Vec<Listing>> {
    let listings = save::list()?;
    listings.iter().filter_map(Listing::complaint).for_each(shell::warn);
    Ok(listings)
}
