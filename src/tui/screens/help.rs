//! The rules, the keys of the screen underneath, and what this program is.

use ratatui::{Frame, layout::Rect, style::Stylize, text::Line};

use super::{
    Screen,
    context::{Caches, Context, Preferences},
};
use crate::{
    text::cells::cell_width,
    tui::{
        action::Action,
        binding::Binding,
        fit,
        paint::palette,
        widgets::{chrome::Header, panel::Panel, wrap::wrap},
    },
};

const VERSION: &str = concat!("Saloon ", env!("CARGO_PKG_VERSION"));
const ABOUT: &str = concat!("Copyright (c) 2026 ", env!("CARGO_PKG_AUTHORS"), ". MIT licence.");
const LABEL_WIDTH: usize = 10;
/// Between two columns of keys.
const GAP: usize = 3;

/// A title, and the text under it.
pub type Topic = (&'static str, String);

pub struct HelpScreen {
    pub topics: Vec<Topic>,
    pub bindings: Vec<Binding>,
    pub top: usize,
}

impl HelpScreen {
    fn contents(&self, body: Rect) -> (Panel, Vec<Line<'static>>) {
        let panel = Panel::new("How to play", body);
        let width = panel.inner(fit::text_column(body)).width;
        let title = |title: &'static str| Line::from(title).fg(palette::GOLD).bold();
        let mut lines = Vec::new();
        for (topic, text) in &self.topics {
            lines.push(title(topic));
            lines.extend(wrap(text.trim_end(), width, "  "));
            lines.push(Line::default());
        }
        lines.push(title("Keys"));
        lines.extend(self.key_lines(width));
        lines.push(Line::default());
        lines.extend(wrap(ABOUT, width, "  ").into_iter().map(|line| line.fg(palette::DIM)));
        (panel, lines)
    }

    fn key_lines(&self, width: u16) -> Vec<Line<'static>> {
        let help_width =
            self.bindings.iter().map(|key| cell_width(key.help)).max().unwrap_or(0) + GAP;
        let columns = (usize::from(width) + GAP) / (LABEL_WIDTH + help_width);
        let rows = self.bindings.len().div_ceil(columns.max(1));
        let entry = |&Binding { label, help, .. }| {
            [
                format!("{label:LABEL_WIDTH$}").fg(palette::GOLD).bold(),
                format!("{help:help_width$}").into(),
            ]
        };
        (0..rows)
            .map(|row| self.bindings[row..].iter().step_by(rows).flat_map(entry).collect())
            .collect()
    }
}

impl Screen for HelpScreen {
    fn act(&mut self, action: Action, body: Rect, _context: &mut Context) {
        if let Action::Cursor(key) = action {
            let (panel, lines) = self.contents(body);
            self.top = key.scroll(self.top, lines.len(), panel.inner(body).height);
        }
    }

    fn draw(
        &self,
        frame: &mut Frame,
        header: Rect,
        body: Rect,
        _preferences: Preferences,
        _caches: &Caches,
    ) {
        frame.render_widget(Header::new("Help", VERSION), header);
        let (panel, lines) = self.contents(body);
        panel.draw_lines(fit::text_column(body), frame.buffer_mut(), lines, self.top);
    }
}
