//! The scrolling log. It formats only the lines in view, so its length costs nothing.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::{panel::Panel, text};
use crate::transcript;
use crate::tui::keys::Move;
use crate::tui::theme::ACCENT;

const WRAP_INDENT: usize = 2;

/// A row on the screen: a line of the log, and one of the rows that it wraps to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    line: usize,
    part: usize,
}

/// The reader's place: the top row, or `None` while they follow the newest lines.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll(Option<Row>);

/// A log in its panel. `line` gives any line below `length`.
pub struct Log<F> {
    pub panel: Panel,
    pub length: usize,
    pub line: F,
}

impl<F: Fn(usize) -> (transcript::Line, Style)> Log<F> {
    pub fn scrolled(&self, scroll: Scroll, step: Move) -> Scroll {
        let (last_top, page) = (self.last_top(), self.panel.rows().saturating_sub(1).max(1));
        let top = self.top(scroll, last_top);
        let top = match step {
            Move::Up => self.above(top, 1),
            Move::Down => self.below(top, 1),
            Move::PageUp => self.above(top, page),
            Move::PageDown => self.below(top, page),
            Move::Top => Row::default(),
            Move::Bottom => last_top,
        };
        Scroll(Some(top).filter(|&top| top < last_top))
    }

    pub fn draw(&self, buf: &mut Buffer, scroll: Scroll) {
        let last_top = self.last_top();
        let top = self.top(scroll, last_top);
        let note = (top < last_top).then(|| Line::styled(" ↓ End follows ", ACCENT));
        let inner = self.panel.draw(buf, "Log", note);
        let rows = (top.line..self.length).flat_map(|line| self.rows(line)).skip(top.part);
        Paragraph::new(rows.take(self.panel.rows()).collect::<Vec<_>>()).render(inner, buf);
        self.panel.draw_scrollbar(buf, top.line, last_top.line);
    }

    fn rows(&self, index: usize) -> Vec<Line<'static>> {
        let (line, style) = (self.line)(index);
        let rows = text::wrap(&line.to_string(), self.panel.inner().width.into(), WRAP_INDENT);
        rows.into_iter().map(|row| Line::styled(row, style)).collect()
    }

    /// The reader's place may be gone, after a resize or a step back.
    fn top(&self, scroll: Scroll, last_top: Row) -> Row {
        match scroll.0 {
            Some(Row { line, part }) if Row { line, part } < last_top => {
                Row { line, part: part.min(self.rows(line).len() - 1) }
            }
            _ => last_top,
        }
    }

    fn last_top(&self) -> Row {
        self.above(Row { line: self.length, part: 0 }, self.panel.rows())
    }

    fn above(&self, mut row: Row, mut count: usize) -> Row {
        while count > row.part && row.line > 0 {
            count -= row.part;
            row = Row { line: row.line - 1, part: self.rows(row.line - 1).len() };
        }
        Row { part: row.part.saturating_sub(count), ..row }
    }

    fn below(&self, mut row: Row, count: usize) -> Row {
        row.part += count;
        while row.line < self.length
            && let Some(part) = row.part.checked_sub(self.rows(row.line).len())
        {
            row = Row { line: row.line + 1, part };
        }
        row
    }
}
