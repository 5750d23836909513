//! Wild, Wild, West!: watched, thrown in turns, or kept as a score for real dice.

mod beats;
mod caption;
mod real_dice;
mod recap;
mod seating;
mod table;
mod view;

use ratatui::layout::Rect;

use self::{beats::Beat, beats::Progress, real_dice::TakenBack};
use super::playback::{Game, Playback};
use super::{Request, Shared};
use crate::launch::Mode;
use crate::odds::wild_west::{Odds, Problem, TooLarge};
use crate::session::wild_west::{Record, Session};
use crate::session::{self, Outcome, history::History};
use crate::transcript::Refusal;
use crate::tui::keys::{self, Action, Binding, Direction, Move};
use crate::tui::speed::{Speed, Timing};
use crate::tui::{odds_cache, widgets::Roster};
use crate::{Die, Seat, Throw};

/// A larger table throws faster, so that its rounds take no longer than those of this many.
const LEISURELY_GROUPS: usize = 6;
/// A still larger one throws in this many groups.
const MOST_GROUPS: usize = 12;
/// A skip plays about this many seats' rounds between two looks at the keys.
const SEATS_PER_TICK: usize = 100_000;

pub struct WildWest {
    session: Session,
    playback: Playback,
    history: History,
    roster: Roster,
    /// The round on show.
    round: usize,
    beat: Beat,
    /// The players who throw in that round, in seat order.
    throwers: Vec<Seat>,
    /// How many of them have thrown.
    landed: usize,
    /// The first of those with the lowest score.
    lowest: Option<Seat>,
    /// The session plays a round before it is shown, and only what was shown is saved.
    seen: Progress,
    /// The next to come back is the last.
    taken_back: Vec<TakenBack>,
}

impl WildWest {
    /// A saved game comes back paused where it was left, and a replay starts from the first round.
    pub fn new(record: Record, mode: Mode, speed: Speed) -> Self {
        let session = Session::new(record);
        let record = session.record();
        let history = History::new(record, session.game());
        let mut game = Self {
            playback: Playback::new(mode),
            roster: Roster::new(&record.names, &[]),
            round: 0,
            beat: if session.outcome().is_some() { Beat::Over } else { Beat::Settled },
            throwers: history.standing(0),
            landed: 0,
            lowest: None,
            seen: Progress { rounds: record.rounds, throws: record.throws },
            taken_back: Vec::new(),
            session,
            history,
        };
        if mode == Mode::Live && (game.session.is_behind() || !game.plays_itself()) {
            game.playback.is_skipping = true;
            game.pause_on_return(speed);
        }
        game
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if self.outcome().is_some() {
            bindings.extend(self.playback.result_keys());
        } else if self.takes_real_dice() {
            bindings.push(keys::DIE);
            bindings.extend(self.taken_back.last().map(|_| keys::PUT_BACK));
        } else if self.takes_turns() {
            bindings.extend([keys::THROW, keys::TO_END.hinted("auto-finish")]);
        } else {
            bindings.extend(self.playback.spectator_keys());
        }
        bindings.extend(self.takes_real_dice().then_some(keys::TAKE_BACK));
        if self.outcome().is_some() || !self.plays_itself() {
            bindings.extend([keys::STEP, keys::SPEED.hinted("")]);
        }
        bindings.extend(self.outcome().is_none().then_some(keys::ODDS));
        bindings.extend([self.playback.back_key(), keys::FOCUS]);
        bindings.extend(keys::SCROLLING);
        bindings
    }

    fn takes_real_dice(&self) -> bool {
        self.playback.mode == Mode::Live && self.session.record().dice.is_real()
    }

    fn takes_turns(&self) -> bool {
        let is_waited_for = self.playback.mode == Mode::Live && !self.playback.finishes_itself;
        is_waited_for && self.session.record().takes_turns && !self.takes_real_dice()
    }

    /// The player whose throw or real die the game is waiting for.
    fn awaited(&self) -> Option<Seat> {
        match self.beat {
            _ if self.plays_itself() || self.playback.is_paused || self.playback.is_skipping => {
                None
            }
            Beat::Landed => self.throwers.get(self.landed).copied(),
            Beat::Settled if self.history.census(self.round).standing() > 1 => {
                self.throwers.iter().copied().find(|&seat| self.history.lives(seat, self.round) > 0)
            }
            _ => None,
        }
    }

    /// The round at whose end the lives were as they are now shown.
    fn settled_round(&self) -> usize {
        if matches!(self.beat, Beat::Settled | Beat::Over) { self.round } else { self.round - 1 }
    }

    /// The players who share the lowest score, once all have thrown.
    fn losers(&self) -> &[Seat] {
        if matches!(self.beat, Beat::Lowest | Beat::Settled) {
            self.history.losers(self.round)
        } else {
            &[]
        }
    }

    fn is_loser(&self, seat: Seat) -> bool {
        self.losers().binary_search(&seat).is_ok()
    }

    /// What a player has thrown in the round on show, once it has landed.
    fn throw(&self, seat: Seat) -> Option<Throw> {
        let place = self.throwers.binary_search(&seat).ok().filter(|&place| place < self.landed)?;
        match self.session.typed_dice().get(2 * place..2 * place + 2) {
            Some(&[first, second]) if self.round > self.history.rounds() => {
                Some(Throw::new(first, second))
            }
            _ => self.history.throw(seat, self.round),
        }
    }

    fn score(&self, seat: Seat) -> Option<u16> {
        self.throw(seat).map(|throw| self.session.record().rules.scoring().score(throw))
    }

    /// In how many groups the players throw. Up to a point, each is a group of one.
    fn groups(&self) -> usize {
        if self.plays_itself() { self.throwers.len().min(MOST_GROUPS) } else { self.throwers.len() }
    }

    /// The players who throw next, all together.
    fn next_throwers(&self) -> &[Seat] {
        let (players, groups) = (self.throwers.len(), self.groups().max(1));
        let groups_done = (self.landed * groups).div_ceil(players.max(1));
        &self.throwers[self.landed..((groups_done + 1) * players / groups).min(players)]
    }

    /// The odds for the lives on show, if they are wanted and solved.
    fn odds<'a>(&self, shared: &'a Shared) -> Option<Odds<'a>> {
        let (census, scoring) =
            (self.history.census(self.settled_round()), self.session.record().rules.scoring());
        shared.odds.wild_west(census, scoring).filter(|_| shared.show_odds)
    }

    fn problem(&self) -> Result<Problem, TooLarge> {
        Problem::new(
            *self.history.census(self.settled_round()),
            self.session.record().rules.scoring(),
        )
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
        let record = self.session.record();
        session::Record::WildWest(match record.dice.is_real() {
            true => record.clone(),
            false => record.cut_at(self.seen.rounds, self.seen.throws),
        })
    }

    fn has_begun(&self) -> bool {
        self.round > 0 || self.record().has_begun()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.outcome().filter(|_| self.beat == Beat::Over)
    }

    fn plays_itself(&self) -> bool {
        !self.takes_real_dice() && !self.takes_turns()
    }

    fn timing(&self) -> Timing {
        let groups = if self.plays_itself() {
            self.groups().max(LEISURELY_GROUPS)
        } else {
            LEISURELY_GROUPS
        };
        let share = |milliseconds: u64| milliseconds * LEISURELY_GROUPS as u64 / groups as u64;
        let has_fallen = || self.history.census(self.round).standing() < self.throwers.len();
        let timing = match self.beat {
            Beat::Throwing => Timing::lasts(share(480)).moves(share(480)),
            Beat::Landed => Timing::lasts(share(260)),
            Beat::Lowest => Timing::lasts(700),
            Beat::Settled if self.round == 0 => Timing::lasts(1100),
            Beat::Settled if has_fallen() => Timing::lasts(2200).moves(1400),
            Beat::Settled => Timing::lasts(1300).moves(600),
            Beat::Over => Timing::WAITS.moves(1600),
        };
        if self.awaited().is_some() { Timing { length: None, ..timing } } else { timing }
    }

    fn step(&mut self) {
        let round = self.round;
        match self.beat {
            Beat::Throwing => {
                self.go_to(round, Beat::Landed, self.landed + self.next_throwers().len())
            }
            Beat::Landed if self.landed < self.throwers.len() => {
                self.go_to(round, Beat::Throwing, self.landed)
            }
            Beat::Landed => self.go_to_end_of(round, Beat::Lowest),
            Beat::Lowest => self.go_to_end_of(round, Beat::Settled),
            Beat::Settled | Beat::Over => match self.play_up_to(round + 1) {
                true => self.go_to(round + 1, Beat::Throwing, 0),
                false => self.go_to_end_of(round, Beat::Over),
            },
        }
    }

    fn step_round(&mut self, direction: Direction) {
        let round = match (direction, self.beat) {
            (Direction::Forward, _) => self.settled_round() + 1,
            (Direction::Backward, Beat::Over) if self.round > 0 => self.round,
            (Direction::Backward, Beat::Over) => return,
            (Direction::Backward, _) => self.round.saturating_sub(1),
        };
        let latest = self.latest().rounds;
        let can_show = if self.plays_itself() { self.play_up_to(round) } else { round <= latest };
        if can_show {
            self.go_to_end_of(round, Beat::Settled);
        } else {
            self.go_to_latest();
        }
        // A game that waits for keys is paused only while it looks back.
        let has_more = self.latest().throws > 0
            || !self.session.typed_dice().is_empty()
            || self.session.outcome().is_some();
        self.playback.is_paused = self.plays_itself() || (can_show && (round < latest || has_more));
    }

    fn skip(&mut self) {
        for _ in 0..SEATS_PER_TICK.div_ceil(self.history.seats().max(1)) {
            let stops_where_it_was_saved = self.playback.is_paused || !self.plays_itself();
            if (stops_where_it_was_saved && !self.session.is_behind())
                || !self.play_up_to(self.history.rounds() + 1)
            {
                self.playback.is_skipping = false;
                return self.go_to_latest();
            }
        }
        self.go_to_end_of(self.history.rounds(), Beat::Settled);
    }

    fn play(&mut self, action: Action) -> Option<Request> {
        if self.playback.is_paused && !self.plays_itself() && self.outcome().is_none() {
            let shown = self.round;
            self.playback.is_paused = false;
            self.go_to_latest();
            return Some(Request::Notice(format!(
                "nothing was entered: round {shown} was on show, and is over"
            )));
        }
        self.awaited()?;
        match action {
            Action::Throw => self.take_turn(),
            Action::Die(die) => self.enter_die(die),
            Action::PutBack => self.enter_die(self.taken_back.last()?.die),
            _ if self.takes_real_dice() => {
                return Some(Request::Notice(Refusal::NotADie.to_string()));
            }
            _ => {}
        }
        None
    }

    fn take_back(&mut self) -> Option<Die> {
        let (record, die) = self.session.without_last_die()?;
        let mut taken_back = std::mem::take(&mut self.taken_back);
        *self = Self::new(record, Mode::Live, Speed::Instant);
        self.hurry();
        taken_back.extend(self.session.wanted_die().map(|(seat, _)| TakenBack { seat, die }));
        self.taken_back = taken_back;
        Some(die)
    }

    fn scroll(&mut self, step: Move, area: Rect, shared: &Shared) {
        self.scroll_focused(step, area, shared);
    }

    fn unsolved(&self, shared: &Shared) -> Option<odds_cache::Problem> {
        let is_wanted = shared.show_odds && !self.playback.is_skipping && self.outcome().is_none();
        if !is_wanted || self.odds(shared).is_some() {
            return None;
        }
        self.problem().ok().map(odds_cache::Problem::WildWest)
    }
}
