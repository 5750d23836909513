//! Somebody at the keyboard of an [`App`] that has a make-believe terminal, clock and disk.

use std::{path::Path, time::Duration};

use crossterm::event::{
    KeyCode::{self, Down, Right},
    KeyEvent,
};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::{Buffer, CellWidth},
    layout::Size,
};

use super::{games::PAINTED, real_store::RealStore};
use crate::{
    launch::Launch,
    people::Merging,
    save::{RenameError, RenameReport, SaveTarget},
    session::{Record, RenameOutcome, Seeds, Session},
    tests::listing,
    tui::{
        app::App,
        errands,
        folder_cache::SavedGames,
        message::{AppEvent, Effect},
        speed::Speed,
    },
};

pub struct Driver {
    pub app: App,
    size: Size,
    /// The last effect that was for the event loop.
    pub exit: Option<Effect>,
    /// A large table's odds are slow to solve without optimisation.
    pub solves_odds: bool,
    /// The answers of the workers that are being held up, oldest first.
    pub late_answers: Option<Vec<AppEvent>>,
    /// The latest state of each game, and where it was to be saved.
    pub saves: Vec<(Option<Record>, SaveTarget)>,
    /// How long ago all of them were played.
    pub since_the_games: Duration,
    pub store: Option<RealStore>,
}

impl Driver {
    pub fn new(launch: Launch, speed: Speed) -> Self {
        let app = App::new(launch, speed, PAINTED, Seeds::new(1));
        let mut driver = Self {
            app,
            size: Size::ZERO,
            exit: None,
            solves_odds: true,
            late_answers: None,
            saves: Vec::new(),
            since_the_games: Duration::ZERO,
            store: None,
        };
        driver.resize(80, 24);
        driver
    }

    pub fn with_real_store() -> Self {
        Self { store: Some(RealStore::start()), ..Self::new(Launch::Menu, Speed::Instant) }
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(AppEvent::Resize(self.size))
    }

    pub fn press(&mut self, key: impl Into<KeyEvent>) -> &mut Self {
        self.send(AppEvent::Key(key.into()))
    }

    pub fn press_times(&mut self, key: KeyCode, times: usize) -> &mut Self {
        (0..times).fold(self, |driver, _| driver.press(key))
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |driver, c| driver.press(KeyCode::Char(c)))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(AppEvent::Paste(text.into()))
    }

    /// Moves down a form to the field with this label.
    #[track_caller]
    pub fn go_to(&mut self, label: &str) -> &mut Self {
        self.press_until(Down, &format!("▶ {label:10}"))
    }

    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.go_to(label).types(text)
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str, option: &str) -> &mut Self {
        self.go_to(label).press_until(Right, &format!("▶ {label:10}◀ {option}"))
    }

    #[track_caller]
    fn press_until(&mut self, key: KeyCode, wanted: &str) -> &mut Self {
        for _ in 0..20 {
            if !self.text().contains(wanted) {
                self.press(key);
            }
        }
        self.sees(wanted)
    }

    /// Wakes the app as often as it asks, up to this many times. Returns the time that passed.
    pub fn tick(&mut self, times: usize) -> Duration {
        let wake = |_| {
            let wait = self.app.next_tick()?;
            self.send(AppEvent::Tick(wait));
            Some(wait)
        };
        (0..times).map_while(wake).sum()
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) -> &mut Self {
        while !self.text().contains(wanted) && !self.tick(1).is_zero() {}
        self.sees(wanted)
    }

    pub fn wait_until_idle(&mut self) -> &mut Self {
        self.tick(1_000_000);
        assert_eq!(self.app.next_tick(), None, "the app never comes to rest");
        self
    }

    #[track_caller]
    pub fn sees(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(wanted), "{wanted:?} is not on the screen:\n{text}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} is on the screen:\n{text}");
        self
    }

    pub fn saved(&self) -> &Record {
        self.saves.last().unwrap().0.as_ref().unwrap()
    }

    pub fn send(&mut self, event: AppEvent) -> &mut Self {
        let effects = self.app.update(event).into_iter();
        let answers: Vec<_> = effects.map(|effect| self.perform(effect)).collect();
        for answer in answers {
            match (answer, &mut self.late_answers) {
                (
                    Some(
                        answer @ (AppEvent::Scanned(..)
                        | AppEvent::Solved(_)
                        | AppEvent::RenameDone(_)),
                    ),
                    Some(late),
                ) => late.push(answer),
                (Some(answer), _) => _ = self.send(answer),
                (None, _) => {}
            }
        }
        match self.store.as_ref().and_then(RealStore::news) {
            Some(news) => self.send(news),
            None => self,
        }
    }

    pub fn hold_up_answers(&mut self) -> &mut Self {
        self.late_answers = Some(Vec::new());
        self
    }

    /// Delivers what was held up, in the worst order.
    pub fn answer_newest_first(&mut self) -> &mut Self {
        self.late_answers.take().into_iter().flatten().rev().fold(self, Self::send)
    }

    fn perform(&mut self, effect: Effect) -> Option<AppEvent> {
        if let Some(store) = &self.store {
            return store.perform(effect);
        }
        let index = |path: &Path| path.file_stem()?.to_str()?.parse::<usize>().ok();
        match effect {
            Effect::Quit | Effect::Interrupt | Effect::Suspend | Effect::Repaint => {
                self.exit = Some(effect)
            }
            Effect::SaveIn(target) => self.saves.push((None, target)),
            Effect::Save(save) => self.saves.last_mut()?.0 = Some(save.record),
            Effect::ReadBack(action) => {
                let saved = self.saves.last().and_then(|(game, _)| game.clone());
                return Some(AppEvent::ReadBack(saved, action));
            }
            Effect::Solve(problem) => {
                return self.solves_odds.then(|| AppEvent::Solved(problem.solve()));
            }
            Effect::Scan(scan) => {
                return Some(AppEvent::Scanned(scan, Ok(self.saved_games()).into()));
            }
            Effect::Recall(kind) => {
                return Some(errands::recall(kind, &self.saved_games().listings, &[]));
            }
            Effect::Open(path, mode) => {
                let session = Session::resume(self.saves[index(&path)?].0.clone()?).unwrap();
                return Some(AppEvent::Opened(Ok((session, SaveTarget::StateFolder)).into(), mode));
            }
            Effect::CountTally(duel) => {
                return Some(AppEvent::TallyCounted(self.saved_games().other_wins(&duel)));
            }
            Effect::Peek(path) => {
                return Some(AppEvent::Peeked(Ok(self.saves[index(&path)?].0.clone()?)));
            }
            Effect::Rename(rename, merging) => {
                let games = self.saves.iter_mut().filter_map(|(game, _)| game.as_mut());
                let games = games.map(|game| (String::new(), rename.apply(game))).collect();
                let report = RenameReport { rename, was_taken: merging == Merging::Allowed, games };
                return Some(AppEvent::RenameDone(match report.count(RenameOutcome::Changed) {
                    0 => Err(RenameError::AlwaysTogether(report.rename)),
                    _ => Ok(report),
                }));
            }
            Effect::Delete(path) => {
                self.saves[index(&path)?].0 = None;
                return Some(AppEvent::Deleted(Ok(()), path));
            }
        }
        None
    }

    pub fn saved_games(&self) -> SavedGames {
        let noon = jiff::civil::date(2026, 7, 4).at(12, 0, 0, 0);
        let now = jiff::tz::TimeZone::system().to_timestamp(noon).unwrap();
        let listings = self.saves.iter().enumerate().rev().filter_map(|(index, (record, _))| {
            // Equal games that were closer in time would be copies.
            let last_played = now + Duration::from_secs(3 * index as u64);
            Some(listing(&format!("{index}.json"), record.clone()?, last_played))
        });
        SavedGames::new(listings.collect(), Vec::new(), now + self.since_the_games)
    }

    pub fn frame(&self) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.size.width, self.size.height)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone()
    }

    pub fn text(&self) -> String {
        let frame = self.frame();
        let row = |y| {
            let mut row = String::new();
            let mut x = 0;
            while let Some(cell) = frame.cell((x, y)) {
                row += cell.symbol();
                x += cell.symbol().cell_width().max(1);
            }
            row.trim_end().to_owned() + "\n"
        };
        (0..self.size.height).map(row).collect()
    }

    /// The whole log, read out of its panel on a screen that is tall enough for it.
    pub fn log(&mut self) -> String {
        let mut text = String::new();
        while !text.contains("Who is player 1?") && !text.contains("How many players?") {
            text = self.resize(180, self.size.height * 2).text();
        }
        let mut rows = text.lines();
        let left = rows.find_map(|row| Some(row.split_once("╭─ Log")?.0.chars().count())).unwrap();
        let rows = rows.map(|row| row.chars().skip(left).collect::<String>());
        let inside = |row: String| {
            let row = row.strip_prefix("│ ")?.trim_end_matches([' ', '│', '┃']);
            // A name in the margin stands apart from its line, and begins with a capital.
            let is_margin =
                |name: &str| name.starts_with(char::is_uppercase) && row != "Player  Lives";
            let line = row
                .rsplit_once("  ")
                .filter(|(_, name)| is_margin(name))
                .map_or(row, |(line, _)| line);
            Some(line.trim_end().to_owned() + "\n")
        };
        rows.map_while(inside).collect::<String>().trim_end().to_owned() + "\n"
    }
}
