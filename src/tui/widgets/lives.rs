//! Lives as hearts, and the life table.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Margin, Rect},
    style::{Color, Stylize},
    text::Line,
    widgets::{Row, Table, Widget},
};

use super::{
    big_text::{BigText, Finish},
    panel::Panel,
};
use crate::{
    text::cells::{cell_width, shorten_among},
    tui::paint::{Theme, palette},
};

/// The shortest that a name gets before the hearts become a number.
const NAME_WIDTH: u16 = 8;
/// The column of the lives is no narrower than its heading.
const LEAST_LIVES: u16 = 5;

/// A heart for each life, or a number where those do not fit.
#[derive(Clone, Copy, Debug)]
pub struct Lives {
    pub left: u8,
    pub at_start: u8,
    /// Marks the place of the life that was just lost.
    pub is_losing: bool,
    pub colour: Color,
}

impl Lives {
    pub fn line(self, room: u16) -> Line<'static> {
        let cross = self.cross().fg(palette::RED);
        if u16::from(self.at_start) > room {
            return Line::from(vec![
                "♥".fg(self.colour),
                self.left.to_string().fg(palette::PAPER),
                cross,
            ]);
        }
        let lost = self.at_start - self.left - u8::from(self.is_losing);
        Line::from(vec![
            self.hearts().fg(self.colour),
            cross,
            "·".repeat(lost.into()).fg(palette::DIM),
        ])
    }

    /// In pixel letters, where there are rows for them.
    pub fn draw(self, area: Rect, buf: &mut Buffer, theme: Theme) {
        let finish = Finish::Flat(if self.is_losing { palette::RED } else { self.colour });
        // The margin keeps one player's hearts from running into the next one's.
        let room = area.inner(Margin::new((area.width / 8).min(2), 0));
        let (left, cross) = (self.left, self.cross());
        for text in &[
            self.hearts() + cross,
            format!("♥{left}{cross}"),
            format!("♥{left}"),
            left.to_string(),
        ] {
            let letters = BigText { text, finish, theme };
            if letters.size_within(room.as_size()).is_some() {
                return letters.render(room, buf);
            }
        }
        self.line(area.width.saturating_sub(1))
            .centered()
            .render(area.centered_vertically(Length(1)), buf);
    }

    fn hearts(self) -> String {
        "♥".repeat(self.left.into())
    }

    fn cross(self) -> &'static str {
        if self.is_losing { "✗" } else { "" }
    }
}

pub struct LivesRow {
    /// As the log has it.
    pub seat: String,
    pub name: String,
    pub lives: Lives,
    /// The chance to win, if that is known.
    pub chance: String,
}

/// Each player in view.
pub struct LivesTable<'a> {
    pub rows: Vec<LivesRow>,
    /// The players' names, so that one that is cut short does not read like another.
    pub names: &'a [String],
    pub panel: &'a Panel,
}

impl Widget for LivesTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let widest =
            |width: fn(&LivesRow) -> usize| self.rows.iter().map(width).max().unwrap_or(0) as u16;
        let seat = widest(|row| row.seat.len());
        let to_win = if widest(|row| row.chance.len()) > 0 { "To win" } else { "" };
        let chance = to_win.len() as u16;
        let rest = self.panel.inner(area).width.saturating_sub(seat + chance + 3);
        let hearts = widest(|row| row.lives.at_start.into());
        let lives = if hearts + NAME_WIDTH <= rest { hearts.max(LEAST_LIVES) } else { LEAST_LIVES };
        let name = widest(|row| cell_width(&row.name)).max(NAME_WIDTH);
        let name = rest.saturating_sub(lives).min(name + 4);

        let rows = self.rows.iter().map(|row| {
            let cells = [
                Line::from(row.seat.as_str()).right_aligned(),
                shorten_among(&row.name, self.names, name.into()).into(),
                row.lives.line(lives),
                Line::from(row.chance.as_str().fg(palette::PAPER)).right_aligned(),
            ];
            Row::new(cells).fg(if row.lives.left > 0 || row.lives.is_losing {
                row.lives.colour
            } else {
                palette::DIM
            })
        });
        let headings = [self.panel.mark(), "Player", "Lives", to_win]
            .map(|word| word.fg(palette::GOLD).bold());
        let table = Table::new(rows, [seat, name, lives, chance]).header(Row::new(headings));
        self.panel.draw_table(area, buf, table, seat + name + lives + chance + 3);
    }
}
