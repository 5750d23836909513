//! The saved games as the last scan found them. Screens look here, and never wait for the disk.

use jiff::Timestamp;

use crate::{
    evening::Evening,
    match_score,
    people::People,
    save::{GameElsewhere, Listing, OpenError},
    session::Record,
    standings::Standings,
};

/// The state folder, newest game first, and all that follows from it.
pub struct SavedGames {
    pub listings: Vec<Listing>,
    elsewhere: Vec<GameElsewhere>,
    pub tonight: Evening,
    /// Tonight's, or the morning after, last night's.
    pub latest_evening: Standings,
    pub all_time: Standings,
    pub people: People,
    pub scanned_at: Timestamp,
}

impl SavedGames {
    pub fn new(listings: Vec<Listing>, elsewhere: Vec<GameElsewhere>, now: Timestamp) -> Self {
        let tonight = Evening::until(now, &listings);
        let latest_evening = Standings::latest_evening(&listings, now, "%b");
        let all_time = Standings::all_time(&listings);
        let people = People::new(&listings).tonights_first(&latest_evening);
        Self { latest_evening, listings, elsewhere, tonight, all_time, people, scanned_at: now }
    }

    pub fn other_wins(&self, duel: &Record) -> [u32; 2] {
        match_score::other_wins(duel, &self.listings, &self.elsewhere, self.scanned_at)
    }

    pub fn has_an_evening(&self) -> bool {
        !self.latest_evening.overall().is_empty()
    }
}

/// Tells the answer to the newest scan from an answer that it has overtaken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScanNumber(u64);

/// How far a rename that was ordered here has come.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum RenameStage {
    #[default]
    None,
    Writing,
    /// The names in the cache are still the old ones.
    Written,
}

#[derive(Default)]
pub struct FolderCache {
    pub rename: RenameStage,
    /// The games, or why they cannot be read. Until a scan has answered, it is neither.
    found: Option<Result<SavedGames, String>>,
    /// A game has been played since, so a list would lead a quick key to the wrong one.
    is_outdated: bool,
    asked_for: ScanNumber,
}

impl FolderCache {
    pub fn games(&self) -> Option<&SavedGames> {
        self.last_found().filter(|_| !self.is_outdated)
    }

    /// Names are worth offering even while a newer scan is on its way.
    pub fn people(&self) -> Option<&People> {
        self.last_found().map(|games| &games.people)
    }

    fn last_found(&self) -> Option<&SavedGames> {
        self.found.as_ref()?.as_ref().ok()
    }

    pub fn listings(&self) -> &[Listing] {
        self.games().map_or(&[], |games| &games.listings)
    }

    /// What to show in place of a list that is empty.
    pub fn why_empty<'a>(&'a self, if_read: &'a str) -> &'a str {
        match &self.found {
            Some(Err(cause)) => cause,
            Some(Ok(_)) if !self.is_outdated => if_read,
            _ => "Looking for games…",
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
            self.is_outdated = false;
            if self.rename == RenameStage::Written {
                self.rename = RenameStage::None;
            }
        }
    }

    /// For when this program has changed the folder. A scan that is under way no longer counts.
    pub fn outdate(&mut self) {
        self.is_outdated = true;
        self.next_scan();
    }

    /// Stops offering a file that would not open.
    pub fn mark_bad(&mut self, error: OpenError) {
        if let Some(Ok(games)) = &mut self.found
            && let Some(listing) =
                games.listings.iter_mut().find(|listing| listing.path == error.path)
        {
            *listing = Listing::new(error.path, listing.last_played, Err(error.fault));
        }
    }
}
