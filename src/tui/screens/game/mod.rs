//! A game on the screen, of either kind: its keys, and the commands that they cause.
//!
//! `playback` moves through the session, `view` lays the screen out, and `twenty_one` and
//! `wild_west` each fill in their own table.

mod beat;
mod playback;
mod scene;
mod twenty_one;
mod view;
mod wild_west;

use super::*;
use crate::{
    session::{Need, Session},
    text,
    transcript::Refusal,
    tui::{fit::Focus, message::Mode},
};
use beat::Beat;
use playback::{Control, Pace, Playback};
use scene::{Extent, Scene};

pub struct Game {
    playback: Playback,
    /// As it was last sent to be saved.
    pub record: Record,
    roster: Roster,
    focus: Focus,
    log_scroll: Scroll,
    /// The top row of the panel beside the log, once it has been scrolled.
    panel_top: Option<usize>,
}

impl Game {
    pub fn new(session: Session, mode: Mode, speed: Speed) -> Self {
        let record = session.record();
        let mut game = Self {
            playback: Playback::new(session, mode),
            roster: Roster::new(record.settings().players()),
            record,
            focus: Focus::default(),
            log_scroll: Scroll::default(),
            panel_top: None,
        };
        if game.record.can_continue() {
            game.come_back(speed);
        }
        game
    }

    pub fn is_live(&self) -> bool {
        self.playback.control != Control::Replay
    }

    /// A watched game has begun with its first throw, though its record grows by whole rounds.
    pub fn can_continue(&self) -> bool {
        let session = &self.playback.session;
        self.record.can_continue() || (session.move_count() > 0 && session.outcome().is_none())
    }

    /// Keeps a game that plays itself from running off before the player has had a look.
    pub fn come_back(&mut self, speed: Speed) {
        if self.playback.control == Control::Itself && speed != Speed::Instant {
            self.playback.pace = Pace::Paused;
        }
    }

    /// Jumps to the next question.
    pub fn hurry(&mut self, shared: &mut Shared) {
        self.playback.hurry();
        self.save_and_solve(shared);
    }

    pub fn save(&self, shared: &mut Shared) {
        shared.order(Command::Save(self.record.clone()));
        // The result shows tonight's score, with this game in it.
        if self.record.outcome().is_some() {
            shared.folder.forget();
            shared.order(Command::Scan);
        }
    }

    /// Saves the record if it has changed, and asks for the odds of the position on show. Bots and
    /// the clock make moves too, so this follows every event.
    fn save_and_solve(&mut self, shared: &mut Shared) {
        let record = self.playback.session.record();
        if record != self.record {
            self.record = record;
            self.save(shared);
        }
        if self.playback.pace != Pace::Skipping
            && let Some(problem) = self.problem()
        {
            shared.ask_for_odds(problem);
        }
    }

    /// Gives the session an answer or a die. The session rolls at once, and the game is saved
    /// before the playback has shown that die landing.
    fn play(&mut self, action: Action, shared: &mut Shared) {
        let playback = &mut self.playback;
        // While an earlier round is on show, a move must not land unseen in the current one.
        if playback.pace == Pace::Paused && playback.now.beat != Beat::Over {
            shared.notice.tell("nothing was entered: an earlier round was on show");
            playback.pace = Pace::Playing;
            return playback.go_to_latest();
        }
        match (playback.need(), action, playback.session.die_to_put_back()) {
            // The rules judge the letter, and log one that is no answer.
            (Some(Need::Answer), Action::Answer(letter) | Action::Type(letter), _) => {
                playback.session.answer(&text::clean(&letter.to_string()));
            }
            (Some(Need::Die), Action::Die(die), _)
            | (Some(Need::Die), Action::PutBack, Some(die)) => {
                playback.session.enter_die(die);
            }
            (Some(Need::Die), ..) => return shared.notice.tell(Refusal::NotADie),
            (Some(Need::Throw), Action::Throw, _) => {}
            _ => return,
        }
        playback.show_next_move();
    }

    fn take_back(&mut self, shared: &mut Shared) {
        if let Some(taken) = self.playback.session.take_back() {
            shared.notice.tell(format_args!("took back the {}", taken.die));
            self.playback.pace = Pace::Playing;
            self.playback.go_to_latest();
            self.focus = Focus::Log;
        }
    }
}

impl Page for Game {
    /// The keys that work now, the most useful first.
    fn bindings(&self, _shared: &Shared) -> Vec<Binding> {
        let playback = &self.playback;
        let is_over = playback.outcome().is_some();
        let is_wild_west = matches!(playback.session, Session::WildWest(_));
        let takes_turns = matches!(&self.record, Record::WildWest(game) if game.takes_turns());
        let is_watched = playback.control != Control::Players;
        let pause =
            if playback.pace == Pace::Paused { keys::PAUSE.hinted("play") } else { keys::PAUSE };
        let mut bindings = match playback.control {
            Control::Replay if is_over => vec![keys::SAME_TABLE],
            _ if is_over => vec![keys::NEW_GAME, keys::SAME_TABLE],
            Control::Itself if takes_turns => {
                vec![keys::TAKE_TURNS, keys::TO_END, keys::STEP, keys::SPEED]
            }
            Control::Itself | Control::Replay => vec![pause, keys::STEP, keys::SPEED, keys::TO_END],
            Control::Players if is_wild_west && playback.takes_real_dice() => {
                let put_back = playback.session.die_to_put_back().map(|_| keys::PUT_BACK);
                [keys::DIE].into_iter().chain(put_back).collect()
            }
            Control::Players if is_wild_west => {
                vec![keys::THROW, keys::AUTO_PLAY]
            }
            Control::Players if playback.need() == Some(Need::Die) => vec![keys::DIE],
            Control::Players => vec![keys::PASS, keys::ROLL],
        };
        bindings.extend(playback.takes_real_dice().then_some(keys::TAKE_BACK));
        if (is_wild_west && !is_watched) || (is_over && is_watched) {
            bindings.extend([keys::STEP, keys::SPEED.hinted("")]);
        }
        bindings.extend((!is_over).then_some(keys::ODDS));
        bindings.push(if self.is_live() { keys::BACK.hinted("menu") } else { keys::BACK });
        if is_wild_west || is_over {
            bindings.push(if is_wild_west { keys::FOCUS } else { keys::FOCUS.hinted("recap") });
        }
        bindings.extend([keys::SCROLL, keys::PAGE, keys::ENDS]);
        bindings
    }

    fn act(&mut self, action: Action, body: Rect, shared: &mut Shared) {
        let playback = &mut self.playback;
        match action {
            Action::Pause if playback.pace == Pace::Paused => playback.pace = Pace::Playing,
            Action::Pause => playback.pace = Pace::Paused,
            Action::Step(way) => playback.step_round(way),
            // `e` lies beside `r`, so one press must not end a game that people are playing.
            Action::ToEnd if playback.control == Control::Players => {
                playback.hand_to(Control::Itself)
            }
            Action::ToEnd => playback.pace = Pace::Skipping,
            Action::Throw if playback.control == Control::Itself => {
                playback.hand_to(Control::Players)
            }
            Action::Faster => shared.speed = shared.speed.faster(),
            Action::Slower => shared.speed = shared.speed.slower(),
            Action::Odds => shared.hides_odds = !shared.hides_odds,
            Action::Focus => {
                self.focus = if self.focus == Focus::Log { Focus::Panel } else { Focus::Log };
                self.panel_top = None;
            }
            Action::Move(step) => match self.focus {
                Focus::Log => self.log_scroll = self.scrolled_log(step, body, shared),
                Focus::Panel => self.panel_top = Some(self.scrolled_panel(step, body, shared)),
            },
            Action::TakeBack => self.take_back(shared),
            action if playback.control == Control::Players => self.play(action, shared),
            _ => {}
        }
    }

    /// The app calls this after every action too.
    fn advance(&mut self, elapsed: Duration, shared: &mut Shared) {
        self.playback.advance(elapsed, shared.speed);
        self.save_and_solve(shared);
    }

    fn next_tick(&self, speed: Speed) -> Option<Duration> {
        self.playback.next_tick(speed)
    }

    fn draw(&self, frame: &mut Frame, header: Rect, body: Rect, shared: &Shared) {
        let scene = self.scene(shared);
        frame.render_widget(self.header(&*scene, shared), header);
        self.draw_body(frame, body, &*scene, shared);
    }
}
