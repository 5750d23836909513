//! The rules, the keys of the screen underneath, and what this program is.

use clap::ValueEnum;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::session::GameKind;
use crate::session::settings::{HouseRules, Settings};
use crate::tui::Theme;
use crate::tui::keys::{Action, Binding};
use crate::tui::paint::palette::{DIM, GOLD};
use crate::tui::widgets::chrome::{Header, ScreenSize};
use crate::tui::widgets::{Lineup, Panel, Parts, Pose, SeatView, text};

const VERSION: &str = concat!("Saloon ", env!("CARGO_PKG_VERSION"));
const ABOUT: &str = concat!("Copyright (c) 2026 ", env!("CARGO_PKG_AUTHORS"), ". MIT licence.");
const LABEL_WIDTH: usize = 10;
const KEY_COLUMN_WIDTH: u16 = 38;

pub struct Help {
    rules: Vec<HouseRules>,
    bindings: Vec<Binding>,
    top: usize,
}

impl Help {
    pub fn new(rules: Option<HouseRules>, bindings: Vec<Binding>) -> Self {
        let both = || {
            GameKind::value_variants().iter().map(|&kind| Settings::usual(kind).rules()).collect()
        };
        Self { rules: rules.map_or_else(both, |rules| vec![rules]), bindings, top: 0 }
    }

    pub fn header() -> Header {
        Header::new("Help", VERSION)
    }

    pub fn act(&mut self, action: Action, area: Rect) {
        if let Action::Move(step) = action {
            let (panel, lines) = self.page(area);
            self.top = step.scroll(self.top, lines.len(), panel.inner(area).height);
        }
    }

    /// The house's own players look on from above the text, if it leaves them room.
    pub fn draw(&self, frame: &mut Frame, area: Rect, theme: Theme) {
        let (panel, lines) = self.page(area);
        let spare = area.height.saturating_sub(lines.len() as u16 + 2);
        let scenery = if theme.is_painted() && spare >= 7 { spare.min(26) } else { 0 };
        let [wall, page] = area.layout(&Layout::vertical([Length(scenery), Fill(1)]));
        frame.render_widget(Lineup::of(SeatView::bots(Pose::Calm), theme), wall);
        panel.draw_lines(page.middle_columns(84), frame.buffer_mut(), lines, self.top);
    }

    fn page(&self, area: Rect) -> (Panel, Vec<Line<'static>>) {
        let panel = Panel::new("How to play", ScreenSize::of(area));
        let width = panel.inner(area.middle_columns(84)).width;
        let title = |title: &'static str| Line::from(title).fg(GOLD).bold();
        let mut lines = Vec::new();
        for rules in &self.rules {
            lines.push(title(rules.kind().title()));
            lines.extend(text::paragraph(&rules.instructions(), width, 2));
            lines.push(Line::default());
        }
        lines.push(title("Keys"));
        lines.extend(self.key_lines(width));
        lines.push(Line::default());
        lines.extend(text::paragraph(ABOUT, width, 2).into_iter().map(|line| line.fg(DIM)));
        (panel, lines)
    }

    fn key_lines(&self, width: u16) -> Vec<Line<'static>> {
        let rows = self.bindings.len().div_ceil((width / KEY_COLUMN_WIDTH).max(1).into());
        let help_width = usize::from(KEY_COLUMN_WIDTH) - LABEL_WIDTH;
        let entry = |&Binding { label, help, .. }| {
            [format!("{label:LABEL_WIDTH$}").fg(GOLD).bold(), format!("{help:help_width$}").into()]
        };
        (0..rows)
            .map(|row| self.bindings[row..].iter().step_by(rows).flat_map(entry).collect())
            .collect()
    }
}
