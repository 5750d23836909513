//! The points that one game gives.

use std::collections::HashSet;

use super::{Outcome, Session};
use crate::Seat;

impl Session {
    /// For a finished game, by seat, as far as the seats have names. A seat has none if it is
    /// unnamed, or if its name has done better in another.
    pub fn points(&self) -> Vec<Option<usize>> {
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
            points[seat.index()] = Some(if has_won { 2 * outlasted.max(1) } else { outlasted });
        }
        points
    }
}
