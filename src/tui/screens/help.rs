//! The rules, the keys of the screen underneath, and what this program is.

use ratatui::prelude::*;

use crate::session::GameKind;
use crate::session::settings::{HouseRules, Settings};
use crate::text::Named;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::theme::ACCENT;
use crate::tui::widgets::panel::{Panel, centred};
use crate::tui::widgets::{chrome::Heading, text};

const ABOUT: &str = concat!(
    env!("CARGO_PKG_DESCRIPTION"),
    "\nCopyright (c) 2026 ",
    env!("CARGO_PKG_AUTHORS"),
    ". MIT licence."
);
const LABEL_WIDTH: usize = 10;
const KEY_COLUMN_WIDTH: u16 = 38;

pub struct Help {
    houses: Vec<HouseRules>,
    bindings: Vec<Binding>,
    top: usize,
}

impl Help {
    pub fn new(house: Option<HouseRules>, bindings: Vec<Binding>) -> Self {
        let every_game =
            || GameKind::ALL.iter().map(|&kind| Settings::usual(kind).rules()).collect();
        Self { houses: house.map_or_else(every_game, |house| vec![house]), bindings, top: 0 }
    }

    /// The text, and a panel that is as tall as it needs.
    fn page(&self, body: Rect) -> (Panel, Vec<Line<'static>>) {
        let panel = |area| if body.width >= 60 { Panel::boxed(area) } else { Panel::ruled(area) };
        let area = centred(body, 84, body.height);
        let lines = self.lines(panel(area).inner().width);
        (panel(centred(area, area.width, lines.len() as u16 + 2)), lines)
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let title = |title: &'static str| Line::styled(title, ACCENT.bold());
        let mut lines = Vec::new();
        for house in &self.houses {
            lines.push(title(house.kind().title()));
            lines.extend(text::paragraph(&house.instructions(), width, 2, Style::new()));
            lines.push(Line::default());
        }
        lines.push(title("Keys"));
        lines.extend(self.key_lines(width));
        lines.extend([Line::default(), title(concat!("Saloon ", env!("CARGO_PKG_VERSION")))]);
        lines.extend(text::paragraph(ABOUT, width, 2, Style::new()));
        lines
    }

    fn key_lines(&self, width: u16) -> Vec<Line<'static>> {
        let rows = self.bindings.len().div_ceil((width / KEY_COLUMN_WIDTH).max(1).into());
        let help_width = usize::from(KEY_COLUMN_WIDTH) - LABEL_WIDTH;
        let entry = |&Binding { label, help, .. }| {
            [format!("{label:LABEL_WIDTH$}").bold(), Span::raw(format!("{help:help_width$}"))]
        };
        (0..rows)
            .map(|row| self.bindings[row..].iter().step_by(rows).flat_map(entry).collect())
            .collect()
    }

    pub fn bindings() -> Vec<Binding> {
        [keys::BACK].into_iter().chain(keys::SCROLLING).collect()
    }

    pub fn act(&mut self, action: Action, area: Rect) {
        if let Action::Move(step) = action {
            let (panel, lines) = self.page(area);
            self.top = step.from(self.top, panel.last_top(lines.len()), panel.rows());
        }
    }

    pub fn heading(&self) -> Heading {
        Heading { title: "Help", facts: vec![concat!("Saloon ", env!("CARGO_PKG_VERSION")).into()] }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let (panel, lines) = self.page(area);
        panel.draw_lines(frame.buffer_mut(), "How to play", lines, self.top);
    }
}
