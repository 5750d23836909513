//! The games in the state folder.

use std::{collections::HashMap, path::PathBuf};

use jiff::{SignedDuration, Timestamp};
use rayon::prelude::*;

use super::{
    fault::{Fault, FolderError},
    file, folder,
};
use crate::{
    session::{Award, GameKind, Record, Session},
    shell,
};

/// Playing a larger table through is worth its time only for the points that it gives.
const QUICK_SEATS: usize = 100;
/// How far a copy can move a file's time: FAT and some archives keep only every other second.
const COPY_DRIFT: SignedDuration = SignedDuration::from_secs(2);

/// A file in the state folder.
pub struct Listing {
    pub path: PathBuf,
    /// When the game's last move was made.
    pub last_played: Timestamp,
    pub game: Result<Record, Fault>,
    pub award: Award,
}

impl Listing {
    /// The pattern of a [`date`](Self::date) in a report.
    pub const DAY_AND_TIME: &str = "%Y-%m-%d %H:%M";

    /// With the game as a replay would show it.
    pub fn new(path: PathBuf, last_played: Timestamp, game: Result<Record, Fault>) -> Self {
        let (game, award) = match game.and_then(played_through) {
            Ok((game, award)) => (Ok(game), award),
            Err(fault) => (Err(fault), Award::Uncounted),
        };
        Self { path, last_played, game, award }
    }

    /// Whether its game is in the standings.
    pub fn counts(&self) -> bool {
        self.award != Award::Uncounted
    }

    pub fn gives_points(&self) -> bool {
        matches!(self.award, Award::Points(_))
    }

    /// The games among these files that can be read.
    pub fn readable(listings: &[Self]) -> impl DoubleEndedIterator<Item = (&Self, &Record)> {
        listings.iter().filter_map(|listing| Some((listing, listing.game.as_ref().ok()?)))
    }

    /// The first of these files that holds this game.
    pub fn of<'a>(game: &Record, listings: &'a [Self]) -> Option<&'a Self> {
        listings.iter().find(|listing| listing.game.as_ref().is_ok_and(|listed| listed == game))
    }

    /// A game that is in none of these files does not count.
    pub fn award_of<'a>(game: &Record, listings: &'a [Self]) -> &'a Award {
        Self::of(game, listings).map_or(&Award::Uncounted, |listing| &listing.award)
    }

    /// The readable games, with one for a game and its copies. A copy has about its original's
    /// time: the same game at another time was played again.
    pub fn without_copies(listings: &[Self]) -> impl Iterator<Item = (&Self, &Record)> {
        let mut newer = HashMap::new();
        Self::readable(listings).filter(move |&(&Self { last_played, .. }, game)| {
            let newer = newer.insert(game, last_played);
            newer.is_none_or(|newer| newer.duration_since(last_played) > COPY_DRIFT)
        })
    }

    /// The games that Continue would take, the first choice first.
    pub fn to_continue(listings: &[Self]) -> impl Iterator<Item = (&Self, &Record)> {
        Self::readable(listings).filter(|(_, game)| game.can_continue())
    }

    /// The games that can be read, with those in which nothing has happened at the end.
    pub fn last_played_first(listings: &[Self]) -> impl Iterator<Item = (&Self, &Record)> {
        let played = Self::readable(listings).filter(|(_, game)| !game.is_unplayed());
        played.chain(Self::readable(listings).filter(|(_, game)| game.is_unplayed()))
    }

    /// The newest game of a kind, whose table is offered for the next.
    pub fn last_table(kind: GameKind, listings: &[Self]) -> Option<(&Self, &Record)> {
        Self::readable(listings).find(|(_, game)| game.kind() == kind)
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

    pub fn is_of_the_same_year_as(&self, now: Timestamp) -> bool {
        folder::is_same_year(self.last_played, now)
    }

    /// `at 09:15`, `on Dec 22` or `in Dec 2025`. The `month` is a `strftime` pattern.
    pub fn when(&self, now: Timestamp, month: &str) -> String {
        if self.date("%F") == folder::local_date(now, "%F") {
            self.date("at %H:%M")
        } else if self.is_of_the_same_year_as(now) {
            self.date(&format!("on {month} %-d"))
        } else {
            self.date(&format!("in {month} %Y"))
        }
    }

    /// When it was last played, in a `strftime` pattern such as `%b %d`.
    pub fn date(&self, pattern: &str) -> String {
        folder::local_date(self.last_played, pattern)
    }
}

/// Every file in the state folder, the newest game first.
pub fn list() -> Result<Vec<Listing>, FolderError> {
    let listing = |path: PathBuf| match file::peek(&path) {
        Ok((game, time)) => Listing::new(path, time, Ok(game)),
        Err(bad) => {
            Listing::new(bad.path, folder::last_written(&path).unwrap_or_default(), Err(bad.fault))
        }
    };
    let mut listings: Vec<_> = folder::files()?.into_par_iter().map(listing).collect();
    listings.par_sort_by(|one, other| {
        (other.last_played, &other.path).cmp(&(one.last_played, &one.path))
    });
    Ok(listings)
}

fn played_through(record: Record) -> Result<(Record, Award), Fault> {
    // The throws of a round that the file calls open may be all of them, and end the game.
    let has_open_round = matches!(&record, Record::WildWest(game) if game.throws > 0);
    if record.settings().seats() > QUICK_SEATS
        && !has_open_round
        && let Some(award) = Award::without_points(&record)
    {
        return Ok((record, award));
    }
    let session = Session::resume(record)?;
    Ok((session.record(), session.award()))
}
