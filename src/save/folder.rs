//! The state folder, and the files in it.

use std::{
    env, fs,
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};

use etcetera::BaseStrategy;
use jiff::{Timestamp, tz::TimeZone};

use super::fault::FolderError;

/// Where games are kept, unless the user has no home.
pub fn state_folder() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = || {
        let platform = etcetera::choose_base_strategy().ok()?;
        Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()))
            .filter(|path| path.is_absolute())
    };
    Some(chosen.or_else(usual)?.join("saloon"))
}

pub fn is_in_state_folder(file: &Path) -> bool {
    path::absolute(file).is_ok_and(|file| file.parent() == state_folder().as_deref())
}

/// The JSON files in the state folder, less any link to another of them.
pub fn files() -> Result<Vec<PathBuf>, FolderError> {
    let folder = state_folder().ok_or(FolderError::NoHome)?;
    let scan = || {
        let real_folder = fs::canonicalize(&folder)?;
        let is_listed =
            |file: PathBuf| is_a_games_name(&file) && file.parent() == Some(&real_folder);
        let mut files = Vec::new();
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            let path = entry.path();
            let is_a_second_name =
                entry.file_type()?.is_symlink() && fs::canonicalize(&path).is_ok_and(is_listed);
            if is_a_games_name(&path) && !is_a_second_name {
                files.push(path);
            }
        }
        Ok::<_, io::Error>(files)
    };
    match scan() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        files => files.map_err(|error| FolderError::Unreadable(folder, error)),
    }
}

/// The calendar ends with the year 9999, and a file's time need not.
pub fn last_written(file: &Path) -> io::Result<Timestamp> {
    Ok(file.metadata()?.modified()?.try_into().unwrap_or(Timestamp::MAX))
}

/// Hidden files are not games: macOS leaves a `._NAME.json` beside each file on a USB stick.
fn is_a_games_name(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension == "json")
}

pub fn is_same_year(one: Timestamp, other: Timestamp) -> bool {
    local_date(one, "%Y") == local_date(other, "%Y")
}

/// A time in the local zone and a `strftime` pattern.
pub fn local_date(time: Timestamp, pattern: &str) -> String {
    TimeZone::system().to_datetime(time).strftime(pattern).to_string()
}
