//! A titled box around something that scrolls.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Borders, Padding, Paragraph};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::tui::paint::palette::{DIM, GOLD, NIGHT, PAPER, WOOD};

#[derive(Clone, Default)]
pub struct Panel {
    title: String,
    /// At the right end of the top edge.
    note: String,
    has_focus: bool,
    is_small: bool,
}

impl Panel {
    pub fn new(title: impl Into<String>, size: super::chrome::ScreenSize) -> Self {
        Self {
            title: title.into(),
            is_small: size == super::chrome::ScreenSize::Small,
            ..Self::default()
        }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Marks it as the one that the keys go to.
    pub fn focused(self, has_focus: bool) -> Self {
        Self { has_focus, ..self }
    }

    pub fn inner(&self, area: Rect) -> Rect {
        self.frame().inner(area)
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
                .thumb_style(DIM);
            let bar = bar.begin_symbol(None).end_symbol(None).track_symbol(None);
            bar.render(Rect { y: inner.y, height: inner.height, ..area }, buf, &mut state);
        }
    }

    /// Draws the panel with these lines in it, scrolled as near to `top` as they go.
    pub fn draw_lines(&self, area: Rect, buf: &mut Buffer, lines: Vec<Line>, top: usize) {
        let (inner, length) = (self.inner(area), lines.len());
        let top = top.min(length.saturating_sub(inner.height.into()));
        self.render(area, buf);
        Paragraph::new(lines.into_iter().skip(top).collect::<Vec<_>>()).render(inner, buf);
        self.draw_scrollbar(area, buf, top, length);
    }

    /// A small screen can spare only the top edge.
    fn frame(&self) -> Block<'static> {
        let borders = if self.is_small { Borders::TOP } else { Borders::ALL };
        Block::new()
            .borders(borders)
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
    }
}

impl Widget for &Panel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mark = if self.has_focus { "▶ " } else { "" };
        let title = Line::from(vec!["─".into(), format!(" {mark}{} ", self.title).fg(GOLD).bold()]);
        let note = Line::from(vec![format!(" {} ", self.note).fg(DIM), "─".into()]);
        let mut block = self.frame().border_style(WOOD).fg(PAPER).bg(NIGHT);
        if !self.note.is_empty() && title.width() + note.width() + 2 <= area.width.into() {
            block = block.title(note.right_aligned());
        }
        ratatui::widgets::Clear.render(area, buf);
        block.title(title).render(area, buf);
    }
}
