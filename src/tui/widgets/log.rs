//! The scrolling log. It formats only the lines in view, so its length costs nothing.

use super::{Panel, text};
use crate::tui::keys::Move;
use crate::tui::prelude::*;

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

impl Scroll {
    pub fn is_following(self) -> bool {
        self.0.is_none()
    }
}

pub struct Log<'a> {
    pub panel: Panel,
    pub length: usize,
    /// Gives the text and the style of any line below `length`.
    pub line: &'a dyn Fn(usize) -> (String, Style),
    pub scroll: Scroll,
}

impl Log<'_> {
    /// The reader's place after a move. The log is in `now`, and grows to `reading` once it is
    /// scrolled. Moving down from the last page follows again.
    pub fn scrolled(&self, step: Move, now: Rect, reading: Rect) -> Scroll {
        if self.wrapped(now).last_top() == Row::default()
            && self.scroll.is_following()
            && step != Move::Top
        {
            return self.scroll;
        }
        let rows = self.wrapped(reading);
        let (top, last_top) = (rows.top(self.scroll), rows.last_top());
        let page = rows.page.saturating_sub(1).max(1);
        Scroll(match step {
            Move::Up => Some(rows.above(top, 1)),
            Move::PageUp => Some(rows.above(top, page)),
            Move::Top => Some(Row::default()),
            Move::Down => Some(rows.below(top, 1)).filter(|&top| top < last_top),
            Move::PageDown => Some(rows.below(top, page)).filter(|&top| top < last_top),
            Move::Bottom => None,
        })
    }

    fn wrapped(&self, area: Rect) -> Wrapped<'_> {
        let inner = self.panel.inner(area);
        Wrapped {
            length: self.length,
            line: self.line,
            width: inner.width.into(),
            page: inner.height.into(),
        }
    }
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let log = self.wrapped(area);
        let (top, last_top) = (log.top(self.scroll), log.last_top());
        let note = if self.scroll.is_following() { "" } else { "↓ End follows" };
        let panel = Panel { note: note.into(), ..self.panel };
        panel.render(area, buf);
        let rows = (top.line..self.length).flat_map(|line| log.rows(line)).skip(top.part);
        Paragraph::new(rows.take(log.page).collect::<Vec<_>>()).render(panel.inner(area), buf);
        panel.draw_scrollbar(area, buf, top.line, last_top.line + log.page);
    }
}

/// The log as rows of one width.
struct Wrapped<'a> {
    length: usize,
    line: &'a dyn Fn(usize) -> (String, Style),
    width: usize,
    page: usize,
}

impl Wrapped<'_> {
    fn rows(&self, index: usize) -> Vec<Line<'static>> {
        let (line, style) = (self.line)(index);
        let rows = text::wrap(&line, self.width, WRAP_INDENT);
        rows.into_iter().map(|row| Line::styled(row, style)).collect()
    }

    /// The reader's place may be gone, after a resize or a step back.
    fn top(&self, scroll: Scroll) -> Row {
        let last_top = self.last_top();
        match scroll.0 {
            Some(row) if row < last_top => {
                Row { part: row.part.min(self.rows(row.line).len() - 1), ..row }
            }
            _ => last_top,
        }
    }

    fn last_top(&self) -> Row {
        self.above(Row { line: self.length, part: 0 }, self.page)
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
