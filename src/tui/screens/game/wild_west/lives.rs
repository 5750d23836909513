//! Wild West's life table: the lives and the chances, and at the end how each player's game went.

use ratatui::{Frame, layout::Rect, style::Stylize};

use super::{WildWestView, problem};
use crate::{
    Seat,
    odds::wild_west::Odds,
    session::Outcome,
    text::words::percent,
    tui::{
        paint::palette,
        widgets::{
            lives::{LivesRow, LivesTable},
            panel::Panel,
        },
    },
};

impl WildWestView<'_> {
    pub(super) fn draw_lives(&self, frame: &mut Frame, panel: Panel, area: Rect, top: usize) {
        let seats = self.history.seats();
        let page = usize::from(panel.inner(area).height);
        let top = top.min(seats.saturating_sub(page));
        let last_round = self.playback.outcome().map(|_| self.settled);
        let has_odds = !self.preferences.hides_odds && last_round.is_none();
        let problem = problem(self.game, self.playback).filter(|_| has_odds);
        let odds = problem.and_then(|problem| self.odds.wild_west(problem));
        let note = match odds {
            Some(odds) => format!("{} chance of no winner", percent(odds.nobody(), 0)),
            None if has_odds && problem.is_none() => "Chances come later".into(),
            None => String::new(),
        };

        let rows = self.order(page).skip(top).take(page).map(|seat| self.row(seat, odds)).collect();
        let panel = &Panel { note, ..panel };
        frame.render_widget(LivesTable { rows, last_round, panel }, area);
        panel.draw_scrollbar(area, frame.buffer_mut(), top, seats);
    }

    fn row(&self, seat: Seat, odds: Option<Odds>) -> LivesRow<'_> {
        let lives = self.lives(seat);
        let losses = self.history.losses(seat);
        let fate = match (self.playback.outcome(), losses.last()) {
            (Some(Outcome::Winner(winner)), _) if winner == seat => {
                "★ won".fg(palette::GOLD).bold()
            }
            (Some(_), Some(round)) if lives.left == 0 => round.to_string().fg(palette::DIM),
            _ => odds
                .map(|odds| percent(odds.win(lives.left), 0))
                .unwrap_or_default()
                .fg(palette::PAPER),
        };
        LivesRow { seat, name: self.roster.character(seat).name, lives, losses, fate }
    }

    /// By seat while all fit. Otherwise, and at the end, the living come first and then the last to fall.
    fn order(&self, page: usize) -> Box<dyn Iterator<Item = Seat> + '_> {
        if self.history.seats() <= page && self.playback.outcome().is_none() {
            return Box::new((0..self.history.seats()).map(Seat::at));
        }
        let living =
            self.round.throwers.iter().filter(|&&seat| self.history.lives(seat, self.settled) > 0);
        Box::new(living.chain(self.history.fallen(self.settled).iter().rev()).copied())
    }
}
