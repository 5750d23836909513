//! A box to type in.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
    style::Stylize,
    text::Line,
    widgets::{Paragraph, Widget},
};
use tui_input::Input;

use crate::{
    text::cells::{drawable, shorten},
    tui::paint::palette,
};

pub struct TextField<'a> {
    pub input: &'a Input,
    /// What it means while it is empty.
    pub hint: &'a str,
    /// The rest of a name that is on offer.
    pub offer: &'a str,
    /// Marks a name that Saloon does not know.
    pub is_new: bool,
    pub has_focus: bool,
}

impl TextField<'_> {
    pub fn cursor(&self, area: Rect) -> Position {
        let inner = self.inner(area);
        let column = self.input.visual_cursor().saturating_sub(self.scroll(inner));
        Position::new(inner.x + column as u16, inner.y)
    }

    fn inner(&self, area: Rect) -> Rect {
        let inner = area.inner(Margin::new(2, 0));
        Rect { width: inner.width.saturating_sub(self.mark().len() as u16), ..inner }
    }

    /// Beside the rest of a known name, the mark would seem to be about that.
    fn mark(&self) -> &'static str {
        if self.is_new && self.offer.is_empty() { " new" } else { "" }
    }

    fn scroll(&self, inner: Rect) -> usize {
        if self.has_focus { self.input.visual_scroll(inner.width.into()) } else { 0 }
    }
}

impl Widget for &TextField<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let inner = self.inner(area);
        let room = usize::from(inner.width);

        let frame =
            [format!("[ {:room$}", "").into(), self.mark().fg(palette::GOLD).bold(), " ]".into()];
        Line::from_iter(frame).fg(palette::DIM).bg(palette::PLANK).render(area, buf);
        let shown = match self.input.value() {
            "" => Line::from(shorten(self.hint, room).fg(palette::DIM)),
            typed => Line::from_iter([
                drawable(typed).fg(palette::IVORY).bold(),
                // In the terminal's own colours, only the slant sets it apart.
                drawable(self.offer).fg(palette::DIM).italic(),
            ]),
        };
        Paragraph::new(shown).scroll((0, self.scroll(inner) as u16)).render(inner, buf);
    }
}
