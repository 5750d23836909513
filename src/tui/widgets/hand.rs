//! What lies before a player of Twenty One: the last move, the total and the passes.

use crate::tui::prelude::*;

/// The narrowest that the total and the passes can be, side by side.
const FIGURES_WIDTH: u16 = 14;

pub enum LastMove {
    Die(DieFace),
    Pass(PassChip),
}

pub struct Hand {
    pub last_move: LastMove,
    pub total: u8,
    pub target: u8,
    pub passes: PassCounter,
    /// The chance to win, in words.
    pub chance: Option<String>,
    pub theme: Theme,
}

impl Hand {
    /// The die and the figures: side by side in a wide area, and else one above the other.
    fn areas(area: Rect) -> [Rect; 2] {
        if area.width > 3 * area.height {
            let figures = (area.width * 3 / 5).max(FIGURES_WIDTH);
            area.layout(&Layout::horizontal([Fill(1), Length(figures)]))
        } else {
            area.layout(&Layout::vertical([Fill(1), Length(area.height * 2 / 5)]))
        }
    }
}

impl Widget for Hand {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [die, figures] = Self::areas(area);
        let height = (figures.width / 5).min(figures.height.saturating_sub(2));
        let [pictures, labels, chance] =
            figures.layout(&Layout::vertical([height, 1, 1]).flex(Flex::Center));
        let columns = Layout::horizontal([Fill(2), Fill(3)]);
        let [total, passes] = pictures.layout(&columns);
        let [target, passes_left] = labels.layout(&columns);

        let is_bust = self.total >= self.target;
        // Every total gets the size that fits two figures.
        let widest = BigText { text: "00", finish: Finish::Flat(IVORY), theme: self.theme };
        let height = widest.size_within(total.as_size()).map_or(1, |size| size.height);
        BigText { text: &self.total.to_string(), ..widest }
            .render(total.centered_vertically(Length(height)), buf);
        let mut write =
            |words: Span, area| Line::from(words.fg(IVORY)).centered().render(area, buf);
        write(format!("of {}", self.target).into(), target);
        write(counted(self.passes.left.into(), "pass", "passes").into(), passes_left);
        let verdict = if is_bust {
            Some("✗ Bust".into())
        } else {
            self.chance.map(|chance| format!("Chance {chance}"))
        };
        write(verdict.unwrap_or_default().bold(), chance);
        self.passes.render(passes, buf);
        // Last, since a die in flight passes over the rest.
        match self.last_move {
            LastMove::Die(face) => face.render(die, buf),
            LastMove::Pass(chip) => chip.render(die, buf),
        }
    }
}
