//! What is going on in Wild West, in words.

use ratatui::{style::Stylize, text::Span};

use super::WildWestView;
use crate::{
    Seat,
    rules::wild_west::Stakes,
    text::words::{counted, percent},
    tui::paint::palette,
};

/// How many of the dice that were taken back are named.
const MOST_NAMED: usize = 8;

impl WildWestView<'_> {
    pub(super) fn news_and_prompt(&self) -> Vec<Span<'static>> {
        let mut phrases = Vec::from_iter(self.call());
        let mut taken_back = self.game.cup.taken_back.iter().rev().take(MOST_NAMED);
        let to_put_back = taken_back.next().filter(|_| self.awaited().is_some());
        if let Some(next) = to_put_back {
            phrases.push(format!("Enter puts back the {}", next.die).into());
            let rest: Vec<String> = taken_back.map(|taken| taken.die.to_string()).collect();
            phrases
                .extend((!rest.is_empty()).then(|| format!("and then {}", rest.join(" ")).into()));
        }
        let stakes = self.stakes();
        match stakes {
            None => {}
            Some(Stakes::AlreadySafe) => phrases.push("Already safe".into()),
            Some(Stakes::AtRisk { safe_score, chance_to_lose }) => {
                let safe = safe_score.map(|score| format!("{score} or more is safe"));
                phrases.push(safe.unwrap_or("No throw is safe".into()).into());
                if !self.preferences.hides_odds {
                    phrases.push(format!("{} to lose a life", percent(chance_to_lose, 0)).into());
                }
            }
        }
        // The last phrase is the first to go. While a die is being corrected, that has the room.
        if to_put_back.is_none() {
            phrases.insert(if stakes.is_some() { phrases.len() } else { 0 }, self.news());
        }
        phrases
    }

    fn news(&self) -> Span<'static> {
        let Some((score, _)) = self.lowest else { return "The lowest score loses a life".into() };
        match self.losers() {
            [] => {
                let thrown = self.round.throwers[..self.round.thrown].iter().copied();
                let lowest: Vec<Seat> = thrown.filter(|&seat| self.is_lowest(seat)).collect();
                format!("Lowest so far: {score} ({})", self.names(&lowest)).into()
            }
            _ if self.settled == self.round.number => {
                format!("{score} is lowest: {}", self.losses()).fg(palette::RED).bold()
            }
            losers => format!("{score} is lowest: {}", self.names(losers)).fg(palette::RED).bold(),
        }
    }

    /// Who is throwing, or is about to.
    fn call(&self) -> Option<Span<'static>> {
        let (seat, words) = match (self.awaited(), self.flying()) {
            (Some(seat), _) if self.playback.takes_real_dice() => {
                (seat, format!(": type the {} die", self.game.first_or_second()))
            }
            (Some(seat), _) => (seat, ", your throw".into()),
            (None, &[seat]) => (seat, " throws".into()),
            (None, []) => (self.round.next()?, " is next".into()),
            (None, all) => return Some(format!("{} throw", self.names(all)).into()),
        };
        Some((self.roster.short_name(seat) + &words).fg(self.roster.colour(seat).light).bold())
    }

    /// Who lost a life, and who is out.
    fn losses(&self) -> String {
        let losers = self.losers();
        let mut fallen = losers.to_vec();
        fallen.retain(|&seat| self.history.lives(seat, self.settled) == 0);
        let lose = format!(
            "{} {} a life",
            self.names(losers),
            if losers.len() == 1 { "loses" } else { "lose" }
        );
        let are_out = format!(
            "{} {} out!",
            self.names(&fallen),
            if fallen.len() == 1 { "is" } else { "are" }
        );
        match fallen.len() {
            0 => lose,
            all if all == losers.len() => are_out,
            _ => format!("{lose}. {are_out}"),
        }
    }

    fn names(&self, seats: &[Seat]) -> String {
        match *seats {
            [seat] => self.roster.short_name(seat),
            [one, other] => {
                format!("{} and {}", self.roster.short_name(one), self.roster.short_name(other))
            }
            _ => counted(seats.len(), "player", "players"),
        }
    }
}
