//! Who has played and won how many of the saved games, and the words for that.
//! `docs/saved-games.md` has the rules.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    rc::Rc,
    sync::Arc,
};

use clap::ValueEnum;
use jiff::Timestamp;

use crate::{
    Name, Seat,
    evening::Evening,
    rules::bot::Bot,
    save::Listing,
    session::{GameKind, Player, Record, Settings},
    text::{
        fold::plain_capitals,
        named::Named,
        words::{counted, grouped, listed, sentence},
    },
};

/// A line of wins names no more people than this.
const MOST_NAMED: usize = 12;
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

/// A person or a bot, and how they have done.
#[derive(Debug)]
pub struct Standing {
    /// Spelled as in their newest game.
    pub player: Player,
    /// The settings of that game, and their seat in it.
    pub last_seat: (Arc<Settings>, Seat),
    /// Counted from 1 by the wins in both games, so equal wins share a place.
    pub place: usize,
    twenty_one: Score,
    wild_west: Score,
    /// Against each bot, whatever it was called at the time.
    pub against: BTreeMap<Bot, Score>,
    /// Where the name comes in the alphabet, which settles ties.
    alphabetical: usize,
}

impl Standing {
    /// In one game, or else in both.
    pub fn score(&self, game: Option<GameKind>) -> Score {
        let Self { twenty_one, wild_west, .. } = *self;
        match game {
            Some(GameKind::TwentyOne) => twenty_one,
            Some(GameKind::WildWest) => wild_west,
            None => Score {
                played: twenty_one.played + wild_west.played,
                won: twenty_one.won + wild_west.won,
            },
        }
    }

    pub fn wins(&self) -> usize {
        self.score(None).won
    }

    /// `Ann vs Sheriff`, and how that went, for each bot.
    pub fn duels(&self) -> impl Iterator<Item = (String, Score)> {
        let name = &self.player.name;
        self.against
            .iter()
            .map(move |(bot, &score)| (format!("{name} vs {}", bot.player_name()), score))
    }

    fn is_of(&self, Player { name, is_named, bot }: &Player) -> bool {
        *is_named && self.player.bot == *bot && self.player.name.key() == name.key()
    }

    /// Of two with as many wins, the one who needed fewer games is ahead.
    fn rank(&self, game: Option<GameKind>) -> impl Ord + use<> {
        let score = self.score(game);
        (Reverse(score.won), score.played, self.alphabetical)
    }

    pub fn label(&self) -> String {
        let Player { name, bot, .. } = &self.player;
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
    pub lines: Vec<(String, Score)>,
}

/// What makes two seats one row: the [key](crate::Name::key) of the name, and the bot.
type Identity = (Rc<str>, Option<Bot>);

pub struct Standings {
    pub period: Period,
    /// The best in both games first.
    rows: Vec<Standing>,
}

impl Standings {
    /// The listings come newest first. Tonight reaches back from `now` to the first long break.
    pub fn new(listings: &[Listing], period: Period, now: Timestamp) -> Self {
        let mut rows = HashMap::new();
        let mut keys = HashMap::new();
        let tonight = (period == Period::Tonight).then(|| Evening::until(now, listings));
        for (listing, game) in Listing::without_copies(listings) {
            if tonight.is_none_or(|tonight| tonight.includes(listing)) && game.counts_in_standings()
            {
                count(game, &mut rows, &mut keys);
            }
        }
        Self { period, rows: in_places(rows) }
    }

    /// Everyone, by their wins in both games.
    pub fn overall(&self) -> &[Standing] {
        &self.rows
    }

    /// Those who have won at all, the best first.
    pub fn winners(&self) -> &[Standing] {
        &self.rows[..self.rows.partition_point(|row| row.wins() > 0)]
    }

    /// The winners who share the first place.
    pub fn champions(&self) -> &[Standing] {
        let winners = self.winners();
        &winners[..winners.partition_point(|row| row.place == 1)]
    }

    /// Those who have played one game, or else either, the best at it first.
    pub fn rows(&self, game: Option<GameKind>) -> Vec<&Standing> {
        let mut rows: Vec<_> = self.rows.iter().filter(|row| row.score(game).played > 0).collect();
        rows.sort_by_key(|row| row.rank(game));
        rows
    }

    /// The tables that have anybody in them: the total, each game, and the people against bots.
    pub fn sections(&self) -> Vec<Section> {
        let lines =
            |game| self.rows(game).iter().map(|row| (row.label(), row.score(game))).collect();
        let mut sections = vec![Section { title: "Both games", lines: lines(None) }];
        for &kind in GameKind::value_variants() {
            sections.push(Section { title: kind.title(), lines: lines(Some(kind)) });
        }
        let duels = self.rows(Some(GameKind::TwentyOne)).into_iter().flat_map(Standing::duels);
        sections.push(Section { title: "Against the bots", lines: duels.collect() });
        sections.retain(|section| !section.lines.is_empty());
        sections
    }

    /// Who the champion is, in fewer and fewer words. The first names at `most` so many.
    pub fn headlines(&self, most: usize) -> Vec<String> {
        let period = sentence(self.period.title());
        let champions = self.champions();
        let Some(first) = champions.first() else { return Vec::new() };
        let whose = match self.period {
            Period::Tonight => "Tonight's",
            Period::AllTime => "All-time",
        };
        let (title, each) =
            if champions.len() == 1 { ("champion", "") } else { ("champions", " each") };
        let wins = counted(first.wins(), "win", "wins");
        let names = |most| listed(champions.iter().map(Standing::label), most);
        let with_wins = (1..=champions.len().min(most)).rev();
        let with_wins =
            with_wins.map(|most| format!("{whose} {title}: {}, with {wins}{each}", names(most)));
        let short = [
            format!("{whose} {title}: {}", names(1)),
            format!("{}: {}", sentence(title), names(1)),
            format!("{period}: {}", counted(champions.len(), "champion", "champions")),
        ];
        with_wins.chain(short).collect()
    }

    /// `Wins tonight: Ann 2 and Bo 1`. Where not all `fit`, it says who leads, and how many wins the
    /// `winner` of the game on show has.
    pub fn line_of_wins(
        &self,
        winner: Option<&Player>,
        fit: impl Fn(&str) -> bool,
    ) -> Option<String> {
        let period = self.period.title();
        let leaders = self.champions();
        let wins = |row: &Standing| counted(row.wins(), "win", "wins");
        let lead = wins(leaders.first()?);
        let winner = winner.and_then(|winner| self.winners().iter().find(|row| row.is_of(winner)));
        let own = |row: &Standing| format!("{} has {}", row.label(), wins(row));
        let and =
            |row: Option<&Standing>| row.map(|row| format!(". {}", own(row))).unwrap_or_default();

        let all = self.winners().iter().map(|row| format!("{} {}", row.label(), row.wins()));
        let all = (all.len() <= MOST_NAMED)
            .then(|| format!("Wins {period}: {}", listed(all, MOST_NAMED)));
        let names = listed(leaders.iter().map(Standing::label), MOST_NAMED);
        let behind = and(winner.filter(|row| row.place > 1));
        let who_leads = match leaders.len() {
            1 => [
                format!("{names} leads {period} with {lead}{behind}"),
                format!("{names} leads {period}{behind}"),
            ],
            tied => [
                format!("{names} are tied {period} with {lead} each{behind}"),
                format!("{tied} are tied {period} with {lead} each{}", and(winner)),
            ],
        };
        let shortest = winner.map(|row| format!("{} {period}", own(row)));
        all.into_iter().chain(who_leads).chain(shortest).find(|line| fit(line))
    }
}

/// Adds a game that is older than all before it. Most names come again and again, so their `keys`
/// are kept.
fn count(game: &Record, rows: &mut HashMap<Identity, Standing>, keys: &mut HashMap<Name, Rc<str>>) {
    let mut identity = |Player { name, bot, .. }: &Player| {
        (Rc::clone(keys.entry(name.clone()).or_insert_with(|| name.key().into())), *bot)
    };
    let settings = Arc::new(game.settings());
    let players = settings.players();
    let opponent = players.iter().find_map(|player| player.bot);
    let winner = game.winner().and_then(|seat| players.get(seat.index()));
    let winner = winner.filter(|winner| winner.is_named).map(&mut identity);
    // A name that sits twice at a table has still played one game.
    let mut seen = HashSet::new();
    for (index, player) in players.iter().enumerate().filter(|(_, player)| player.is_named) {
        let identity = identity(player);
        let has_won = winner.as_ref() == Some(&identity);
        if !seen.insert(identity.clone()) {
            continue;
        }
        let row = rows.entry(identity).or_insert_with(|| Standing {
            player: player.clone(),
            last_seat: (Arc::clone(&settings), Seat::at(index)),
            place: 0,
            twenty_one: Score::default(),
            wild_west: Score::default(),
            against: BTreeMap::new(),
            alphabetical: 0,
        });
        match game.kind() {
            GameKind::TwentyOne => row.twenty_one.add(has_won),
            GameKind::WildWest => row.wild_west.add(has_won),
        }
        if let Some(bot) = opponent.filter(|_| player.bot.is_none()) {
            row.against.entry(bot).or_default().add(has_won);
        }
    }
}

fn in_places(rows: HashMap<Identity, Standing>) -> Vec<Standing> {
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_cached_key(|((key, bot), _)| (plain_capitals(key), key.clone(), *bot));
    let numbered = |(alphabetical, (_, row))| Standing { alphabetical, ..row };
    let mut rows: Vec<Standing> = rows.into_iter().enumerate().map(numbered).collect();
    rows.sort_by_key(|row| row.rank(None));
    let mut place = 1;
    for equals in rows.chunk_by_mut(|one, other| one.wins() == other.wins()) {
        equals.iter_mut().for_each(|row| row.place = place);
        place += equals.len();
    }
    rows
}
