//! Runs a session and shows it beat by beat: playing, pausing, stepping and skipping. It serves both
//! games.

use std::{mem, time::Duration};

use super::beat::{Beat, Moment, Tempo};
use crate::{
    session::{Need, Outcome, Session},
    tui::{
        action::{Mode, Way},
        speed::{Speed, Timing},
    },
};

/// A skip plays about this many moves between two looks at the keys.
const MOVES_PER_TICK: usize = 100_000;

/// Who makes the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The game waits for their keys.
    Players,
    /// It plays itself, and is watched.
    Itself,
    /// They were all made before.
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    Playing,
    /// With [`Control::Players`], this is a look back at an earlier round.
    Paused,
    Skipping,
}

/// Owns the session, knows how much of it has been shown, and makes the moves that need no key, such
/// as a bot's or those of a watched game.
pub struct Playback {
    pub session: Session,
    pub control: Control,
    pub state: PlayState,
    pub now: Moment,
    /// How long the beat has been on, counted at normal speed.
    clock: Duration,
}

impl Playback {
    /// A live game opens where it was left, and a replay at its start.
    pub fn new(session: Session, mode: Mode) -> Self {
        let control = match &session {
            _ if mode == Mode::Replay => Control::Replay,
            Session::WildWest(game)
                if !game.record().takes_turns() && !game.record().dice.is_real() =>
            {
                Control::Itself
            }
            _ => Control::Players,
        };
        let now = Moment { beat: Beat::Ready, round: 0, shown: 0 };
        let mut playback =
            Self { session, control, state: PlayState::Playing, now, clock: Duration::ZERO };
        match mode {
            Mode::Live => playback.go_to_latest(),
            Mode::Replay => playback.rest(),
        }
        playback
    }

    /// The result, once it is on show.
    pub fn outcome(&self) -> Option<Outcome> {
        self.session.outcome().filter(|_| self.now.beat == Beat::Over)
    }

    /// What the game is waiting for, or will be once this beat is over.
    pub fn need(&self) -> Option<Need> {
        let is_up_to_date =
            self.now.shown == self.session.move_count() && self.state != PlayState::Paused;
        self.session.need().filter(|_| self.control == Control::Players && is_up_to_date)
    }

    /// Whether all that is on show of the round is all that there is to it.
    pub fn is_at_end_of_round(&self) -> bool {
        self.session.moves_through(self.now.round) == Some(self.now.shown)
    }

    /// The latest round whose end has been shown.
    pub fn settled_round(&self) -> usize {
        let is_open =
            matches!(self.now.beat, Beat::Landed | Beat::Judged) || !self.is_at_end_of_round();
        self.now.round - usize::from(is_open)
    }

    /// How far the motion of the beat has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.timing().progress(self.clock)
    }

    pub fn next_tick(&self, speed: Speed) -> Option<Duration> {
        match self.state {
            PlayState::Playing => self.timing().next_tick(self.clock, speed),
            PlayState::Paused => None,
            PlayState::Skipping => Some(Duration::ZERO),
        }
    }

    /// Plays the beats that are due.
    pub fn advance(&mut self, elapsed: Duration, speed: Speed) {
        let is_watched = self.control != Control::Players && self.now.beat != Beat::Over;
        if self.state == PlayState::Playing && speed == Speed::Instant && is_watched {
            self.state = PlayState::Skipping;
        }
        if self.state == PlayState::Skipping {
            self.skip();
        }
        if self.state == PlayState::Playing {
            let mut clock = self.clock.saturating_add(speed.at_normal(elapsed));
            while let Some(left) = self.timing().length.and_then(|length| clock.checked_sub(length))
            {
                self.next_beat();
                clock = left;
            }
            self.clock = clock;
        }
    }

    /// Lets others make the moves from now on. Dice that are in the air still land.
    pub fn hand_to(&mut self, control: Control) {
        self.control = control;
        if mem::replace(&mut self.state, PlayState::Playing) != PlayState::Playing {
            self.go_to_latest();
        }
        // The clock has run on while the game waited.
        self.clock = self.clock.min(self.timing().motion);
    }

    /// Jumps to the players' next question.
    pub fn hurry(&mut self) {
        while self.control == Control::Players
            && self.state == PlayState::Playing
            && self.timing().length.is_some()
        {
            self.next_beat();
        }
    }

    /// Puts the next move in the air, or the next few rounds if the game is hurrying. A move that
    /// needs no answer is first made here.
    pub fn show_next_move(&mut self) {
        let shown = self.now.shown;
        let round = self.session.round_of(shown + 1);
        let rounds_at_once = match &self.session {
            Session::WildWest(game) if self.control != Control::Players => {
                Tempo::of(game.history(), round).rounds_at_once
            }
            _ => 0,
        };
        let rounds = round..round + rounds_at_once;
        if self.control != Control::Replay {
            self.session.play_until(|session| {
                session.move_count() > shown && session.moves_through(rounds.end - 1).is_some()
            });
        }
        // A replay may end within a round, whose throws then come one at a time.
        let whole_rounds = rounds.rev().find_map(|round| self.session.moves_through(round));
        let to = whole_rounds.unwrap_or(self.session.move_count().min(shown + 1));
        if to == shown {
            return self.go_to_latest();
        }
        self.now.round = self.session.round_of(to);
        self.begin(Beat::Throwing { to });
        // A pass has no die, and a real die has landed already.
        let is_pass =
            matches!(&self.session, Session::TwentyOne(game) if game.moves()[shown].die.is_none());
        if is_pass || self.takes_real_dice() {
            self.next_beat();
        }
    }

    /// Goes to the end of the next round, or of the one before, and pauses there.
    pub fn step_round(&mut self, way: Way) {
        let Moment { beat, round, .. } = self.now;
        let round = match way {
            Way::Forward => self.settled_round() + 1,
            Way::Backward if beat == Beat::Over => self.settled_round(),
            Way::Backward => round.saturating_sub(1),
        };
        if self.control == Control::Itself {
            self.session.play_until(|session| session.moves_through(round).is_some());
        }
        let mut is_looking_back = false;
        if let Some(shown) = self.session.moves_through(round) {
            self.now = Moment { beat: Beat::Settled, round, shown };
            if round == 0 {
                self.rest();
            }
            is_looking_back = round < self.session.round() || self.session.outcome().is_some();
        } else {
            self.go_to_latest();
        }
        self.clock = self.timing().motion;
        self.state = if is_looking_back || self.control != Control::Players {
            PlayState::Paused
        } else {
            PlayState::Playing
        };
    }

    /// Goes to where the session stands, with nothing in the air.
    pub fn go_to_latest(&mut self) {
        self.now.shown = self.session.move_count();
        self.now.round = self.session.round();
        self.rest();
    }

    pub fn takes_real_dice(&self) -> bool {
        self.control == Control::Players && self.session.dice().is_real()
    }

    fn timing(&self) -> Timing {
        if self.now.beat == Beat::Ready && self.need().is_some() {
            return Timing::WAITS;
        }
        self.now.timing(&self.session, self.control != Control::Players)
    }

    fn next_beat(&mut self) {
        match self.now.beat {
            Beat::Ready => self.show_next_move(),
            Beat::Throwing { to } => {
                self.now.shown = to;
                self.begin(Beat::Landed);
            }
            Beat::Landed if self.is_at_end_of_round() => self.begin(Beat::Judged),
            Beat::Judged => self.begin(Beat::Settled),
            Beat::Landed | Beat::Settled | Beat::Over => self.rest(),
        }
    }

    /// Gets ready for the next move, if there can be one.
    fn rest(&mut self) {
        let is_all = self.session.outcome().is_some() || self.control == Control::Replay;
        self.begin(if is_all && self.now.shown == self.session.move_count() {
            Beat::Over
        } else {
            Beat::Ready
        });
    }

    fn begin(&mut self, beat: Beat) {
        self.now.beat = beat;
        self.clock = Duration::ZERO;
    }

    /// Goes toward the end, no further than keeps the keys quick.
    fn skip(&mut self) {
        if let Session::WildWest(game) = &mut self.session
            && self.control == Control::Itself
        {
            let enough = game.move_count() + MOVES_PER_TICK;
            while game.move_count() < enough && game.thrower().is_some() {
                game.play_round();
            }
        }
        self.go_to_latest();
        if self.now.beat == Beat::Over {
            self.state = PlayState::Playing;
        }
    }
}
