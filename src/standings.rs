//! Who has played and won how many of the saved games, and the words for that.
//! `docs/saved-games.md` has the rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::{Duration, SystemTime};

use clap::ValueEnum;

use crate::rules::bot::Bot;
use crate::save::Listing;
use crate::session::{GameKind, Outcome, Player, Record, Settings};
use crate::text::{self, Named, grouped};

/// A break this long ends an evening.
const GAP: Duration = Duration::from_secs(6 * 60 * 60);
const MOST_AT_TABLE: usize = 12;

/// Which games are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Tonight,
    AllTime,
}

impl Period {
    pub fn title(self) -> &'static str {
        match self {
            Self::Tonight => "tonight",
            Self::AllTime => "all time",
        }
    }

    pub fn why_empty(self) -> &'static str {
        match self {
            Self::Tonight => "No game with names has been finished tonight.",
            Self::AllTime => "No game with names has been finished yet.",
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub played: usize,
    pub won: usize,
}

impl Score {
    /// `2 of 3`.
    pub fn words(self) -> String {
        format!("{} of {}", grouped(self.won), grouped(self.played))
    }

    /// Of two with as many wins, the one who needed fewer games is ahead.
    fn rank(self) -> impl Ord {
        (self.played == 0, Reverse(self.won), self.played)
    }
}

/// A score for each [`Period`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Scores([Score; 2]);

impl Scores {
    pub fn of(self, period: Period) -> Score {
        self.0[period as usize]
    }

    fn add(&mut self, periods: &[Period], has_won: bool) {
        for &period in periods {
            self.0[period as usize].played += 1;
            self.0[period as usize].won += usize::from(has_won);
        }
    }
}

/// A person or a bot, and how they have done at one game.
#[derive(Debug, Default)]
pub struct Row {
    /// Spelled as in their newest game.
    pub player: Player,
    pub scores: Scores,
    /// Against each bot, whatever it was called at the time.
    pub against: BTreeMap<Bot, Scores>,
}

impl Row {
    pub fn label(&self) -> String {
        let Player { name, bot } = &self.player;
        match bot {
            None => name.to_string(),
            Some(bot) if *name == bot.player_name() => format!("{name} (bot)"),
            Some(bot) => format!("{name} ({} bot)", bot.name()),
        }
    }
}

/// One table of the standings, with a label for each line.
pub struct Section {
    pub title: &'static str,
    pub lines: Vec<(String, Scores)>,
}

/// What makes two seats one row: the game, the [key](crate::Name::key) of the name, and the bot.
type Identity = (GameKind, String, Option<Bot>);

fn identity(kind: GameKind, Player { name, bot }: &Player) -> Identity {
    (kind, name.key(), *bot)
}

#[derive(Debug, Default)]
pub struct Standings(HashMap<Identity, Row>);

impl Standings {
    /// The listings come newest first. Tonight reaches back from `now` to the first long break.
    pub fn new(listings: &[Listing], now: SystemTime) -> Self {
        let (mut standings, mut evening_began) = (Self::default(), now);
        for (listing, game) in Listing::readable(listings) {
            if !game.counts_in_standings() {
                continue;
            }
            // The disk's clock may be a little ahead, but a wrong date must not count for ever.
            let gap = evening_began.duration_since(listing.last_played);
            if gap.unwrap_or_else(|ahead| ahead.duration()) < GAP {
                evening_began = evening_began.min(listing.last_played);
                standings.add(game, &[Period::Tonight, Period::AllTime]);
            } else {
                standings.add(game, &[Period::AllTime]);
            }
        }
        standings
    }

    fn add(&mut self, game: &Record, periods: &[Period]) {
        let settings = game.settings();
        let (kind, players) = (settings.kind(), settings.players());
        let opponent = players.iter().find_map(|player| player.bot);
        let winner = match game.outcome() {
            Some(Outcome::Winner(seat)) => players.get(seat.index()),
            _ => None,
        };
        let winner = winner.map(|player| identity(kind, player));
        // A name that sits twice at a table has still played one game.
        let mut seen = HashSet::new();
        for player in players.iter().filter(|player| !player.name.is_blank()) {
            let identity = identity(kind, player);
            let has_won = winner.as_ref() == Some(&identity);
            if seen.insert(identity.clone()) {
                let newcomer = || Row { player: player.clone(), ..Row::default() };
                let row = self.0.entry(identity).or_insert_with(newcomer);
                row.scores.add(periods, has_won);
                if let Some(bot) = opponent.filter(|_| player.bot.is_none()) {
                    row.against.entry(bot).or_default().add(periods, has_won);
                }
            }
        }
    }

    /// Those who played a game in a period, the best first.
    pub fn rows(&self, kind: GameKind, period: Period) -> Vec<&Row> {
        let has_played = |row: &Row| row.scores.of(period).played > 0;
        let rows = self.0.iter().filter(|((game, ..), row)| *game == kind && has_played(row));
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_cached_key(|((_, name, bot), row)| (row.scores.of(period).rank(), name, *bot));
        rows.into_iter().map(|(_, row)| row).collect()
    }

    /// The tables that have anybody in them.
    pub fn sections(&self, period: Period) -> Vec<Section> {
        let games = GameKind::value_variants().iter();
        let games = games.map(|&kind| Section::of_game(kind, &self.rows(kind, period)));
        let bots = Section::against_bots(&self.rows(GameKind::TwentyOne, period), period);
        games.chain([bots]).filter(|section| !section.lines.is_empty()).collect()
    }

    /// Tonight's wins of those at a table, if any of them counts.
    pub fn tonight_at(&self, table: &Settings) -> Option<String> {
        let kind = table.kind();
        let seated: HashSet<_> =
            table.players().iter().map(|player| identity(kind, player)).collect();
        let mut rows = self.rows(kind, Period::Tonight);
        rows.retain(|row| seated.contains(&identity(kind, &row.player)));
        let wins = rows
            .iter()
            .map(|row| format!("{} {}", row.label(), row.scores.of(Period::Tonight).won));
        (!rows.is_empty()).then(|| format!("Wins tonight: {}", text::listed(wins, MOST_AT_TABLE)))
    }
}

impl Section {
    pub fn of_game(kind: GameKind, rows: &[&Row]) -> Self {
        Self {
            title: kind.title(),
            lines: rows.iter().map(|row| (row.label(), row.scores)).collect(),
        }
    }

    /// For each person, from the weakest bot up.
    pub fn against_bots(rows: &[&Row], period: Period) -> Self {
        let mut lines = Vec::new();
        for Row { player, against, .. } in rows {
            for (bot, &scores) in against.iter().filter(|(_, scores)| scores.of(period).played > 0)
            {
                lines.push((format!("{} vs {}", player.name, bot.player_name()), scores));
            }
        }
        Self { title: "Against the bots", lines }
    }
}
