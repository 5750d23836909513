//! Wild West's life table: the lives and the chances, and at the end how each player's game went.

use std::slice;

use ratatui::{Frame, layout::Rect, style::Stylize};

use super::{WildWestView, problem};
use crate::{
    Seat,
    session::Outcome,
    text::words::{ordinal, percent},
    tui::{
        fit,
        paint::palette,
        screens::game::playback::Control,
        widgets::{
            lives::{LivesRow, LivesTable},
            panel::Panel,
        },
    },
};

impl WildWestView<'_> {
    pub(super) fn draw_lives(&self, frame: &mut Frame, mut panel: Panel, area: Rect, top: usize) {
        let seats = self.history.seats();
        let height = usize::from(panel.inner(area).height);
        let areas = fit::life_panels(area, seats, height);
        let page = height * areas.len();
        let top = top.min(seats.saturating_sub(page));
        let last_round = self.playback.outcome().map(|_| self.settled);
        let has_odds = !self.preferences.hides_odds && last_round.is_none();
        let problem = problem(self.game, self.playback).filter(|_| has_odds);
        let odds = problem.and_then(|problem| self.odds.wild_west(problem)).map(|solution| {
            // Once a round has taken its lives, the next one begins with no throws.
            let round = self.history.round(self.settled + 1, self.playback.now.shown);
            (solution.chances(&round.contenders()), round.throwers)
        });
        let chance = |seat| {
            let (chances, living) = odds.as_ref()?;
            Some(living.binary_search(&seat).map_or(0.0, |place| chances.win[place]))
        };
        let note = match &odds {
            Some((chances, _)) => format!("{} chance of no winner", percent(chances.nobody, 0)),
            None if has_odds && problem.is_none() => "Chances come later".into(),
            None => String::new(),
        };

        let length = seats.div_ceil(areas.len());
        let mut rows = self.order(page).skip(top).map(|seat| self.row(seat, chance(seat)));
        panel.note = note;
        for area in areas {
            let rows = rows.by_ref().take(length.min(height)).collect();
            frame.render_widget(LivesTable { rows, last_round, panel: &panel }, area);
            panel.draw_scrollbar(area, frame.buffer_mut(), top, length);
            panel.note.clear();
        }
    }

    fn row(&self, seat: Seat, chance: Option<f64>) -> LivesRow<'_> {
        let lives = self.lives(seat);
        let losses = self.history.losses(seat);
        let fate = match (self.playback.outcome(), losses.last()) {
            (Some(Outcome::Winner(winner)), _) if winner == seat => {
                "★ won".fg(palette::GOLD).bold()
            }
            (Some(_), Some(round)) if lives.left == 0 => round.to_string().fg(palette::DIM),
            _ => chance.map(|chance| percent(chance, 0)).unwrap_or_default().fg(palette::PAPER),
        };
        let number = match self.playback.outcome() {
            None | Some(Outcome::OutOfDice) => seat.to_string(),
            Some(_) if lives.left > 0 => ordinal(1),
            // Where nobody has won, the last to fall are not first.
            Some(_) => Some(self.history.place(seat))
                .filter(|&place| place > 1)
                .map_or("-".into(), ordinal),
        };
        LivesRow { number, name: self.roster.character(seat).name, lives, losses, fate }
    }

    /// By seat while all fit. Otherwise, and at the end, the living come first and then the last to
    /// fall. Whoever is losing their last life keeps their row for that moment.
    fn order(&self, page: usize) -> Box<dyn Iterator<Item = Seat> + '_> {
        let is_over = self.playback.outcome().is_some();
        if self.history.seats() <= page && !is_over {
            return Box::new((0..self.history.seats()).map(Seat::at));
        }
        let round = if is_over { self.settled } else { self.round.number.saturating_sub(1) };
        let living =
            self.round.throwers.iter().filter(move |&&seat| self.history.lives(seat, round) > 0);
        Box::new(living.chain(self.history.fallen(round).iter().rev()).copied())
    }

    /// Until it is scrolled, the life table moves just far enough to show whoever has lost a life,
    /// and between two losses whoever is to throw.
    pub(super) fn top_of_lives(&self, page: usize) -> usize {
        if self.history.seats() <= page || self.playback.outcome().is_some() {
            return 0;
        }
        let thrower = self.flying().first().copied().or(self.round.next());
        let thrower = thrower.filter(|_| self.playback.control == Control::Players);
        let followed = match (self.losers(), &thrower) {
            ([], Some(thrower)) => slice::from_ref(thrower),
            ([], None) => self.history.losers(self.settled),
            (losers, _) => losers,
        };
        let living = &self.round.throwers;
        let row = |seat: Option<&Seat>| {
            seat.map_or(0, |seat| living.partition_point(|other| other < seat))
        };
        let top = (row(followed.last()) + 1).saturating_sub(page).min(row(followed.first()));
        top.min(living.len().saturating_sub(page))
    }
}
