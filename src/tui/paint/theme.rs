//! What the terminal gets. Screens draw with the palette's names and in Unicode, and the [`Theme`]
//! then goes over the frame once, so no screen can forget a poorer terminal.

use clap::ValueEnum;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::palette::{NIGHT, Own, PAPER, SWATCHES, Swatch};
use crate::platform::ColourDepth;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ThemeChoice {
    /// its own colours, and pixel art
    Saloon,
    /// the terminal's colours, and line art
    Terminal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
            let (ink, paper) = (swatch(cell.fg, PAPER), swatch(cell.bg, NIGHT));
            match self.colours {
                ColourDepth::TrueColour => {
                    paint(cell, Color::from_u32(ink.rgb), Color::from_u32(paper.rgb));
                }
                ColourDepth::Indexed256 => {
                    paint(cell, Color::Indexed(ink.fixed), Color::Indexed(paper.fixed));
                }
                ColourDepth::Ansi16 => use_own_colours(cell, ink.own, paper.own),
                ColourDepth::None => {
                    use_own_colours(cell, ink.own, paper.own);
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

fn swatch(colour: Color, otherwise: Color) -> &'static Swatch {
    match colour {
        Color::Indexed(index) => &SWATCHES[usize::from(index)],
        _ => swatch(otherwise, otherwise),
    }
}

fn paint(cell: &mut Cell, ink: Color, paper: Color) {
    (cell.fg, cell.bg) = (ink, paper);
    // ratatui's charts draw full blocks, above which some terminals leave a seam.
    if cell.symbol() == "█" {
        cell.set_symbol(" ").set_bg(ink);
    }
}

/// Backgrounds vanish, and whatever is lit on them becomes reverse video.
fn use_own_colours(cell: &mut Cell, ink: Own, paper: Own) {
    let is_mark = |c: char| ('─'..='╿').contains(&c) || "♥●○▶★✗".contains(c);
    cell.bg = Color::Reset;
    cell.fg = match if paper == Own::Background { ink } else { paper } {
        Own::Word(colour) => colour,
        Own::Mark(colour) if paper == Own::Background && cell.symbol().starts_with(is_mark) => {
            colour
        }
        _ => Color::Reset,
    };
    match (cell.symbol(), ink, paper) {
        ("▄", Own::Background, Own::Background) => _ = cell.set_symbol(" "),
        (_, _, Own::Background) => {}
        ("▄", Own::Background, _) => _ = cell.set_symbol("▀"),
        ("▄", _, _) => cell.set_symbol(" ").modifier |= Modifier::REVERSED,
        _ => cell.modifier |= Modifier::REVERSED,
    }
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
