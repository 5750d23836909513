//! Reads and writes one game's file. A write is whole or not at all, and never over another game.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use jiff::Timestamp;
use tempfile::NamedTempFile;

use super::{
    fault::{Fault, MAX_BYTES, OpenError, WriteError},
    folder::{is_in_state_folder, last_written, local_date, state_folder},
    format::{self, Spelled},
    lock,
};
use crate::{
    platform,
    session::{GameKind, Record, Session},
};

/// The Unix modes of a new file, before the umask: in the state folder, and anywhere else.
const PRIVATE: u32 = 0o600;
const ORDINARY: u32 = 0o666;
/// How soon a draft that could not take its place tries again.
const SECOND_TRY: Duration = Duration::from_millis(200);

/// Where a game is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SaveTarget {
    /// A new file in the state folder.
    #[default]
    StateFolder,
    /// A file that does not exist yet.
    NewFile(PathBuf),
    /// The game's file, and what it held when it was last read or written.
    OwnFile { path: PathBuf, bytes: Vec<u8>, game: Box<Record>, time: Timestamp },
}

/// Reads a game and checks all of it. Also returns the place where it goes on being saved.
pub fn open(path: &Path) -> Result<(Session, SaveTarget), OpenError> {
    let checked = || {
        let bytes = read(path)?;
        let (record, time) = decode_dated(&bytes, path)?;
        let session = Session::resume(record)?;
        // Saving replaces the file, which must not turn a link into a copy.
        let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        let game = session.record().into();
        Ok((session, SaveTarget::OwnFile { path, bytes, game, time }))
    };
    checked().map_err(|fault| OpenError { path: path.to_owned(), fault })
}

/// Reads a game and its time without playing it through.
pub fn peek(path: &Path) -> Result<(Record, Timestamp), OpenError> {
    let record = read(path).and_then(|bytes| decode_dated(&bytes, path));
    record.map_err(|fault| OpenError { path: path.to_owned(), fault })
}

/// A game of format version 1 or 2 has the time of its file.
fn decode_dated(bytes: &[u8], path: &Path) -> Result<(Record, Timestamp), Fault> {
    let (record, time) = format::decode(bytes)?;
    Ok((record, time.map_or_else(|| last_written(path), Ok)?))
}

/// A change to a past game, which keeps its file and its time.
pub(super) struct Rewrite {
    path: PathBuf,
    old: Vec<u8>,
    new: Vec<u8>,
    time: Timestamp,
}

impl Rewrite {
    /// Writes nothing yet.
    pub fn prepare(path: &Path, change: impl Fn(&mut Record)) -> Result<Self, WriteError> {
        let path = fs::canonicalize(path).map_err(at(path))?;
        let old = read(&path).map_err(WriteError::Unreadable)?;
        let (mut game, time) = decode_dated(&old, &path).map_err(WriteError::Unreadable)?;
        change(&mut game);
        Ok(Self { path, old, new: format::encode(&game, time)?, time })
    }

    pub fn write(&self) -> Result<(), WriteError> {
        self.replace(&self.old, &self.new)
    }

    /// The file gets the game's time too, since that dates a game of an older format.
    pub fn undo(&self) -> Result<(), WriteError> {
        self.replace(&self.new, &self.old)?;
        let file = File::options().write(true).open(&self.path);
        let _ = file
            .and_then(|file| file.set_modified(self.time.try_into().map_err(io::Error::other)?));
        Ok(())
    }

    /// A game that has been deleted meanwhile stays deleted.
    fn replace(&self, from: &[u8], to: &[u8]) -> Result<(), WriteError> {
        if self.path.exists() { update(&self.path, from, to) } else { Ok(()) }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    let metadata = fs::metadata(path)?;
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        Err(Fault::NotAFile)
    } else if metadata.len() > MAX_BYTES as u64 {
        Err(Fault::TooLarge)
    } else {
        // `fs::read` would ask for the size again, and would follow a file that grows.
        let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
        File::open(path)?.take(MAX_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl SaveTarget {
    /// The file, once it exists.
    pub(super) fn file(&self) -> Option<&Path> {
        if let Self::OwnFile { path, .. } = self { Some(path) } else { None }
    }

    /// Where the file is or is to be, if that is settled.
    pub(super) fn path(&self) -> Option<&Path> {
        if let Self::NewFile(path) = self { Some(path) } else { self.file() }
    }

    /// Whether this is the game's file, however its path is spelled.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        let real = |path| fs::canonicalize(path).ok();
        self.file()
            .is_some_and(|own| own == path || (real(own).is_some() && real(own) == real(path)))
    }

    /// What the file held when it was last read or written.
    pub(super) fn game(&self) -> Option<&Record> {
        if let Self::OwnFile { game, .. } = self { Some(game) } else { None }
    }

    /// When the game was finished, if it is.
    pub(super) fn finished_at(&self) -> Option<Timestamp> {
        let Self::OwnFile { game, time, .. } = self else { return None };
        game.outcome().map(|_| *time)
    }

    /// The names of a game are its file's, whatever a state of it says.
    pub(super) fn named(&self, record: Record) -> Record {
        match self.game() {
            Some(saved) => record.named_as(saved),
            None => record,
        }
    }

    /// Reads the file again. It is taken if only its names have changed, or if it now holds the
    /// `wanted` game, as it does after another Saloon has made the same move.
    pub(super) fn read_again(&mut self, wanted: Option<&Record>) -> Option<&Record> {
        let Self::OwnFile { path, bytes, game, time } = self else { return None };
        let found = read(path).ok()?;
        if found != *bytes {
            let is_ours = |now: &Record| game.is_the_same_game_as(now) || Some(now) == wanted;
            (**game, *time) = decode_dated(&found, path).ok().filter(|(now, _)| is_ours(now))?;
            *bytes = found;
        }
        Some(game)
    }

    /// Saves the game as of this `time`, unless something else has changed its file.
    pub(super) fn write(&mut self, record: &Record, time: Timestamp) -> Result<(), WriteError> {
        // A game that was only opened keeps its time, and its format.
        if self.game() == Some(record) {
            return Ok(());
        }
        let kind = record.kind();
        let encoded = format::encode(record, time)?;
        let new = &encoded[..];
        let path = match &*self {
            Self::StateFolder => create_in_state_folder(kind, new)?,
            Self::NewFile(path) => match create(path, new, ORDINARY) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    create_in_state_folder(kind, new)?
                }
                created => created.map_err(at(path))?,
            },
            Self::OwnFile { path, bytes, .. } => update(path, bytes, new).map(|()| path.clone())?,
        };
        // Makes the new name outlast a power cut, where folders can be synced.
        let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
        *self = Self::OwnFile { path, bytes: encoded, game: record.clone().into(), time };
        Ok(())
    }
}

fn at(path: &Path) -> impl Fn(io::Error) -> WriteError {
    |error| WriteError::Io(path.to_owned(), error)
}

/// Replaces a file if it still holds the `old` bytes.
fn update(path: &Path, old: &[u8], new: &[u8]) -> Result<(), WriteError> {
    let contested = || WriteError::Contested(path.to_owned());
    let _lock = lock::wait_for(path).ok_or_else(contested)?;
    let written = match read(path) {
        Ok(found) if found == new => Ok(()),
        Ok(found) if found == old => replace(path, new),
        Err(Fault::Unreadable(error)) if error.kind() == ErrorKind::NotFound => recreate(path, new),
        // Nothing shows that the file has changed, so the game stays in it.
        Err(Fault::Unreadable(error)) => Err(error),
        _ => return Err(contested()),
    };
    written.map_err(at(path))
}

/// Only the state folder is Saloon's to make again. Another may be a disk that is unplugged.
fn recreate(path: &Path, contents: &[u8]) -> io::Result<()> {
    let is_private = is_in_state_folder(path);
    if is_private {
        create_private_folder(folder_of(path))?;
    }
    create(path, contents, if is_private { PRIVATE } else { ORDINARY }).map(drop)
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn create_in_state_folder(kind: GameKind, contents: &[u8]) -> Result<PathBuf, WriteError> {
    let folder = state_folder().ok_or(WriteError::NoHome)?;
    create_private_folder(&folder).map_err(at(&folder))?;
    let date = local_date(Timestamp::now(), "%Y%m%d-%H%M%S");
    let stem = format!("{}-{}", kind.spelling(), date);
    let mut path = folder.join(format!("{stem}.json"));
    let mut number = 1;
    loop {
        match create(&path, contents, PRIVATE) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map_err(at(&folder)),
        }
        path.set_file_name(format!("{stem}_{number}.json"));
    }
}

/// Fails if the name is taken.
fn create(path: &Path, contents: &[u8], mode: u32) -> io::Result<PathBuf> {
    match draft(path, contents, mode)?.persist_noclobber(path) {
        Ok(_) => {}
        Err(refused) if refused.error.kind() == ErrorKind::AlreadyExists => Err(refused.error)?,
        Err(refused) => claim_and_rename(refused.file, path)?,
    }
    Ok(path.to_owned())
}

/// For a file system that has neither hard links nor a rename that spares an existing file.
fn claim_and_rename(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    File::create_new(path)?;
    persist(draft, path).inspect_err(|_| _ = fs::remove_file(path))
}

/// On Windows a virus scanner can hold a new file for a moment, so one refusal proves nothing.
fn persist(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    if let Err(refused) = draft.persist(path) {
        thread::sleep(SECOND_TRY);
        refused.file.persist(path)?;
    }
    Ok(())
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let draft = draft(path, contents, PRIVATE)?;
    // Some file systems have no permissions to keep.
    let _ = draft.as_file().set_permissions(permissions);
    persist(draft, path)
}

/// A complete copy on the disk beside `path`, ready to take its name.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn draft(path: &Path, contents: &[u8], mode: u32) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let draft = builder.prefix(".saloon-").tempfile_in(folder_of(path))?;
    draft.as_file().write_all(contents)?;
    platform::sync(draft.as_file())?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_hard_links_a_new_file_is_whole_and_takes_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        let create = |bytes: &[u8]| claim_and_rename(draft(&path, bytes, PRIVATE).unwrap(), &path);
        create(b"first").unwrap();
        assert_eq!(create(b"second").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
