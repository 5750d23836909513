//! Who leads, in sentences for every front end.

use super::{Measure, Period, Standing, Standings};
use crate::{
    save::Listing,
    session::{Award, Player, Record},
    text::{
        cells::{cell_width, shorten_among},
        words::{counted, grouped, listed, ordinal, sentence},
    },
};

/// A line about the leaders names no more of them than this.
const MOST_NAMED: usize = 12;

pub const POINTS_RULE: &str = "A point per named rival outlasted; a winner's are doubled.";
pub const PRACTICE_RULE: &str = "\
A game with fewer than two named people is practice, and gives no points.
Until two people play each other, the standings count wins.";
pub const WHAT_COUNTS: &str =
    "Finished games count, by name.\nAn evening reaches back to the last break of six hours.";
pub const RENAME_HINT: &str = "To merge two spellings of a name, run: saloon rename OLD NEW";

impl Standings {
    /// `18 points`, or `3 wins`.
    pub fn score_of(&self, row: &Standing) -> String {
        self.measure.in_words(self.amount(row))
    }

    /// How points are made, if there are any to explain.
    pub fn rule(&self) -> Option<&'static str> {
        self.has_points().then_some(POINTS_RULE)
    }

    /// Who the champion is, in fewer and fewer words. The first names at `most` so many.
    pub fn headlines(&self, most: usize) -> Vec<String> {
        let champions = self.champions();
        let Some(first) = champions.first() else { return Vec::new() };
        let (title, each) =
            if champions.len() == 1 { ("champion", "") } else { ("champions", " each") };
        let whose = match &self.period {
            Period::Tonight => format!("Tonight's {title}"),
            Period::PastEvening { date } => format!("{} of {date}", sentence(title)),
            Period::AllTime => format!("All-time {title}"),
        };
        let score = self.score_of(first);
        let names = |most| labels(champions, most);
        let with_score = (1..=champions.len().min(most)).rev();
        let with_score =
            with_score.map(|most| format!("{whose}: {}, with {score}{each}", names(most)));
        let period = sentence(self.period.title());
        let short = [
            format!("{whose}: {}", names(1)),
            format!("{}: {}", sentence(title), names(1)),
            format!("{period}: {}", counted(champions.len(), "champion", "champions")),
        ];
        with_score.chain(short).collect()
    }

    /// For a listener: the champion and everyone else of this evening, and who leads for all time.
    pub fn in_sentences(&self, listings: &[Listing]) -> String {
        let all_time = Self::all_time(listings);
        if all_time.rows.is_empty() {
            return all_time.period.why_empty().to_owned();
        }
        let champions = |standings: &Self| {
            let one = if standings.has_points() { "point" } else { "win" };
            let nobody = format!("{}: nobody has a {one}", sentence(standings.period.title()));
            standings.headlines(MOST_NAMED).into_iter().next().unwrap_or(nobody) + "."
        };
        let mut lines = vec![champions(self)];
        for row in &self.rows {
            let points = match self.measure {
                Measure::Points => format!(" with {}", self.score_of(row)),
                Measure::Wins => String::new(),
            };
            let place = ordinal(row.place);
            let wins = row.score(None).wins_in_words();
            lines.push(format!("{} is {place}{points}, and won {wins}.", row.label()));
        }
        lines.extend(self.notes(MOST_NAMED));
        lines.push(champions(&all_time));
        lines.extend(self.rule().map(str::to_owned));
        lines.push("For all the records, game by game, run: saloon standings".to_owned());
        lines.join("\n")
    }

    /// What the table alone would leave open. Each names at `most` so many.
    pub fn notes(&self, most: usize) -> Vec<String> {
        let is = if self.champions().len() == 1 { "is" } else { "are" };
        let tie_break = self
            .tie_break(most)
            .map(|ahead| format!("{} {is} {ahead}.", labels(self.champions(), most)));
        tie_break.into_iter().chain(self.practice_wins(most)).collect()
    }

    /// `ahead of Bo on wins`, where others have as many points as the champions.
    fn tie_break(&self, most: usize) -> Option<String> {
        let champions = self.champions();
        let best = self.amount(champions.first()?);
        let others = &self.rows[champions.len()..];
        let level = &others[..others.partition_point(|row| self.amount(row) == best)];
        // With their practice, they may have as many wins to show.
        let has_practice = level.iter().any(|row| row.practice_wins() > 0);
        let which = if has_practice { " against people" } else { "" };
        (!level.is_empty()).then(|| format!("ahead of {} on wins{which}", labels(level, most)))
    }

    fn practice_wins(&self, most: usize) -> Option<String> {
        let wins = self.rows.iter().filter_map(|row| {
            let wins = row.practice_wins();
            (wins > 0).then(|| format!("{} by {}", grouped(wins), row.label()))
        });
        let wins = listed(wins, most);
        (!wins.is_empty()).then(|| format!("No points for wins in practice: {wins}."))
    }

    /// For the result of a game, if it has counted for that lead. So practice never shows points.
    pub fn who_leads_after(&self, game: &Record, award: &Award, room: usize) -> Option<String> {
        if Measure::of(award) != Some(self.measure) {
            return None;
        }
        self.who_leads_tonight(game.winning_player().as_ref(), room)
    }

    /// `Ann leads tonight with 18 points`, in so many cells. Words give way before names do. Where
    /// there is room, it adds the score of the `winner` of the game on show, if that is lower.
    pub fn who_leads_tonight(&self, winner: Option<&Player>, room: usize) -> Option<String> {
        let leaders = self.champions();
        let leader = leaders.first().filter(|_| self.period == Period::Tonight)?;
        let leads = self.ways_to_lead(leader);
        let names = labels(leaders, MOST_NAMED);
        let behind = winner
            .map(Player::identity)
            .and_then(|winner| self.scorers().iter().find(|row| row.player.identity() == winner))
            .filter(|row| self.amount(row) < self.amount(leader));
        let with_winner = behind
            .map(|row| format!("{names}{}. {} has {}", leads[0], row.label(), self.score_of(row)));
        let in_short = match leaders {
            [_] => shorten_among(&names, &self.first_labels(), room.saturating_sub(" leads".len())),
            _ => grouped(leaders.len()),
        };
        let lines = [names, in_short]
            .into_iter()
            .flat_map(|who| leads.iter().map(move |leads| format!("{who}{leads}")));
        with_winner.into_iter().chain(lines).find(|line| cell_width(line) <= room)
    }

    /// What follows the leaders' names, in fewer and fewer words. A reason outlasts the score.
    fn ways_to_lead(&self, leader: &Standing) -> [String; 4] {
        let (leads, each) =
            if self.champions().len() == 1 { (" leads", "") } else { (" lead", " each") };
        let score = format!("with {}{each}", self.score_of(leader));
        let endings = match self.tie_break(MOST_NAMED) {
            Some(ahead) => [
                format!(" tonight {score}, {ahead}"),
                " tonight on wins".to_owned(),
                " on wins".to_owned(),
                String::new(),
            ],
            None => [
                format!(" tonight {score}"),
                format!(" {score}"),
                " tonight".to_owned(),
                String::new(),
            ],
        };
        endings.map(|ending| format!("{leads}{ending}"))
    }
}

fn labels(rows: &[Standing], most: usize) -> String {
    listed(rows.iter().map(Standing::label), most)
}
