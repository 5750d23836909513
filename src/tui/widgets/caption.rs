//! What is happening at the table, in words.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::{Parts, text};
use crate::tui::paint::palette::{IVORY, NIGHT, WALL};

/// A few centred phrases, the most important first. They wrap where rows are to spare, and share
/// a row where rows are few.
pub struct Caption {
    phrases: Vec<Span<'static>>,
    is_on_felt: bool,
}

impl Caption {
    /// A name in a caption is cut to this many cells.
    pub const NAME_WIDTH: usize = 14;

    pub fn on_wood(phrases: Vec<Span<'static>>) -> Self {
        Self { phrases, is_on_felt: false }
    }

    pub fn on_felt(phrases: Vec<Span<'static>>) -> Self {
        Self { phrases, is_on_felt: true }
    }
}

impl Widget for Caption {
    fn render(self, area: Rect, buf: &mut Buffer) {
        const GAP: &str = "   ";
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let is_crowded = self.phrases.len() > height;
        let mut rows: Vec<Line> = Vec::new();
        for Span { content, mut style } in self.phrases {
            // Only ivory can be read on felt.
            if self.is_on_felt && style.fg.is_some() {
                style = style.bg(NIGHT);
            }
            let phrase = Span::styled(text::shorten(&content, width), style);
            let rows_left = height.saturating_sub(rows.len());
            match rows.last_mut() {
                Some(row) if is_crowded && row.width() + GAP.len() + phrase.width() <= width => {
                    row.extend([GAP.into(), phrase]);
                }
                _ if rows_left == 0 => {}
                _ if rows_left == 1 => rows.push(phrase.into()),
                _ => rows.extend(
                    text::wrap(&content, width, 0)
                        .into_iter()
                        .map(|row| Span::styled(row, style).into()),
                ),
            }
        }
        if !self.is_on_felt {
            buf.set_style(area, Style::new().bg(WALL));
        }
        let middle = area.middle_rows(rows.len() as u16);
        for (row, area) in rows.into_iter().zip(middle.rows()) {
            let place = area.middle_columns(row.width() as u16);
            Paragraph::new(row).fg(IVORY).render(place, buf);
        }
    }
}
