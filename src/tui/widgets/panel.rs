//! The boxes that things stand in, and their scrollbars.

use ratatui::prelude::*;
use ratatui::widgets::{
    Block, BorderType, Borders, Padding, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState,
};

use crate::tui::theme::{ACCENT, MUTED};

/// A place for something: a box, or only a rule above it where room is short.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub area: Rect,
    is_boxed: bool,
    has_focus: bool,
}

impl Panel {
    pub fn boxed(area: Rect) -> Self {
        Self { area, is_boxed: true, has_focus: false }
    }

    pub fn ruled(area: Rect) -> Self {
        Self { area, is_boxed: false, has_focus: false }
    }

    /// Marks the panel as the one that the scrolling keys move.
    pub fn focused(self, has_focus: bool) -> Self {
        Self { has_focus, ..self }
    }

    pub fn is_boxed(self) -> bool {
        self.is_boxed
    }

    pub fn inner(self) -> Rect {
        self.block().inner(self.area)
    }

    /// Draws the frame with a title and perhaps a note, and returns the area inside it.
    pub fn draw(self, buf: &mut Buffer, title: &str, note: Option<Line>) -> Rect {
        let title = match self.has_focus {
            true => Span::styled(format!(" ▶ {title} "), ACCENT.bold()),
            false => Span::styled(format!(" {title} "), Style::reset().bold()),
        };
        let block =
            self.block().border_style(if self.has_focus { ACCENT } else { MUTED }).title(title);
        let block = match note.map(Line::right_aligned) {
            Some(note) if self.is_boxed => block.title_bottom(note),
            Some(note) => block.title(note),
            None => block,
        };
        block.render(self.area, buf);
        self.inner()
    }

    /// Draws lines from `top` on, or the last of them if `top` is past the end.
    pub fn draw_lines(self, buf: &mut Buffer, title: &str, mut lines: Vec<Line>, top: usize) {
        let (count, top) = (lines.len(), top.min(self.last_top(lines.len())));
        let inner = self.draw(buf, title, None);
        Paragraph::new(lines.split_off(top)).render(inner, buf);
        self.draw_scrollbar(buf, top, self.last_top(count));
    }

    /// The furthest that this many rows can be scrolled.
    pub fn last_top(self, rows: usize) -> usize {
        rows.saturating_sub(self.rows())
    }

    pub fn rows(self) -> usize {
        self.inner().height.into()
    }

    pub fn draw_scrollbar(self, buf: &mut Buffer, top: usize, last_top: usize) {
        let inner = self.inner();
        if last_top == 0 || inner.is_empty() {
            return;
        }
        let mut state =
            ScrollbarState::new(last_top + 1).position(top).viewport_content_length(self.rows());
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_symbol("┃")
            .thumb_style(Style::reset().bold())
            .render(Rect { y: inner.y, height: inner.height, ..self.area }, buf, &mut state);
    }

    fn block(self) -> Block<'static> {
        let borders = if self.is_boxed { Borders::ALL } else { Borders::TOP };
        Block::new()
            .borders(borders)
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
    }
}

/// An area of this size in the middle of another, or as much of it as fits.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Takes this many rows off the top of an area, or all that it has.
pub fn take_top(area: &mut Rect, height: u16) -> Rect {
    let top = Rect { height: height.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Takes this many columns off the left of an area, or all that it has.
pub fn take_left(area: &mut Rect, width: u16) -> Rect {
    let left = Rect { width: width.min(area.width), ..*area };
    (area.x, area.width) = (left.right(), area.width - left.width);
    left
}

/// Draws lines in the middle of an area.
pub fn draw_centred(buf: &mut Buffer, area: Rect, lines: Vec<Line>) {
    let area = centred(area, area.width, lines.len() as u16);
    Paragraph::new(lines).centered().render(area, buf);
}
