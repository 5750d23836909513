//! What is going on in Wild West, in words.

use ratatui::{style::Stylize, text::Span};

use super::WildWestView;
use crate::{
    Seat,
    rules::wild_west::Safe,
    text::words::{counted, percent},
    tui::paint::palette,
};

/// How many of the dice that were taken back are named.
const MOST_NAMED: usize = 8;

impl WildWestView<'_> {
    pub(super) fn news_and_prompt(&self) -> Vec<Span<'static>> {
        let mut phrases = Vec::new();
        let mut taken_back = self.game.cup.taken_back.iter().rev().take(MOST_NAMED);
        match taken_back.next().filter(|_| self.awaited().is_some()) {
            // While a die is being corrected, the room goes to that.
            Some(next) => {
                phrases.extend(self.call());
                phrases.push(format!("Enter puts back the {}", next.die).into());
                let rest: Vec<String> = taken_back.map(|taken| taken.die.to_string()).collect();
                phrases.extend(
                    (!rest.is_empty()).then(|| format!("and then {}", rest.join(" ")).into()),
                );
            }
            None => {
                phrases.push(self.news());
                phrases.extend(self.call());
            }
        }
        if self.round.next().is_some() && self.lowest.is_some() {
            phrases.push(match self.safe() {
                Some(Safe { score, chance }) if !self.preferences.hides_odds => {
                    format!("{score} or more is safe: {}", percent(chance, 0)).into()
                }
                Some(Safe { score, .. }) => format!("{score} or more is safe").into(),
                None => "No throw is safe".into(),
            });
        }
        phrases
    }

    /// What the next player needs, of whom a real die may already lie on the felt.
    pub(super) fn safe(&self) -> Option<Safe> {
        self.game.settings().rules.scoring().safe_above(self.lowest?.0, self.half_a_throw())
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
