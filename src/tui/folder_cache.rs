//! The saved games as the last scan found them. Screens look here, and never wait for the disk.

use std::{path::Path, time::SystemTime};

use crate::{
    save::{Listing, OpenError},
    standings::{Period, Standings},
};

/// The state folder, newest game first, and the standings that it makes.
pub struct SavedGames {
    pub listings: Vec<Listing>,
    pub tonight: Standings,
    pub all_time: Standings,
}

impl SavedGames {
    pub fn new(listings: Vec<Listing>, now: SystemTime) -> Self {
        let standings = |period| Standings::new(&listings, period, now);
        Self { tonight: standings(Period::Tonight), all_time: standings(Period::AllTime), listings }
    }
}

/// Tells the answer to the newest scan from an answer that it has overtaken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScanNumber(u64);

#[derive(Default)]
pub struct FolderCache {
    /// The games, or why they cannot be read. Until a scan has answered, it is neither.
    found: Option<Result<SavedGames, String>>,
    asked_for: ScanNumber,
}

impl FolderCache {
    pub fn games(&self) -> Option<&SavedGames> {
        self.found.as_ref()?.as_ref().ok()
    }

    pub fn listings(&self) -> &[Listing] {
        self.games().map_or(&[], |games| &games.listings)
    }

    /// What to show in place of a list that is empty.
    pub fn why_empty<'a>(&'a self, if_read: &'a str) -> &'a str {
        match &self.found {
            None => "Looking for games…",
            Some(Err(cause)) => cause,
            Some(Ok(_)) => if_read,
        }
    }

    /// Numbers a new scan. From now on, only its answer counts.
    pub fn next_scan(&mut self) -> ScanNumber {
        self.asked_for.0 += 1;
        self.asked_for
    }

    pub fn learn(&mut self, scan: ScanNumber, games: Result<SavedGames, String>) {
        if scan == self.asked_for {
            self.found = Some(games);
        }
    }

    /// For when the folder has changed.
    pub fn forget(&mut self) {
        self.found = None;
    }

    pub fn remove(&mut self, path: &Path) {
        if let Some(Ok(games)) = &mut self.found {
            games.listings.retain(|listing| listing.path != path);
        }
    }

    /// Stops offering a file that would not open.
    pub fn mark_bad(&mut self, error: OpenError) {
        if let Some(Ok(games)) = &mut self.found
            && let Some(listing) =
                games.listings.iter_mut().find(|listing| listing.path == error.path)
        {
            listing.game = Err(error.fault);
        }
    }
}
