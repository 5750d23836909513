//! A game on the screen, of either kind: its keys, and the effects that they cause.
//!
//! `playback` owns the session and runs it, and `twenty_one` and `wild_west` each fill in their own
//! stage. The methods of [`GameScreen`] that need its layout are in `draw`: `view`, `header`,
//! `draw_body`, `scroll` and `problem`.

mod beat;
mod draw;
mod playback;
mod twenty_one;
mod view;
mod wild_west;

use std::time::Duration;

use beat::Beat;
use playback::{Control, PlayState, Playback};
use ratatui::{Frame, layout::Rect};

use super::{
    Screen,
    context::{Caches, Context, Preferences},
};
use crate::{
    session::{Correction, Need, Outcome, Record, Session, Stage},
    text::clean::clean,
    transcript::Refusal,
    tui::{
        action::{Action, Mode},
        binding::Binding,
        fit::Focus,
        keys,
        message::Effect,
        speed::Speed,
        widgets::{character::Roster, log::Scroll},
    },
};

pub struct GameScreen {
    playback: Playback,
    correction: Correction,
    /// In Twenty One, the other games of the match that each seat has won.
    pub other_wins: [u32; 2],
    /// The face and the colour of each seat.
    roster: Roster,
    focus: Focus,
    log_scroll: Scroll,
    /// The top row of the panel beside the log, once it has been scrolled.
    panel_top: Option<usize>,
}

impl GameScreen {
    pub fn new(session: Session, mode: Mode, speed: Speed) -> Self {
        let other_wins = match (&session, mode) {
            (Session::TwentyOne(game), Mode::Replay) => game.record().tally,
            _ => [0, 0],
        };
        let mut game = Self {
            other_wins,
            roster: Roster::new(&session.settings()),
            correction: Correction::of(&session),
            playback: Playback::new(session, mode),
            focus: Focus::default(),
            log_scroll: Scroll::default(),
            panel_top: None,
        };
        if game.session().record().can_continue() {
            game.come_back(speed);
        }
        game
    }

    pub fn session(&self) -> &Session {
        &self.playback.session
    }

    pub fn is_live(&self) -> bool {
        self.playback.control != Control::Replay
    }

    pub fn shows_its_result(&self) -> bool {
        self.playback.outcome().is_some()
    }

    pub fn is_half_corrected(&self) -> bool {
        self.correction.stage(self.session()) == Stage::HalfCorrected
    }

    /// A watched game has begun with its first throw, though its record grows by whole rounds.
    pub fn can_continue(&self) -> bool {
        let session = self.session();
        session.record().can_continue() || (session.move_count() > 0 && session.outcome().is_none())
    }

    /// Keeps a game that plays itself from running off before the player has had a look.
    pub fn come_back(&mut self, speed: Speed) {
        if self.playback.control == Control::Itself && speed != Speed::Instant {
            self.playback.state = PlayState::Paused;
        }
    }

    /// See [`Session::take_names`].
    pub fn take_names(&mut self, saved: &Record) -> Option<String> {
        let words = self.playback.session.take_names(saved)?;
        self.roster = Roster::new(&saved.settings());
        Some(words)
    }

    pub fn save_tally(&mut self, tally: [u32; 2], context: &mut Context) {
        self.other_wins = tally;
        self.playback.session.set_tally(tally);
        self.save(context);
    }

    /// Jumps to the next question.
    pub fn hurry(&mut self, context: &mut Context) {
        self.run_playback(context, Playback::hurry);
    }

    pub fn save(&mut self, context: &mut Context) {
        context.outbox.order(Effect::Save(self.correction.save(&self.playback.session)));
        // The result shows tonight's score, with this game in it. If a correction takes that
        // result away, a scan that is still under way would pass it off as another game's.
        if self.session().outcome().is_some() || self.correction.has_reopened(self.session()) {
            context.caches.folder.outdate();
            context.ask_for_scan();
        }
    }

    /// Gives the session an answer or a die, and saves. The session rolls at once, so the game is
    /// safe before the playback has shown that die landing.
    fn make_move(&mut self, action: Action, context: &mut Context) {
        let playback = &mut self.playback;
        // While an earlier round is on show, a move must not land unseen in the current one.
        if playback.state == PlayState::Paused && playback.now.beat != Beat::Over {
            context.outbox.notice.tell("nothing was entered: an earlier round was on show");
            playback.state = PlayState::Playing;
            return playback.go_to_latest();
        }
        match (playback.need(), action, playback.session.die_to_put_back()) {
            // The rules judge the letter, and log one that is no answer.
            (Some(Need::Answer), Action::Answer(letter) | Action::Type(letter), _) => {
                playback.session.answer(&clean(&letter.to_string()));
            }
            (Some(Need::Die), Action::Die(die), _)
            | (Some(Need::Die), Action::PutBack, Some(die)) => {
                playback.session.enter_die(die);
                if self.correction.has_reopened(&playback.session) {
                    context.outbox.notice.tell(Correction::NOT_OVER);
                }
            }
            (Some(Need::Die), ..) => return context.outbox.notice.tell(Refusal::NotADie),
            (Some(Need::Throw), Action::Throw, _) => {}
            _ => return,
        }
        playback.show_next_move();
        self.save(context);
    }

    fn take_back(&mut self, context: &mut Context) {
        if let Some((_, undone)) = self.playback.session.take_back() {
            context.outbox.notice.tell(format_args!("took back the {undone}"));
            self.playback.state = PlayState::Playing;
            self.playback.go_to_latest();
            self.focus = Focus::Log;
            self.save(context);
        }
    }

    /// The playback makes the moves that need no key, such as a bot's. They are saved here.
    fn run_playback(&mut self, context: &mut Context, run: impl FnOnce(&mut Playback)) {
        let progress = |session: &Session| (session.move_count(), session.outcome());
        let before = progress(self.session());
        run(&mut self.playback);
        if progress(self.session()) != before {
            self.save(context);
        }
    }
}

impl Screen for GameScreen {
    fn bindings(&self, _caches: &Caches) -> Vec<Binding> {
        let playback = &self.playback;
        let is_over = playback.outcome().is_some();
        let is_wild_west = matches!(playback.session, Session::WildWest(_));
        let takes_turns =
            matches!(self.session(), Session::WildWest(game) if game.record().takes_turns());
        let has_questions =
            matches!(self.session(), Session::TwentyOne(game) if game.has_questions_left());
        let is_watched = playback.control != Control::Players;
        let pause = if playback.state == PlayState::Paused {
            keys::PAUSE.hinted("play")
        } else {
            keys::PAUSE
        };
        let mut bindings = match playback.control {
            Control::Replay if is_over => vec![keys::SET_UP_AGAIN],
            _ if is_over => vec![keys::NEW_GAME, keys::SET_UP_AGAIN],
            Control::Itself if takes_turns => {
                vec![keys::TAKE_TURNS_BACK, keys::SKIP_TO_END, keys::STEP, keys::SPEED]
            }
            Control::Itself | Control::Replay => {
                vec![pause, keys::STEP, keys::SPEED, keys::SKIP_TO_END]
            }
            Control::Players if is_wild_west && playback.takes_real_dice() => {
                let put_back = playback.session.die_to_put_back().map(|_| keys::PUT_BACK);
                [keys::DIE].into_iter().chain(put_back).collect()
            }
            // `e` lies beside `r`, so one press must not end a game that people are playing.
            Control::Players if is_wild_west => vec![keys::THROW, keys::AUTO_PLAY],
            Control::Players if playback.need() == Some(Need::Die) => vec![keys::DIE],
            Control::Players if has_questions => vec![keys::PASS, keys::ROLL],
            Control::Players => Vec::from_iter(playback.takes_real_dice().then_some(keys::DIE)),
        };
        bindings.extend((!is_watched && self.session().can_take_back()).then_some(keys::TAKE_BACK));
        if (is_wild_west && !is_watched) || (is_over && is_watched) {
            let has_rounds = self.session().round() > 0;
            bindings.extend([
                if has_rounds { keys::STEP } else { keys::STEP.hinted("") },
                keys::SPEED.hinted(""),
            ]);
        }
        bindings.extend((!is_over).then_some(keys::ODDS));
        bindings.push(if self.is_live() { keys::BACK.hinted("menu") } else { keys::BACK });
        if is_wild_west {
            bindings.push(keys::SWITCH_PANEL);
        } else if playback.outcome().and_then(Outcome::winner).is_some() {
            bindings.push(keys::SWITCH_PANEL.hinted("recap"));
        }
        bindings.extend([keys::SCROLL, keys::PAGE, keys::ENDS]);
        bindings
    }

    fn act(&mut self, action: Action, body: Rect, context: &mut Context) {
        let playback = &mut self.playback;
        let preferences = &mut context.preferences;
        match action {
            action if action.is_a_move() && playback.control != Control::Players => {}
            Action::TakeBack => self.take_back(context),
            action if action.is_a_move() => self.make_move(action, context),
            Action::Pause if playback.state == PlayState::Paused => {
                playback.state = PlayState::Playing
            }
            Action::Pause => playback.state = PlayState::Paused,
            Action::Step(way) => self.run_playback(context, |playback| playback.step_round(way)),
            Action::SkipToEnd => playback.state = PlayState::Skipping,
            Action::AutoPlay => playback.hand_to(Control::Itself),
            Action::TakeTurnsBack => playback.hand_to(Control::Players),
            Action::Faster => preferences.speed = preferences.speed.faster(),
            Action::Slower => preferences.speed = preferences.speed.slower(),
            Action::ToggleOdds => preferences.hides_odds = !preferences.hides_odds,
            Action::SwitchPanel => {
                self.focus = if self.focus == Focus::Log { Focus::Panel } else { Focus::Log };
                self.panel_top = None;
            }
            Action::Cursor(key) => self.scroll(key, body, context),
            _ => {}
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let speed = context.preferences.speed;
        self.run_playback(context, |playback| playback.advance(elapsed, speed));
        if self.playback.state != PlayState::Skipping
            && let Some(problem) = self.problem()
        {
            context.ask_for_odds(problem);
        }
    }

    fn next_tick(&self, speed: Speed) -> Option<Duration> {
        self.playback.next_tick(speed)
    }

    fn draw(
        &self,
        frame: &mut Frame,
        header: Rect,
        body: Rect,
        preferences: Preferences,
        caches: &Caches,
    ) {
        let view = self.view(preferences, caches);
        frame.render_widget(self.header(&*view, preferences.speed, header), header);
        self.draw_body(frame, body, &*view, preferences.theme, &caches.folder);
    }
}
