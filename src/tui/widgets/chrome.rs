//! What surrounds every screen: the header, the footer and notices.

use ratatui::prelude::*;
use ratatui::widgets::{Clear, Paragraph};

use super::{panel, text};
use crate::session::dice_source::DiceSource;
use crate::text::Named;
use crate::tui::keys::Binding;
use crate::tui::speed::Speed;
use crate::tui::theme::{ACCENT, DANGER, MUTED};

const SMALLEST: Size = Size::new(40, 12);

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

/// The area between the header and the footer. Keys still work in a terminal that is too small,
/// so there it is that of the smallest that fits.
pub fn body(area: Rect) -> Rect {
    Rect::new(0, 1, area.width.max(SMALLEST.width), area.height.max(SMALLEST.height) - 2)
}

pub fn too_small(frame: &mut Frame) {
    let area = frame.area();
    let Size { width, height } = SMALLEST;
    let message = format!(
        "Saloon needs {width}x{height}.\nThis is {}x{}.\nNothing is lost.",
        area.width, area.height
    );
    let lines = text::paragraph(&message, area.width, 0, Style::new());
    panel::draw_centred(frame.buffer_mut(), area, lines);
}

/// A screen's title, and the facts that go beside it while there is room.
#[derive(Default)]
pub struct Heading {
    pub title: &'static str,
    /// The most important first.
    pub facts: Vec<Line<'static>>,
}

impl Heading {
    pub fn dice_fact(dice: &DiceSource) -> Line<'static> {
        match dice {
            DiceSource::Seed(seed) => {
                Line::from(vec![Span::styled("seed ", MUTED), seed.to_string().into()])
            }
            DiceSource::Listed(_) => Line::styled("listed dice", MUTED),
            DiceSource::Real(_) => Line::styled("real dice", MUTED),
        }
    }

    pub fn pace_fact(speed: Speed, is_paused: bool) -> Line<'static> {
        match is_paused {
            true => Line::styled("‖ paused", ACCENT.bold()),
            false => Line::from(format!("▶ {}", speed.name())),
        }
    }
}

pub fn header(frame: &mut Frame, heading: Heading) {
    if heading.title.is_empty() {
        return;
    }
    let mut row = Rect { height: 1, ..frame.area() };
    let title =
        Span::styled(format!(" {} ", heading.title.to_uppercase()), ACCENT.bold().reversed());
    frame.render_widget(&title, panel::take_left(&mut row, title.width() as u16));

    let gap = if row.width < 60 { 2 } else { 3 };
    let mut room = usize::from(row.width);
    let mut facts = heading.facts;
    facts
        .retain(|fact| room.checked_sub(fact.width() + gap).inspect(|&left| room = left).is_some());
    // The first fact stays by the title, and the others go to the right edge.
    for (index, fact) in facts.iter().enumerate() {
        let spare = if index == 1 { room.saturating_sub(1) } else { 0 };
        panel::take_left(&mut row, (gap + spare) as u16);
        frame.render_widget(fact, panel::take_left(&mut row, fact.width() as u16));
    }
}

/// Lists the keys that fit. The way to the help and the way out are the last to go.
pub fn footer(frame: &mut Frame, bindings: &[Binding]) {
    let area = frame.area();
    let mut shown: Vec<&Binding> =
        bindings.iter().filter(|binding| !binding.hint.is_empty()).collect();
    let line = |shown: &[&Binding], gap: usize| -> Line {
        let spans = shown.iter().enumerate().flat_map(|(index, binding)| {
            let gap = Span::raw(" ".repeat(if index == 0 { 1 } else { gap }));
            [
                gap,
                Span::styled(binding.label, ACCENT.bold()),
                Span::raw(format!(" {}", binding.hint)),
            ]
        });
        spans.collect()
    };
    while line(&shown, 2).width() > area.width.into()
        && let Some(last) = shown.iter().rposition(|binding| !binding.is_essential())
    {
        shown.remove(last);
    }
    let gap = if line(&shown, 3).width() < area.width.into() { 3 } else { 2 };
    frame.render_widget(line(&shown, gap), Rect { y: area.bottom() - 1, height: 1, ..area });
}

pub fn notice(frame: &mut Frame, message: &str) {
    let mut area = frame.area();
    let lines = text::paragraph(message, area.width - 2, 0, Style::new());
    let area = panel::take_top(&mut area, lines.len() as u16);
    frame.render_widget(Clear, area);
    frame.buffer_mut().set_style(area, DANGER.bold().reversed());
    frame.render_widget(Paragraph::new(lines), area.inner(Margin::new(1, 0)));
}
