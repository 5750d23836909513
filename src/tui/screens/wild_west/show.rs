//! A Wild West game as a show: which round is on, how far it has got, and what comes next.

use std::ops::Range;
use std::time::Duration;

use crate::rules::wild_west::Round;
use crate::session::history::{History, PastRound};
use crate::session::wild_west::{Record, Session};
use crate::transcript::Line;
use crate::tui::pace::{FRAME, Speed};
use crate::tui::screens::Mode;
use crate::{Die, Seat, Throw};

/// A larger table throws in this many groups, so that its rounds take no longer.
const MAX_GROUPS: usize = 6;
/// A skip plays about this many seats' rounds between two looks at the keys.
const SEATS_PER_TICK: usize = 100_000;

// Milliseconds at normal speed.
const AFTER_A_THROW: u64 = 140;
const ON_THE_LOWEST: u64 = 900;
const AFTER_A_LOSS: u64 = 1100;
const AFTER_A_FALL: u64 = 1900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The dice of this group are in the air.
    Tumbling(usize),
    Landed(usize),
    Lowest,
    /// The lives are taken. Round 0, before the first throw, has only this stage.
    Settled,
    /// Real dice are being typed in for the round after this one.
    Entering,
    Result,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Skip {
    ToSavedRound,
    ToEnd,
}

/// What lies in front of a player.
#[derive(Clone, Copy, Debug)]
pub enum Spot {
    Out,
    Waiting,
    Tumbling,
    /// The real dice typed so far.
    Typed(Option<Die>, Option<Die>),
    Landed(Throw, u16),
}

pub struct Show {
    pub session: Session,
    pub history: History,
    pub mode: Mode,
    pub round: usize,
    pub stage: Stage,
    /// The players who throw in the round on show, in seat order. At the result, those left.
    pub cast: Vec<Seat>,
    /// How long the stage has been on.
    pub clock: Duration,
    pub is_paused: bool,
    pub is_unsaved: bool,
    skip: Option<Skip>,
}

impl Show {
    /// A saved game comes back paused at its latest round, and a replay starts from the first.
    pub fn new(record: Record, mode: Mode, speed: Speed) -> Self {
        let session = Session::new(record);
        let history = History::new(session.record(), session.game());
        let is_resumed =
            mode == Mode::Live && (session.is_behind() || session.record().dice.is_real());
        Self {
            cast: history.standing(0),
            stage: if session.outcome().is_some() { Stage::Result } else { Stage::Settled },
            is_paused: is_resumed && speed != Speed::Instant && !session.record().dice.is_real(),
            skip: is_resumed.then_some(Skip::ToSavedRound),
            is_unsaved: mode == Mode::Live,
            clock: Duration::ZERO,
            round: 0,
            session,
            history,
            mode,
        }
    }

    pub fn record(&self) -> &Record {
        self.session.record()
    }

    pub fn takes_real_dice(&self) -> bool {
        self.mode == Mode::Live && self.record().dice.is_real()
    }

    pub fn is_skipping(&self) -> bool {
        self.skip.is_some()
    }

    /// Whether nothing is left to show until more dice come, or ever.
    pub fn is_at_end(&self) -> bool {
        let is_latest = self.round == self.history.rounds()
            && !self.can_play()
            && self.session.outcome().is_none();
        self.stage == Stage::Result
            || (is_latest && matches!(self.stage, Stage::Settled | Stage::Entering))
    }

    pub fn tick(&mut self, elapsed: Duration, speed: Speed) {
        if speed == Speed::Instant && !self.is_paused && !self.is_at_end() {
            self.skip_to_end();
        }
        if let Some(skip) = self.skip {
            return self.skip_some(skip);
        }
        let mut clock = self.clock + elapsed;
        while let Some(duration) = self.duration(speed) {
            match clock.checked_sub(duration) {
                Some(left) => clock = left,
                None => return self.clock = clock,
            }
            self.next_stage();
        }
    }

    pub fn next_tick(&self, speed: Speed) -> Option<Duration> {
        if self.is_skipping() {
            return Some(Duration::ZERO);
        }
        let left = self.duration(speed)?.saturating_sub(self.clock);
        Some(if matches!(self.stage, Stage::Tumbling(_)) { left.min(FRAME) } else { left })
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused ^= true;
        self.skip.take_if(|skip| *skip == Skip::ToEnd);
    }

    pub fn skip_to_end(&mut self) {
        self.skip = Some(Skip::ToEnd);
    }

    /// Pauses at the end of this round, or of the next if this one is over.
    pub fn step_on(&mut self) {
        (self.is_paused, self.skip) = (true, None);
        if self.stage == Stage::Settled {
            self.next_stage();
        }
        if !matches!(self.stage, Stage::Result | Stage::Entering) {
            self.go_to(self.round, Stage::Settled);
        }
    }

    /// Pauses at the end of the round before.
    pub fn step_back(&mut self) {
        (self.is_paused, self.skip) = (true, None);
        match self.stage {
            Stage::Result if self.round == 0 => {}
            Stage::Result | Stage::Entering => self.go_to(self.round, Stage::Settled),
            _ => self.go_to(self.round.saturating_sub(1), Stage::Settled),
        }
    }

    /// Jumps to the latest round, where real dice are typed and taken back.
    pub fn catch_up(&mut self) {
        (self.is_paused, self.skip) = (false, None);
        while self.play_round() {}
        self.go_to_latest();
    }

    pub fn enter_die(&mut self, die: Die) {
        self.session.enter_die(die);
        self.is_unsaved = true;
        if self.step_session() {
            self.go_to(self.history.rounds(), Stage::Lowest);
        } else {
            self.go_to_latest();
        }
    }

    /// The round at whose end the lives were as they are now shown.
    pub fn settled_round(&self) -> usize {
        match self.stage {
            Stage::Tumbling(_) | Stage::Landed(_) | Stage::Lowest => self.round - 1,
            Stage::Settled | Stage::Entering | Stage::Result => self.round,
        }
    }

    /// The players who are not in the cast, last place first.
    pub fn fallen(&self) -> &[Seat] {
        self.history.fallen(self.cast_round())
    }

    /// The players who share the lowest score, once that is known.
    pub fn losers(&self) -> &[Seat] {
        if matches!(self.stage, Stage::Lowest | Stage::Settled) {
            self.history.losers(self.round)
        } else {
            &[]
        }
    }

    /// The place in the cast of the player to look at.
    pub fn spotlight(&self) -> usize {
        match self.stage {
            Stage::Tumbling(group) | Stage::Landed(group) => self.group(group).end - 1,
            Stage::Entering => self.session.typed_dice().len() / 2,
            _ => self
                .losers()
                .first()
                .and_then(|loser| self.cast.binary_search(loser).ok())
                .unwrap_or(0),
        }
    }

    pub fn spot(&self, seat: Seat) -> Spot {
        let Ok(place) = self.cast.binary_search(&seat) else { return Spot::Out };
        match self.stage {
            Stage::Entering => {
                let die = |nth| self.session.typed_dice().get(2 * place + nth).copied();
                if place <= self.spotlight() { Spot::Typed(die(0), die(1)) } else { Spot::Waiting }
            }
            Stage::Tumbling(group) if self.group(group).contains(&place) && !self.is_paused => {
                Spot::Tumbling
            }
            _ if place >= self.landed() => Spot::Waiting,
            _ => self
                .past_round()
                .throw(seat)
                .map_or(Spot::Waiting, |(throw, score)| Spot::Landed(throw, score)),
        }
    }

    /// How many lines of the log have happened.
    pub fn log_length(&self) -> usize {
        let round = self.past_round();
        let events = match self.stage {
            Stage::Result => return self.history.line_count(),
            Stage::Settled | Stage::Entering => return self.history.lines_through(self.round),
            Stage::Lowest => round.events_through_lowest(),
            Stage::Tumbling(_) | Stage::Landed(_) => round.events_through_throws(
                self.cast.get(self.landed()).map_or(round.seats(), |seat| seat.index()),
            ),
        };
        self.history.lines_through(self.round - 1) + Line::count_in_round(events)
    }

    pub fn past_round(&self) -> PastRound<'_> {
        self.history.round(self.round)
    }

    fn groups(&self) -> usize {
        self.cast.len().min(MAX_GROUPS)
    }

    /// The places in the cast of those who throw together.
    fn group(&self, group: usize) -> Range<usize> {
        let start = |group| group * self.cast.len() / self.groups();
        start(group)..start(group + 1)
    }

    /// How many of the cast have thrown.
    fn landed(&self) -> usize {
        match self.stage {
            Stage::Tumbling(group) => self.group(group).start,
            Stage::Landed(group) => self.group(group).end,
            _ => self.cast.len(),
        }
    }

    /// The round at whose end the cast was standing.
    fn cast_round(&self) -> usize {
        if matches!(self.stage, Stage::Entering | Stage::Result) {
            self.round
        } else {
            self.round.saturating_sub(1)
        }
    }

    /// How long the stage lasts, unless it lasts until a key.
    fn duration(&self, speed: Speed) -> Option<Duration> {
        if self.is_paused || self.is_at_end() {
            return None;
        }
        Some(match self.stage {
            Stage::Tumbling(_) => speed.tumble(),
            Stage::Landed(_) => speed.scale(AFTER_A_THROW),
            Stage::Lowest => speed.scale(ON_THE_LOWEST),
            _ if self.history.census(self.round).standing() < self.cast.len() => {
                speed.scale(AFTER_A_FALL)
            }
            _ => speed.scale(AFTER_A_LOSS),
        })
    }

    fn next_stage(&mut self) {
        match self.stage {
            Stage::Tumbling(group) => self.go_to(self.round, Stage::Landed(group)),
            Stage::Landed(group) if group + 1 < self.groups() => {
                self.go_to(self.round, Stage::Tumbling(group + 1))
            }
            Stage::Landed(_) => self.go_to(self.round, Stage::Lowest),
            Stage::Lowest => self.go_to(self.round, Stage::Settled),
            Stage::Settled | Stage::Entering | Stage::Result => {
                if self.round < self.history.rounds() || self.play_round() {
                    self.go_to(self.round + 1, Stage::Tumbling(0));
                } else {
                    self.go_to_latest();
                }
            }
        }
    }

    fn skip_some(&mut self, skip: Skip) {
        for _ in 0..SEATS_PER_TICK.div_ceil(self.history.seats().max(1)) {
            let is_there = skip == Skip::ToSavedRound && !self.session.is_behind();
            if is_there || !self.play_round() {
                self.skip = None;
                return self.go_to_latest();
            }
        }
        self.go_to(self.history.rounds(), Stage::Settled);
    }

    fn can_play(&self) -> bool {
        let rolls_itself = self.mode == Mode::Live && !self.takes_real_dice();
        self.session.outcome().is_none() && (rolls_itself || self.session.is_behind())
    }

    /// Plays a round that has not been played yet, if there is one.
    fn play_round(&mut self) -> bool {
        if !self.can_play() {
            return false;
        }
        self.is_unsaved |= !self.session.is_behind();
        self.step_session()
    }

    /// Keeps the history level with the session, and says whether a round was played.
    fn step_session(&mut self) -> bool {
        let is_played = self.session.step() == Ok(true);
        if is_played {
            self.history.add(self.session.game());
        }
        is_played
    }

    fn go_to_latest(&mut self) {
        let is_entering = self.history.rounds() == 0 || !self.session.typed_dice().is_empty();
        let stage = match self.session.outcome() {
            Some(_) => Stage::Result,
            None if self.takes_real_dice() && is_entering => Stage::Entering,
            None => Stage::Settled,
        };
        self.go_to(self.history.rounds(), stage);
    }

    fn go_to(&mut self, round: usize, stage: Stage) {
        (self.round, self.stage, self.clock) = (round, stage, Duration::ZERO);
        // Players only ever leave, so a cast of the same size is the same cast.
        if self.cast.len() != self.history.census(self.cast_round()).standing() {
            self.cast = self.history.standing(self.cast_round());
        }
    }
}
