//! A die: solid on the felt, outlined in the terminal's own colours, or flat where room is short.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Offset, Rect, Size},
    style::{Color, Stylize},
    widgets::{Block, BorderType, Paragraph, Widget},
};

use crate::{
    Die,
    tui::paint::{
        Canvas, Theme, between, ease_out, hop,
        palette::{self, Shaded},
        scatter,
        sprites::{self, Sprite},
    },
};

/// The pips of each face. Their nine places are numbered row by row, as in `dice.txt`.
const PIPS: [&str; 6] = ["4", "08", "048", "0268", "02468", "023568"];
const FLAT: Size = Size::new(5, 3);
const OUTLINED: Size = Size::new(9, 5);
/// The columns that part a pair of dice from the next.
const BETWEEN_PAIRS: u16 = 2;

/// A die on its way to where it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub progress: f32,
    /// How many columns to the right it starts.
    pub from: u16,
    /// The area that it stays within.
    pub felt: Rect,
    /// Tells this throw from others, so that no two tumble alike.
    pub seed: u32,
}

impl Flight {
    /// The quarter turns that it still has to make.
    fn turns(self) -> f32 {
        (3 + scatter(self.seed) % 2) as f32 * (1.0 - ease_out(self.progress))
    }

    /// It slides in, and bounces by a whole row if there is one above its place.
    fn offset(self, place: Rect) -> Offset {
        let is_up = hop(0.5 + self.progress * 2.0) * (1.0 - self.progress) > 0.3;
        let y = if is_up && place.y > self.felt.y { -1 } else { 0 };
        Offset { x: between(self.from.into(), 0, ease_out(self.progress)), y }
    }
}

/// The largest die that fits its area.
#[derive(Clone, Copy, Debug)]
pub struct DieFace {
    /// `None` only marks the place of one that is still to be thrown.
    pub die: Option<Die>,
    /// Whether it bust a player, or costs them a life.
    pub is_losing: bool,
    pub flight: Option<Flight>,
    pub theme: Theme,
}

impl DieFace {
    /// The largest sprite that fits, and its scale.
    fn solid_within(&self, room: Size) -> Option<(&'static Sprite, u16)> {
        let mut sizes =
            sprites::DICE.iter().flatten().rev().map(|sprite| (sprite, sprite.scale_within(room)));
        sizes.find(|&(_, scale)| scale > 0 && self.theme.is_painted())
    }

    fn size_within(&self, room: Size) -> Size {
        let has_room = room.width >= OUTLINED.width && room.height >= OUTLINED.height;
        match self.solid_within(room) {
            Some((sprite, scale)) => sprite.size(scale),
            None if has_room => OUTLINED,
            None => FLAT,
        }
    }

    /// The places of the pips on show. Each quarter turn brings another face up.
    fn pips(&self) -> &'static str {
        match self.flight {
            Some(flight) if flight.turns() > 0.5 => {
                PIPS[scatter(flight.seed + flight.turns().round() as u32) as usize % 6]
            }
            _ => self.die.map_or("", |die| PIPS[usize::from(die.pips()) - 1]),
        }
    }

    /// Those of the body, and of the pips.
    fn colours(&self) -> (Shaded, Color) {
        match self.die {
            None => {
                (Shaded { light: palette::DARK_FELT, dark: palette::DARK_FELT }, palette::SHADE)
            }
            Some(_) if self.is_losing => {
                (Shaded { light: palette::BLOOD, dark: palette::DARK_BLOOD }, palette::IVORY)
            }
            Some(_) => (Shaded { light: palette::IVORY, dark: palette::SHADE }, palette::NIGHT),
        }
    }

    fn draw_solid(&self, canvas: &mut Canvas, sprite: &Sprite) {
        let (body, pip) = self.colours();
        canvas.tinted(sprite, 0, 0, |letter| {
            Some(if letter == 'f' { body.dark } else { body.light })
        });
        canvas.tinted(sprite, 0, 0, |letter| self.pips().contains(letter).then_some(pip));
        // As it tips over, the next side comes into view.
        let side =
            self.flight.map_or(0, |flight| between(0, sprite.width() / 4, hop(flight.turns())));
        canvas.fill(sprite.width() - side, 0, side, sprite.height(), body.dark);
    }

    fn as_text(&self, size: Size) -> Paragraph<'static> {
        let (body, pip) = self.colours();
        let block = match self.die {
            _ if size == FLAT => Block::new().bg(body.light).fg(pip),
            None => Block::bordered().border_type(BorderType::LightTripleDashed).fg(palette::DIM),
            Some(_) if self.is_losing => {
                Block::bordered().border_type(BorderType::Thick).fg(palette::RED)
            }
            Some(_) => Block::bordered().border_type(BorderType::Rounded).fg(palette::IVORY),
        };
        let places = if size == FLAT { " 012 \n 345 \n 678 " } else { " 0 1 2 \n 3 4 5 \n 6 7 8 " };
        let face = places.replace(|place| self.pips().contains(place), "●");
        Paragraph::new(face.replace(char::is_numeric, " ")).block(block)
    }
}

impl Widget for DieFace {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let size = self.size_within(area.as_size());
        let mut place = area.centered(Length(size.width), Length(size.height));
        if let Some(flight) = self.flight {
            place = place.offset(flight.offset(place)).intersection(flight.felt);
        }
        match self.solid_within(area.as_size()) {
            Some((sprite, scale)) => {
                self.draw_solid(&mut Canvas::new(buf, place).scaled(scale), sprite)
            }
            None => self.as_text(size).render(place, buf),
        }
    }
}

/// Two dice side by side. They fly together, so they never overlap.
pub struct Pair(pub [DieFace; 2]);

impl Pair {
    /// The columns that a pair can fill in so many rows.
    pub fn width(rows: u16) -> u16 {
        2 * (2 * rows).max(FLAT.width) + 1 + BETWEEN_PAIRS
    }

    pub fn fits(width: u16) -> bool {
        width > 2 * FLAT.width + BETWEEN_PAIRS
    }
}

impl Widget for Pair {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [first, second] = self.0;
        // Solid dice need a column between them, while outlines may touch.
        let room = area.width.saturating_sub(BETWEEN_PAIRS + u16::from(first.theme.is_painted()));
        let width = first.size_within(Size::new(room / 2, area.height)).width;
        let gap = u16::from(width != OUTLINED.width);
        let [left, right] =
            area.layout(&Layout::horizontal([width; 2]).flex(Flex::Center).spacing(gap));
        first.render(left, buf);
        second.render(right, buf);
    }
}
