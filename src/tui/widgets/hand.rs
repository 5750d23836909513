//! What lies before a player of Twenty One: the last move, the total and the passes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::LineGauge;

use super::{BigText, DieFace, Finish, Parts, PassChip, PassCounter};
use crate::tui::paint::Theme;
use crate::tui::paint::palette::{DARK_FELT, DIM, IVORY, RED, SHADE};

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
    pub colour: Color,
    pub theme: Theme,
}

impl Hand {
    fn is_bust(&self) -> bool {
        self.total >= self.target
    }

    /// The figures in three rows beside the die. Returns the areas of the die, passes and chance.
    fn draw_flat(&self, area: Rect, buf: &mut Buffer) -> [Rect; 3] {
        let columns = Layout::horizontal([Length(0), Fill(1), Length(10), Length(0)]).spacing(1);
        let [_, die, figures, _] = area.middle_columns(31).layout(&columns);
        let [total, passes, chance] = figures.layout(&Layout::vertical([1; 3]).flex(Flex::Center));
        Line::from(vec![
            self.total.to_string().fg(IVORY).bold(),
            format!(" of {}", self.target).fg(SHADE),
        ])
        .render(total, buf);
        [die, passes, chance]
    }

    /// The total in large figures beside the die, and the rest below.
    fn draw_tall(&self, area: Rect, buf: &mut Buffer) -> [Rect; 3] {
        let (die, chips) = match area.height {
            _ if !self.theme.is_painted() => (if area.height >= 20 { 13 } else { 7 }, 1),
            20.. => (17.min(area.width / 3 + 2), 3),
            _ => (8, 1),
        };
        let gap = u16::from(area.height >= 24);
        let margin =
            Margin::new(1 + area.width.saturating_sub(21) / 8, u16::from(area.height > 11));
        let area = area.inner(margin).middle_rows(die + chips + 2 + 2 * gap);
        let [rest, chance] = area.split_bottom(1);
        let [rest, passes] = rest.split_bottom(chips + 2 * gap);
        let [top, bar] = rest.split_bottom(1);
        let [die, total] = top.split_right((top.width - 1) * 4 / 9);
        let [die, _] = die.split_right(1);

        let finish = Finish::Flat(if self.is_bust() { RED } else { IVORY });
        // Every total gets the size that fits two figures.
        let widest = BigText { text: "00", finish, theme: self.theme };
        let rows = widest
            .size_within(Size::new(total.width, total.height - 2))
            .map_or(1, |size| size.height);
        let [figures, target] = total.middle_rows(rows + 1).split_bottom(1);
        BigText { text: &self.total.to_string(), ..widest }.render(figures, buf);
        Line::from(format!("of {}", self.target)).fg(SHADE).centered().render(target, buf);
        self.draw_bar(bar, buf);
        [die, passes, chance]
    }

    fn draw_bar(&self, area: Rect, buf: &mut Buffer) {
        let ratio = (f64::from(self.total) / f64::from(self.target)).min(1.0);
        let gauge = LineGauge::default().ratio(ratio).label("").filled_style(if self.is_bust() {
            RED
        } else {
            self.colour
        });
        let gauge = match self.theme.is_painted() {
            true => gauge.filled_symbol("█").unfilled_symbol("█").unfilled_style(DARK_FELT),
            false => gauge.filled_symbol("━").unfilled_symbol("·").unfilled_style(DIM),
        };
        // The gauge leaves a column free after its label.
        gauge.render(Rect { x: area.x - 1, width: area.width + 1, ..area }, buf);
    }
}

impl Widget for Hand {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [die, passes, chance] =
            if area.height < 10 { self.draw_flat(area, buf) } else { self.draw_tall(area, buf) };
        if self.is_bust() {
            "✗ Bust".fg(IVORY).bold().render(chance, buf);
        } else if let Some(figure) = self.chance {
            Line::from(figure.fg(IVORY).bold()).right_aligned().render(chance, buf);
            "Wins".fg(SHADE).render(chance, buf);
        }
        let [label, counter] = passes.split_right(passes.width - 6);
        "Passes".fg(SHADE).render(label.middle_rows(1), buf);
        self.passes.render(counter.middle_rows(3), buf);
        // Last, since a die in flight passes over the rest.
        match self.last_move {
            LastMove::Die(face) => face.render(die, buf),
            LastMove::Pass(chip) => chip.render(die, buf),
        }
    }
}
