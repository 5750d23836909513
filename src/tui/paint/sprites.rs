//! The pictures in `assets/sprites`, embedded at build time.
//!
//! A file is rows of sprites: spaces stand between two sprites, and a blank line between two rows.
//! One character is one pixel. A dot is clear, and a letter is a colour of the
//! [palette](super::palette) or one of these, which whoever draws the sprite fills in:
//!
//! | Letters | Stand for |
//! | --- | --- |
//! | `B` `C` | the player's colour, and its shadow |
//! | `H` `h`, `S` `s`, `d` | the hat and the skin with their shadows, and the hair |
//! | `F` `f`, `0` to `8` | in `dice.txt`: the face, its edge, and the places of the pips |

use std::sync::LazyLock;

use ratatui::layout::Size;

/// A grid of letters.
pub struct Sprite(Vec<&'static str>);

/// The sprites of one file, by row and then by column.
pub type Sheet = LazyLock<Vec<Vec<Sprite>>>;

macro_rules! sheet {
    ($file:literal) => {
        LazyLock::new(|| parse(include_str!(concat!("../../../assets/sprites/", $file))))
    };
}

// The parts of a portrait. Each has a row for each `Cut`.
pub static HATS: Sheet = sheet!("hats.txt");
static FACES: Sheet = sheet!("faces.txt");
pub static HAIR: Sheet = sheet!("hair.txt");
pub static COATS: Sheet = sheet!("coats.txt");
static HEADSTONES: Sheet = sheet!("headstones.txt");
/// A row for each bot, in the order of `Bot::value_variants()`: what it wears over its face, and its hat.
pub static BOTS: Sheet = sheet!("bots.txt");
/// A gunshot, frame by frame.
pub static SPARKS: Sheet = sheet!("sparks.txt");

// On the felt. Each has a row for each size.
/// A pip never straddles two cells, which keeps it one mark in a font whose blocks leave gaps.
pub static DICE: Sheet = sheet!("dice.txt");
static CHIPS: Sheet = sheet!("chips.txt");

static LETTERS: Sheet = sheet!("letters.txt");
pub const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -.'!♥✗+,:";

// Scenery.
/// For the wall. The first is the lamp.
pub static PROPS: Sheet = sheet!("props.txt");
static SALOON: Sheet = sheet!("saloon.txt");
/// From shut to open.
pub static DOORS: Sheet = sheet!("doors.txt");
/// Rows of cactuses, the sun, a mesa, a horse and a cloud.
pub static DESERT: Sheet = sheet!("desert.txt");
/// One for each quarter turn.
static TUMBLEWEED: Sheet = sheet!("tumbleweed.txt");

/// The tumbleweed as it lies when it has rolled to this column.
pub fn tumbleweed_at(x: i32) -> &'static Sprite {
    const PIXELS_PER_TURN: i32 = 2;
    let turns = &TUMBLEWEED[0];
    &turns[(x / PIXELS_PER_TURN).rem_euclid(turns.len() as i32) as usize]
}

/// The two sizes of a portrait's parts and of the fonts, in the order of their rows in a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Large,
    Small,
}

/// In the order of the columns of [`FACES`].
#[derive(Clone, Copy)]
pub enum Face {
    Calm,
    Thinking,
    Happy,
    Worried,
    Shocked,
    Beaten,
}

pub fn face(cut: Cut, face: Face) -> &'static Sprite {
    &FACES[cut as usize][face as usize]
}

pub fn headstone(cut: Cut) -> &'static Sprite {
    &HEADSTONES[cut as usize][0]
}

/// A sprite for each character of [`ALPHABET`].
pub fn font(cut: Cut) -> &'static [Sprite] {
    &LETTERS[cut as usize]
}

pub fn chip_in_hand() -> &'static Sprite {
    &CHIPS[0][0]
}

pub fn chip_on_felt() -> &'static Sprite {
    &CHIPS[1][0]
}

pub fn saloon() -> &'static Sprite {
    &SALOON[0][0]
}

impl Sprite {
    pub fn width(&self) -> i32 {
        self.0.first().map_or(0, |row| row.len() as i32)
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    /// The cells that it takes at a scale.
    pub fn size(&self, scale: u16) -> Size {
        Size::new(self.width() as u16 * scale, (self.height() as u16 * scale).div_ceil(2))
    }

    /// The most times that it can be enlarged within so many cells, or 0 if it does not fit.
    pub fn scale_within(&self, room: Size) -> u16 {
        (room.width / self.width() as u16).min(2 * room.height / self.height() as u16)
    }

    /// The column, the row and the letter of each pixel that is not clear, from the top left.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, char)> {
        let rows = (0..).zip(&self.0);
        let pixels =
            rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (x, y, letter)));
        pixels.filter(|&(_, _, letter)| letter != '.')
    }
}

fn parse(file: &'static str) -> Vec<Vec<Sprite>> {
    let lines: Vec<Vec<_>> = file.lines().map(|line| line.split_whitespace().collect()).collect();
    let row = |lines: &[Vec<_>]| {
        let sprite = |column| Sprite(lines.iter().map(|line| line[column]).collect());
        (0..lines[0].len()).map(sprite).collect()
    };
    lines.split(Vec::is_empty).map(row).collect()
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::{rules::bot::Bot, tui::paint::palette};

    #[test]
    fn every_sprite_is_a_rectangle_of_known_letters() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sprites");
        for file in std::fs::read_dir(folder).unwrap() {
            let path = file.unwrap().path();
            for row in parse(std::fs::read_to_string(&path).unwrap().leak()) {
                assert!(!row.is_empty(), "{path:?} has a blank line too many");
                for sprite in &row {
                    assert_eq!(sprite.height(), row[0].height(), "{path:?} has a short sprite");
                    for pixels in &sprite.0 {
                        assert_eq!(pixels.len() as i32, sprite.width(), "{path:?}: {pixels}");
                        let is_known =
                            |c| ".BCHhSsdFf0568".contains(c) || palette::of_letter(c).is_some();
                        assert!(pixels.chars().all(is_known), "{path:?}: {pixels}");
                    }
                }
            }
        }
    }

    #[test]
    fn every_sheet_has_the_sprites_that_are_drawn_from_it() {
        let shape = |sheet: &Sheet| sheet.iter().map(Vec::len).collect::<Vec<_>>();
        assert_eq!(shape(&BOTS), vec![2; Bot::value_variants().len()]);
        assert_eq!(shape(&LETTERS), [ALPHABET.chars().count(); 2]);
        assert_eq!(shape(&FACES), [6, 6]);
        assert_eq!(shape(&CHIPS), [1, 1]);
        assert_eq!(shape(&DESERT), [2, 1, 1, 1, 1]);
        for part in [&HATS, &HAIR, &COATS, &HEADSTONES] {
            assert_eq!(shape(part), [part[0].len(); 2]);
        }
    }
}
