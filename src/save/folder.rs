//! The state folder, and the games in it.

use clap::ValueEnum;
use std::fs::{self, DirEntry, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, time::SystemTime};

use etcetera::BaseStrategy;
use rayon::prelude::*;

use super::{Fault, Listing, Summary, format, io_cause, read_measured};
use crate::session::{GameKind, Record, settings::Settings};
use crate::shell;
use crate::text::Named;

/// Playing a larger table through is worth its time only if it counts in somebody's standings.
const QUICK_TABLE: usize = 100;

/// Why the state folder cannot be listed.
#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("cannot read the saved games: there is no home folder")]
    NoHome,
    #[error("cannot read the saved games: {} ({})", io_cause(.1), shell::shown(.0))]
    Unreadable(PathBuf, io::Error),
}

/// Where games are kept, unless the user has no home.
pub(super) fn state_folder() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = || {
        let platform = etcetera::choose_base_strategy().ok()?;
        Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()))
            .filter(|path| path.is_absolute())
    };
    Some(chosen.or_else(usual)?.join("saloon"))
}

/// Every file in the state folder, newest first.
pub fn list() -> Result<Vec<Listing>, FolderError> {
    Ok(dated_files(|_| true)?.into_par_iter().map(DatedFile::listing).collect())
}

/// Like [`list`], but a file is read only when the iterator reaches it.
pub fn newest_first() -> Result<impl Iterator<Item = Listing>, FolderError> {
    Ok(dated_files(|_| true)?.into_iter().map(DatedFile::listing))
}

/// The table at which this game was last played.
pub fn last_settings(kind: GameKind) -> Option<Settings> {
    // The files that Saloon names begin with their game, so most need no look inside.
    let is_of_another_game = |name: &str| {
        GameKind::value_variants()
            .iter()
            .any(|&other| other != kind && name.starts_with(&other.name()))
    };
    let files = dated_files(|name| !is_of_another_game(name)).ok()?;
    let mut records = files.iter().filter_map(|file| file.record().ok());
    records.find(|record| record.kind() == kind).map(|record| Settings::of(&record))
}

struct DatedFile {
    path: PathBuf,
    last_played: SystemTime,
    metadata: Metadata,
}

impl DatedFile {
    fn record(&self) -> Result<Record, Fault> {
        format::decode(&read_measured(&self.path, &self.metadata)?)
    }

    fn listing(self) -> Listing {
        let game = self.record().and_then(|record| checked_summary(&record));
        Listing { path: self.path, last_played: self.last_played, game }
    }
}

fn checked_summary(record: &Record) -> Result<Summary, Fault> {
    let summary = Summary::of(record);
    let can_wait_until_opened = match record {
        Record::TwentyOne(_) => false,
        Record::WildWest(game) => {
            let has_names = game.names.iter().any(|name| !name.is_blank());
            game.players() > QUICK_TABLE && !(has_names && summary.counts_in_standings())
        }
    };
    if !can_wait_until_opened {
        record.verify()?;
    }
    Ok(summary)
}

/// The JSON files whose names are `wanted`, newest first.
fn dated_files(wanted: impl Fn(&str) -> bool) -> Result<Vec<DatedFile>, FolderError> {
    let folder = state_folder().ok_or(FolderError::NoHome)?;
    let scan = || {
        let mut files = Vec::new();
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            let name = entry.file_name();
            let name = name.to_string_lossy();
            if name.ends_with(".json") && wanted(&name) {
                files.extend(dated(&entry, &folder)?);
            }
        }
        files.sort_unstable_by(|a, b| (b.last_played, &b.path).cmp(&(a.last_played, &a.path)));
        Ok::<_, io::Error>(files)
    };
    match scan() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        files => files.map_err(|error| FolderError::Unreadable(folder, error)),
    }
}

/// `None` for a file that has just been deleted, and for a link to one that is listed anyway.
fn dated(entry: &DirEntry, folder: &Path) -> io::Result<Option<DatedFile>> {
    let path = entry.path();
    let mut metadata = match entry.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        metadata => metadata?,
    };
    if metadata.is_symlink()
        && let Ok(file) = fs::canonicalize(&path)
    {
        let is_json = file.extension().is_some_and(|extension| extension == "json");
        if is_json && file.parent() == Some(&fs::canonicalize(folder)?) {
            return Ok(None);
        }
        metadata = fs::metadata(file).unwrap_or(metadata);
    }
    Ok(Some(DatedFile { path, last_played: metadata.modified()?, metadata }))
}
