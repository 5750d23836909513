//! Wild West's life table: the lives and the chances, and at the end how each player's game went.

use std::slice;

use ratatui::{Frame, layout::Rect};

use super::{WildWestView, problem};
use crate::{
    Seat,
    save::Listing,
    session::{Award, Outcome},
    text::words::percent,
    tui::{
        fit,
        screens::game::playback::Control,
        widgets::{
            lives::{LivesRow, LivesTable},
            panel::Panel,
            places::{PlaceRow, Places},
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
        let has_odds = !self.preferences.hides_odds && self.playback.outcome().is_none();
        let problem = problem(self.game, self.playback).filter(|_| has_odds);
        let odds =
            problem.and_then(|problem| self.caches.odds.wild_west(problem)).map(|solution| {
                // Once a round has taken its lives, the next one begins with no throws.
                let round = self.history.round(self.settled + 1, self.playback.now.shown);
                (solution.chances(&round.contenders(), self.half_a_throw()), round.throwers)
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
        let in_view: Vec<Seat> = self.order(page).skip(top).take(page).collect();
        let mut names = self.roster.names.clone();
        names.extend(in_view.iter().map(|&seat| self.roster.character(seat).name));
        let award = self.has_places().then(|| {
            Listing::award_of(&self.playback.session.record(), self.caches.folder.listings())
        });
        panel.note = note;
        let mut parts = in_view.chunks(length.min(height).max(1));
        for area in areas {
            let seats = parts.next().unwrap_or_default().iter().copied();
            if let Some(award) = award {
                let rows = seats.map(|seat| self.place_row(seat, award)).collect();
                let places = Places { rows, names: &names, rounds: self.settled, panel: &panel };
                frame.render_widget(places, area);
            } else {
                let rows = seats.map(|seat| self.lives_row(seat, chance(seat))).collect();
                frame.render_widget(LivesTable { rows, names: &names, panel: &panel }, area);
            }
            panel.draw_scrollbar(area, frame.buffer_mut(), top, length);
            panel.note.clear();
        }
    }

    /// Whether the result is on show, and not only the end of the listed dice.
    pub(super) fn has_places(&self) -> bool {
        self.playback.outcome().is_some_and(|outcome| outcome != Outcome::OutOfDice)
    }

    fn lives_row(&self, seat: Seat, chance: Option<f64>) -> LivesRow {
        LivesRow {
            seat: seat.to_string(),
            name: self.roster.character(seat).name,
            lives: self.lives(seat),
            chance: chance.map(|chance| percent(chance, 0)).unwrap_or_default(),
        }
    }

    fn place_row(&self, seat: Seat, award: &Award) -> PlaceRow<'_> {
        PlaceRow {
            place: self.playback.session.ordinal_place(seat).unwrap_or("-".into()),
            name: self.roster.character(seat).name,
            lives: self.lives(seat),
            losses: self.history.losses(seat),
            has_won: self.playback.outcome() == Some(Outcome::Winner(seat)),
            points: award.points(seat),
        }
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
