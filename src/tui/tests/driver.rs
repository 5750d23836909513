//! Somebody at the keyboard of an [`App`] that has a make-believe terminal, clock and disk.

use std::{path::Path, time::SystemTime};

use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::{Buffer, CellWidth},
    layout::Size,
};

use super::*;
use crate::{
    save::Listing,
    session::{Seeds, Session},
    tui::{app::App, message::SavedGames},
};

pub struct Driver {
    pub app: App,
    size: Size,
    /// The last command that was for the event loop.
    pub exit: Option<Command>,
    /// A large table's odds are slow to solve without optimisation.
    pub solves_odds: bool,
    /// The latest state of each game, and where it was to be saved.
    pub saves: Vec<(Option<Record>, SaveTarget)>,
}

impl Driver {
    pub fn new(launch: Launch, speed: Speed) -> Self {
        let app = App::new(launch, speed, PAINTED, Seeds::new(1));
        let mut driver =
            Self { app, size: Size::ZERO, exit: None, solves_odds: true, saves: Vec::new() };
        driver.resize(80, 24);
        driver
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(Event::Resize(self.size))
    }

    pub fn press(&mut self, key: impl Into<KeyEvent>) -> &mut Self {
        self.send(Event::Key(key.into()))
    }

    pub fn press_times(&mut self, key: KeyCode, times: usize) -> &mut Self {
        (0..times).fold(self, |driver, _| driver.press(key))
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |driver, c| driver.press(KeyCode::Char(c)))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()))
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
            self.send(Event::Tick(wait));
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

    pub fn send(&mut self, event: Event) -> &mut Self {
        for command in self.app.update(event) {
            if let Some(answer) = self.perform(command) {
                self.send(answer);
            }
        }
        self
    }

    fn perform(&mut self, command: Command) -> Option<Event> {
        let index = |path: &Path| path.file_stem()?.to_str()?.parse::<usize>().ok();
        match command {
            Command::Quit | Command::Interrupt | Command::Suspend | Command::Repaint => {
                self.exit = Some(command)
            }
            Command::SaveIn(target) => self.saves.push((None, target)),
            Command::Save(record) => self.saves.last_mut()?.0 = Some(record),
            Command::Solve(problem) => {
                return self.solves_odds.then(|| Event::Solved(problem.solve()));
            }
            Command::Scan => return Some(Event::Scanned(Ok(self.saved_games()))),
            Command::Recall(kind) => {
                let mut games = self.saves.iter().filter_map(|(game, _)| game.clone());
                return Some(Event::Recalled(
                    kind,
                    games.rfind(|game| game.settings().kind() == kind),
                ));
            }
            Command::Open(path, mode) => {
                let session = Session::resume(self.saves[index(&path)?].0.clone()?).unwrap();
                return Some(Event::Opened(Ok((session, SaveTarget::StateFolder)).into(), mode));
            }
            Command::Delete(path) => {
                self.saves[index(&path)?].0 = None;
                let was_current = index(&path)? + 1 == self.saves.len();
                return Some(Event::Deleted(Ok(was_current), path));
            }
        }
        None
    }

    fn saved_games(&self) -> SavedGames {
        let noon = jiff::civil::date(2026, 7, 4).at(12, 0, 0, 0);
        let now: SystemTime =
            jiff::tz::TimeZone::system().to_timestamp(noon).unwrap().try_into().unwrap();
        let listings = self.saves.iter().enumerate().rev().filter_map(|(index, (record, _))| {
            let game = Ok(record.clone()?);
            Some(Listing { path: format!("{index}.json").into(), last_played: now, game })
        });
        SavedGames::new(listings.collect(), now)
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
            Some(row.strip_prefix("│ ")?.trim_end_matches([' ', '│', '┃']).to_owned() + "\n")
        };
        rows.map_while(inside).collect::<String>().trim_end().to_owned() + "\n"
    }
}
