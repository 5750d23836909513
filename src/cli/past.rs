//! The commands that work on all the saved games.

use std::time::SystemTime;

use color_eyre::eyre::Result;

use super::games::list;
use crate::{
    report,
    standings::{Period, Standings},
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
