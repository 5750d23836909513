//! A die: solid on the felt, outlined in the terminal's own colours, or flat where rows are few.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use super::Parts;
use crate::Die;
use crate::tui::paint::palette::{
    BLOOD, DARK_BLOOD, DARK_FELT, DIM, IVORY, NIGHT, RED, SHADE, Shaded,
};
use crate::tui::paint::sprites::DICE;
use crate::tui::paint::{Canvas, Sprite, Theme, between, ease_out, hop, scatter};

/// The seven places of pips, as in `dice.txt`: the digit, the column and the row of each.
const PLACES: [(char, u16, u16); 7] =
    [('1', 0, 0), ('2', 2, 0), ('3', 0, 1), ('4', 1, 1), ('5', 2, 1), ('6', 0, 2), ('7', 2, 2)];
/// The places that each face fills.
const PIPS: [&str; 6] = ["4", "17", "147", "1267", "12467", "123567"];
/// The sine and the cosine of each step within a quarter turn.
const ANGLES: [(f32, f32); 4] = [(0.0, 1.0), (0.38, 0.92), (0.7, 0.7), (0.92, 0.38)];
const FLAT: Size = Size::new(7, 3);
const OUTLINED: Size = Size::new(9, 5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// It bust a player, or costs them a life.
    Losing,
    /// It was taken back, or is still to be thrown.
    Faded,
}

/// A die on its way to where it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub progress: f32,
    /// How many columns to the right it starts.
    pub from: i32,
    /// The area that it stays within.
    pub felt: Rect,
    /// Tells this throw from others, so that no two tumble alike.
    pub seed: u32,
}

/// The largest die that fits its area.
#[derive(Clone, Copy, Debug)]
pub struct DieFace {
    /// `None` leaves the face blank.
    pub die: Option<Die>,
    pub tone: Tone,
    pub flight: Option<Flight>,
    pub theme: Theme,
}

impl DieFace {
    /// The cells that a die takes of an area.
    fn size_within(area: Size, theme: Theme) -> Size {
        if let Some((sprite, scale)) = solid_within(area).filter(|_| theme.is_painted()) {
            return Size::new((sprite.width() * scale) as u16, area.height);
        }
        match (area.width.saturating_sub(2) / 12).min(area.height.saturating_sub(2) / 5) {
            _ if theme.is_painted()
                || area.width < OUTLINED.width
                || area.height < OUTLINED.height =>
            {
                FLAT
            }
            0 => OUTLINED,
            scale => Size::new(12 * scale + 2, 5 * scale + 2),
        }
    }

    /// How far it still has to turn, in quarter turns.
    fn turn(&self) -> f32 {
        self.flight.map_or(0.0, |flight| {
            let quarters = (4 + scatter(flight.seed) % 3) as f32 * flight.from.signum() as f32;
            quarters * (1.0 - ease_out(flight.progress))
        })
    }

    /// The places of the pips on show. Each quarter turn brings another face up.
    fn pips(&self) -> &'static str {
        match (self.flight, self.turn().abs().round() as u32) {
            (Some(flight), quarters @ 1..) => PIPS[scatter(flight.seed + quarters) as usize % 6],
            _ => self.die.map_or("", |die| PIPS[usize::from(die.pips()) - 1]),
        }
    }

    fn slide(&self) -> i32 {
        self.flight.map_or(0, |flight| between(flight.from, 0, ease_out(flight.progress)))
    }

    fn colours(&self) -> (Shaded, Color) {
        match self.tone {
            Tone::Plain => (Shaded { light: IVORY, dark: SHADE }, NIGHT),
            Tone::Losing => (Shaded { light: BLOOD, dark: DARK_BLOOD }, IVORY),
            Tone::Faded => (Shaded { light: DARK_FELT, dark: DARK_FELT }, SHADE),
        }
    }

    fn draw_solid(&self, area: Rect, buf: &mut Buffer, sprite: &Sprite, scale: i32) {
        let felt = self
            .flight
            .map_or(Rect { width: area.width + scale as u16, ..area }, |flight| flight.felt);
        let (width, height) = (sprite.width() * scale, sprite.height() * scale);
        let left = i32::from(area.x) - i32::from(felt.x) + self.slide();
        let top = 2 * (i32::from(area.y) - i32::from(felt.y))
            + (2 * i32::from(area.height) - height + 1) / 2;
        let bounce = self.flight.map_or(0.0, |Flight { progress, .. }| {
            hop(0.5 + progress * 2.5) * (1.0 - progress) * top.min(height / 3) as f32
        });

        // A few pixels make a clean outline only at a few angles.
        let angle = match width {
            ..12 => 2 * (self.turn() * 2.0).round() as i32,
            _ => (self.turn() * 4.0).round() as i32,
        };
        let (sin, cos) = ANGLES[angle.rem_euclid(4) as usize];
        // Each pixel around the die looks up the pixel of the sprite that has turned onto it.
        let letter_at = |x: i32, y: i32| {
            let middle = width as f32 / 2.0;
            let (x, y) = (x as f32 + 0.5 - middle, y as f32 + 0.5 - middle);
            let turned = [x * cos - y * sin, x * sin + y * cos];
            let [x, y] = turned.map(|along| ((along + middle) / scale as f32).floor() as i32);
            sprite.letter(x, y).filter(|&letter| letter != 'f' || sin == 0.0)
        };
        let reach = if sin == 0.0 { 0 } else { width / 4 + 1 };
        let around =
            (-reach..height + reach).flat_map(|y| (-reach..width + reach).map(move |x| (x, y)));
        let pixels: Vec<_> =
            around.filter_map(|(x, y)| Some((left + x, top + y, letter_at(x, y)?))).collect();

        let (mut canvas, (body, pip), pips) = (Canvas::new(buf, felt), self.colours(), self.pips());
        for &(x, y, _) in pixels.iter().filter(|_| self.tone != Tone::Faded) {
            canvas.dot(x + scale, y + scale, DARK_FELT);
        }
        for &(x, y, letter) in &pixels {
            let colour = match letter {
                'f' => body.dark,
                _ if pips.contains(letter) => pip,
                _ => body.light,
            };
            canvas.dot(x, y - bounce as i32, colour);
        }
    }

    fn draw_with_text(&self, mut area: Rect, buf: &mut Buffer) {
        if let Some(flight) = self.flight {
            area = area.offset(layout::Offset::new(self.slide(), 0)).clamp(flight.felt);
        }
        let (body, pip) = self.colours();
        let block = match self.tone {
            _ if area.height < OUTLINED.height => Block::new().bg(body.light).fg(pip),
            Tone::Plain => Block::bordered().border_type(BorderType::Rounded).fg(IVORY),
            Tone::Losing => Block::bordered().border_type(BorderType::Thick).fg(RED),
            Tone::Faded => Block::bordered().border_type(BorderType::LightTripleDashed).fg(DIM),
        };
        let inner = block.inner(area);
        ratatui::widgets::Clear.render(area, buf);
        block.render(area, buf);
        for (_, column, row) in
            PLACES.into_iter().filter(|(place, ..)| self.pips().contains(*place))
        {
            let (pip, symbol) = match inner.height / 5 {
                0 => (Rect::new(1 + 2 * column, row, 1, 1), "●"),
                scale => {
                    (Rect::new((1 + 4 * column) * scale, 2 * row * scale, 2 * scale, scale), "█")
                }
            };
            let pip = pip.offset(inner.as_position().into()).intersection(inner);
            pip.positions().for_each(|cell| _ = buf[cell].set_symbol(symbol));
        }
    }
}

impl Widget for DieFace {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let size = Self::size_within(area.as_size(), self.theme);
        let place = area.middle_columns(size.width).middle_rows(size.height);
        match solid_within(area.as_size()).filter(|_| self.theme.is_painted()) {
            Some((sprite, scale)) => self.draw_solid(place, buf, sprite, scale),
            None => self.draw_with_text(place.intersection(buf.area), buf),
        }
    }
}

/// The largest sprite that fits with its shadow, and its scale.
fn solid_within(area: Size) -> Option<(&'static Sprite, i32)> {
    let (width, height) = (area.width.into(), 2 * i32::from(area.height) - 2);
    let sizes = DICE.iter().flatten().map(|sprite| (sprite, sprite.scale_within(width, height)));
    sizes.filter(|&(_, scale)| scale > 0).max_by_key(|(sprite, scale)| sprite.width() * scale)
}

/// Two dice side by side.
pub struct Pair(pub [DieFace; 2]);

impl Widget for Pair {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [first, second] = self.0;
        // The next pair must lie further off than these two lie from each other.
        let spare = 2 + area.width.saturating_sub(20) / 3;
        let half = Size::new(area.width.saturating_sub(spare) / 2, area.height);
        let width = DieFace::size_within(half, first.theme).width;
        let both = area.middle_columns(2 * width + (width / 6).min(2));
        first.render(Rect { width, ..both }, buf);
        second.render(Rect { x: both.right().saturating_sub(width), width, ..both }, buf);
    }
}
