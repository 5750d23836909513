//! The scrolling log. It formats only the lines in view, so its length costs nothing.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{panel::Panel, wrap::wrap};
use crate::{
    text::cells::{cell_width, shorten_among},
    tui::action::CursorKey,
};

/// The names in the margin end at this column, or at the edge of a narrower panel.
const MARGIN_END: usize = 50;
const MARGIN_GAP: usize = 2;
/// Less of a name than this is not worth showing.
const SHORTEST_NAME: usize = 4;

pub struct StyledLine {
    pub text: String,
    pub style: Style,
    /// Whom it is about. That is left out before the line would wrap.
    pub margin: Option<Span<'static>>,
}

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
    pub area: Rect,
    pub length: usize,
    /// Those that may stand in the margin.
    pub names: &'a [String],
    /// Gives any line below `length`.
    pub line: Box<dyn Fn(usize) -> StyledLine + 'a>,
}

impl Log<'_> {
    pub fn draw(mut self, buf: &mut Buffer, scroll: Scroll) {
        if !scroll.is_following() {
            self.panel.note = "↓ End follows".into();
        }
        let top = self.top(scroll);
        let rows = (top.line..self.length).flat_map(|line| self.rows(line)).skip(top.part);
        self.panel.render(self.area, buf);
        Text::from_iter(rows.take(self.page())).render(self.panel.inner(self.area), buf);
        self.panel.draw_scrollbar(self.area, buf, top.line, self.last_top().line + self.page());
    }

    pub fn is_all_in_view(&self) -> bool {
        self.last_top() == Row::default()
    }

    /// The reader's place after a move. Moving down from the last page follows again.
    pub fn scrolled(&self, scroll: Scroll, key: CursorKey) -> Scroll {
        let top = self.top(scroll);
        let last_top = self.last_top();
        let page = self.page().saturating_sub(1).max(1);
        Scroll(match key {
            CursorKey::Up => Some(self.above(top, 1)),
            CursorKey::PageUp => Some(self.above(top, page)),
            CursorKey::Top => Some(Row::default()),
            CursorKey::Down => Some(self.below(top, 1)).filter(|&top| top < last_top),
            CursorKey::PageDown => Some(self.below(top, page)).filter(|&top| top < last_top),
            CursorKey::Bottom => None,
        })
    }

    fn page(&self) -> usize {
        self.panel.inner(self.area).height.into()
    }

    fn rows(&self, index: usize) -> Vec<Line<'static>> {
        let StyledLine { text, style, margin } = (self.line)(index);
        let width = self.panel.inner(self.area).width;
        let mut rows: Vec<Line> =
            wrap(&text, width, "  ").into_iter().map(|row| row.style(style)).collect();
        if let ([row], Some(Span { content, style })) = (&mut rows[..], margin) {
            let room = usize::from(width).saturating_sub(row.width() + MARGIN_GAP);
            if room >= cell_width(&content).min(SHORTEST_NAME) {
                let name = shorten_among(&content, self.names, room);
                let gap =
                    MARGIN_END.min(width.into()).saturating_sub(row.width() + cell_width(&name));
                row.extend([" ".repeat(gap.max(MARGIN_GAP)).into(), Span::styled(name, style)]);
            }
        }
        rows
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
        self.above(Row { line: self.length, part: 0 }, self.page())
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
