//! Charts made of block characters, as lines of text so that they can scroll with other lines.

use ratatui::prelude::*;

use crate::tui::theme::MUTED;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A share from 0 to 1, and its colour.
pub type Point = (f64, Style);

/// A bar that is filled by a share. Only a whole fills it, and only nothing leaves it empty.
pub fn bar(share: f64, width: u16, style: Style) -> Line<'static> {
    let filled = filled(share, width.into());
    Line::from(vec![
        Span::styled("█".repeat(filled), style),
        Span::styled("░".repeat(usize::from(width) - filled), MUTED),
    ])
}

/// A bar without a track, and thin enough to stand apart from one in the next row.
pub fn thin_bar(share: f64, width: u16, style: Style) -> Span<'static> {
    let length = (share * f64::from(width)).round() as usize;
    Span::styled(format!("{:1$}", "▆".repeat(length), width.into()), style)
}

fn filled(share: f64, steps: usize) -> usize {
    let nearest = (share * steps as f64).round() as usize;
    if share > 0.0 && share < 1.0 && steps > 1 {
        nearest.clamp(1, steps - 1)
    } else {
        nearest.min(steps)
    }
}

/// Which of `count` points each of `width` columns shows. The first and the last are always in.
pub fn stretch(count: usize, width: u16) -> impl Iterator<Item = usize> {
    let width = usize::from(width);
    (0..width).map(move |column| {
        if column + 1 == width { count.saturating_sub(1) } else { column * count / width }
    })
}

/// An area chart with one point for each column.
pub fn area(columns: &[Point], height: u16) -> Vec<Line<'static>> {
    let row = |row: usize| {
        let cell = |&(share, style): &Point| {
            let eighths = filled(share, 8 * usize::from(height)).saturating_sub(8 * row);
            Span::styled(EIGHTHS[eighths.min(8)], style)
        };
        columns.iter().map(cell).collect()
    };
    (0..height.into()).rev().map(row).collect()
}

/// Puts an axis before a chart, with labels at its top, middle and bottom.
pub fn with_axis(mut rows: Vec<Line<'static>>, labels: [&str; 3]) -> Vec<Line<'static>> {
    let (width, last) = (usize::from(axis_width(labels)) - 1, rows.len().saturating_sub(1));
    for (index, row) in rows.iter_mut().enumerate() {
        let label = match index {
            0 => labels[0],
            _ if index == last => labels[2],
            _ if 2 * index == last => labels[1],
            _ => "",
        };
        let tick = if label.is_empty() { "│" } else { "┤" };
        row.spans.insert(0, Span::styled(format!("{label:>width$}{tick}"), MUTED));
    }
    rows
}

pub fn axis_width(labels: [&str; 3]) -> u16 {
    labels.iter().map(|label| label.len() as u16).max().unwrap_or(0) + 1
}
