//! The list of saved games.

use jiff::{Timestamp, tz::TimeZone};
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Row, Table};

use super::{Request, SavedGames};
use crate::launch::Mode;
use crate::save::Listing;
use crate::text::{clean, counted};
use crate::tui::effects::Effect;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::theme::{ACCENT, DANGER, MUTED};
use crate::tui::widgets::panel::{Panel, draw_centred, take_top};
use crate::tui::widgets::{chrome::Heading, text};

/// From this width on there is room for a box, the year and the name of the game.
const WIDE: u16 = 76;

pub struct PastGames {
    selected: usize,
    is_confirming: bool,
    zone: TimeZone,
}

impl PastGames {
    pub fn new() -> Self {
        Self { selected: 0, is_confirming: false, zone: TimeZone::system() }
    }

    fn selected<'a>(&self, saved: &'a SavedGames) -> Option<(usize, &'a Listing)> {
        let listings = saved.listings();
        let index = self.selected.min(listings.len().checked_sub(1)?);
        Some((index, &listings[index]))
    }

    /// The panel for the list, and the area for the details below it.
    fn layout(mut body: Rect) -> (Panel, Rect) {
        let height = body.height - 2;
        let list = take_top(&mut body, height);
        (
            if body.width >= WIDE { Panel::boxed(list) } else { Panel::ruled(list) },
            body.inner(Margin::new(1, 0)),
        )
    }

    /// The texts of a row: date, game, players and result.
    fn cells(&self, listing: &Listing, is_wide: bool) -> [String; 4] {
        let time = Timestamp::try_from(listing.last_played).map(|time| self.zone.to_datetime(time));
        let format = if is_wide { "%Y-%m-%d %H:%M" } else { "%b %d" };
        let date = time.map(|time| time.strftime(format).to_string()).unwrap_or_default();
        match &listing.game {
            Ok(game) => {
                [date, game.kind.title().to_owned(), game.players.clone(), game.result.clone()]
            }
            Err(_) => {
                let file = listing.path.file_name().unwrap_or_default().to_string_lossy();
                [date, String::new(), clean(&file), "✗ bad file".to_owned()]
            }
        }
    }

    fn draw_list(&self, buf: &mut Buffer, panel: Panel, listings: &[Listing], selected: usize) {
        let inner = panel.draw(buf, "Newest first", None);
        let (date, game) = if panel.is_boxed() { (17, 18) } else { (6, 0) };
        let rest = inner.width - date - game - 5;
        let widths = [1, date, game, rest / 2, rest - rest / 2];
        let (last_top, page) = (panel.last_top(listings.len()), panel.rows());
        let top = (selected / page * page).min(last_top);
        let rows = listings.iter().enumerate().skip(top).take(page).map(|(index, listing)| {
            let mark = if index == selected { "▶" } else { "" };
            let cells = [mark.to_owned()].into_iter().chain(self.cells(listing, panel.is_boxed()));
            let style = match &listing.game {
                _ if index == selected => ACCENT.bold().reversed(),
                Ok(game) if game.is_over => Style::new(),
                Ok(_) => Style::new().bold(),
                Err(_) => DANGER,
            };
            Row::new(cells.zip(widths).map(|(cell, width)| text::shorten(&cell, width.into())))
                .style(style)
        });
        Widget::render(Table::new(rows, widths), inner, buf);
        panel.draw_scrollbar(buf, top, last_top);
    }

    fn details(&self, listing: &Listing, width: u16) -> Vec<Line<'static>> {
        let line =
            |text: &str, style| Line::styled(text::shorten(&clean(text), width.into()), style);
        match &listing.game {
            _ if self.is_confirming => vec![line("Delete this game for good?", DANGER.bold())],
            Ok(game) => vec![
                line(&format!("{}: {}", game.kind.title(), game.result), Style::new()),
                line(&listing.path.to_string_lossy(), MUTED),
            ],
            Err(fault) => {
                text::paragraph(&format!("Saloon cannot open this file: {fault}"), width, 0, DANGER)
            }
        }
    }

    pub fn bindings(&self, saved: &SavedGames) -> Vec<Binding> {
        let Some((_, listing)) = self.selected(saved) else { return vec![keys::BACK] };
        if self.is_confirming {
            return vec![keys::CONFIRM, keys::CANCEL];
        }
        let (open, replay) = match listing.is_unfinished() {
            true => (keys::OPEN.hinted("resume"), keys::REPLAY),
            false => (keys::OPEN.hinted("replay"), keys::REPLAY.hinted("")),
        };
        vec![open, keys::DELETE, replay, keys::CHOOSE, keys::BACK, keys::PAGE, keys::ENDS]
    }

    pub fn act(&mut self, action: Action, area: Rect, saved: &SavedGames) -> Option<Request> {
        let is_confirming = std::mem::take(&mut self.is_confirming);
        if action == Action::Back && !is_confirming {
            return Some(Request::Menu);
        }
        let (index, listing) = self.selected(saved)?;
        let path = listing.path.clone();
        match action {
            Action::Select if is_confirming => return Some(Request::Effect(Effect::Delete(path))),
            Action::Select if listing.is_unfinished() => {
                return Some(Request::Effect(Effect::Open(path, Mode::Live)));
            }
            Action::Select | Action::Replay => {
                return Some(Request::Effect(Effect::Open(path, Mode::Replay)));
            }
            Action::Delete => self.is_confirming = true,
            Action::Move(step) => {
                let page = Self::layout(area).0.rows();
                self.selected = step.from(index, saved.listings().len() - 1, page);
            }
            _ => {}
        }
        None
    }

    pub fn heading(&self, saved: &SavedGames) -> Heading {
        let count = counted(saved.listings().len(), "game", "games");
        Heading {
            title: "Past games",
            facts: self.selected(saved).map(|_| count.into()).into_iter().collect(),
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, saved: &SavedGames) {
        let buf = frame.buffer_mut();
        let Some((selected, listing)) = self.selected(saved) else {
            let message = match saved {
                SavedGames::Read(_) => "No games yet.\nEach one is saved as you play it.",
                SavedGames::Unread | SavedGames::Reading => "Looking for games…",
            };
            return draw_centred(buf, area, message.lines().map(Line::from).collect());
        };
        let (panel, details) = Self::layout(area);
        self.draw_list(buf, panel, saved.listings(), selected);
        Paragraph::new(self.details(listing, details.width)).render(details, buf);
    }
}
