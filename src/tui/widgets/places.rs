//! How a game of Wild West ended for each player.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::Line,
    widgets::{Row, Sparkline, Table, Widget},
};

use super::{lives::Lives, panel::Panel};
use crate::{
    text::{
        cells::{cell_width, shorten_among},
        words::grouped,
    },
    tui::paint::palette,
};

/// The width of `Player`, `Out in` and `Points`.
const HEADING_WIDTH: u16 = 6;
/// A narrower chart of lives shows nothing.
const LEAST_CHART: u16 = 8;
/// A longer name is cut before it costs a column.
const LONGEST_NAME: u16 = 16;

pub struct PlaceRow<'a> {
    pub place: String,
    pub name: String,
    pub lives: Lives,
    /// The rounds in which the lives were lost.
    pub losses: &'a [u32],
    pub has_won: bool,
    pub points: Option<usize>,
}

/// Where room is short, the chart of lives goes first, and then the round in which each went out.
pub struct Places<'a> {
    pub rows: Vec<PlaceRow<'a>>,
    /// The players' names, so that one that is cut short does not read like another.
    pub names: &'a [String],
    /// The length of the game.
    pub rounds: usize,
    pub panel: &'a Panel,
}

impl Widget for Places<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let inner = self.panel.inner(area);
        let widest =
            |width: fn(&PlaceRow) -> usize| self.rows.iter().map(width).max().unwrap_or(0) as u16;
        let place = widest(|row| row.place.len()).max(2) + 1;
        let whole_name = widest(|row| cell_width(&row.name)).max(HEADING_WIDTH);
        // Each of these widths has the gap before its column in it.
        let has_points = self.rows.iter().any(|row| row.points.is_some());
        let points = if has_points { HEADING_WIDTH + 2 } else { 0 };
        let room = inner.width.saturating_sub(place + points);
        let spare = room.saturating_sub(whole_name.min(LONGEST_NAME));
        let out_in = if spare > HEADING_WIDTH { HEADING_WIDTH + 1 } else { 0 };
        let chart = (room - out_in).saturating_sub(whole_name + 2);
        let chart = if chart >= LEAST_CHART { chart } else { 0 };
        let name = room - out_in - chart;

        let rows = self.rows.iter().map(|row| {
            let fate = match row.losses.last() {
                _ if row.has_won => "★ won".fg(palette::GOLD).bold(),
                Some(round) if row.lives.left == 0 => round.to_string().fg(palette::DIM),
                _ => "".into(),
            };
            let ink = if row.has_won { palette::GOLD } else { palette::IVORY };
            let points = row.points.map(|points| format!("+{}", grouped(points)));
            Row::new([
                Line::from(format!("{} ", row.place)).fg(ink).right_aligned(),
                shorten_among(&row.name, self.names, name.into())
                    .fg(row.lives.colour)
                    .bold()
                    .into(),
                Line::default(),
                Line::from(fate).right_aligned(),
                Line::from(points.unwrap_or_default()).fg(ink).bold().right_aligned(),
            ])
        });
        let [mark, player, lives] = [self.panel.mark(), "Player", "Lives"].map(Line::from);
        let [last, gain] = ["Out in", "Points"].map(|word| Line::from(word).right_aligned());
        let headings = Row::new([mark, player, lives, last, gain]).fg(palette::GOLD).bold();
        let table = Table::new(rows, [place, name, chart, out_in, points]).column_spacing(0);
        self.panel.draw_table(area, buf, table.header(headings), inner.width);

        let column = Rect { x: inner.x + place + name, width: chart, ..inner };
        for (row, area) in self.rows.iter().zip(column.intersection(inner).rows()) {
            row.chart(self.rounds, chart.into()).render(area, buf);
        }
    }
}

impl PlaceRow<'_> {
    /// The lives through the game, stretched or squeezed to a width.
    fn chart(&self, rounds: usize, width: usize) -> Sparkline<'static> {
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
