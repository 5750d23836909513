//! Who has played and won how many of the saved games, and the words for that.
//! `docs/saved-games.md` has the rules.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    time::{Duration, SystemTime},
};

use clap::ValueEnum;

use crate::{
    rules::bot::Bot,
    save::Listing,
    session::{GameKind, Player, Record, Settings},
    text::{
        fold::plain_capitals,
        named::Named,
        words::{grouped, listed},
    },
};

/// A break this long ends an evening.
const GAP: Duration = Duration::from_secs(6 * 60 * 60);
const MOST_AT_TABLE: usize = 12;
pub const WHAT_COUNTS: &str =
    "Finished games count, by name. Tonight reaches back to the last break of six hours.";
pub const RENAME_HINT: &str = "To merge two spellings of a name, run: saloon rename OLD NEW";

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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub played: usize,
    pub won: usize,
}

impl Score {
    /// `2 of 3`.
    pub fn words(self) -> String {
        format!("{} of {}", grouped(self.won), grouped(self.played))
    }

    fn add(&mut self, has_won: bool) {
        self.played += 1;
        self.won += usize::from(has_won);
    }
}

/// A person or a bot, and how they have done at one game.
#[derive(Debug, Default)]
pub struct Standing {
    /// Spelled as in their newest game.
    pub player: Player,
    pub score: Score,
    /// Against each bot, whatever it was called at the time.
    pub against: BTreeMap<Bot, Score>,
}

impl Standing {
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
#[derive(PartialEq)]
pub struct Section {
    pub subject: Subject,
    pub lines: Vec<(String, Score)>,
}

/// What a table of the standings is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Game(GameKind),
    AgainstBots,
}

impl Subject {
    pub fn title(self) -> &'static str {
        match self {
            Self::Game(kind) => kind.title(),
            Self::AgainstBots => "Against the bots",
        }
    }
}

/// What makes two seats one row: the game, the [key](crate::Name::key) of the name, and the bot.
type Identity = (GameKind, String, Option<Bot>);

fn identity(kind: GameKind, Player { name, bot }: &Player) -> Identity {
    (kind, name.key(), *bot)
}

pub struct Standings {
    pub period: Period,
    rows: HashMap<Identity, Standing>,
}

impl Standings {
    /// The listings come newest first. Tonight reaches back from `now` to the first long break.
    pub fn new(listings: &[Listing], period: Period, now: SystemTime) -> Self {
        let mut standings = Self { period, rows: HashMap::new() };
        let mut evening_began = now;
        // Of a game and its copies, the oldest file has the time at which it was played.
        let mut seen = HashSet::new();
        let games: Vec<_> = Listing::readable(listings)
            .rev()
            .filter(|&(_, game)| game.counts_in_standings() && seen.insert(game))
            .collect();
        for (listing, game) in games.into_iter().rev() {
            // The disk's clock may be a little ahead, but a wrong date must not count for ever.
            let gap = evening_began.duration_since(listing.last_played);
            if period == Period::AllTime || gap.unwrap_or_else(|ahead| ahead.duration()) < GAP {
                evening_began = evening_began.min(listing.last_played);
                standings.add(game);
            }
        }
        standings
    }

    fn add(&mut self, game: &Record) {
        let settings = game.settings();
        let kind = settings.kind();
        let players = settings.players();
        let opponent = players.iter().find_map(|player| player.bot);
        let winner =
            game.winner().and_then(|seat| Some(identity(kind, players.get(seat.index())?)));
        // A name that sits twice at a table has still played one game.
        let mut seen = HashSet::new();
        for player in players.iter().filter(|player| !player.name.is_blank()) {
            let identity = identity(kind, player);
            let has_won = winner.as_ref() == Some(&identity);
            if seen.insert(identity.clone()) {
                let newcomer = || Standing { player: player.clone(), ..Standing::default() };
                let row = self.rows.entry(identity).or_insert_with(newcomer);
                row.score.add(has_won);
                if let Some(bot) = opponent.filter(|_| player.bot.is_none()) {
                    row.against.entry(bot).or_default().add(has_won);
                }
            }
        }
    }

    /// The best first. Of two with as many wins, the one who needed fewer games is ahead.
    pub fn rows(&self, kind: GameKind) -> Vec<&Standing> {
        let mut rows: Vec<_> = self.rows.iter().filter(|((game, ..), _)| *game == kind).collect();
        rows.sort_by_cached_key(|((_, name, bot), row)| {
            (Reverse(row.score.won), row.score.played, plain_capitals(name), name, *bot)
        });
        rows.into_iter().map(|(_, row)| row).collect()
    }

    /// The tables that have anybody in them: one for each game, and one for the people against bots.
    pub fn sections(&self) -> Vec<Section> {
        let game = |&kind: &GameKind| Section {
            subject: Subject::Game(kind),
            lines: self.rows(kind).iter().map(|row| (row.label(), row.score)).collect(),
        };
        let mut lines = Vec::new();
        for Standing { player, against, .. } in self.rows(GameKind::TwentyOne) {
            lines.extend(
                against.iter().map(|(bot, &score)| {
                    (format!("{} vs {}", player.name, bot.player_name()), score)
                }),
            );
        }
        let sections = GameKind::value_variants()
            .iter()
            .map(game)
            .chain([Section { subject: Subject::AgainstBots, lines }]);
        sections.filter(|section| !section.lines.is_empty()).collect()
    }

    /// The wins of those at a table, if any of them counts.
    pub fn wins_at(&self, table: &Settings) -> Option<String> {
        let kind = table.kind();
        let seated: HashSet<_> =
            table.players().iter().map(|player| identity(kind, player)).collect();
        let mut rows = self.rows(kind);
        rows.retain(|row| seated.contains(&identity(kind, &row.player)));
        let wins = listed(
            rows.iter().map(|row| format!("{} {}", row.label(), row.score.won)),
            MOST_AT_TABLE,
        );
        (!rows.is_empty()).then(|| format!("Wins {}: {wins}", self.period.title()))
    }
}
