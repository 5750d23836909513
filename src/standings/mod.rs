//! Everybody's points, wins and place in the saved games. `docs/saved-games.md` has the rules.

#[cfg(test)]
mod tests;
mod words;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use jiff::Timestamp;
pub use words::{POINTS_RULE, PRACTICE_RULE, RENAME_HINT, WHAT_COUNTS};

use crate::{
    Seat,
    evening::Evening,
    rules::bot::Bot,
    save::Listing,
    session::{Award, GameKind, Identity, Player, Record, Settings},
    text::{
        cells::{MOST_COMPARED, drawable},
        fold::plain_capitals,
        named::Named,
        words::{counted, grouped},
    },
};

/// Which games are counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Period {
    Tonight,
    PastEvening { date: String },
    AllTime,
}

impl Period {
    pub fn title(&self) -> &str {
        match self {
            Self::Tonight => "tonight",
            Self::PastEvening { date } => date,
            Self::AllTime => "all time",
        }
    }

    pub fn why_empty(&self) -> &'static str {
        match self {
            Self::Tonight => "No game with names has been finished tonight.",
            _ => "No game with names has been finished yet.",
        }
    }
}

/// What a period's places go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Points,
    /// Where all its games were practice.
    Wins,
}

impl Measure {
    /// The one to which a game adds.
    fn of(award: &Award) -> Option<Self> {
        match award {
            Award::Uncounted => None,
            Award::Practice => Some(Self::Wins),
            Award::Points(_) => Some(Self::Points),
        }
    }

    /// `1 point` or `3 wins`.
    pub fn in_words(self, count: usize) -> String {
        match self {
            Self::Points => counted(count, "point", "points"),
            Self::Wins => counted(count, "win", "wins"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub points: usize,
    /// The wins that count for a place: beside games between people, those in practice do not.
    pub stars: usize,
    pub played: usize,
    pub won: usize,
}

impl Score {
    /// `2 of 3`.
    pub fn wins_in_words(self) -> String {
        format!("{} of {}", grouped(self.won), grouped(self.played))
    }

    fn add(&mut self, other: Self) {
        self.points += other.points;
        self.stars += other.stars;
        self.played += other.played;
        self.won += other.won;
    }

    /// The best comes first, and those who are equal in this share a place.
    fn rank(self) -> Reverse<(usize, usize)> {
        Reverse((self.points, self.stars))
    }
}

/// A person or a bot, and how they have done.
#[derive(Debug)]
pub struct Standing {
    /// Spelled as in their newest game.
    pub player: Player,
    /// The settings of that game, and their seat in it.
    pub last_seat: (Arc<Settings>, Seat),
    /// In both games, counted from 1.
    pub place: usize,
    twenty_one: Score,
    wild_west: Score,
    /// Against each bot, whatever it was called at the time.
    pub against: BTreeMap<Bot, Score>,
    /// Where the name comes in the alphabet, which orders those who are otherwise equal.
    alphabetical: usize,
}

impl Standing {
    /// In one game, or else in both.
    pub fn score(&self, game: Option<GameKind>) -> Score {
        match game {
            Some(GameKind::TwentyOne) => self.twenty_one,
            Some(GameKind::WildWest) => self.wild_west,
            None => {
                let mut both = self.twenty_one;
                both.add(self.wild_west);
                both
            }
        }
    }

    pub fn points(&self) -> usize {
        self.score(None).points
    }

    pub fn stars(&self) -> usize {
        self.score(None).stars
    }

    /// The wins that earned no star.
    fn practice_wins(&self) -> usize {
        self.score(None).won - self.stars()
    }

    /// `Ann vs Sheriff`, and how that went, for each bot.
    pub fn duels(&self) -> impl Iterator<Item = (String, Score)> {
        let name = &self.player.name;
        self.against
            .iter()
            .map(move |(bot, &score)| (format!("{name} vs {}", bot.player_name()), score))
    }

    pub fn label(&self) -> String {
        let Player { name, bot, .. } = &self.player;
        match bot {
            None => name.to_string(),
            Some(bot) if *name == bot.player_name() => format!("{name} (bot)"),
            Some(bot) => format!("{name} ({} bot)", bot.name()),
        }
    }

    /// Of two who share a place, the one who needed fewer games is listed first.
    fn order(&self, game: Option<GameKind>) -> impl Ord + use<> {
        let score = self.score(game);
        (score.rank(), score.played, self.alphabetical)
    }
}

pub struct Standings {
    pub period: Period,
    measure: Measure,
    /// The best in both games first.
    rows: Vec<Standing>,
}

impl Standings {
    /// The listings come newest first.
    pub fn all_time(listings: &[Listing]) -> Self {
        Self::new(listings, Period::AllTime, None)
    }

    pub fn tonight(listings: &[Listing], now: Timestamp) -> Self {
        Self::new(listings, Period::Tonight, Some(Evening::until(now, listings)))
    }

    /// Tonight's, or while no game counts tonight, those of the last evening that had one. Its date
    /// has the `month` in this `strftime` pattern.
    pub fn latest_evening(listings: &[Listing], now: Timestamp, month: &str) -> Self {
        let tonight = Self::tonight(listings, now);
        match Evening::last_before(now, listings).filter(|_| tonight.rows.is_empty()) {
            Some(last) => {
                Self::new(listings, Period::PastEvening { date: last.date(now, month) }, Some(last))
            }
            None => tonight,
        }
    }

    fn new(listings: &[Listing], period: Period, evening: Option<Evening>) -> Self {
        let is_counted = |listing: &Listing| {
            listing.counts() && evening.is_none_or(|evening| evening.includes(listing.last_played))
        };
        let is_a_party =
            listings.iter().any(|listing| listing.gives_points() && is_counted(listing));
        let measure = if is_a_party { Measure::Points } else { Measure::Wins };
        let mut rows = HashMap::new();
        for (listing, game) in Listing::without_copies(listings) {
            if is_counted(listing) {
                count(game, &listing.award, measure, &mut rows);
            }
        }
        Self { period, measure, rows: in_places(rows) }
    }

    /// Everyone, by their place in both games.
    pub fn overall(&self) -> &[Standing] {
        &self.rows
    }

    /// Whether any of its games was between people.
    pub fn has_points(&self) -> bool {
        self.measure == Measure::Points
    }

    /// What somebody's place goes by.
    fn amount(&self, row: &Standing) -> usize {
        match self.measure {
            Measure::Points => row.points(),
            Measure::Wins => row.stars(),
        }
    }

    /// Those who have any of that, the best first.
    pub fn scorers(&self) -> &[Standing] {
        &self.rows[..self.rows.partition_point(|row| self.amount(row) > 0)]
    }

    /// The scorers who share the first place.
    pub fn champions(&self) -> &[Standing] {
        let scorers = self.scorers();
        &scorers[..scorers.partition_point(|row| row.place == 1)]
    }

    /// Those who have played one game, or else either, each after their place in it.
    pub fn ranking(&self, game: Option<GameKind>) -> Vec<(usize, &Standing)> {
        let mut rows: Vec<_> = self.rows.iter().filter(|row| row.score(game).played > 0).collect();
        rows.sort_by_key(|row| row.order(game));
        places(rows.iter().map(|row| row.score(game))).into_iter().zip(rows).collect()
    }

    /// The first rows' labels, so that one that is cut short does not read like another.
    pub fn first_labels(&self) -> Vec<String> {
        self.rows.iter().take(MOST_COMPARED).map(|row| drawable(&row.label())).collect()
    }
}

/// Adds a game that is older than all before it.
fn count(game: &Record, award: &Award, measure: Measure, rows: &mut HashMap<Identity, Standing>) {
    let settings = Arc::new(game.settings());
    let players = settings.players();
    let opponent = players.iter().find_map(|player| player.bot);
    let mut seated = HashSet::new();
    for (index, player) in players.iter().enumerate().filter(|(_, player)| player.is_named) {
        let seat = Seat::at(index);
        let identity = player.identity();
        // A name that sits twice at a table has still played one game.
        let played = seated.insert(identity.clone()).into();
        let row = rows.entry(identity).or_insert_with(|| Standing {
            player: player.clone(),
            last_seat: (Arc::clone(&settings), seat),
            place: 0,
            twenty_one: Score::default(),
            wild_west: Score::default(),
            against: BTreeMap::new(),
            alphabetical: 0,
        });
        let won = (game.winner() == Some(seat)).into();
        let stars = if Measure::of(award) == Some(measure) { won } else { 0 };
        let score = Score { points: award.points(seat).unwrap_or(0), stars, played, won };
        match game.kind() {
            GameKind::TwentyOne => row.twenty_one.add(score),
            GameKind::WildWest => row.wild_west.add(score),
        }
        if let Some(bot) = opponent.filter(|_| player.bot.is_none()) {
            row.against.entry(bot).or_default().add(score);
        }
    }
}

fn in_places(rows: HashMap<Identity, Standing>) -> Vec<Standing> {
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_cached_key(|(identity @ (key, ..), _)| (plain_capitals(key), identity.clone()));
    let numbered = |(alphabetical, (_, row))| Standing { alphabetical, ..row };
    let mut rows: Vec<Standing> = rows.into_iter().enumerate().map(numbered).collect();
    rows.sort_by_key(|row| row.order(None));
    let places = places(rows.iter().map(|row| row.score(None)));
    rows.into_iter().zip(places).map(|(row, place)| Standing { place, ..row }).collect()
}

/// The place of each of these scores, which come best first.
fn places(scores: impl Iterator<Item = Score>) -> Vec<usize> {
    let ranks: Vec<_> = scores.map(Score::rank).collect();
    ranks.iter().map(|own| ranks.partition_point(|rank| rank < own) + 1).collect()
}
