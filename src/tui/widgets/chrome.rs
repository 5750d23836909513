//! What surrounds every screen: the header, the footer and notices.

use ratatui::prelude::*;
use ratatui::widgets::{Block, Clear, Padding, Paragraph};

use super::{Parts, text};
use crate::tui::paint::palette::{BLOOD, DIM, GOLD, IVORY, NIGHT, PAPER};
use crate::tui::{Theme, keys::Binding};

const SMALLEST: Size = Size::new(40, 12);

/// The sizes that screens are laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ScreenSize {
    /// From 40x12: no scenery.
    Small,
    /// About 80x24.
    Regular,
    /// From 100x30: names in large letters.
    Large,
    /// From 160x45: all that matters reads from across a room.
    Huge,
}

impl ScreenSize {
    /// The size of the screen that has this area between its header and its footer.
    pub fn of(body: Rect) -> Self {
        match (body.width, body.height + 2) {
            (160.., 45..) => Self::Huge,
            (100.., 30..) => Self::Large,
            (76.., 20..) => Self::Regular,
            _ => Self::Small,
        }
    }

    /// The rows for a line of players above a form or a list.
    pub fn scenery_rows(self, theme: Theme) -> u16 {
        match self {
            _ if !theme.is_painted() => 0,
            Self::Small => 0,
            Self::Regular => 8,
            Self::Large => 14,
            Self::Huge => 25,
        }
    }
}

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// The areas of the header, the screen and the footer.
pub fn areas(area: Rect) -> [Rect; 3] {
    let [rest, footer] = area.split_bottom(1);
    let [header, screen] = rest.split_bottom(rest.height.saturating_sub(1));
    [header, screen, footer]
}

/// Stands in for a screen that does not fit.
pub struct TooSmall;

impl Widget for TooSmall {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let message =
            format!("Saloon needs {SMALLEST}.\nThis is {}.\nNothing is lost.", area.as_size());
        let lines = text::paragraph(&message, area.width, 0);
        let middle = area.middle_rows(lines.len() as u16);
        Paragraph::new(lines).centered().render(middle, buf);
    }
}

/// A screen's title, and as many facts beside it as fit.
#[derive(Default)]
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
}

impl Widget for Header {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.title.is_empty() {
            return;
        }
        let gap = if area.width < 60 { " " } else { "  " };
        let title = format!(" {} ", self.title.to_uppercase()).fg(NIGHT).bg(GOLD).bold();
        let left = Line::from(vec![title, gap.into(), self.subtitle.fg(PAPER).bold()]);
        let mut right = String::new();
        for fact in self.facts {
            let longer = format!("{right} {gap}{fact}");
            if left.width() + text::width(&longer) < area.width.into() {
                right = longer;
            }
        }
        Line::from(right + " ").fg(DIM).right_aligned().render(area, buf);
        buf.set_line(area.x, area.y, &left, area.width);
    }
}

/// Lists the keys that fit.
pub struct Footer(pub Vec<Binding>);

impl Widget for Footer {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let shown = &mut self.0;
        shown.retain(|binding| !binding.hint.is_empty());
        let width = |shown: &[Binding], gap: usize| -> usize {
            shown.iter().map(|key| text::width(key.label) + 1 + key.hint.len() + gap).sum::<usize>()
                + 1
                - gap
        };
        while width(shown, 2) > area.width.into()
            && let Some(last) = shown.iter().rposition(|binding| !binding.is_essential())
        {
            shown.remove(last);
        }
        let gap = if width(shown, 3) < area.width.into() { "   " } else { "  " };
        let spans = shown
            .iter()
            .flat_map(|key| [key.label.fg(GOLD).bold(), format!(" {}{gap}", key.hint).into()]);
        Line::from_iter([" ".into()].into_iter().chain(spans)).render(area, buf);
    }
}

/// A message across the top of the screen.
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Widget for &Notice {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lines = text::paragraph(&self.text, area.width - 2, 0);
        let area = Rect { height: area.height.min(lines.len() as u16), ..area };
        Clear.render(area, buf);
        let block = Block::new().padding(Padding::horizontal(1));
        let (ink, paper) = if self.is_warning { (IVORY, BLOOD) } else { (NIGHT, PAPER) };
        Paragraph::new(lines).block(block).fg(ink).bg(paper).bold().render(area, buf);
    }
}
