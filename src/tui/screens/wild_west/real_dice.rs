//! Real dice as they are typed, taken back and put back.

use super::{Beat, WildWest};
use crate::tui::widgets::Tone;
use crate::{Die, Seat};

/// A real die that was taken back, and whose it was.
#[derive(Clone, Copy)]
pub struct TakenBack {
    pub seat: Seat,
    pub die: Die,
}

impl WildWest {
    pub(super) fn enter_die(&mut self, die: Die) {
        self.session.enter_die(die);
        self.playback.is_unsaved = true;
        if self.has_round(self.history.rounds() + 1) {
            self.go_to_end_of(self.history.rounds(), Beat::Lowest);
        } else {
            self.go_to_latest();
        }
        // A different die may have put someone else out, and then the rest are not theirs.
        self.taken_back.pop();
        if self.taken_back.last().map(|next| next.seat)
            != self.session.wanted_die().map(|(seat, _)| seat)
        {
            self.taken_back.clear();
        }
    }

    /// A player's real dice for the coming throw: typed, or taken back and waiting.
    pub(super) fn held_dice(&self, seat: Seat) -> [Option<(Die, Tone)>; 2] {
        let Some((wanted, _)) = self.session.wanted_die().filter(|_| self.awaited().is_some())
        else {
            return [None; 2];
        };
        let typed = self.session.typed_dice();
        let first = typed
            .last()
            .filter(|_| seat == wanted && typed.len() % 2 == 1)
            .map(|&die| (die, Tone::Plain));
        // Seats only rise within a round, so a lower one is already in the next.
        let mut before = wanted;
        let this_round = self
            .taken_back
            .iter()
            .rev()
            .take_while(|next| std::mem::replace(&mut before, next.seat) <= next.seat);
        let waiting =
            this_round.filter(|next| next.seat == seat).map(|next| (next.die, Tone::Faded));
        let mut dice = first.into_iter().chain(waiting);
        [dice.next(), dice.next()]
    }
}
