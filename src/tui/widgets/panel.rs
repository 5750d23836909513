//! A titled box around something that scrolls.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::Line,
    widgets::{
        Block, BorderType, Borders, Padding, Paragraph, Scrollbar, ScrollbarOrientation,
        ScrollbarState, StatefulWidget, Table, Widget,
    },
};

use super::chrome::Aside;
use crate::{
    text::words::sentence,
    tui::{fit, paint::palette},
};

pub struct Panel {
    pub title: String,
    /// At the right end of an edge.
    pub note: String,
    /// Whether the keys go to it.
    pub has_focus: bool,
    /// A small screen can spare only the top edge.
    pub is_compact: bool,
}

impl Panel {
    /// For a screen that has this `body` between its header and its footer.
    pub fn new(title: impl Into<String>, body: Rect) -> Self {
        Self {
            title: title.into(),
            note: String::new(),
            has_focus: false,
            is_compact: fit::is_compact(body),
        }
    }

    pub fn inner(&self, area: Rect) -> Rect {
        self.block().inner(area)
    }

    pub fn mark(&self) -> &'static str {
        if self.has_focus { "▶ " } else { "" }
    }

    /// Shows how far content of `length` rows is scrolled, if it does not all fit.
    pub fn draw_scrollbar(&self, area: Rect, buf: &mut Buffer, top: usize, length: usize) {
        let inner = self.inner(area);
        let page = usize::from(inner.height);
        if length > page && !inner.is_empty() {
            let mut state =
                ScrollbarState::new(length - page + 1).position(top).viewport_content_length(page);
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .thumb_symbol("┃")
                .thumb_style(palette::DIM);
            let bar = bar.begin_symbol(None).end_symbol(None).track_symbol(None);
            bar.render(Rect { y: inner.y, height: inner.height, ..area }, buf, &mut state);
        }
    }

    /// Draws the panel with these lines in it, scrolled as near to `top` as they go.
    pub fn draw_lines(&self, area: Rect, buf: &mut Buffer, lines: Vec<Line>, top: usize) {
        let inner = self.inner(area);
        let length = lines.len();
        let top = top.min(length.saturating_sub(inner.height.into()));
        self.render(area, buf);
        Paragraph::new(lines).scroll((top as u16, 0)).render(inner, buf);
        self.draw_scrollbar(area, buf, top, length);
    }

    /// Draws the panel with a table of this `width` in it. The headings take the place of the top
    /// edge and the title, so they cost no row.
    pub fn draw_table(&self, area: Rect, buf: &mut Buffer, table: Table, width: u16) {
        let inner = self.inner(area);
        let place = Rect { y: area.y, height: inner.height + 1, ..inner };
        self.render(area, buf);
        // A note in the same edge is covered whole, or not at all.
        let is_on_the_note =
            self.is_compact && usize::from(width) + self.note.len() >= place.width.into();
        let width = if is_on_the_note { place.width } else { width };
        let gap = " ".repeat((width.min(place.width) + 2).into());
        buf.set_string(place.x - 1, place.y, gap, Style::new());
        Widget::render(table, place, buf);
    }

    /// Draws the panel with a message in place of its content.
    pub fn draw_message(&self, area: Rect, buf: &mut Buffer, message: &str) {
        self.render(area, buf);
        Aside(&sentence(message)).render(self.inner(area), buf);
    }

    fn block(&self) -> Block<'static> {
        let borders = if self.is_compact { Borders::TOP } else { Borders::ALL };
        Block::new()
            .borders(borders)
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
    }
}

impl Widget for &Panel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut block = self.block().border_style(palette::WOOD);
        if !self.title.is_empty() {
            block = block.title(vec![
                "─".into(),
                format!(" {}{} ", self.mark(), self.title).fg(palette::GOLD).bold(),
            ]);
        }
        if !self.note.is_empty() {
            let note = Line::from(format!(" {} ", self.note).fg(palette::DIM)).right_aligned();
            block = if self.is_compact { block.title(note) } else { block.title_bottom(note) };
        }
        block.render(area, buf);
    }
}
