//! What surrounds every screen: the header, the footer and notices.

use std::{fmt::Display, time::Duration};

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Stylize,
    text::Line,
    widgets::{Block, Clear, Padding, Paragraph, Widget},
};

use super::wrap::wrap;
use crate::{
    session::{Correction, GameKind},
    text::{cells::cell_width, left_out::LeftOut, words::sentence},
    tui::{binding::Binding, fit, paint::palette},
};

/// A warning outlasts the keys that are pressed within this time, which were not meant for it.
const READING_TIME: Duration = Duration::from_secs(4);

/// Quiet words in the middle of an area.
pub struct Aside<'a>(pub &'a str);

impl Widget for Aside<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lines = wrap(self.0.trim_end(), area.width, "");
        let middle = area.centered_vertically(Length(lines.len() as u16));
        Paragraph::new(lines).fg(palette::DIM).centered().render(middle, buf);
    }
}

/// A screen's title, and as many facts beside it as fit.
pub struct Header {
    pub title: &'static str,
    pub subtitle: String,
    /// The most important first.
    pub facts: Vec<String>,
}

impl Header {
    pub fn new(title: &'static str, subtitle: impl Into<String>) -> Self {
        Self { title, subtitle: subtitle.into(), facts: Vec::new() }
    }

    /// With the title of a game, as long as suits the `area`.
    pub fn of_game(kind: GameKind, subtitle: impl Into<String>, area: Rect) -> Self {
        let title = if fit::has_two_panels(area) { kind.title() } else { kind.short_title() };
        Self::new(title, subtitle)
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let gap = if fit::has_two_panels(area) { "  " } else { " " };
        let title =
            format!(" {} ", self.title.to_uppercase()).fg(palette::NIGHT).bg(palette::GOLD).bold();
        let left = Line::from(vec![title, gap.into(), self.subtitle.fg(palette::PAPER).bold()]);
        let mut right = String::new();
        for fact in self.facts {
            let longer = format!("{right} {gap}{fact}");
            if left.width() + cell_width(&longer) < area.width.into() {
                right = longer;
            }
        }
        Line::from(right + " ").fg(palette::DIM).right_aligned().render(area, buf);
        buf.set_line(area.x, area.y, &left, area.width);
    }
}

/// Marks a half-done correction at the end of the header's row. Returns the rest of the row, so
/// that no notice covers the mark.
pub fn draw_half_corrected(row: Rect, buf: &mut Buffer) -> Rect {
    let words = if fit::has_two_panels(row) { Correction::HALF_DONE } else { "Half corrected" };
    let mark = format!(" {words} ").fg(palette::IVORY).bg(palette::BLOOD).bold();
    let [rest, end] = row.layout(&Layout::horizontal([Fill(1), Length(mark.width() as u16)]));
    mark.render(end, buf);
    rest
}

/// Lists the keys that fit.
pub struct Footer(pub Vec<Binding>);

impl Widget for Footer {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let line = |bindings: &[Binding]| {
            let spans = |key: &Binding| {
                [
                    format!(" {}", key.label).fg(palette::GOLD).bold(),
                    format!(" {} ", key.hint).into(),
                ]
            };
            bindings.iter().flat_map(spans).collect::<Line>()
        };
        self.0.retain(|binding| !binding.hint.is_empty());
        while line(&self.0).width() > area.width.into()
            && let Some(last) = self.0.iter().rposition(|binding| !binding.is_essential())
        {
            self.0.remove(last);
        }
        line(&self.0).render(area, buf);
    }
}

/// A message across the top of the screen, until the next key.
#[derive(Default)]
pub struct Notice {
    text: String,
    is_warning: bool,
    /// How much longer it stays, whatever is pressed.
    held: Duration,
    /// It has a row below the text, so that no other message takes its place unread.
    pub left_out: LeftOut,
}

impl Notice {
    pub fn warn(&mut self, message: impl Display) {
        self.text = sentence(message);
        self.is_warning = true;
        self.held = READING_TIME;
    }

    pub fn tell(&mut self, message: impl Display) {
        if self.held.is_zero() {
            self.text = sentence(message);
            self.is_warning = false;
        }
    }

    pub fn dismiss(&mut self) {
        self.tell("");
        self.left_out = LeftOut::default();
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.held = self.held.saturating_sub(elapsed);
    }
}

impl Widget for &Notice {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let room = area.width.saturating_sub(2);
        let mut lines = if self.text.is_empty() { Vec::new() } else { wrap(&self.text, room, "") };
        lines.extend(self.left_out.within(room.into()).map(Line::from));
        let area = Rect { height: area.height.min(lines.len() as u16), ..area };
        Clear.render(area, buf);
        let block = Block::new().padding(Padding::horizontal(1));
        let (ink, paper) = if self.is_warning {
            (palette::IVORY, palette::BLOOD)
        } else {
            (palette::NIGHT, palette::PAPER)
        };
        Paragraph::new(lines).block(block).fg(ink).bg(paper).bold().render(area, buf);
    }
}
