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
        if self.play_up_to(self.history.rounds() + 1) {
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
        let first =
            self.session.half_a_throw().filter(|_| seat == wanted).map(|die| (die, Tone::Plain));
        let mut dice = Vec::from_iter(first);
        let mut previous = wanted;
        for next in self.taken_back.iter().rev() {
            // Seats only rise within a round, so a lower one is already in the next.
            if next.seat < previous {
                break;
            }
            previous = next.seat;
            dice.extend((next.seat == seat).then_some((next.die, Tone::Faded)));
        }
        [0, 1].map(|nth| dice.get(nth).copied())
    }
}
