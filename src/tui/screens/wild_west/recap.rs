//! The end of Wild West: who won, and how each player's lives went.

use ratatui::prelude::*;

use super::WildWest;
use crate::Seat;
use crate::session::Outcome;
use crate::tui::paint::palette::{GOLD, RED};
use crate::tui::screens::Shared;
use crate::tui::screens::playback::Game;
use crate::tui::widgets::{Banner, Fate};

impl WildWest {
    pub(super) fn banner_rows(&self, area: Rect) -> u16 {
        let lives_table = self.history.seats().clamp(6, 8) as u16 + 2;
        if self.outcome() == Some(Outcome::OutOfDice) {
            0
        } else {
            (area.height * 11 / 20).min(area.height - 2 - lives_table)
        }
    }

    pub(super) fn draw_result(
        &self,
        frame: &mut Frame,
        area: Rect,
        outcome: Outcome,
        shared: &Shared,
    ) {
        let winner = outcome.winner().map(|seat| self.roster.player(seat));
        frame.render_widget(
            Banner {
                winner: winner.as_ref(),
                is_on_the_right: false,
                progress: self.progress(),
                theme: shared.theme,
            },
            area,
        );
    }

    pub(super) fn verdict(&self, outcome: Outcome, shared: &Shared) -> Vec<Span<'static>> {
        let verdict = match outcome {
            Outcome::Winner(seat) => {
                format!("★ {} wins! ★", self.session.record().title(seat)).fg(GOLD)
            }
            Outcome::Nobody => "Everyone is gone. Nobody wins.".fg(RED),
            Outcome::OutOfDice => "The dice from --dice ran out".fg(RED),
        };
        [verdict.bold()]
            .into_iter()
            .chain(shared.folder.tonights_score(&self.record()).map(Span::from))
            .collect()
    }

    /// The player who finished in a place, counted from 0.
    pub(super) fn in_place(&self, place: usize) -> Seat {
        let fallen = self.history.fallen(self.round);
        let standing = self.session.game().standing().nth(place);
        standing.unwrap_or_else(|| fallen[self.history.seats() - 1 - place])
    }

    pub(super) fn final_fate(&self, seat: Seat) -> Fate {
        let has_won = self.outcome() == Some(Outcome::Winner(seat));
        Fate::Over { losses: self.history.losses(seat).to_vec(), rounds: self.round, has_won }
    }
}
