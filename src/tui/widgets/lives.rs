//! Lives as hearts, and the life table.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Margin, Rect},
    style::{Color, Stylize},
    text::{Line, Span},
    widgets::{Row, Sparkline, Table, Widget},
};

use super::{
    big_text::{BigText, Finish},
    cells::{cell_width, shorten},
    panel::Panel,
};
use crate::tui::paint::{Theme, palette};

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

pub struct LivesRow<'a> {
    /// The seat, as the log has it, or at the end the place.
    pub number: String,
    pub name: String,
    pub lives: Lives,
    /// The rounds in which the lives were lost.
    pub losses: &'a [u32],
    /// The chance to win, or how it ended.
    pub fate: Span<'static>,
}

/// Each player in view.
pub struct LivesTable<'a> {
    pub rows: Vec<LivesRow<'a>>,
    /// The length of a game that is over. Its lives are then shown round by round.
    pub last_round: Option<usize>,
    pub panel: &'a Panel,
}

impl Widget for LivesTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let widest =
            |width: fn(&LivesRow) -> usize| self.rows.iter().map(width).max().unwrap_or(0) as u16;
        let number = widest(|row| row.number.len());
        let fate = widest(|row| row.fate.width());
        let fate_heading = match self.last_round {
            Some(_) => "Out in",
            None if fate > 0 => "To win",
            None => "",
        };
        let fate = fate.max(fate_heading.len() as u16);

        let inner = self.panel.inner(area);
        let rest = inner.width.saturating_sub(number + fate + 3);
        let name = widest(|row| cell_width(&row.name)).max(NAME_WIDTH);
        let hearts = widest(|row| row.lives.at_start.into());
        let lives = match self.last_round {
            Some(_) => rest.saturating_sub(name).max(rest / 3).max(LEAST_LIVES),
            None if hearts + NAME_WIDTH <= rest => hearts.max(LEAST_LIVES),
            None => LEAST_LIVES,
        };
        let name = rest.saturating_sub(lives).min(name + 4);

        let rows = self.rows.iter().map(|row| {
            let cells = [
                Line::from(row.number.as_str()).right_aligned(),
                shorten(&row.name, name.into()).into(),
                row.lives.line(lives),
                Line::from(row.fate.clone()).right_aligned(),
            ];
            Row::new(cells).fg(if row.lives.left > 0 || row.lives.is_losing {
                row.lives.colour
            } else {
                palette::DIM
            })
        });

        let headings = [self.panel.mark(), "Player", "Lives", fate_heading]
            .map(|word| word.fg(palette::GOLD).bold());
        let table = Table::new(rows, [number, name, lives, fate]).header(Row::new(headings));
        self.panel.draw_table(area, buf, table, number + name + lives + fate + 3);
        if let Some(rounds) = self.last_round {
            let column = Rect { x: inner.x + number + name + 2, width: lives, ..inner };
            for (row, area) in self.rows.iter().zip(column.intersection(inner).rows()) {
                row.lifeline(rounds, lives.into()).render(area, buf);
            }
        }
    }
}

impl LivesRow<'_> {
    /// The lives through the game, stretched or squeezed to a width.
    fn lifeline(&self, rounds: usize, width: usize) -> Sparkline<'static> {
        let at_start = u64::from(self.lives.at_start);
        let left_at = |column| {
            let round = column * rounds / width.saturating_sub(1).max(1);
            at_start - self.losses.partition_point(|&lost| lost as usize <= round) as u64
        };
        // Seven eighths of a row at most, so that it stands clear of the one above.
        let eighths = (0..width).map(|column| (7 * left_at(column)).div_ceil(at_start));
        Sparkline::default().data(eighths).max(8).fg(self.lives.colour)
    }
}
