//! The games in the state folder.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use clap::ValueEnum;
use rayon::prelude::*;

use super::{
    fault::{Fault, FolderError},
    file, folder,
    format::{self, Spelled},
};
use crate::{
    session::{GameKind, Record, Session},
    shell,
};

/// Playing a larger table through is worth its time only if it counts in somebody's standings.
const QUICK_TABLE: usize = 100;

/// A file in the state folder.
pub struct Listing {
    pub path: PathBuf,
    /// When the file was last written.
    pub last_played: SystemTime,
    pub game: Result<Record, Fault>,
}

impl Listing {
    /// The games among these files that can be read.
    pub fn readable(listings: &[Self]) -> impl DoubleEndedIterator<Item = (&Self, &Record)> {
        listings.iter().filter_map(|listing| Some((listing, listing.game.as_ref().ok()?)))
    }

    /// The games that Continue would take, the first choice first.
    pub fn to_continue(listings: &[Self]) -> impl Iterator<Item = (&Self, &Record)> {
        Self::readable(listings).filter(|(_, game)| game.can_continue())
    }

    /// The files that cannot be read, and why.
    pub fn bad(listings: &[Self]) -> impl Iterator<Item = (&PathBuf, &Fault)> {
        listings.iter().filter_map(|listing| Some((&listing.path, listing.game.as_ref().err()?)))
    }

    pub fn warn_of_bad_files(listings: &[Self]) {
        for (path, fault) in Self::bad(listings) {
            shell::warn(format_args!("cannot open {}: {fault}", shell::shown(path)));
        }
    }

    /// When it was last played, in a `strftime` pattern such as `%b %d`.
    pub fn date(&self, pattern: &str) -> String {
        folder::local_date(self.last_played, pattern)
    }
}

/// Every file in the state folder, newest first.
pub fn list() -> Result<Vec<Listing>, FolderError> {
    let listing =
        |(last_played, path): (_, PathBuf)| Listing { game: read(&path), path, last_played };
    Ok(folder::files()?.into_par_iter().map(listing).collect())
}

fn read(path: &Path) -> Result<Record, Fault> {
    let record = format::decode(&file::read(path)?)?;
    if record.settings().seats() <= QUICK_TABLE || record.counts_in_standings() {
        Session::resume(record.clone())?;
    }
    Ok(record)
}

/// The newest game of a kind, among the files that open.
pub fn last_game(kind: GameKind) -> Option<Record> {
    // The files that Saloon names begin with their game, so most need no look inside.
    let is_of_another_game = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        GameKind::value_variants()
            .iter()
            .any(|other| *other != kind && name.starts_with(other.spelling()))
    };
    let files = folder::files().ok()?.into_iter().filter(|(_, path)| !is_of_another_game(path));
    let mut games = files.filter_map(|(_, path)| Some(file::open(&path).ok()?.0.record()));
    games.find(|game| game.kind() == kind)
}
