//! Colours and glyphs. Screens always draw in colour and Unicode, and the [`Theme`] takes away
//! what the terminal should not get, so no screen can forget to.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::Seat;

/// Lamplight: titles, keys and whatever has the focus.
pub const ACCENT: Style = Style::new().fg(Color::Yellow);
/// Borders, hints and whatever is over.
pub const MUTED: Style = Style::new().fg(Color::DarkGray);
/// A bust, a lost life, a mistake.
pub const DANGER: Style = Style::new().fg(Color::Red);

/// A player's colour in cards, tables and the log alike.
pub fn player(seat: Seat) -> Style {
    const COLOURS: [Color; 5] =
        [Color::Cyan, Color::Magenta, Color::Green, Color::LightBlue, Color::Yellow];
    Style::new().fg(COLOURS[seat.index() % COLOURS.len()])
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colour: bool,
    pub ascii: bool,
}

impl Theme {
    pub fn apply(self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            if !self.colour {
                cell.fg = Color::Reset;
            }
            if self.ascii
                && let Some(stand_in) = cell.symbol().parse().ok().and_then(to_ascii)
            {
                cell.set_char(stand_in);
            }
        }
    }
}

/// The stand-in for each glyph that Saloon draws. Names keep their own script.
fn to_ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '╭' | '╮' | '╰' | '╯' | '┴' | '┤' | '└' => '+',
        '┏' | '┓' | '┗' | '┛' | '┃' | '█' => '#',
        '─' | '▅' => '-',
        '━' | '▆' | '▇' => '=',
        '│' | '‖' => '|',
        '┆' => ':',
        '┄' | '·' | '░' | '○' | '▃' | '▄' => '.',
        '▁' | '▂' => '_',
        '▀' => '\'',
        '▟' | '▛' => '/',
        '▙' | '▜' => '\\',
        '●' => 'O',
        '♥' | '★' => '*',
        '✗' | '×' => 'x',
        '…' => '~',
        '↑' | '▲' => '^',
        '↓' => 'v',
        '←' | '◀' => '<',
        '→' | '▶' => '>',
        _ => return None,
    })
}
