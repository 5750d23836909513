//! The beats in which a move is shown, and how long each takes.

use crate::{
    session::{History, Outcome, Session},
    tui::speed::Timing,
};

/// Up to this many players, a watched game has one throw at a time, and a large table has
/// only so many seats.
pub const FINAL_FEW: usize = 4;

/// Every move of either game goes through these in order. Only the last of a round is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Before a move: a question, or a moment's thought.
    Ready,
    /// The dice of the moves up to this one are in the air.
    Throwing {
        to: usize,
    },
    Landed,
    /// The lowest score is named.
    Judged,
    /// The lives are taken.
    Settled,
    /// The result, or the place where an unfinished replay ends.
    Over,
}

/// A place in the showing of a game. The session may be further on, but all that is drawn follows
/// from this, so nothing gives a die away.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub beat: Beat,
    /// 0 before the first move.
    pub round: usize,
    /// How many moves have landed.
    pub shown: usize,
}

impl Moment {
    /// How it passes if it does not wait for a key.
    pub fn timing(self, session: &Session, is_watched: bool) -> Timing {
        match session {
            _ if self.beat == Beat::Over && session.outcome() == Some(Outcome::OutOfDice) => {
                Timing::WAITS
            }
            _ if self.beat == Beat::Over => Timing::WAITS.moves(1600),
            Session::TwentyOne(game) => match (self.beat, game.moves()[..self.shown].last()) {
                (Beat::Ready, _) => Timing::lasts(700),
                (Beat::Throwing { .. }, _) => Timing::lasts(550).moves(550),
                (Beat::Landed, Some(last))
                    if last.after.winner(game.settings().rules).is_some() =>
                {
                    Timing::lasts(1800).moves(700)
                }
                (Beat::Landed, Some(last)) if last.die.is_none() => Timing::lasts(700).moves(700),
                (Beat::Landed, _) => Timing::lasts(350),
                _ => Timing::lasts(0),
            },
            Session::WildWest(game) => {
                let standing = |round| game.history().census(round).standing();
                let timing = match self.beat {
                    Beat::Ready if self.round == 0 => return Timing::lasts(1100),
                    Beat::Ready | Beat::Over => return Timing::lasts(0),
                    Beat::Throwing { .. } => Timing::lasts(480).moves(480),
                    Beat::Landed => Timing::lasts(260),
                    Beat::Judged => Timing::lasts(700),
                    Beat::Settled if standing(self.round) < standing(self.round - 1) => {
                        Timing::lasts(2200).moves(1400)
                    }
                    Beat::Settled => Timing::lasts(1300).moves(600),
                };
                if is_watched {
                    timing.scaled(Tempo::of(game.history(), self.round).percent)
                } else {
                    timing
                }
            }
        }
    }
}

/// How a watched game of Wild West is directed. It hurries while the table is large and nobody is
/// near the end, and slows down for last lives and the final few.
pub struct Tempo {
    /// How many whole rounds are in the air together. With none, it is one throw at a time.
    pub rounds_at_once: usize,
    /// How long its beats take, against those of a game that people play.
    percent: u32,
}

impl Tempo {
    pub fn of(history: &History, round: usize) -> Self {
        let census = history.census(round - 1);
        let players = census.standing();
        if players <= FINAL_FEW {
            return Self { rounds_at_once: 0, percent: 100 };
        }
        // Twice the players get half the time, down to a third. Beyond that, several rounds are in
        // the air together.
        let time = if census.with_exactly(1) > 0 { 700 } else { 500 };
        let percent = (time / players as u32).clamp(33, 100);
        Self { rounds_at_once: (players / 10).clamp(1, 12), percent }
    }
}
