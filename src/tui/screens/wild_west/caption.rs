//! What is going on in Wild West, in words.

use ratatui::prelude::*;

use super::{Beat, WildWest};
use crate::Seat;
use crate::rules::wild_west::Safe;
use crate::text::{counted, percent};
use crate::tui::paint::palette::RED;
use crate::tui::screens::{Shared, playback::Game};
use crate::tui::widgets::{Caption, text};

impl WildWest {
    /// What has happened, and what comes next.
    pub(super) fn caption(&self, shared: &Shared) -> [Vec<Span<'static>>; 2] {
        if let Some(outcome) = self.outcome() {
            return [self.verdict(outcome, shared), Vec::new()];
        }
        let lowest = self.lowest.and_then(|seat| Some((seat, self.score(seat)?)));
        let news = match (self.beat, lowest) {
            (Beat::Over, _) => "The saved game ends here".into(),
            (Beat::Lowest, Some((_, score))) => {
                format!("{score} is lowest: {}", self.names(self.losers())).fg(RED).bold()
            }
            (Beat::Settled, Some((_, score))) => {
                format!("{score} is lowest: {}", self.losses()).fg(RED).bold()
            }
            (_, Some((_, score))) => format!("Lowest so far: {score}").into(),
            (_, None) => "The lowest score loses a life".into(),
        };

        let mut prompt = Vec::new();
        let is_in_round = matches!(self.beat, Beat::Throwing | Beat::Landed);
        let next = if is_in_round { self.next_throwers() } else { &[] };
        let call = |seat: Seat, words: &str| {
            format!("{}{words}", self.name(seat)).fg(self.roster.colour(seat)).bold()
        };
        match (self.awaited(), self.session.wanted_die(), next) {
            (Some(seat), Some((_, nth)), _) => {
                prompt.push(call(seat, &format!(": type the {nth} die")))
            }
            (Some(seat), None, _) => prompt.push(call(seat, ", your throw")),
            (None, _, []) => {}
            (None, _, &[seat]) => prompt
                .push(call(seat, if self.beat == Beat::Throwing { " throws" } else { " is next" })),
            (None, _, group) => prompt.push(format!("{} throw", self.names(group)).into()),
        }
        let mut taken_back = self.taken_back.iter().rev().take(8).map(|next| next.die.to_string());
        if let Some(die) = taken_back.next().filter(|_| self.awaited().is_some()) {
            prompt.push(format!("Enter puts back the {die}").into());
            let rest = Vec::from_iter(taken_back).join(" ");
            prompt.extend((!rest.is_empty()).then(|| format!("and then {rest}").into()));
        }
        match lowest.filter(|_| !next.is_empty()) {
            Some((_, score)) => prompt.push(self.what_is_safe(score, shared).into()),
            None if self.awaited().is_some() && self.round == 0 => {
                prompt.push("The first score sets the mark".into())
            }
            None => {}
        }
        // While a die is being mended, the room goes to that.
        [if self.taken_back.is_empty() { vec![news] } else { Vec::new() }, prompt]
    }

    /// What the next player needs.
    pub(super) fn safe_above(&self, lowest: u16) -> Option<Safe> {
        let first = self.session.half_a_throw().filter(|_| self.awaited().is_some());
        self.session.record().rules.scoring().safe_above(lowest, first)
    }

    fn what_is_safe(&self, lowest: u16, shared: &Shared) -> String {
        match self.safe_above(lowest) {
            Some(safe) if shared.show_odds => {
                format!("{} or more is safe: {}", safe.score, percent(safe.chance, 0))
            }
            Some(safe) => format!("{} or more is safe", safe.score),
            None => "No throw is safe".to_owned(),
        }
    }

    /// Who lost a life, and who is out.
    fn losses(&self) -> String {
        let losers = self.losers();
        let mut fallen =
            self.history.fallen(self.round)[self.history.fallen(self.round - 1).len()..].to_vec();
        fallen.reverse();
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
            [seat] => self.name(seat),
            [one, other] => format!("{} and {}", self.name(one), self.name(other)),
            _ => counted(seats.len(), "player", "players"),
        }
    }

    pub(super) fn name(&self, seat: Seat) -> String {
        text::shorten(&self.session.record().title(seat), Caption::NAME_WIDTH)
    }
}
