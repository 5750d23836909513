//! Tests of the full screen: keys in, frames out.

mod behaviour;
mod looks;
mod robustness;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::{Terminal, backend::TestBackend, layout::Rect};

use super::app::{App, Event};
use super::effects::{Effect, Reply};
use super::{Speed, Theme};
use crate::launch::Launch;
use crate::save::{Listing, SaveTarget, Summary};
use crate::session::dice_source::{DiceSource, Seeds};
use crate::session::{Record, twenty_one, wild_west};
use crate::tests::{duel, listed, table};

const FULL: Theme = Theme { colour: true, ascii: false };
const SAMPLE_KEYS: &str = "PRRRRRRPRRRxxRPR";

fn sample() -> twenty_one::Record {
    duel(None, listed(&[6, 1, 3, 4, 3, 1, 6, 2, 4, 4, 4]))
}

fn play_duel(record: twenty_one::Record) -> Launch {
    Launch::Play(Record::TwentyOne(record), SaveTarget::StateFolder)
}

fn play_table(record: wild_west::Record) -> Launch {
    Launch::Play(Record::WildWest(record), SaveTarget::StateFolder)
}

fn seeded_table(players: usize) -> Launch {
    play_table(table(players, DiceSource::Seed(77)))
}

/// An [`App`] with a make-believe terminal, clock and disk.
pub struct Driver {
    app: App,
    area: Rect,
    exit: Option<Effect>,
    /// The latest state of each game that was saved.
    pub saves: Vec<Option<Record>>,
}

impl Driver {
    pub fn new(launch: Launch, speed: Speed) -> Self {
        Self::themed(launch, speed, FULL)
    }

    fn themed(launch: Launch, speed: Speed, theme: Theme) -> Self {
        let (app, effects) = App::new(launch, speed, theme, Seeds::new(1));
        let mut driver = Self { app, area: Rect::ZERO, exit: None, saves: Vec::new() };
        driver.run(effects);
        driver.resize(80, 24);
        driver
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.area = Rect::new(0, 0, width, height);
        self.send(Event::Resize(self.area.as_size()));
    }

    fn press(&mut self, key: impl Into<KeyEvent>) {
        self.send(Event::Key(key.into()));
    }

    /// Presses a key for each character. `◀▶▲▼` are the arrows.
    pub fn type_text(&mut self, text: &str) {
        for c in text.chars() {
            self.press(match c {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x08' => KeyCode::Backspace,
                '\x1b' => KeyCode::Esc,
                '◀' => KeyCode::Left,
                '▶' => KeyCode::Right,
                '▲' => KeyCode::Up,
                '▼' => KeyCode::Down,
                c => KeyCode::Char(c),
            });
        }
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

    pub fn wait_until_idle(&mut self) {
        self.tick(1_000_000);
        assert_eq!(self.app.next_tick(), None, "the app never comes to rest");
    }

    pub fn saved(&self) -> &Record {
        self.saves.last().unwrap().as_ref().unwrap()
    }

    fn send(&mut self, event: Event) {
        let effects = self.app.update(event);
        self.run(effects);
    }

    fn run(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            let index = |path: &std::path::Path| {
                path.file_stem().unwrap().to_str().unwrap().parse::<usize>().unwrap()
            };
            match effect {
                Effect::Quit | Effect::Interrupt | Effect::Suspend | Effect::Repaint => {
                    self.exit = Some(effect)
                }
                Effect::SaveIn(_) => self.saves.push(None),
                Effect::Save(record) => *self.saves.last_mut().unwrap() = Some(record),
                Effect::Solve(problem) => self.send(Event::Reply(Reply::Solved(problem.solve()))),
                Effect::List => self.send(Event::Reply(Reply::Listed(Ok(
                    crate::tui::effects::SavedGames::new(self.listings(), std::time::UNIX_EPOCH),
                )))),
                Effect::Recall(kind) => self.send(Event::Reply(Reply::Recalled(kind, None))),
                Effect::Open(path, mode) => {
                    let record = self.saves[index(&path)].clone().unwrap();
                    self.send(Event::Reply(Reply::Opened(
                        Ok((record, SaveTarget::StateFolder)),
                        mode,
                    )));
                }
                Effect::Delete(path) => {
                    self.saves[index(&path)] = None;
                    let was_current = index(&path) + 1 == self.saves.len();
                    self.send(Event::Reply(Reply::Deleted { path, was_current }));
                }
            }
        }
    }

    fn listings(&self) -> Vec<Listing> {
        let noon = jiff::civil::date(2026, 7, 4).at(12, 0, 0, 0);
        let last_played =
            jiff::tz::TimeZone::system().to_timestamp(noon).unwrap().try_into().unwrap();
        let listing = |(index, record): (usize, &Option<Record>)| {
            let game = Ok(Summary::of(record.as_ref()?));
            Some(Listing { path: format!("{index}.json").into(), last_played, game })
        };
        self.saves.iter().enumerate().rev().filter_map(listing).collect()
    }

    fn frame(&self) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.area.width, self.area.height)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone()
    }

    pub fn text(&self) -> String {
        let frame = self.frame();
        let row = |y| {
            let (mut row, mut x) = (String::new(), 0);
            while let Some(cell) = frame.cell((x, y)) {
                row += cell.symbol();
                x += cell.symbol().cell_width().max(1);
            }
            row.trim_end().to_owned() + "\n"
        };
        (0..self.area.height).map(row).collect()
    }

    /// The whole log, read off a screen that is tall enough for it.
    pub fn log(&mut self) -> String {
        let mut text = String::new();
        while !text.contains("Who is player 1?") && !text.contains("How many players?") {
            self.resize(168, self.area.height * 2);
            text = self.text();
        }
        let rows = text.lines().skip(2).take(usize::from(self.area.height) - 4);
        let rows = rows.map(|row| row.chars().skip(114).take(52).collect::<String>());
        let log: String = rows.map(|row| row.trim_end().to_owned() + "\n").collect();
        log.trim_end().to_owned() + "\n"
    }

    #[track_caller]
    fn assert_shows(&self, wanted: &str) {
        let text = self.text();
        assert!(text.contains(wanted), "{wanted:?} is not on the screen:\n{text}");
    }

    #[track_caller]
    fn assert_hides(&self, unwanted: &str) {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} is on the screen:\n{text}");
    }
}
