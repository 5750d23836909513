//! What the terminal gets. Screens draw with the palette's names and in Unicode, and the [`Theme`]
//! then goes over the frame once, so no screen can forget a poorer terminal.

use clap::ValueEnum;
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use super::{
    canvas::{LOWER_HALF, UPPER_HALF},
    palette::{Own, stand_ins},
};
use crate::platform::ColourDepth;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ThemeChoice {
    /// its own colours, and pixel art
    Saloon,
    /// the terminal's colours, and line art
    Terminal,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    pub colours: ColourDepth,
    pub ascii: bool,
}

impl Theme {
    /// The theme for a terminal with these colours. Without a choice, it is the best that fits.
    pub fn new(choice: Option<ThemeChoice>, colours: ColourDepth, ascii: bool) -> Self {
        let has_many = matches!(colours, ColourDepth::Indexed256 | ColourDepth::TrueColour);
        let colours = match choice {
            Some(ThemeChoice::Saloon) if !has_many => ColourDepth::Indexed256,
            Some(ThemeChoice::Terminal) if has_many => ColourDepth::Ansi16,
            None if has_many && ascii => ColourDepth::Ansi16,
            _ => colours,
        };
        Self { colours, ascii }
    }

    /// Whether there are scenery, portraits and solid dice.
    pub fn is_painted(self) -> bool {
        matches!(self.colours, ColourDepth::Indexed256 | ColourDepth::TrueColour) && !self.ascii
    }

    pub fn apply(self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            match self.colours {
                ColourDepth::TrueColour => {}
                ColourDepth::Indexed256 => {
                    cell.fg = stand_ins(cell.fg).fixed;
                    cell.bg = stand_ins(cell.bg).fixed;
                }
                ColourDepth::Ansi16 => use_own_colours(cell),
                ColourDepth::None => {
                    use_own_colours(cell);
                    cell.fg = Color::Reset;
                }
            }
            if self.ascii
                && let Some(stand_in) = cell.symbol().parse().ok().and_then(to_ascii)
            {
                cell.set_char(stand_in);
            }
        }
    }
}

/// Backgrounds vanish, and whatever is lit on them becomes reverse video.
fn use_own_colours(cell: &mut Cell) {
    let ink = stand_ins(cell.fg).own;
    let paper = stand_ins(cell.bg).own;
    let has_ink = ink != Own::Background;
    let is_lit = paper != Own::Background;
    let is_mark = |c: char| ('─'..='╿').contains(&c) || "♥●○▶★✗".contains(c);
    cell.bg = Color::Reset;
    cell.fg = match if is_lit { paper } else { ink } {
        Own::Word(colour) => colour,
        Own::Mark(colour) if !is_lit && cell.symbol().starts_with(is_mark) => colour,
        _ => Color::Reset,
    };
    // Both halves of this cell come out alike.
    if matches!(cell.symbol(), UPPER_HALF | LOWER_HALF) && has_ink == is_lit {
        cell.set_symbol(" ");
    }
    cell.modifier.set(Modifier::REVERSED, is_lit);
}

/// The stand-in for each glyph that Saloon draws. Names keep their own script.
fn to_ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' => '+',
        '┏' | '┓' | '┗' | '┛' | '┃' | '█' => '#',
        '─' | '▅' => '-',
        '━' | '▆' | '▇' => '=',
        '│' => '|',
        '┆' => ':',
        '┄' | '·' | '○' | '▃' | '▄' => '.',
        '▁' | '▂' => '_',
        '▀' => '\'',
        '●' => 'O',
        '♥' | '★' => '*',
        '✗' => 'x',
        '…' => '~',
        '↑' => '^',
        '↓' => 'v',
        '←' | '◀' => '<',
        '→' | '▶' => '>',
        _ => return None,
    })
}
