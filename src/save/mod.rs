//! Saved games: the file format, where the files live, and how they are written safely.

mod autosave;
mod file;
mod folder;
mod format;
mod keeper;
mod listing;
mod lock;
#[cfg(test)]
mod tests;

use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use autosave::Autosave;
pub use file::SaveTarget;
pub use folder::{FolderError, last_settings, list, newest_first};
#[cfg(test)]
pub use format::{decode, encode};
pub use keeper::Warning;
pub use listing::{Listing, Summary};

use crate::session::{Impossible, Record};
use crate::shell;

const MAX_MIB: usize = 4;
const MAX_BYTES: usize = MAX_MIB << 20;

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{}", io_cause(.0))]
    Unreadable(#[from] io::Error),
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is larger than the limit of {MAX_MIB} MiB")]
    TooLarge,
    #[error("it is nested deeper than the limit of 127 levels")]
    TooDeep,
    #[error("it is empty")]
    Empty,
    #[error("it is not UTF-8 text")]
    NotUtf8,
    #[error("it is cut off")]
    CutOff,
    #[error("it is not a saved Saloon game: it is not valid JSON ({0})")]
    NotJson(String),
    #[error("it is not a saved Saloon game")]
    NotOurs,
    #[error("it has format version {0}, which needs a newer Saloon")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is impossible under the rules: {0}")]
    Impossible(#[from] Impossible),
}

use shell::cause as io_cause;

#[derive(Debug, thiserror::Error)]
#[error("cannot open {}: {fault}", shell::shown(path))]
pub struct OpenError {
    pub path: PathBuf,
    pub fault: Fault,
}

/// Reads a game and checks all of it. Also returns the place where it goes on being saved.
pub fn open(path: &Path) -> Result<(Record, SaveTarget), OpenError> {
    let checked = || {
        let bytes = read(path)?;
        let record = format::decode(&bytes)?;
        record.verify()?;
        // Saving replaces the file, which must not turn a link into a copy.
        let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        Ok((record, SaveTarget::OwnFile { path, bytes }))
    };
    checked().map_err(|fault| OpenError { path: path.to_owned(), fault })
}

fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    read_measured(path, &fs::metadata(path)?)
}

fn read_measured(path: &Path, metadata: &Metadata) -> Result<Vec<u8>, Fault> {
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        return Err(Fault::NotAFile);
    }
    let mut bytes = Vec::with_capacity(metadata.len().min(MAX_BYTES as u64) as usize + 1);
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(Fault::TooLarge) } else { Ok(bytes) }
}
