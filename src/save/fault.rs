//! What can go wrong with a saved game, in the words that the player reads.

use std::{io, path::PathBuf};

use crate::{session::Impossible, shell};

const MAX_MIB: usize = 4;
/// The size of the largest file.
pub const MAX_BYTES: usize = MAX_MIB << 20;

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{}", shell::cause(.0))]
    Unreadable(#[from] io::Error),
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is larger than the limit of {MAX_MIB} MiB")]
    TooLarge,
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

#[derive(Debug, thiserror::Error)]
#[error("cannot open {}: {fault}", shell::shown(path))]
pub struct OpenError {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("there is no home folder")]
    NoHome,
    #[error("it would be larger than {MAX_MIB} MiB")]
    TooLarge,
    #[error("{0}")]
    Encoding(#[from] serde_json::Error),
    #[error("its file could not be opened again: {0}")]
    Unreadable(Fault),
    #[error("something else changed or locked {}", shell::shown(.0))]
    Contested(PathBuf),
    /// The only kind that is worth trying again.
    #[error("{} ({})", shell::cause(.1), shell::shown(.0))]
    Io(PathBuf, io::Error),
}

/// Why the state folder cannot be listed.
#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("cannot read the saved games: there is no home folder")]
    NoHome,
    #[error("cannot read the saved games: {} ({})", shell::cause(.1), shell::shown(.0))]
    Unreadable(PathBuf, io::Error),
}
