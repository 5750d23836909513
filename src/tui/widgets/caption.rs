//! What is happening at the table, in words.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};

use super::wrap::wrap;
use crate::{text::cells::shorten, tui::paint::palette};

const GAP: &str = "   ";

/// A few centred phrases, the most important first. They wrap where rows are to spare, and share
/// a row where rows are few.
pub struct Caption(pub Vec<Span<'static>>);

impl Widget for Caption {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = usize::from(area.width);
        let height = usize::from(area.height);
        let is_crowded = self.0.len() > height;
        let mut rows: Vec<Line> = Vec::new();
        for Span { content, style } in self.0 {
            let phrase = Span::styled(shorten(&content, width), style);
            let is_last_row = rows.len() + 1 >= height;
            match rows.last_mut() {
                Some(row) if is_crowded && row.width() + GAP.len() + phrase.width() <= width => {
                    row.extend([GAP.into(), phrase]);
                }
                _ if is_last_row => rows.push(phrase.into()),
                // The style is the phrase's and not the row's, which another phrase may come to share.
                _ => rows.extend(
                    wrap(&content, area.width, "")
                        .iter()
                        .map(|row| Span::styled(row.to_string(), style).into()),
                ),
            }
        }
        Paragraph::new(rows).centered().fg(palette::IVORY).bg(palette::WALL).render(area, buf);
    }
}
