//! Which games belong to one evening.

use jiff::{SignedDuration, Timestamp};

use crate::save::{Listing, is_same_year, local_date};

/// A break this long ends an evening.
const GAP: SignedDuration = SignedDuration::from_hours(6);

/// The time from the first game that counts to some later moment, with no long break in it.
#[derive(Clone, Copy, Debug)]
pub struct Evening {
    began: Timestamp,
    until: Timestamp,
    /// Whether two people have played each other in it.
    pub is_a_party: bool,
}

impl Evening {
    /// Reaches back from a moment to the first long break. The listings come newest first.
    pub fn until(until: Timestamp, listings: &[Listing]) -> Self {
        let mut evening = Self { began: until, until, is_a_party: false };
        for listing in listings {
            // Practice must not join a party to an earlier one, which would change its points.
            let reaches_back =
                listing.is_between_people() || (listing.counts() && !evening.is_a_party);
            if reaches_back && evening.includes(listing) {
                evening.began = evening.began.min(listing.last_played);
                evening.is_a_party = listing.is_between_people();
            }
        }
        evening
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

    /// Whether a game is of this evening, even if it does not count. Another computer's clock may
    /// be a little ahead, but a wrong date must not stay tonight's for ever.
    pub fn includes(self, Listing { last_played, .. }: &Listing) -> bool {
        self.began.duration_since(*last_played) < GAP
            && last_played.duration_since(self.until) < GAP
    }
}
