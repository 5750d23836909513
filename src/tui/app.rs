//! The whole full-screen program as a value. It does no I/O and reads no clock.
//!
//! The app leads from screen to screen. Any other action is for the screen on show.

use std::{collections::HashMap, mem, time::Duration};

use crossterm::event::KeyEvent;

use super::{
    Speed,
    keys::{self, Action, Binding},
    message::{Command, Event, Mode},
    prelude::*,
    screens::{Game, Help, Menu, Page, Screen, Setup, Shared},
};
use crate::{
    launch::Launch,
    save::SaveTarget,
    session::{GameKind, Outcome, Seeds, Session, Settings},
    shell,
};

pub struct App {
    screen: Screen,
    /// Covers the screen and stops its clock.
    help: Option<Help>,
    /// The forms that were left, with what was typed in them.
    left_forms: HashMap<GameKind, Box<Setup>>,
    shared: Shared,
    size: Size,
    seeds: Seeds,
}

impl App {
    /// Its first commands come with the first update, which must tell it its size.
    pub fn new(launch: Launch, speed: Speed, theme: Theme, seeds: Seeds) -> Self {
        let mut app = Self {
            screen: Screen::Menu(Menu::new()),
            help: None,
            left_forms: HashMap::new(),
            shared: Shared { theme, speed, ..Shared::default() },
            size: Size::ZERO,
            seeds,
        };
        match launch {
            Launch::Menu => app.go_to_menu(),
            Launch::Setup(settings, dice, target) => {
                app.set_up(Setup::new(settings, dice).saving_in(target))
            }
            Launch::Play(session, target) => {
                app.shared.notice.tell(session.record().settings().namesakes().unwrap_or_default());
                app.play(session, target);
            }
            Launch::Replay(session) => app.replay(session),
        }
        app
    }

    /// Returns the commands that the event has caused, in order.
    pub fn update(&mut self, event: Event) -> Vec<Command> {
        // After any event, whatever it has made due happens at once.
        let mut elapsed = Duration::ZERO;
        match event {
            Event::Tick(time) => elapsed = time,
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.size = size,
            Event::Warned(warning) => self.shared.notice.warn(warning),
            Event::Scanned(games) => self.shared.folder.learn(games),
            Event::Solved(solution) => self.shared.odds.learn(solution),
            Event::Recalled(_, Some(last)) => self.set_up(Setup::after(&last)),
            Event::Recalled(kind, None) => self.set_up(Setup::new(Settings::usual(kind), None)),
            Event::Opened(opened, mode) => match *opened {
                Ok((session, target)) if mode == Mode::Live => self.play(session, target),
                Ok((session, _)) => self.replay(session),
                Err(error) => {
                    self.shared.notice.warn(&error);
                    self.shared.folder.mark_bad(error);
                }
            },
            Event::Deleted(Ok(was_current), path) => {
                self.shared.left_game.take_if(|_| was_current);
                self.shared.folder.remove(&path);
                self.shared.order(Command::Scan);
            }
            Event::Deleted(Err(error), path) => {
                let path = shell::shown(&path);
                let cause = shell::cause(&error);
                self.shared.notice.warn(format_args!("cannot delete {path}: {cause}"));
            }
        }
        self.shared.notice.advance(elapsed);
        if self.is_in_view() {
            self.screen.page_mut().advance(elapsed, &mut self.shared);
        }
        mem::take(&mut self.shared.commands)
    }

    /// How long until something moves. `None` means that only an event can change anything.
    pub fn next_tick(&self) -> Option<Duration> {
        self.screen.page().next_tick(self.shared.speed).filter(|_| self.is_in_view())
    }

    pub fn draw(&self, frame: &mut Frame) {
        let area = frame.area();
        frame.buffer_mut().set_style(area, Style::new().fg(PAPER).bg(NIGHT));
        if fit::is_playable(area.as_size()) {
            let [header, body, footer] = fit::header_body_footer(area);
            self.page().draw(frame, header, body, &self.shared);
            frame.render_widget(Footer(self.bindings()), footer);
            frame.render_widget(&self.shared.notice, area);
        } else {
            let message = format!(
                "Saloon needs {}.\nThis is {}.\nNothing is lost.",
                fit::SMALLEST,
                area.as_size()
            );
            frame.render_widget(Aside(&message), area);
        }
        self.shared.theme.apply(frame.buffer_mut());
    }

    pub fn ran_out_of_dice(&self) -> bool {
        let game = match &self.screen {
            Screen::Game(game) if game.is_live() => Some(game),
            _ => self.shared.left_game.as_ref(),
        };
        game.is_some_and(|game| game.record.outcome() == Some(Outcome::OutOfDice))
    }

    #[cfg(test)]
    pub fn set_theme(&mut self, theme: Theme) {
        self.shared.theme = theme;
    }

    fn press(&mut self, key: KeyEvent) {
        let is_a_move = keys::action(&self.bindings(), key).is_some_and(Action::is_a_move);
        // A key is never lost: the game jumps to its next question, and the key answers that.
        if is_a_move
            && self.is_in_view()
            && let Screen::Game(game) = &mut self.screen
        {
            game.hurry(&mut self.shared);
        }
        // Hurrying changes the bindings, so look again.
        let Some(action) = keys::action(&self.bindings(), key) else { return };
        if fit::is_playable(self.size) || action.is_for_the_terminal() {
            self.shared.notice.dismiss();
            self.act(action);
        }
        if matches!(action, Action::Type(c) if c.is_alphabetic() && !c.is_ascii())
            && !self.is_typing()
        {
            self.shared.notice.tell("the keys are Latin letters: switch your keyboard's layout");
        }
    }

    /// What works on every screen.
    fn act(&mut self, action: Action) {
        let [_, body, _] = fit::header_body_footer(self.size.into());
        match (action, &mut self.help) {
            (Action::Quit, _) => self.shared.order(Command::Quit),
            (Action::Interrupt, _) => self.shared.order(Command::Interrupt),
            (Action::Suspend, _) => self.shared.order(Command::Suspend),
            (Action::Repaint, _) => self.shared.order(Command::Repaint),
            (Action::Help | Action::Back, Some(_)) => self.help = None,
            (Action::Help, None) => {
                self.help =
                    Some(Help { topics: self.screen.topics(), bindings: self.bindings(), top: 0 })
            }
            (action, Some(help)) => help.act(action, body, &mut self.shared),
            (action, None) => self.navigate(action, body),
        }
    }

    /// What leads to another screen. The rest is for this one.
    fn navigate(&mut self, action: Action, body: Rect) {
        match (action, &mut self.screen) {
            (Action::Select, &mut Screen::Menu(Menu { selected, .. })) => {
                self.navigate(selected, body)
            }
            (Action::Back, Screen::Game(game)) if !game.is_live() => {
                self.navigate(Action::PastGames, body)
            }
            (Action::Back, _) => self.go_to_menu(),
            (Action::PastGames, _) => self.go_to_list(Screen::PastGames(Default::default())),
            (Action::Standings, _) => self.go_to_list(Screen::Standings(Default::default())),
            (Action::Continue, _) => self.continue_game(),
            (Action::SetUp(kind), _) => match self.left_forms.remove(&kind) {
                Some(setup) => self.set_up(*setup),
                None => self.shared.order(Command::Recall(kind)),
            },
            (Action::SameTable, screen) => {
                if let Some(game) = screen.game(&self.shared) {
                    let setup = Setup::after(game).for_a_latecomer();
                    self.set_up(setup);
                }
            }
            (Action::Start, Screen::Setup(setup)) => {
                if let Some((record, target)) = setup.start(&mut self.seeds) {
                    self.left_forms.remove(&record.settings().kind());
                    self.play(Session::begin(record), target);
                }
            }
            (Action::NewGame, Screen::Game(game)) => {
                let session = game.record.rematch(&mut self.seeds);
                self.play(session, SaveTarget::StateFolder);
            }
            (action, screen) => screen.page_mut().act(action, body, &mut self.shared),
        }
    }

    /// A paste is text for a field, and never a run of keys.
    fn paste(&mut self, text: &str) {
        if self.is_typing()
            && let Screen::Setup(setup) = &mut self.screen
        {
            setup.paste(text);
        } else {
            self.shared.notice.tell("pasted text goes only into text fields");
        }
    }

    fn set_up(&mut self, setup: Setup) {
        self.put_screen_aside();
        self.screen = Screen::Setup(setup.into());
    }

    fn play(&mut self, session: Session, target: SaveTarget) {
        let game = Game::new(session, Mode::Live, self.shared.speed);
        self.shared.order(Command::SaveIn(target));
        game.save(&mut self.shared);
        self.screen = Screen::Game(game.into());
        self.shared.left_game = None;
    }

    fn replay(&mut self, session: Session) {
        self.screen = Screen::Game(Game::new(session, Mode::Replay, self.shared.speed).into());
    }

    fn go_to_menu(&mut self) {
        self.put_screen_aside();
        self.go_to_list(Screen::Menu(Menu::after_leaving(&self.shared)));
    }

    /// Shows a screen that tells of the state folder.
    fn go_to_list(&mut self, screen: Screen) {
        self.screen = screen;
        if self.shared.folder.games().is_none() {
            self.shared.order(Command::Scan);
        }
    }

    fn continue_game(&mut self) {
        if let Some(file) = self.shared.unfinished().and_then(|game| game.file) {
            self.shared.order(Command::Open(file.clone(), Mode::Live));
        } else if let Some(mut game) = self.shared.left_game.take() {
            game.come_back(self.shared.speed);
            self.screen = Screen::Game(game);
        }
    }

    /// Keeps a live game or a form with changes, to come back to.
    fn put_screen_aside(&mut self) {
        match mem::replace(&mut self.screen, Screen::Menu(Menu::new())) {
            Screen::Setup(setup) if setup.is_worth_keeping => {
                self.left_forms.insert(setup.settings.kind(), setup);
            }
            Screen::Game(game) if game.is_live() => {
                self.shared.left_game = Some(game);
                self.shared.folder.forget();
            }
            _ => {}
        }
    }

    fn page(&self) -> &dyn Page {
        self.help.as_ref().map_or(self.screen.page(), |help| help)
    }

    fn is_typing(&self) -> bool {
        self.is_in_view() && matches!(&self.screen, Screen::Setup(setup) if setup.is_typing())
    }

    /// A game that cannot be seen does not move on.
    fn is_in_view(&self) -> bool {
        self.help.is_none() && fit::is_playable(self.size)
    }

    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.page().bindings(&self.shared);
        if self.is_typing() {
            bindings.push(keys::HELP_IN_FIELD);
        } else {
            bindings.extend([keys::HELP, keys::QUIT]);
        }
        bindings.push(keys::INTERRUPT);
        bindings.extend(cfg!(unix).then_some(keys::SUSPEND));
        bindings.push(keys::REPAINT);
        bindings
    }
}
