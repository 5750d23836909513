//! The points that one game gives. They depend on that game alone.

use std::collections::HashSet;

use super::{Outcome, Record, Session};
use crate::Seat;

/// What a game adds to the standings.
#[derive(Debug, PartialEq, Eq)]
pub enum Award {
    Uncounted,
    /// A game played and perhaps won, but no points.
    Practice,
    /// By seat, as far as the seats have names. A seat has none if it is unnamed, or if its name
    /// has done better in another.
    Points(Vec<Option<usize>>),
}

impl Award {
    /// That of a game which gives no points. Any other has to be played through for its places.
    pub fn without_points(game: &Record) -> Option<Self> {
        let settings = game.settings();
        // A table of one proves nothing about its player.
        let is_a_contest = settings.seats() > 1 && game.dice().is_fair();
        if !is_a_contest || game.outcome().is_none() || settings.people().next().is_none() {
            return Some(Self::Uncounted);
        }
        (!settings.is_between_people()).then_some(Self::Practice)
    }

    pub fn points(&self, seat: Seat) -> Option<usize> {
        let Self::Points(points) = self else { return None };
        *points.get(seat.index())?
    }
}

impl Session {
    pub fn award(&self) -> Award {
        Award::without_points(&self.record()).unwrap_or_else(|| Award::Points(self.points()))
    }

    fn points(&self) -> Vec<Option<usize>> {
        let players = self.settings().players();
        let named = (0..players.len()).filter(|&index| players[index].is_named).map(Seat::at);
        let mut rivals: Vec<_> = named.map(|seat| (self.place(seat), seat)).collect();
        rivals.sort_unstable();
        let mut seen = HashSet::new();
        rivals.retain(|(_, seat)| seen.insert(players[seat.index()].identity()));

        let mut points = vec![None; players.len()];
        for &(place, seat) in &rivals {
            let outlasted = rivals.len() - rivals.partition_point(|&(rival, _)| rival <= place);
            let has_won = self.outcome() == Some(Outcome::Winner(seat));
            points[seat.index()] = Some(if has_won { 2 * outlasted } else { outlasted });
        }
        points
    }
}
