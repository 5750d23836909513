//! The beats of a Wild West round, and how the screen moves among them.

use std::time::Duration;

use super::WildWest;
use crate::launch::Mode;
use crate::tui::screens::playback::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// The next dice are in the air.
    Throwing,
    Landed,
    Lowest,
    /// The lives are taken. Round 0, before the first throw, has only this beat.
    Settled,
    /// The result, or the place where an unfinished replay ends.
    Over,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    pub rounds: usize,
    /// In the round after those.
    pub throws: usize,
}

impl WildWest {
    pub(super) fn latest(&self) -> Progress {
        match self.takes_turns() {
            true => self.seen,
            false => Progress {
                rounds: self.history.rounds(),
                throws: self.session.typed_dice().len() / 2,
            },
        }
    }

    /// Goes to where the game stands, with nothing in the air.
    pub(super) fn go_to_latest(&mut self) {
        let Progress { mut rounds, throws } = self.latest();
        let is_typing = self.takes_real_dice() && !self.session.typed_dice().is_empty();
        let has_thrown = self.takes_turns() && throws > 0 && self.play_up_to(rounds + 1);
        if is_typing || (has_thrown && throws < self.history.census(rounds).standing()) {
            return self.go_to(rounds + 1, Beat::Landed, throws);
        }
        rounds += usize::from(has_thrown);
        let is_over = rounds == self.history.rounds()
            && (self.session.outcome().is_some() || !self.can_play_on());
        self.go_to_end_of(rounds, if is_over { Beat::Over } else { Beat::Settled });
    }

    pub(super) fn go_to_end_of(&mut self, round: usize, beat: Beat) {
        let everyone = if round == 0 { 0 } else { self.history.census(round - 1).standing() };
        self.go_to(round, beat, everyone);
    }

    pub(super) fn go_to(&mut self, round: usize, beat: Beat, landed: usize) {
        if (round, beat, landed) != (self.round, self.beat, self.landed) {
            self.playback.clock = Duration::ZERO;
        }
        (self.round, self.beat, self.landed) = (round, beat, landed);
        // Players only ever leave, so as many throwers as before are the same throwers.
        if self.throwers.len() != self.history.census(round.saturating_sub(1)).standing() {
            self.throwers = self.history.standing(round.saturating_sub(1));
        }
        self.lowest = match self.losers().first() {
            Some(&loser) => Some(loser),
            None if beat == Beat::Over => None,
            None => self.throwers[..landed].iter().copied().min_by_key(|&seat| self.score(seat)),
        };
        if matches!(beat, Beat::Settled | Beat::Over) {
            self.see(Progress { rounds: round, throws: 0 });
        }
    }

    fn see(&mut self, progress: Progress) {
        if progress > self.seen {
            (self.seen, self.playback.is_unsaved) = (progress, true);
        }
    }

    fn can_play_on(&self) -> bool {
        self.session.outcome().is_none()
            && (self.playback.mode == Mode::Live || self.session.is_behind())
    }

    /// Plays this round if it is the next, and says whether it has been played.
    pub(super) fn play_up_to(&mut self, round: usize) -> bool {
        if round > self.history.rounds() && self.can_play_on() {
            match self.session.step() {
                Ok(true) => self.history.add(self.session.game()),
                Ok(false) => self.playback.is_unsaved = true,
                Err(_) => {}
            }
        }
        round <= self.history.rounds()
    }

    pub(super) fn take_turn(&mut self) {
        self.step();
        if self.beat == Beat::Throwing {
            self.see(Progress { rounds: self.round - 1, throws: self.landed + 1 });
        }
    }
}
