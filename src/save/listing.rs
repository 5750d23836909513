//! What a list of games says about each.

use std::{path::PathBuf, time::SystemTime};

use jiff::{Timestamp, tz::TimeZone};

use super::Fault;
use crate::session::{
    GameKind, Outcome, Record, dice_source::DiceSource, settings::Settings, wild_west,
};
use crate::text::{counted, grouped};
use crate::{Seat, shell};

/// More names than this make too long a line.
const NAMES_LISTED: usize = 8;

/// A file in the state folder.
#[derive(Debug)]
pub struct Listing {
    pub path: PathBuf,
    /// When the file was last written.
    pub last_played: SystemTime,
    pub game: Result<Summary, Fault>,
}

impl Listing {
    /// The games among these files that can be read.
    pub fn readable(listings: &[Self]) -> impl Iterator<Item = (&Self, &Summary)> {
        listings.iter().filter_map(|listing| Some((listing, listing.game.as_ref().ok()?)))
    }

    pub fn is_unfinished(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| !game.is_over)
    }

    /// Whether a menu offers it as Continue: something has happened, and there is more to come.
    pub fn can_continue(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| !game.is_over && game.has_begun)
    }

    /// Names a bad file, and what is wrong with it.
    pub fn complaint(&self) -> Option<String> {
        let fault = self.game.as_ref().err()?;
        Some(format!("cannot open {}: {fault}", shell::shown(&self.path)))
    }

    /// When it was last played, in local time and a `strftime` pattern such as `%b %d`.
    pub fn date(&self, pattern: &str) -> String {
        local_date(self.last_played, pattern).unwrap_or_else(|| "undated".to_owned())
    }
}

/// `None` for a time outside the calendar, which ends with the year 9999.
pub(super) fn local_date(time: SystemTime, pattern: &str) -> Option<String> {
    let time = TimeZone::system().to_datetime(Timestamp::try_from(time).ok()?);
    Some(time.strftime(pattern).to_string())
}

/// A game without its moves.
#[derive(Clone, Debug)]
pub struct Summary {
    pub kind: GameKind,
    /// `Ann vs Bo`, `Ann, Bo, Cy` or `4 players`.
    pub players: String,
    /// `Ann won` or `left in round 3`.
    pub result: String,
    pub is_over: bool,
    pub outcome: Option<Outcome>,
    pub has_begun: bool,
    pub has_listed_dice: bool,
    /// For another game at the same table.
    pub settings: Settings,
}

impl Summary {
    pub fn of(record: &Record) -> Self {
        let winner = record.outcome().and_then(Outcome::winner);
        let (players, winner, rounds_played, dice) = match record {
            Record::TwentyOne(game) => (
                format!("{} vs {}", game.names[0], game.names[1]),
                winner.map(|seat| game.name(seat).to_string()),
                game.turns / 2,
                &game.dice,
            ),
            Record::WildWest(game) => {
                (players_of(game), winner.map(|seat| game.title(seat)), game.rounds, &game.dice)
            }
        };
        let result = match (winner, record.outcome()) {
            (Some(winner), _) => format!("{winner} won"),
            (None, Some(Outcome::OutOfDice)) => "dice ran out".to_owned(),
            (None, Some(_)) => "nobody won".to_owned(),
            (None, None) => format!("left in round {}", rounds_played.saturating_add(1)),
        };
        Self {
            kind: record.kind(),
            players,
            result,
            is_over: record.outcome().is_some(),
            outcome: record.outcome(),
            has_begun: record.has_begun(),
            has_listed_dice: matches!(dice, DiceSource::Listed(_)),
            settings: Settings::of(record),
        }
    }

    /// Dice that were listed in advance prove nothing about the players.
    pub fn counts_in_standings(&self) -> bool {
        self.is_over && !self.has_listed_dice
    }
}

fn players_of(game: &wild_west::Record) -> String {
    let named = (0..game.names.len()).filter_map(|index| game.name(Seat::at(index)));
    let names: Vec<&str> = named.take(NAMES_LISTED).map(|name| name.as_str()).collect();
    match game.players() - names.len() {
        _ if names.is_empty() => counted(game.players(), "player", "players"),
        0 => names.join(", "),
        others => format!("{} and {} more", names.join(", "), grouped(others as u64)),
    }
}
