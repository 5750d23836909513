//! Writes one game's file, whole or not at all, and never over another game.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Fault, MAX_BYTES, MAX_MIB, folder::state_folder, format, io_cause, read};
use crate::session::{GameKind, Record};
use crate::text::Named;

/// Where a game is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveTarget {
    /// A new file in the state folder.
    StateFolder,
    /// A file that does not exist yet.
    NewFile(PathBuf),
    /// The game's file, and what it held when it was last read or written.
    OwnFile { path: PathBuf, bytes: Vec<u8> },
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("there is no home folder")]
    NoHome,
    #[error("it would be larger than {MAX_MIB} MiB")]
    TooLarge,
    #[error("{0}")]
    Encoding(#[from] serde_json::Error),
    #[error("{} ({})", io_cause(.1), .0.display())]
    Io(PathBuf, io::Error),
}

impl SaveTarget {
    /// The file, once it exists.
    pub fn file(&self) -> Option<&Path> {
        if let Self::OwnFile { path, .. } = self { Some(path) } else { None }
    }

    /// Saves the game. If something else has changed its file, such as a second Saloon that
    /// resumed the same game, both versions are kept: this one moves to a new file.
    pub(super) fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        let new = format::encode(record)?;
        if new.len() > MAX_BYTES {
            return Err(WriteError::TooLarge);
        }
        let path = match &*self {
            Self::StateFolder => create_in_state_folder(record.kind(), &new)?,
            Self::NewFile(path) => at(path, create(path, &new))?,
            Self::OwnFile { bytes, .. } if *bytes == new => return Ok(()),
            Self::OwnFile { path, bytes } => match read(path) {
                Ok(found) if found == *bytes => at(path, replace(path, &new))?,
                Err(Fault::Unreadable(error)) if error.kind() == ErrorKind::NotFound => {
                    at(path, create(path, &new))?
                }
                _ => create_in_state_folder(record.kind(), &new)?,
            },
        };
        // Makes the new name outlast a power cut, where folders can be synced.
        let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
        *self = Self::OwnFile { path, bytes: new };
        Ok(())
    }
}

fn at(path: &Path, written: io::Result<()>) -> Result<PathBuf, WriteError> {
    written.map(|()| path.to_owned()).map_err(|error| WriteError::Io(path.to_owned(), error))
}

fn create_in_state_folder(kind: GameKind, bytes: &[u8]) -> Result<PathBuf, WriteError> {
    let folder = state_folder().ok_or(WriteError::NoHome)?;
    at(&folder, fs::create_dir_all(&folder))?;
    let stem = format!("{}-{}", kind.name(), jiff::ZonedDateTime::now().strftime("%Y%m%d-%H%M%S"));
    let (mut path, mut number) = (folder.join(format!("{stem}.json")), 1);
    loop {
        match create(&path, bytes) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            written => return at(&folder, written).map(|_| path),
        }
        path.set_file_name(format!("{stem}_{number}.json"));
    }
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist_noclobber(path)?;
    Ok(())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let draft = draft(path, bytes)?;
    // Some file systems have no permissions to keep.
    let _ = draft.as_file().set_permissions(permissions);
    draft.persist(path)?;
    Ok(())
}

/// A complete copy on the disk beside `path`, ready to take its name.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = tempfile::Builder::new().prefix(".saloon-").tempfile_in(folder_of(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
