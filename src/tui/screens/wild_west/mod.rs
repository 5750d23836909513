//! Wild, Wild, West!, watched as it plays itself or kept as a score for real dice.

mod recap;
mod strip;
mod table;
pub mod view;

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Rect;

use super::playback::{Game, Playback};
use super::{Request, Shared};
use crate::launch::Mode;
use crate::odds::wild_west::{Odds, Problem, TooLarge};
use crate::session::wild_west::{Record, Session};
use crate::session::{self, history::History};
use crate::transcript::Refusal;
use crate::tui::keys::{self, Action, Binding, Direction, Move};
use crate::tui::odds_cache;
use crate::tui::speed::{Speed, Timing};
use crate::{Die, Seat, Throw};

/// A larger table throws in this many groups, so that its rounds take no longer.
const MAX_GROUPS: usize = 6;
/// A skip plays about this many seats' rounds between two looks at the keys.
const SEATS_PER_TICK: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// The dice of this group are in the air.
    Tumbling(usize),
    Landed(usize),
    Lowest,
    /// The lives are taken. Round 0, before the first throw, has only this beat.
    Settled,
    /// Real dice are being typed in for the round after this one.
    Entering,
    Result,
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

pub struct WildWest {
    pub session: Session,
    pub history: History,
    pub playback: Playback,
    pub round: usize,
    pub beat: Beat,
    /// The players who throw in the round on show, in seat order. At the result, those left.
    pub cast: Vec<Seat>,
}

impl WildWest {
    /// A saved game comes back paused at its latest round, and a replay starts from the first.
    pub fn new(record: Record, mode: Mode, speed: Speed) -> Self {
        let session = Session::new(record);
        let history = History::new(session.record(), session.game());
        let mut game = Self {
            cast: history.standing(0),
            beat: if session.outcome().is_some() { Beat::Result } else { Beat::Settled },
            playback: Playback::new(mode),
            round: 0,
            session,
            history,
        };
        if mode == Mode::Live && (game.session.is_behind() || game.takes_real_dice()) {
            game.playback.is_skipping = true;
            game.hold(speed);
        }
        game
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let is_over = self.beat == Beat::Result;
        let mut bindings = Vec::new();
        bindings.extend((is_over && self.playback.mode == Mode::Live).then_some(keys::NEW_GAME));
        if self.takes_real_dice() {
            bindings.extend(self.session.wanted_die().map(|_| keys::DIE));
            bindings.push(keys::TAKE_BACK);
        }
        if is_over {
            bindings.extend([keys::FOCUS, keys::STEP, keys::SPEED.hinted("")]);
        } else if self.takes_real_dice() {
            bindings.extend([keys::STEP, keys::FOCUS, keys::ODDS]);
        } else {
            bindings.extend(
                self.playback.spectator_keys().into_iter().chain([keys::FOCUS, keys::ODDS]),
            );
        }
        bindings.extend(keys::SCROLLING);
        bindings.push(keys::BACK.hinted(if self.playback.mode == Mode::Live {
            "menu"
        } else {
            "back"
        }));
        bindings
    }

    /// The odds for the lives on show, if they are wanted and solved.
    fn odds<'a>(&self, shared: &'a Shared) -> Option<Odds<'a>> {
        let census = self.history.census(self.settled_round());
        shared
            .odds
            .wild_west(census, self.session.record().rules.scoring())
            .filter(|_| shared.show_odds)
    }

    fn problem(&self) -> Result<Problem, TooLarge> {
        Problem::new(
            *self.history.census(self.settled_round()),
            self.session.record().rules.scoring(),
        )
    }

    pub fn takes_real_dice(&self) -> bool {
        self.playback.mode == Mode::Live && self.session.record().dice.is_real()
    }

    /// Whether nothing is left to show until more dice come, or ever.
    pub fn is_at_end(&self) -> bool {
        let is_latest = self.round == self.history.rounds()
            && !self.can_play()
            && self.session.outcome().is_none();
        self.beat == Beat::Result
            || (is_latest && matches!(self.beat, Beat::Settled | Beat::Entering))
    }

    /// Pauses at the end of this round, or of the next if this one is over.
    pub fn step_on(&mut self) {
        if self.beat == Beat::Settled {
            self.step();
        }
        if !matches!(self.beat, Beat::Result | Beat::Entering) {
            self.go_to(self.round, Beat::Settled);
        }
    }

    /// Pauses at the end of the round before.
    pub fn step_back(&mut self) {
        match self.beat {
            Beat::Result if self.round == 0 => {}
            Beat::Result | Beat::Entering => self.go_to(self.round, Beat::Settled),
            _ => self.go_to(self.round.saturating_sub(1), Beat::Settled),
        }
    }

    pub fn enter_die(&mut self, die: Die) {
        self.session.enter_die(die);
        self.playback.is_unsaved = true;
        if self.step_session() {
            self.go_to(self.history.rounds(), Beat::Lowest);
        } else {
            self.go_to_latest();
        }
    }

    /// The round at whose end the lives were as they are now shown.
    pub fn settled_round(&self) -> usize {
        match self.beat {
            Beat::Tumbling(_) | Beat::Landed(_) | Beat::Lowest => self.round - 1,
            Beat::Settled | Beat::Entering | Beat::Result => self.round,
        }
    }

    /// The players who are not in the cast, last place first.
    pub fn fallen(&self) -> &[Seat] {
        self.history.fallen(self.cast_round())
    }

    /// The players who share the lowest score, once that is known.
    pub fn losers(&self) -> &[Seat] {
        if matches!(self.beat, Beat::Lowest | Beat::Settled) {
            self.history.losers(self.round)
        } else {
            &[]
        }
    }

    /// The place in the cast of the player to look at.
    pub fn spotlight(&self) -> usize {
        match self.beat {
            Beat::Tumbling(group) | Beat::Landed(group) => self.group(group).end - 1,
            Beat::Entering => self.session.typed_dice().len() / 2,
            _ => self
                .losers()
                .first()
                .and_then(|loser| self.cast.binary_search(loser).ok())
                .unwrap_or(0),
        }
    }

    pub fn spot(&self, seat: Seat) -> Spot {
        let Ok(place) = self.cast.binary_search(&seat) else { return Spot::Out };
        match self.beat {
            Beat::Entering => {
                let die = |nth| self.session.typed_dice().get(2 * place + nth).copied();
                if place <= self.spotlight() { Spot::Typed(die(0), die(1)) } else { Spot::Waiting }
            }
            Beat::Tumbling(group)
                if self.group(group).contains(&place) && !self.playback.is_paused =>
            {
                Spot::Tumbling
            }
            _ if place >= self.landed() => Spot::Waiting,
            _ => self.history.throw(seat, self.round).map_or(Spot::Waiting, |throw| {
                Spot::Landed(throw, self.session.record().rules.scoring().score(throw))
            }),
        }
    }

    /// How many lines of the log have happened.
    pub fn log_length(&self) -> usize {
        match self.beat {
            Beat::Result => self.history.line_count(),
            Beat::Settled | Beat::Entering => self.history.lines_through(self.round),
            Beat::Lowest => self.history.lines_through_lowest(self.round),
            Beat::Tumbling(_) | Beat::Landed(_) => {
                let next = self.cast.get(self.landed()).map(|seat| seat.index());
                self.history.lines_through_throws(self.round, next.unwrap_or(self.history.seats()))
            }
        }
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
        match self.beat {
            Beat::Tumbling(group) => self.group(group).start,
            Beat::Landed(group) => self.group(group).end,
            _ => self.cast.len(),
        }
    }

    /// The round at whose end the cast was standing.
    fn cast_round(&self) -> usize {
        if matches!(self.beat, Beat::Entering | Beat::Result) {
            self.round
        } else {
            self.round.saturating_sub(1)
        }
    }

    fn can_play(&self) -> bool {
        let rolls_itself = self.playback.mode == Mode::Live && !self.takes_real_dice();
        self.session.outcome().is_none() && (rolls_itself || self.session.is_behind())
    }

    /// Plays a round that has not been played yet, if there is one.
    fn play_round(&mut self) -> bool {
        if !self.can_play() {
            return false;
        }
        self.playback.is_unsaved |= !self.session.is_behind();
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
        let beat = match self.session.outcome() {
            Some(_) => Beat::Result,
            None if self.takes_real_dice() && is_entering => Beat::Entering,
            None => Beat::Settled,
        };
        self.go_to(self.history.rounds(), beat);
    }

    fn go_to(&mut self, round: usize, beat: Beat) {
        (self.round, self.beat, self.playback.clock) = (round, beat, Duration::ZERO);
        // Players only ever leave, so a cast of the same size is the same cast.
        if self.cast.len() != self.history.census(self.cast_round()).standing() {
            self.cast = self.history.standing(self.cast_round());
        }
    }
}

impl Game for WildWest {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn record(&self) -> session::Record {
        session::Record::WildWest(self.session.record().clone())
    }

    fn plays_itself(&self) -> bool {
        !self.takes_real_dice()
    }

    fn timing(&self) -> Timing {
        match self.beat {
            _ if self.is_at_end() => Timing::WAITS,
            Beat::Tumbling(_) => Timing::lasts(300).moves(300),
            Beat::Landed(_) => Timing::lasts(140),
            Beat::Lowest => Timing::lasts(900),
            _ if self.history.census(self.round).standing() < self.cast.len() => {
                Timing::lasts(1900)
            }
            _ => Timing::lasts(1100),
        }
    }

    fn step(&mut self) {
        match self.beat {
            Beat::Tumbling(group) => self.go_to(self.round, Beat::Landed(group)),
            Beat::Landed(group) if group + 1 < self.groups() => {
                self.go_to(self.round, Beat::Tumbling(group + 1))
            }
            Beat::Landed(_) => self.go_to(self.round, Beat::Lowest),
            Beat::Lowest => self.go_to(self.round, Beat::Settled),
            Beat::Settled | Beat::Entering | Beat::Result => {
                if self.round < self.history.rounds() || self.play_round() {
                    self.go_to(self.round + 1, Beat::Tumbling(0));
                } else {
                    self.go_to_latest();
                }
            }
        }
    }

    fn step_round(&mut self, direction: Direction) {
        match direction {
            Direction::Forward => self.step_on(),
            Direction::Backward => self.step_back(),
        }
    }

    /// While it is paused, it stops at the saved round.
    fn skip(&mut self) {
        for _ in 0..SEATS_PER_TICK.div_ceil(self.history.seats().max(1)) {
            if (self.playback.is_paused && !self.session.is_behind()) || !self.play_round() {
                self.playback.is_skipping = false;
                return self.go_to_latest();
            }
        }
        self.go_to(self.history.rounds(), Beat::Settled);
    }

    fn play(&mut self, action: Action) -> Option<Request> {
        self.session.wanted_die().filter(|_| self.takes_real_dice())?;
        let Action::Die(die) = action else {
            return Some(Request::Notice(Refusal::NotADie.to_string()));
        };
        self.enter_die(die);
        None
    }

    fn take_back(&mut self) -> Option<Die> {
        let (record, die) = self.session.without_last_die()?;
        *self = Self::new(record, Mode::Live, Speed::Instant);
        Some(die)
    }

    fn scroll(&mut self, step: Move, area: Rect, _shared: &Shared) {
        view::scroll(self, step, area);
    }

    fn unsolved(&self, shared: &Shared) -> Option<odds_cache::Problem> {
        let is_wanted = shared.show_odds && !self.playback.is_skipping && self.beat != Beat::Result;
        if !is_wanted || self.odds(shared).is_some() {
            return None;
        }
        self.problem().ok().map(odds_cache::Problem::WildWest)
    }
}
