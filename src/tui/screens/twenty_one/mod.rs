//! Twenty One, played or watched again.

mod caption;
mod recap;
mod table;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::playback::{Game, Playback};
use super::{Request, Shared};
use crate::launch::Mode;
use crate::odds::twenty_one::Solution;
use crate::rules::twenty_one::Position;
use crate::session::twenty_one::{Move, Record, SEATS, Session};
use crate::session::{self, Need, Outcome};
use crate::transcript::Refusal;
use crate::tui::keys::{self, Action, Binding, Direction};
use crate::tui::{odds_cache, speed::Timing, widgets::Roster};
use crate::{Die, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Beat {
    /// The pause before a move that no key makes: a bot's, a forced one, or one in a replay.
    Thinking,
    Asking(Need),
    Throwing,
    /// The die has landed, or the pass is spent.
    Moved,
    Bust,
    /// The result, or the place where an unfinished replay ends.
    Over,
}

pub struct TwentyOne {
    session: Session,
    playback: Playback,
    roster: Roster,
    /// How many of the session's moves have been shown.
    shown: usize,
    beat: Beat,
}

impl TwentyOne {
    pub fn new(record: Record, mode: Mode) -> Self {
        let mut session = Session::new(record);
        // Records are verified where they are read. Were one impossible, it would just end early.
        let _ = session.catch_up();
        let shown = if mode == Mode::Live { session.moves().len() } else { 0 };
        let record = session.record();
        let roster = Roster::new(&record.names, &SEATS.map(|seat| record.bot_at(seat)));
        let mut game =
            Self { session, playback: Playback::new(mode), roster, shown, beat: Beat::Thinking };
        game.begin_turn();
        game
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match (self.playback.mode, self.beat) {
            (Mode::Replay, _) if self.outcome().is_some() => {
                [self.playback.result_keys(), vec![keys::STEP]].concat()
            }
            (Mode::Replay, _) => self.playback.spectator_keys().to_vec(),
            (Mode::Live, Beat::Over) => self.playback.result_keys(),
            (Mode::Live, Beat::Asking(Need::Die)) => vec![keys::DIE],
            (Mode::Live, _) => vec![keys::PASS, keys::ROLL],
        };
        bindings.extend(self.takes_real_dice().then_some(keys::TAKE_BACK));
        bindings.push(if self.has_recap() { keys::FOCUS.hinted("recap") } else { keys::ODDS });
        bindings.push(self.playback.back_key());
        bindings.extend(keys::SCROLLING);
        bindings
    }

    fn begin_turn(&mut self) {
        let position = self.position();
        let is_persons = self.session.record().bot_at(position.mover).is_none();
        let needs_a_key = position.hand(position.mover).passes > 0 || self.takes_real_dice();
        let has_more = self.shown < self.session.moves().len();
        match self.playback.mode {
            Mode::Replay if has_more => self.go_to(Beat::Thinking),
            Mode::Replay => self.go_to(Beat::Over),
            Mode::Live if self.session.outcome().is_some() => self.go_to(Beat::Over),
            Mode::Live if is_persons && needs_a_key => self.make_move(),
            Mode::Live => self.go_to(Beat::Thinking),
        }
    }

    fn make_move(&mut self) {
        if self.playback.mode == Mode::Live {
            self.playback.is_unsaved = true;
            if let Err(need) = self.session.step() {
                return self.go_to(Beat::Asking(need));
            }
        }
        match self.session.moves().get(self.shown) {
            None => self.go_to(Beat::Over),
            Some(Move { die: Some(_), .. }) if !self.takes_real_dice() => {
                self.go_to(Beat::Throwing)
            }
            Some(_) => self.show_moves(self.shown + 1),
        }
    }

    fn show_moves(&mut self, count: usize) {
        self.shown = count;
        let is_bust = self.position().winner(self.session.record().rules).is_some();
        self.go_to(if is_bust { Beat::Bust } else { Beat::Moved });
    }

    fn go_to(&mut self, beat: Beat) {
        (self.beat, self.playback.clock) = (beat, Duration::ZERO);
    }

    fn moves(&self) -> &[Move] {
        &self.session.moves()[..self.shown]
    }

    fn position(&self) -> Position {
        let opening = Position::opening(self.session.record().rules);
        self.moves().last().map_or(opening, |last| last.after)
    }

    /// The round of the move on show, or of the one that is coming.
    fn round(&self) -> usize {
        match self.moves().last() {
            Some(last) if matches!(self.beat, Beat::Moved | Beat::Bust) || self.has_recap() => {
                last.round
            }
            _ => self.shown / 2 + 1,
        }
    }

    /// How many lines of the log have happened.
    fn log_length(&self) -> usize {
        match (self.beat, self.moves().last(), self.session.moves().get(self.shown)) {
            (Beat::Thinking, _, Some(next)) => next.lines.start,
            (Beat::Throwing, _, Some(next)) => next.line,
            (Beat::Moved, Some(last), _) => last.lines.end,
            (Beat::Bust, Some(last), _) => last.line + 1,
            _ => self.session.log().len(),
        }
    }

    fn has_recap(&self) -> bool {
        self.outcome().and_then(Outcome::winner).is_some()
    }

    fn takes_real_dice(&self) -> bool {
        self.playback.mode == Mode::Live && self.session.record().dice.is_real()
    }

    fn solution<'a>(&self, shared: &'a Shared) -> Option<&'a Solution> {
        shared.odds.twenty_one(self.session.record().problem())
    }
}

impl Game for TwentyOne {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn record(&self) -> session::Record {
        session::Record::TwentyOne(self.session.record().clone())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.outcome().filter(|_| self.beat == Beat::Over)
    }

    fn plays_itself(&self) -> bool {
        self.playback.mode == Mode::Replay
    }

    fn timing(&self) -> Timing {
        match self.beat {
            Beat::Thinking => Timing::lasts(700),
            Beat::Throwing => Timing::lasts(550).moves(550),
            Beat::Moved if self.moves().last().is_some_and(|last| last.die.is_none()) => {
                Timing::lasts(700).moves(700)
            }
            Beat::Moved => Timing::lasts(350),
            Beat::Bust => Timing::lasts(1800).moves(700),
            Beat::Over if self.has_recap() => Timing::WAITS.moves(1600),
            Beat::Asking(_) | Beat::Over => Timing::WAITS,
        }
    }

    fn step(&mut self) {
        match self.beat {
            Beat::Thinking | Beat::Asking(_) => self.make_move(),
            Beat::Throwing => self.show_moves(self.shown + 1),
            Beat::Moved | Beat::Bust | Beat::Over => self.begin_turn(),
        }
    }

    fn step_round(&mut self, direction: Direction) {
        let moves = match direction {
            Direction::Forward => (self.shown / 2 + 1) * 2,
            Direction::Backward => (self.round() - 1) * 2,
        };
        self.show_moves(moves.min(self.session.moves().len()));
        if self.shown == 0
            || self.shown == self.session.moves().len() && direction == Direction::Forward
        {
            self.begin_turn();
        }
    }

    fn skip(&mut self) {
        while self.timing().length.is_some() {
            self.step();
        }
        self.playback.is_skipping = false;
    }

    fn play(&mut self, action: Action) -> Option<Request> {
        match (self.beat, action) {
            (Beat::Asking(Need::Answer), Action::Answer(letter) | Action::Type(letter)) => {
                self.session.answer(text::clean(&letter.to_string()));
            }
            (Beat::Asking(Need::Die), Action::Die(die)) => self.session.enter_die(die),
            (Beat::Asking(Need::Die), _) => {
                return Some(Request::Notice(Refusal::NotADie.to_string()));
            }
            _ => return None,
        }
        self.step();
        None
    }

    fn take_back(&mut self) -> Option<Die> {
        let (record, die) = self.session.without_last_die()?;
        *self = Self::new(record, Mode::Live);
        self.skip();
        Some(die)
    }

    fn scroll(&mut self, step: keys::Move, area: Rect, shared: &Shared) {
        self.scroll_focused(step, area, shared);
    }

    fn unsolved(&self, shared: &Shared) -> Option<odds_cache::Problem> {
        self.solution(shared)
            .is_none()
            .then(|| odds_cache::Problem::TwentyOne(self.session.record().problem()))
    }
}
