//! Who has played and won how many of the saved games. `docs/saved-games.md` has the rules.

use clap::ValueEnum;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::{Duration, SystemTime};

use crate::rules::bot::Bot;
use crate::save::{Listing, Summary};
use crate::session::{GameKind, Outcome, Record, settings::Settings, twenty_one::SEATS};
use crate::{Name, Seat};

/// A break this long ends an evening.
const GAP: Duration = Duration::from_secs(6 * 60 * 60);

#[derive(Clone, Debug, Default)]
pub struct Standings {
    twenty_one: Ranking,
    wild_west: Ranking,
    against_bots: Vec<BotRecord>,
}

/// A person or a bot, and how they have done at one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As it was spelled in their newest game.
    pub name: Name,
    pub bot: Option<Bot>,
    pub played: usize,
    pub won: usize,
}

/// How a person has done against a bot, whatever it was called at the time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotRecord {
    pub name: Name,
    pub bot: Bot,
    pub played: usize,
    pub won: usize,
}

impl Standings {
    /// The listings come newest first, here and in [`tonight`](Self::tonight).
    pub fn all_time(listings: &[Listing]) -> Self {
        Self::of(listings.iter().filter_map(counted_game))
    }

    /// Counts back from `now` to the first long break.
    pub fn tonight(listings: &[Listing], now: SystemTime) -> Self {
        let (mut games, mut evening_began) = (Vec::new(), now);
        for listing in listings {
            let Some(game) = counted_game(listing) else { continue };
            match evening_began.duration_since(listing.last_played) {
                Ok(gap) if gap >= GAP => break,
                Ok(_) => evening_began = listing.last_played,
                // The disk's clock may be a little ahead, but a wrong date must not count for ever.
                Err(ahead) if ahead.duration() >= GAP => continue,
                Err(_) => {}
            }
            games.push(game);
        }
        Self::of(games)
    }

    /// Most wins first.
    pub fn rows(&self, kind: GameKind) -> &[Row] {
        &self.ranking(kind).rows
    }

    pub fn find(&self, kind: GameKind, name: &Name, bot: Option<Bot>) -> Option<&Row> {
        let Ranking { rows, places } = self.ranking(kind);
        rows.get(*places.get(&Identity::of(name, bot))?)
    }

    /// The rows of those who played a game, most wins first.
    pub fn at_table(&self, record: &Record) -> Vec<&Row> {
        let find = |name, bot| self.find(record.kind(), name, bot);
        let mut rows: Vec<&Row> = match record {
            Record::TwentyOne(game) => {
                SEATS.iter().filter_map(|&seat| find(game.name(seat), game.bot_at(seat))).collect()
            }
            Record::WildWest(game) => {
                game.names.iter().filter_map(|name| find(name, None)).collect()
            }
        };
        let mut seen = HashSet::new();
        rows.retain(|row| seen.insert(Identity::of(&row.name, row.bot)));
        rows.sort_by_key(|row| Reverse(row.won));
        rows
    }

    /// In the order of Twenty One's rows, and for each person from the weakest bot up.
    pub fn against_bots(&self) -> &[BotRecord] {
        &self.against_bots
    }

    fn ranking(&self, kind: GameKind) -> &Ranking {
        match kind {
            GameKind::TwentyOne => &self.twenty_one,
            GameKind::WildWest => &self.wild_west,
        }
    }

    fn of<'a>(games: impl IntoIterator<Item = &'a Summary>) -> Self {
        let (mut twenty_one, mut wild_west) = (Tally::default(), Tally::default());
        let mut by_opponent: HashMap<Bot, Tally> = HashMap::new();
        for game in games {
            let winner = game.outcome.and_then(Outcome::winner);
            match &game.settings {
                Settings::TwentyOne(table) => {
                    twenty_one.add(&table.names, |seat| table.bot_at(seat), winner);
                    if let Some(bot) = table.bot {
                        let tally = by_opponent.entry(bot).or_default();
                        tally.add(&table.names, |seat| table.bot_at(seat), winner);
                    }
                }
                Settings::WildWest(table) => wild_west.add(&table.names, |_| None, winner),
            }
        }

        let twenty_one = twenty_one.ranked();
        let mut against_bots = Vec::new();
        for person in twenty_one.rows.iter().filter(|row| row.bot.is_none()) {
            let identity = Identity::of(&person.name, None);
            for &bot in Bot::value_variants() {
                let count = by_opponent.get(&bot).and_then(|tally| tally.players.get(&identity));
                if let Some(&Count { row: Row { played, won, .. }, .. }) = count {
                    against_bots.push(BotRecord { name: person.name.clone(), bot, played, won });
                }
            }
        }
        Self { twenty_one, wild_west: wild_west.ranked(), against_bots }
    }
}

fn counted_game(listing: &Listing) -> Option<&Summary> {
    listing.game.as_ref().ok().filter(|game| game.counts_in_standings())
}

/// What makes two seats the same player.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Identity {
    capitals: String,
    bot: Option<Bot>,
}

impl Identity {
    fn of(name: &Name, bot: Option<Bot>) -> Self {
        let capitals = match name.as_str() {
            name if name.is_ascii() => name.to_ascii_uppercase(),
            // Going both ways makes `ß`, `ẞ` and `SS` meet. A Turkish `İ` leaves a loose dot.
            name => name.to_lowercase().to_uppercase().replace("I\u{307}", "I"),
        };
        Self { capitals, bot }
    }
}

/// Rows that are still being counted.
#[derive(Default)]
struct Tally {
    games: usize,
    players: HashMap<Identity, Count>,
}

struct Count {
    row: Row,
    /// The number of the game that was counted last.
    game: usize,
}

impl Tally {
    fn add(&mut self, names: &[Name], bot_at: impl Fn(Seat) -> Option<Bot>, winner: Option<Seat>) {
        self.games += 1;
        for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.is_blank()) {
            let seat = Seat::at(index);
            let bot = bot_at(seat);
            let newcomer =
                || Count { row: Row { name: name.clone(), bot, played: 0, won: 0 }, game: 0 };
            let count = self.players.entry(Identity::of(name, bot)).or_insert_with(newcomer);
            // A name that sits twice at a table has still played one game.
            count.row.played += usize::from(count.game != self.games);
            count.row.won += usize::from(winner == Some(seat));
            count.game = self.games;
        }
    }

    /// Of two with as many wins, the one who needed fewer games is ahead.
    fn ranked(self) -> Ranking {
        let mut players = Vec::from_iter(self.players);
        players.sort_by_cached_key(|(identity, Count { row, .. })| {
            (Reverse(row.won), row.played, identity.clone())
        });
        let mut ranking = Ranking::default();
        for (identity, Count { row, .. }) in players {
            ranking.places.insert(identity, ranking.rows.len());
            ranking.rows.push(row);
        }
        ranking
    }
}

#[derive(Clone, Debug, Default)]
struct Ranking {
    rows: Vec<Row>,
    places: HashMap<Identity, usize>,
}
