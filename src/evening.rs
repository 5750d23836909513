//! Which games belong to one evening.

use jiff::{SignedDuration, Timestamp};

use crate::{
    save::{Listing, is_same_year, local_date},
    session::Settings,
};

/// A break this long ends an evening.
const GAP: SignedDuration = SignedDuration::from_hours(6);

/// The time from the first game that counts to some later moment, with no long break in it.
#[derive(Clone, Copy, Debug)]
pub struct Evening {
    began: Timestamp,
    until: Timestamp,
}

impl Evening {
    /// Reaches back from a moment to the first long break. The listings come newest first.
    pub fn until(until: Timestamp, listings: &[Listing]) -> Self {
        let mut evening = Self { began: until, until };
        for listing in listings.iter().filter(|listing| listing.counts()) {
            if listing.gives_points() && evening.includes(listing.last_played) {
                return evening.as_a_party(listings);
            }
            evening.reach_back_to(listing.last_played);
        }
        evening
    }

    /// The one that a game at this table will be part of, if it ends now.
    pub fn of_game(table: &Settings, now: Timestamp, listings: &[Listing]) -> Self {
        if table.is_between_people() {
            Self { began: now, until: now }.as_a_party(listings)
        } else {
            Self::until(now, listings)
        }
    }

    /// Reaches on back through the games between people alone. Practice must not join a party to
    /// an earlier one, which would change its points.
    fn as_a_party(mut self, listings: &[Listing]) -> Self {
        for listing in listings.iter().filter(|listing| listing.gives_points()) {
            self.reach_back_to(listing.last_played);
        }
        self
    }

    /// Unless a long break lies between.
    fn reach_back_to(&mut self, time: Timestamp) {
        if self.includes(time) {
            self.began = self.began.min(time);
        }
    }

    /// The evening of the newest game that counts, unless that is dated ahead.
    pub fn last_before(now: Timestamp, listings: &[Listing]) -> Option<Self> {
        let last =
            listings.iter().find(|listing| listing.last_played <= now && listing.counts())?;
        Some(Self::until(last.last_played, listings))
    }

    /// The day on which it began, with its year if that is not this one. The `month` is a
    /// `strftime` pattern.
    pub fn date(self, now: Timestamp, month: &str) -> String {
        let year = if is_same_year(self.began, now) { "" } else { ", %Y" };
        local_date(self.began, &format!("{month} %-d{year}"))
    }

    /// Another computer's clock may be a little ahead, but a wrong date must not stay tonight's
    /// for ever.
    pub fn includes(self, time: Timestamp) -> bool {
        self.began.duration_since(time) < GAP && time.duration_since(self.until) < GAP
    }
}
