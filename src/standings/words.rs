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
        (self.measure == Measure::Points).then_some(POINTS_RULE)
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
        let names = |most| listed(champions.iter().map(Standing::label), most);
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
            let one = if standings.measure == Measure::Points { "point" } else { "win" };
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
        lines.extend(self.practice_wins(MOST_NAMED));
        lines.push(champions(&all_time));
        lines.extend(self.rule().map(str::to_owned));
        lines.push("For all the records, game by game, run: saloon standings".to_owned());
        lines.join("\n")
    }

    /// Explains those who have more wins than their points suggest, and names at `most` so many.
    pub fn practice_wins(&self, most: usize) -> Option<String> {
        let wins = self.rows.iter().filter_map(|row| {
            let wins = row.score(None).won - row.stars();
            (wins > 0).then(|| format!("{} by {}", grouped(wins), row.label()))
        });
        let wins = listed(wins, most);
        (!wins.is_empty()).then(|| format!("No points for wins in practice: {wins}."))
    }

    /// For the result of a game, if it has counted for that lead. So practice never shows points.
    pub fn who_leads_after(&self, game: &Record, award: &Award, room: usize) -> Option<String> {
        self.who_leads_tonight(game.winning_player().as_ref(), room)
            .filter(|_| Measure::of(award) == Some(self.measure))
    }

    /// `Ann leads tonight with 18 points`, in so many cells. Where there is room, it adds the
    /// points of the `winner` of the game on show, if they have any and are behind.
    pub fn who_leads_tonight(&self, winner: Option<&Player>, room: usize) -> Option<String> {
        let leaders = self.champions();
        let points = self.score_of(leaders.first().filter(|_| self.period == Period::Tonight)?);
        let (lead, fewest) = match leaders {
            [leader] => {
                let lead = format!(" leads tonight with {points}");
                let room = room.saturating_sub(lead.len());
                (lead, shorten_among(&leader.label(), &self.first_labels(), room))
            }
            _ => (format!(" lead tonight with {points} each"), leaders.len().to_string()),
        };
        let whole = listed(leaders.iter().map(Standing::label), MOST_NAMED) + &lead;
        let behind = winner
            .map(Player::identity)
            .and_then(|winner| self.scorers().iter().find(|row| row.player.identity() == winner));
        let with_winner = behind
            .filter(|row| row.place > 1)
            .map(|row| format!("{whole}. {} has {}", row.label(), self.score_of(row)));
        let mut lines = with_winner.into_iter().chain([whole]);
        Some(lines.find(|line| cell_width(line) <= room).unwrap_or(fewest + &lead))
    }
}
