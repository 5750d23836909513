//! Twenty One, played or watched again.
//!
//! The session is at most a turn ahead of the screen. Its log is shown a line at a time, and all
//! that is drawn follows from the lines shown, so nothing can give away a die that has not landed.

mod card;
mod recap;
mod view;

use std::time::Duration;

use ratatui::Frame;

use super::{Go, Mode, Screen};
use crate::odds::twenty_one::{Problem, Solution};
use crate::rules::twenty_one::{Event, Position};
use crate::session::settings::HouseRules;
use crate::session::twenty_one::{Move, Record, SEATS, Session};
use crate::session::{self, Need, Outcome};
use crate::text;
use crate::transcript::{Line, Refusal};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::pace::{FRAME, Speed};
use crate::tui::widgets::{chrome::Heading, log::Scroll};
use crate::tui::{context::Context, oracle};

// Milliseconds at normal speed.
const THINKING: u64 = 700;
const BEFORE_A_FORCED_ROLL: u64 = 650;
const AFTER_A_BUST: u64 = 1300;

pub struct TwentyOne {
    session: Session,
    mode: Mode,
    /// How many lines of the log are shown.
    shown: usize,
    /// How long the next line has been waited for.
    clock: Duration,
    /// What the session stopped for.
    need: Option<Need>,
    is_paused: bool,
    is_unsaved: bool,
    log: Scroll,
    recap_top: usize,
    recap_has_focus: bool,
}

impl TwentyOne {
    pub fn new(record: Record, mode: Mode) -> Self {
        let mut session = Session::new(record);
        let opening = session.log().len();
        // Records are verified where they are read. Were one impossible, it would just end early.
        let _ = session.catch_up();
        Self {
            shown: if mode == Mode::Live { session.log().len() } else { opening },
            session,
            mode,
            clock: Duration::ZERO,
            need: None,
            is_paused: false,
            is_unsaved: mode == Mode::Live,
            log: Scroll::default(),
            recap_top: 0,
            recap_has_focus: false,
        }
    }

    fn record(&self) -> &Record {
        self.session.record()
    }

    fn moves(&self) -> &[Move] {
        let moves = self.session.moves();
        &moves[..moves.partition_point(|turn| turn.line < self.shown)]
    }

    fn position(&self) -> Position {
        self.moves().last().map_or(Position::opening(self.record().rules), |turn| turn.after)
    }

    fn is_all_shown(&self) -> bool {
        self.shown == self.session.log().len()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.outcome().filter(|_| self.is_all_shown())
    }

    /// What the players are being asked for.
    fn request(&self) -> Option<Need> {
        self.need.filter(|_| self.is_all_shown())
    }

    fn takes_real_dice(&self) -> bool {
        self.mode == Mode::Live && self.record().dice.is_real()
    }

    fn event(&self, line: usize) -> Option<&Event> {
        match &self.session.log().get(line)?.line {
            Line::TwentyOne(event) => Some(event),
            _ => None,
        }
    }

    /// The odds take each bot as it really plays, and each person at their best.
    fn problem(&self) -> Problem {
        Problem { rules: self.record().rules, bots: SEATS.map(|seat| self.record().bot_at(seat)) }
    }

    fn solution<'a>(&self, context: &'a Context) -> Option<&'a Solution> {
        context.oracle.twenty_one(self.problem())
    }

    /// How long the next line takes to appear, if there is one.
    fn delay(&self, speed: Speed) -> Option<Duration> {
        if self.is_all_shown() || self.is_paused {
            return None;
        }
        let position = self.position();
        let is_typed = self.mode == Mode::Live && self.record().bot_at(position.mover).is_none();
        Some(match (self.event(self.shown - 1), self.event(self.shown)) {
            (_, Some(Event::Answered(..))) if !is_typed => speed.scale(THINKING),
            (_, Some(Event::Rolled(_))) if self.takes_real_dice() => Duration::ZERO,
            (Some(Event::Answered(..)), Some(Event::Rolled(_))) => speed.tumble(),
            (_, Some(Event::Rolled(_))) => speed.scale(BEFORE_A_FORCED_ROLL) + speed.tumble(),
            (Some(Event::Rolled(_)), _) if position.winner(self.record().rules).is_some() => {
                speed.scale(AFTER_A_BUST)
            }
            _ => Duration::ZERO,
        })
    }

    /// How long until the next die begins to tumble: zero while it does.
    fn until_tumble(&self, speed: Speed) -> Option<Duration> {
        let left = self.delay(speed)?.saturating_sub(self.clock);
        matches!(self.event(self.shown), Some(Event::Rolled(_)))
            .then(|| left.saturating_sub(speed.tumble()))
    }

    /// Shows all the lines that are due, and plays on when they run out.
    fn advance(&mut self, speed: Speed) {
        loop {
            if self.mode == Mode::Live
                && self.is_all_shown()
                && self.need.is_none()
                && self.outcome().is_none()
            {
                self.need = self.session.step().err();
                self.is_unsaved = true;
            }
            match self.delay(speed) {
                Some(delay) if delay <= self.clock => {
                    self.clock -= delay;
                    self.shown += 1;
                }
                Some(_) => return,
                None => return self.clock = Duration::ZERO,
            }
        }
    }

    /// A key is never lost: the game jumps to its next question, and the key answers that.
    fn take_character(&mut self, typed: char, context: &mut Context) -> Option<Go> {
        self.advance(Speed::Instant);
        match (self.need.take(), typed.to_string()) {
            (Some(Need::Answer), answer) => self.session.answer(text::clean(&answer)),
            (Some(Need::Die), die) => match die.parse() {
                Ok(die) => self.session.enter_die(die),
                Err(_) => context.notify(Refusal::NotADie),
            },
            (None, key) if key.eq_ignore_ascii_case(keys::NEW_GAME.label) => {
                return self.act(Action::NewGame, context);
            }
            (None, _) => {}
        }
        None
    }

    /// Goes to the end of the next round, or of the one before.
    fn step_round(&mut self, forward: bool) {
        let length = self.session.log().len();
        let is_end = |&line: &usize| {
            line == length || matches!(self.event(line + 1), Some(Event::RoundBegan(_)))
        };
        let end = if forward {
            (self.shown + 1..=length).find(is_end)
        } else {
            (1..self.shown).rfind(is_end)
        };
        (self.shown, self.is_paused) = (end.unwrap_or(self.shown), true);
    }

    fn has_recap(&self) -> bool {
        self.outcome().and_then(Outcome::winner).is_some()
    }
}

impl Screen for TwentyOne {
    fn bindings(&self, _context: &Context) -> Vec<Binding> {
        let mut bindings = match (self.mode, self.outcome(), self.request()) {
            (Mode::Replay, None, _) => keys::spectator(self.is_paused).to_vec(),
            (Mode::Replay, Some(_), _) => vec![keys::STEP],
            (Mode::Live, Some(_), _) => vec![keys::NEW_GAME],
            (Mode::Live, None, Some(Need::Die)) => vec![keys::DIE],
            (Mode::Live, None, _) => vec![keys::PASS, keys::ROLL],
        };
        bindings.extend(self.takes_real_dice().then_some(keys::TAKE_BACK));
        bindings.push(if self.has_recap() { keys::FOCUS.hinted("recap") } else { keys::ODDS });
        bindings.extend(keys::SCROLLING);
        bindings.push(keys::BACK.hinted("menu"));
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Back => {
                return Some(if self.mode == Mode::Live { Go::Menu } else { Go::PastGames });
            }
            Action::Type(key) if self.mode == Mode::Live => {
                return self.take_character(keys::character(key)?, context);
            }
            Action::NewGame => {
                return Some(Go::Start(
                    session::Record::TwentyOne(self.record().clone()).rematch(&mut context.seeds),
                ));
            }
            Action::TakeBack => {
                let (record, die) = self.session.without_last_die()?;
                context.notify(format_args!("Took back the {die}"));
                return Some(Go::Continue(session::Record::TwentyOne(record)));
            }
            Action::Move(step) => view::scroll(self, step, context),
            Action::Focus => self.recap_has_focus ^= true,
            Action::Pause => self.is_paused ^= true,
            Action::Next | Action::Previous => self.step_round(action == Action::Next),
            Action::ToEnd => self.shown = self.session.log().len(),
            _ => {}
        }
        None
    }

    fn heading(&self, context: &Context) -> Heading {
        view::heading(self, context)
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::draw(self, frame.buffer_mut(), context);
    }

    fn house(&self) -> Option<HouseRules> {
        Some(HouseRules::TwentyOne(self.record().rules))
    }

    fn tick(&mut self, elapsed: Duration, context: &Context) {
        self.clock += elapsed;
        self.advance(context.speed);
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        let left = self.delay(context.speed)?.saturating_sub(self.clock);
        Some(match self.until_tumble(context.speed) {
            Some(Duration::ZERO) => left.min(FRAME),
            Some(wait) => wait,
            None => left,
        })
    }

    fn take_unsaved(&mut self) -> Option<session::Record> {
        std::mem::take(&mut self.is_unsaved)
            .then(|| session::Record::TwentyOne(self.record().clone()))
    }

    fn unsolved(&self, context: &Context) -> Option<oracle::Problem> {
        self.solution(context).is_none().then(|| oracle::Problem::TwentyOne(self.problem()))
    }
}
