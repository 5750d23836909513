//! Lets one Saloon at a time compare and replace a game's file.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::{Duration, Instant},
};

/// A write takes far less, but its program may have been stopped in the middle of it.
const PATIENCE: Duration = Duration::from_secs(1);

/// Held until it is dropped, or its process dies.
pub struct Lock {
    _file: Option<File>,
}

/// `None` if another program keeps the lock. Where locking is impossible, saving goes on without.
pub fn wait_for(path: &Path) -> Option<Lock> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match try_lock(path) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                thread::sleep(Duration::from_millis(2));
            }
            locked => return Some(Lock { _file: locked.ok() }),
        }
    }
    None
}

#[cfg(unix)]
fn try_lock(path: &Path) -> io::Result<File> {
    use std::os::unix::fs::MetadataExt;

    use rustix::fs::{FlockOperation, flock};

    // NFS locks only what is open for writing.
    let file = File::options().read(true).write(true).open(path)?;
    flock(&file, FlockOperation::NonBlockingLockExclusive)?;
    // Whoever had the lock before may have put a new file in this one's place.
    let is_in_place = file.metadata()?.ino() == path.metadata()?.ino();
    if is_in_place { Ok(file) } else { Err(ErrorKind::WouldBlock.into()) }
}

/// Windows cannot replace a file that is locked, so the lock is a short-lived file beside it.
#[cfg(windows)]
fn try_lock(path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const SHARING_VIOLATION: i32 = 32;

    let mut options = File::options();
    options.write(true).create(true).truncate(false).share_mode(0).custom_flags(DELETE_ON_CLOSE);
    options.open(path.with_file_name(".saloon-lock")).map_err(|error| match error.raw_os_error() {
        Some(SHARING_VIOLATION) => ErrorKind::WouldBlock.into(),
        _ => error,
    })
}
