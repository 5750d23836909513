//! What lies before a player of Twenty One: the last move, the total and the passes.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect, Size,
    },
    style::Stylize,
    text::Line,
    widgets::Widget,
};

use super::{
    big_text::{BigText, Finish},
    chips::{PassChip, PassCounter},
    die::DieFace,
};
use crate::{
    text::words::counted,
    tui::paint::{Theme, palette},
};

/// From this height on, the passes have rows of their own.
const TALL: u16 = 10;
/// From this width on, a lower hand has all its parts side by side.
const WIDE: u16 = 50;
const CHANCE_WIDTH: u16 = 12;
/// Two figures in the smallest pixel letters.
const FIGURES_WIDTH: u16 = 7;

pub enum LastMove {
    Die(DieFace),
    Pass(PassChip),
}

pub struct HandView {
    pub last_move: LastMove,
    pub total: u8,
    pub target: u8,
    pub passes: PassCounter,
    /// The chance to win, in words.
    pub chance: Option<String>,
    pub theme: Theme,
}

impl HandView {
    /// The die, the total, the passes and the chance. Where it can, it keeps the chips away from
    /// the figures, beside which they read as noughts.
    fn areas(area: Rect) -> [Rect; 4] {
        if area.height < TALL && area.width >= WIDE {
            let columns = Layout::horizontal([Fill(3), Fill(2), Fill(4), Length(CHANCE_WIDTH)]);
            let [die, total, passes, chance] =
                area.inner(Margin::new(1, 0)).layout(&columns.spacing(1));
            return [die, total, passes, chance.centered_vertically(Length(1))];
        }
        if area.height < TALL {
            let [die, rest] = area.layout(&Layout::horizontal([Fill(3), Fill(7)]));
            let [rest, chance] = rest.layout(&Layout::vertical([Fill(1), Length(1)]));
            let [total, passes] = rest.layout(&Layout::horizontal([Fill(2), Fill(3)]).spacing(1));
            return [die, total, passes, chance];
        }
        let chips = 3 * (area.height / (2 * TALL) + 1);
        // A free row keeps the chips off the nameplate.
        let rows = [Length(1), Length(chips + 1), Fill(1), Length(1)];
        let [_, passes, rest, chance] = area.layout(&Layout::vertical(rows));
        let rest = rest.inner(Margin::new(1, 0)).centered_horizontally(Length(4 * rest.height));
        let total = Length((rest.width * 2 / 5).max(FIGURES_WIDTH));
        let [die, total] = rest.layout(&Layout::horizontal([Fill(1), total]).spacing(1));
        // A die that filled its rows would touch the words above and below.
        let spare = u16::from(die.height > 6 && die.width >= 2 * die.height);
        [Rect { y: die.y + spare, height: die.height - spare, ..die }, total, passes, chance]
    }
}

impl Widget for HandView {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [die, total, passes, chance] = Self::areas(area);
        // Writes under a picture of so many rows, and returns the picture's place.
        let mut label = |words: String, rows: u16, area: Rect| {
            let gap = u16::from(rows > 1 && area.height > rows + 2);
            let above = area.height.saturating_sub(rows + gap + 1).div_ceil(2);
            let [_, picture, _, label] = area.layout(&Layout::vertical([above, rows, gap, 1]));
            Line::from(words.fg(palette::IVORY)).centered().render(label, buf);
            picture
        };
        // Every total gets the size that fits two figures.
        let widest =
            BigText { text: "00", finish: Finish::Flat(palette::IVORY), theme: self.theme };
        let room = Size::new(total.width, total.height - if total.height > 4 { 2 } else { 1 });
        let rows = widest.size_within(room).map_or(1, |size| size.height);
        let total = label(format!("of {}", self.target), rows, total);
        let rows = if self.theme.is_painted() { ((passes.height - 1) / 3 * 3).max(1) } else { 1 };
        let passes = label(counted(self.passes.left.into(), "pass", "passes"), rows, passes);
        BigText { text: &self.total.to_string(), ..widest }.render(total, buf);
        self.passes.render(passes, buf);

        let verdict = match self.chance {
            _ if self.total >= self.target => "✗ Bust".into(),
            Some(chance) => format!("{chance} to win"),
            None => String::new(),
        };
        Line::from(verdict.fg(palette::IVORY).bold()).centered().render(chance, buf);
        // Last, since a die in flight passes over the rest.
        match self.last_move {
            LastMove::Die(face) => face.render(die, buf),
            LastMove::Pass(chip) => chip.render(die, buf),
        }
    }
}
