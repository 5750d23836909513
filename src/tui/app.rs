//! The whole full-screen program as a value. It does no I/O and reads no clock.
//!
//! The app leads from screen to screen. Any other action is for the screen on show.

use std::{collections::HashMap, mem, time::Duration};

use crossterm::event::KeyEvent;
use ratatui::{
    Frame,
    layout::{Rect, Size},
    style::Style,
};

use super::{
    Speed,
    action::{Action, Mode},
    binding::{Binding, action_of, layout_advice},
    fit,
    folder_cache::RenameStage,
    keys,
    message::{AppEvent, Effect},
    paint::{Theme, palette},
    screens::{
        CurrentScreen, Screen,
        context::{Context, Preferences},
        game::GameScreen,
        help::HelpScreen,
        menu::MenuScreen,
        past_games::PastGamesScreen,
        setup::SetupScreen,
    },
    widgets::chrome::{Aside, Footer, draw_half_corrected},
};
use crate::{
    launch::Launch,
    save::{Listing, News, OpenError, RenameError, RenameReport, SaveTarget},
    session::{Correction, GameKind, Record, Seeds, Session, Settings},
    shell,
    text::left_out::LeftOut,
};

pub struct App {
    screen: CurrentScreen,
    /// Covers the screen and stops its clock.
    help: Option<HelpScreen>,
    /// The forms that were left, with what was typed in them.
    left_forms: HashMap<GameKind, Box<SetupScreen>>,
    /// The game that was left for the menu, as it was left.
    left_game: Option<Box<GameScreen>>,
    /// The list that was left for a replay, with its cursor.
    left_list: Option<PastGamesScreen>,
    context: Context,
    size: Size,
    seeds: Seeds,
}

impl App {
    /// Its first effects come with the first update, which must tell it its size.
    pub fn new(launch: Launch, speed: Speed, theme: Theme, seeds: Seeds) -> Self {
        let preferences = Preferences { theme, speed, hides_odds: false };
        let mut app = Self {
            screen: CurrentScreen::Menu(MenuScreen::new(None)),
            help: None,
            left_forms: HashMap::new(),
            left_game: None,
            left_list: None,
            context: Context { preferences, ..Context::default() },
            size: Size::ZERO,
            seeds,
        };
        match launch {
            Launch::Menu => app.go_to_menu(),
            Launch::Setup(settings, dice, target) => {
                app.set_up(SetupScreen::new(settings, dice).saving_in(target))
            }
            Launch::Start(settings, dice, target) => {
                let session = Session::begin(settings.into_record(dice, &mut app.seeds));
                app.tell_of_namesakes(&session);
                app.play(session, target);
            }
            Launch::Resume(session, target) => {
                app.tell_of_namesakes(&session);
                app.play(session, target);
            }
            Launch::Replay(session) => {
                app.replay(session);
                // Its result shows its points.
                app.context.ask_for_scan();
            }
        }
        app
    }

    /// Says what a list of names has left out, until the next key.
    pub fn tell_of(&mut self, left_out: LeftOut) {
        self.context.outbox.notice.left_out = left_out;
    }

    /// Returns the effects that the event has caused, in order.
    pub fn update(&mut self, event: AppEvent) -> Vec<Effect> {
        // After any event, whatever it has made due happens at once.
        let mut elapsed = Duration::ZERO;
        match event {
            AppEvent::Tick(time) => elapsed = time,
            AppEvent::Key(key) => self.press(key),
            AppEvent::Paste(text) => self.paste(&text),
            AppEvent::Resize(size) => self.size = size,
            // Another program may have changed anything in the folder.
            AppEvent::Repainted | AppEvent::FromStore(News::Renamed) => self.context.ask_for_scan(),
            AppEvent::FromStore(warning) => self.context.outbox.notice.warn(warning),
            AppEvent::RenameDone(report) => self.finish_rename(report),
            AppEvent::Peeked(Ok(game)) => self.set_up(SetupScreen::after(&game).for_a_latecomer()),
            AppEvent::Peeked(Err(error)) => self.refuse_file(error),
            AppEvent::Scanned(scan, games) => {
                self.context.caches.folder.learn(scan, *games);
                self.context.outbox.order(Effect::ReadBack(None));
            }
            AppEvent::ReadBack(saved, action) => {
                self.follow_the_file(saved);
                action.into_iter().for_each(|action| self.continue_or_play_again(action));
            }
            AppEvent::TallyCounted(tally) => {
                if let CurrentScreen::Game(game) = &mut self.screen {
                    game.save_tally(tally, &mut self.context);
                }
            }
            AppEvent::Solved(solution) => self.context.caches.odds.learn(solution),
            AppEvent::Recalled(_, Some(last)) => self.set_up(SetupScreen::after(&last)),
            AppEvent::Recalled(kind, None) => {
                self.set_up(SetupScreen::new(Settings::usual(kind), None))
            }
            AppEvent::Opened(opened, mode) => match *opened {
                Ok((session, target)) if mode == Mode::Live => self.play(session, target),
                Ok((session, _)) => self.replay(session),
                Err(error) => self.refuse_file(error),
            },
            AppEvent::Deleted(Ok(()), _) => self.context.ask_for_scan(),
            AppEvent::Deleted(Err(error), path) => {
                let path = shell::shown(&path);
                let cause = shell::cause(&error);
                self.context.outbox.notice.warn(format_args!("cannot delete {path}: {cause}"));
            }
        }
        self.context.outbox.notice.advance(elapsed);
        if self.is_in_view() {
            self.screen.get_mut().advance(elapsed, &mut self.context);
        }
        mem::take(&mut self.context.outbox.effects)
    }

    /// How long until something moves. `None` means that only an event can change anything.
    pub fn next_tick(&self) -> Option<Duration> {
        self.screen.get().next_tick(self.context.preferences.speed).filter(|_| self.is_in_view())
    }

    pub fn draw(&self, frame: &mut Frame) {
        let area = frame.area();
        frame.buffer_mut().set_style(area, Style::new().fg(palette::PAPER).bg(palette::NIGHT));
        if fit::is_playable(area.as_size()) {
            let [mut header, body, footer] = fit::header_body_footer(area);
            if matches!(&self.screen, CurrentScreen::Game(game) if game.is_half_corrected()) {
                header = draw_half_corrected(header, frame.buffer_mut());
            }
            self.in_front().draw(
                frame,
                header,
                body,
                self.context.preferences,
                &self.context.caches,
            );
            frame.render_widget(Footer(self.bindings()), footer);
            frame.render_widget(&self.context.outbox.notice, Rect { width: header.width, ..area });
        } else {
            let message = format!(
                "Saloon needs {}.\nThis is {}.\nNothing is lost.",
                fit::SMALLEST,
                area.as_size()
            );
            frame.render_widget(Aside(&message), area);
        }
        self.context.preferences.theme.apply(frame.buffer_mut());
    }

    /// The game that was played last, for the shell to hear how it ended.
    pub fn last_game(&self) -> Option<&Session> {
        match &self.screen {
            CurrentScreen::Game(game) if game.is_live() => Some(game.session()),
            _ => self.left_game.as_ref().map(|game| game.session()),
        }
    }

    pub fn is_renaming(&self) -> bool {
        self.context.caches.folder.rename == RenameStage::Writing
    }

    #[cfg(test)]
    pub fn set_theme(&mut self, theme: Theme) {
        self.context.preferences.theme = theme;
    }

    fn press(&mut self, key: KeyEvent) {
        let is_a_move = action_of(&self.bindings(), key).is_some_and(Action::is_a_move);
        // A key is never lost: the game jumps to its next question, and the key answers that.
        if is_a_move
            && self.is_in_view()
            && let CurrentScreen::Game(game) = &mut self.screen
        {
            game.hurry(&mut self.context);
        }
        // Hurrying changes the bindings, so look again.
        let action = action_of(&self.bindings(), key);
        let is_unused = match action {
            Some(Action::Type(_)) => !self.is_typing(),
            _ => action.is_none(),
        };
        let advice = layout_advice(&self.bindings(), key).filter(|_| is_unused);
        if let Some(action) = action
            && (fit::is_playable(self.size) || action.is_for_the_terminal())
        {
            self.context.outbox.notice.dismiss();
            self.act(action);
        }
        advice.into_iter().for_each(|advice| self.context.outbox.notice.tell(advice));
    }

    /// Does what works on every screen, and passes the rest on.
    fn act(&mut self, action: Action) {
        let [_, body, _] = fit::header_body_footer(self.size.into());
        match (action, &mut self.help) {
            (Action::Quit, _) => self.context.outbox.order(Effect::Quit),
            (Action::Interrupt, _) => self.context.outbox.order(Effect::Interrupt),
            (Action::Suspend, _) => self.context.outbox.order(Effect::Suspend),
            (Action::Repaint, _) => self.context.outbox.order(Effect::Repaint),
            (Action::Help | Action::Back, Some(_)) => self.help = None,
            (Action::Help, None) => {
                self.help = Some(HelpScreen {
                    topics: self.screen.topics(),
                    bindings: self.bindings(),
                    top: 0,
                })
            }
            (action, Some(help)) => help.act(action, body, &mut self.context),
            (action, None) => self.navigate(action, body),
        }
    }

    /// What leads to another screen. The rest is for this one.
    fn navigate(&mut self, action: Action, body: Rect) {
        match (action, &mut self.screen) {
            (Action::Select, &mut CurrentScreen::Menu(MenuScreen { selected, .. })) => {
                self.navigate(selected, body)
            }
            (Action::Back, CurrentScreen::Game(game)) if !game.is_live() => {
                let list = self.left_list.take().unwrap_or_default();
                self.go_to(CurrentScreen::PastGames(list));
            }
            (Action::Back, _) => self.go_to_menu(),
            (Action::PastGames, _) => self.go_to(CurrentScreen::PastGames(Default::default())),
            (Action::Standings, _) => self.go_to(CurrentScreen::Standings(Default::default())),
            (Action::Continue, _)
            | (Action::SetUpAgain | Action::NewGame, CurrentScreen::Game(_)) => {
                self.context.outbox.order(Effect::ReadBack(Some(action)))
            }
            (Action::SetUp(kind), _) => match self.left_forms.remove(&kind) {
                Some(form) => self.set_up(*form),
                None => self.context.outbox.order(Effect::Recall(kind)),
            },
            (Action::Start, CurrentScreen::Setup(setup)) => {
                if let Some((record, target)) = setup.start(&mut self.seeds) {
                    let left_out = setup.left_out_at_start();
                    self.tell_of(left_out);
                    self.left_forms.remove(&record.kind());
                    self.play(Session::begin(record), target);
                }
            }
            (action, screen) => screen.get_mut().act(action, body, &mut self.context),
        }
    }

    /// A paste is text for a field, and never a run of keys.
    fn paste(&mut self, text: &str) {
        if self.is_typing() {
            self.screen.get_mut().paste(text);
        } else {
            self.context.outbox.notice.tell("pasted text goes only into text fields");
        }
    }

    fn refuse_file(&mut self, error: OpenError) {
        self.context.outbox.notice.warn(&error);
        self.context.caches.folder.mark_bad(error);
    }

    fn finish_rename(&mut self, report: Result<RenameReport, RenameError>) {
        let notice = &mut self.context.outbox.notice;
        match (report, &mut self.screen) {
            (Ok(report), screen) => {
                let on_show =
                    if let CurrentScreen::Setup(form) = screen { Some(form) } else { None };
                let forms = self.left_forms.values_mut().chain(on_show);
                forms.for_each(|form| form.rename(&report.rename));
                notice.tell(report);
            }
            (Err(RenameError::WouldMerge(rename)), CurrentScreen::Standings(standings)) => {
                notice.tell(RenameError::WouldMerge(rename.clone()));
                standings.ask_to_merge(rename);
            }
            (Err(error), _) => notice.warn(error),
        }
        self.context.caches.folder.rename = RenameStage::Written;
        self.context.ask_for_scan();
    }

    /// The live game takes the names in its file, and the score of its match from the last scan.
    /// One that was left is given up if its file has gone another way.
    fn follow_the_file(&mut self, saved: Option<Record>) {
        let is_as_left = |game: &GameScreen| {
            saved.as_ref().is_some_and(|saved| game.session().record().is_the_same_game_as(saved))
        };
        self.left_game.take_if(|game| !is_as_left(game));
        let live_game = match &mut self.screen {
            CurrentScreen::Game(game) if game.is_live() => Some(game),
            _ => self.left_game.as_mut(),
        };
        if let Some((game, saved)) = live_game.zip(saved) {
            if let (Record::TwentyOne(_), Some(games)) =
                (&saved, self.context.caches.folder.games())
            {
                game.other_wins = games.other_wins(&saved);
            }
            let new_names = game.take_names(&saved);
            // Elsewhere, the notice may be the report of that rename.
            if let (Some(words), CurrentScreen::Game(_)) = (new_names, &self.screen) {
                self.context.outbox.notice.tell(words);
            }
        }
        let left_game = self.game_to_come_back_to();
        if let CurrentScreen::Menu(menu) = &mut self.screen {
            menu.left_game = left_game;
        }
    }

    /// Continues a game from the menu, or leaves a result for a rematch or a setup. Each needs the
    /// names in the live game's file, so the key waits for [`Effect::ReadBack`] to fetch those.
    fn continue_or_play_again(&mut self, action: Action) {
        let CurrentScreen::Game(game) = &self.screen else { return self.continue_game() };
        let record = game.session().record();
        if action == Action::NewGame {
            let session = record.rematch(&mut self.seeds);
            self.play(session, SaveTarget::StateFolder);
        } else {
            self.set_up(SetupScreen::after(&record).for_a_latecomer());
        }
    }

    fn set_up(&mut self, setup: SetupScreen) {
        self.put_screen_aside();
        self.go_to(CurrentScreen::Setup(setup.into()));
    }

    /// The setup would have given this warning.
    fn tell_of_namesakes(&mut self, session: &Session) {
        self.context.outbox.notice.tell(session.settings().namesakes().unwrap_or_default());
    }

    fn play(&mut self, session: Session, target: SaveTarget) {
        let is_new = !matches!(target, SaveTarget::OwnFile { .. });
        let mut game = GameScreen::new(session, Mode::Live, self.context.preferences.speed);
        self.context.outbox.order(Effect::SaveIn(target));
        game.save(&mut self.context);
        self.screen = CurrentScreen::Game(game.into());
        self.left_game = None;
        match self.last_game() {
            Some(duel @ Session::TwentyOne(_)) if is_new => {
                self.context.outbox.order(Effect::CountTally(duel.record().into()))
            }
            _ => self.recount_match(),
        }
    }

    /// Opening a duel writes nothing, so its score can wait for a scan.
    fn recount_match(&mut self) {
        if let Some(Session::TwentyOne(_)) = self.last_game() {
            self.context.ask_for_scan();
        }
    }

    fn replay(&mut self, session: Session) {
        let replay = GameScreen::new(session, Mode::Replay, self.context.preferences.speed);
        let left = mem::replace(&mut self.screen, CurrentScreen::Game(replay.into()));
        if let CurrentScreen::PastGames(list) = left {
            self.left_list = Some(list);
        }
    }

    fn go_to_menu(&mut self) {
        self.put_screen_aside();
        self.go_to(CurrentScreen::Menu(MenuScreen::new(self.game_to_come_back_to())));
    }

    fn game_to_come_back_to(&self) -> Option<Record> {
        Some(self.left_game.as_ref().filter(|game| game.can_continue())?.session().record())
    }

    /// Shows a screen that tells of the state folder. What was read before stays on show until the
    /// folder has been read again.
    fn go_to(&mut self, screen: CurrentScreen) {
        self.screen = screen;
        self.context.ask_for_scan();
    }

    fn continue_game(&mut self) {
        let saved = Listing::to_continue(self.context.caches.folder.listings()).next();
        if let Some(mut game) = self.left_game.take_if(|game| game.can_continue()) {
            game.come_back(self.context.preferences.speed);
            self.screen = CurrentScreen::Game(game);
            self.recount_match();
        } else if let Some((listing, _)) = saved {
            self.context.outbox.order(Effect::Open(listing.path.clone(), Mode::Live));
        }
    }

    /// Keeps a live game or a form with changes, to come back to.
    fn put_screen_aside(&mut self) {
        match mem::replace(&mut self.screen, CurrentScreen::Menu(MenuScreen::new(None))) {
            CurrentScreen::Setup(setup) if setup.is_worth_keeping => {
                self.left_forms.insert(setup.settings.kind(), setup);
            }
            CurrentScreen::Game(game) if game.is_live() => {
                if let Some(form) = self.left_forms.get_mut(&game.session().kind()) {
                    form.follow(&game.session().record());
                }
                if game.is_half_corrected() {
                    self.context.outbox.notice.warn(Correction::GIVEN_UP);
                } else {
                    self.left_game = Some(game);
                }
                self.context.caches.folder.outdate();
            }
            _ => {}
        }
    }

    /// The help, or else the screen.
    fn in_front(&self) -> &dyn Screen {
        self.help.as_ref().map_or(self.screen.get(), |help| help)
    }

    pub fn is_typing(&self) -> bool {
        self.is_in_view() && self.screen.get().is_typing()
    }

    /// A game that cannot be seen does not move on.
    fn is_in_view(&self) -> bool {
        self.help.is_none() && fit::is_playable(self.size)
    }

    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.in_front().bindings(&self.context.caches);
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
