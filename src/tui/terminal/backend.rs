//! A ratatui backend that turns changed cells into as few bytes as it can, in memory.
//!
//! Pixel art changes colour at nearly every cell. ratatui's own backend sends both colours each
//! time, and writes the 16 basic ones in codes that a 16-colour terminal does not know.

use std::fmt::{self, Write};
use std::mem;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
const ATTRIBUTES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// Remembers the state that it left the terminal in, so that it sends only what differs.
#[derive(Default)]
pub struct AnsiBackend {
    pub size: Size,
    codes: String,
    pen: Pen,
    /// `None` where it is not known, as is the next.
    cursor: Option<Position>,
    shows_cursor: Option<bool>,
}

/// The style in which the terminal will draw the next character.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Pen {
    fg: Color,
    bg: Color,
    attributes: Modifier,
}

impl AnsiBackend {
    /// What has been drawn since the last call, as one synchronized update: the terminal never
    /// shows it half done. `None` if nothing has changed.
    pub fn take_update(&mut self) -> Option<String> {
        let codes = mem::take(&mut self.codes);
        (!codes.is_empty()).then(|| ["\x1b[?2026h", &codes, "\x1b[?2026l"].concat())
    }

    fn move_to(&mut self, to: Position) -> fmt::Result {
        match self.cursor.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x + 1 == to.x => self.codes.write_str("\x1b[C"),
            Some(from) if from.y == to.y && from.x < to.x => {
                write!(self.codes, "\x1b[{}C", to.x - from.x)
            }
            _ => write!(self.codes, "\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    fn set_pen(&mut self, cell: &Cell) -> fmt::Result {
        let shows_fg = cell.symbol() != " " || !cell.modifier.is_empty();
        let fg = if shows_fg { cell.fg } else { self.pen.fg };
        let pen = Pen { fg, bg: cell.bg, attributes: cell.modifier };
        let mut old = mem::replace(&mut self.pen, pen);
        if old == pen {
            return Ok(());
        }
        self.codes.push_str("\x1b[");
        // The only way to turn an attribute off that every terminal knows is to reset them all.
        if !pen.attributes.contains(old.attributes) {
            self.codes.push_str("0;");
            old = Pen::default();
        }
        for (attribute, code) in ATTRIBUTES {
            if (pen.attributes - old.attributes).contains(attribute) {
                self.write_numbers(&[code]);
            }
        }
        if pen.fg != old.fg {
            self.write_colour(FOREGROUND, pen.fg);
        }
        if pen.bg != old.bg {
            self.write_colour(BACKGROUND, pen.bg);
        }
        // The last semicolon makes way for the end of the code.
        self.codes.pop();
        self.codes.write_char('m')
    }

    fn write_colour(&mut self, layer: u8, colour: Color) {
        let offset = match colour {
            Color::Rgb(r, g, b) => return self.write_numbers(&[layer + 8, 2, r, g, b]),
            Color::Indexed(index) => return self.write_numbers(&[layer + 8, 5, index]),
            Color::Reset => 9,
            Color::Black => 0,
            Color::Red => 1,
            Color::Green => 2,
            Color::Yellow => 3,
            Color::Blue => 4,
            Color::Magenta => 5,
            Color::Cyan => 6,
            Color::Gray => 7,
            Color::DarkGray => 60,
            Color::LightRed => 61,
            Color::LightGreen => 62,
            Color::LightYellow => 63,
            Color::LightBlue => 64,
            Color::LightMagenta => 65,
            Color::LightCyan => 66,
            Color::White => 67,
        };
        self.write_numbers(&[layer + offset]);
    }

    /// A frame has thousands of these, and `write!` would take a tenth of its time.
    fn write_numbers(&mut self, numbers: &[u8]) {
        for &number in numbers {
            for place in [100, 10].into_iter().filter(|&place| number >= place).chain([1]) {
                self.codes.push(char::from(b'0' + number / place % 10));
            }
            self.codes.push(';');
        }
    }
}

/// Whether all terminals agree that this takes one column: Latin, Greek and Cyrillic letters, box
/// lines and blocks.
fn is_surely_narrow(symbol: &str) -> bool {
    matches!(symbol.parse(), Ok(' '..='~' | '®'..='ɏ' | 'Α'..='ҁ' | '─'..='▟'))
}

impl Backend for AnsiBackend {
    type Error = fmt::Error;

    fn draw<'a, I>(&mut self, changes: I) -> fmt::Result
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        for (x, y, cell) in changes {
            self.move_to(Position::new(x, y))?;
            self.set_pen(cell)?;
            self.codes.push_str(cell.symbol());
            let is_known = is_surely_narrow(cell.symbol()) && x + 1 < self.size.width;
            self.cursor = is_known.then_some(Position::new(x + 1, y));
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> fmt::Result {
        if self.shows_cursor.replace(false) != Some(false) {
            self.codes.push_str("\x1b[?25l");
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> fmt::Result {
        if self.shows_cursor.replace(true) != Some(true) {
            self.codes.push_str("\x1b[?25h");
        }
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, fmt::Error> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> fmt::Result {
        self.move_to(position.into())
    }

    /// Also forgets all that it knew, since another program may have written meanwhile.
    fn clear(&mut self) -> fmt::Result {
        *self = Self { size: self.size, ..Self::default() };
        self.codes.write_str("\x1b[0m\x1b[2J")
    }

    /// A ratatui terminal that fills the screen only ever clears all of it.
    fn clear_region(&mut self, _: ClearType) -> fmt::Result {
        self.clear()
    }

    fn size(&self) -> Result<Size, fmt::Error> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, fmt::Error> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> fmt::Result {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::style::{Style, Stylize};
    use ratatui::{Terminal, text::Line, text::Span};

    use super::*;

    const WIDTH: u16 = 12;

    fn terminal() -> Terminal<AnsiBackend> {
        let backend = AnsiBackend { size: Size::new(WIDTH, 1), ..AnsiBackend::default() };
        let mut terminal = Terminal::new(backend).unwrap();
        draw(&mut terminal, "");
        terminal
    }

    /// The codes inside the update, with `^` for `ESC [`.
    fn draw<'a>(terminal: &mut Terminal<AnsiBackend>, line: impl Into<Line<'a>>) -> Option<String> {
        terminal.draw(|frame| frame.render_widget(line.into(), frame.area())).unwrap();
        let update = terminal.backend_mut().take_update()?.replace("\x1b[", "^");
        Some(update.strip_prefix("^?2026h").unwrap().strip_suffix("^?2026l").unwrap().to_owned())
    }

    #[test]
    fn an_unchanged_frame_sends_nothing() {
        let mut terminal = terminal();
        assert_eq!(draw(&mut terminal, "a b   c").unwrap(), "^1;1Ha^Cb^3Cc");
        assert_eq!(draw(&mut terminal, "a b   c"), None);
    }

    #[test]
    fn each_kind_of_colour_has_its_own_code_and_is_sent_only_when_it_shows() {
        let line = vec![
            "a".red().on_light_blue(),
            "b".red().bg(Color::Indexed(94)),
            " ".green().bg(Color::Indexed(94)),
            "▄".fg(Color::Rgb(1, 2, 3)).bg(Color::Indexed(94)),
        ];
        assert_eq!(draw(&mut terminal(), line).unwrap(), "^1;1H^31;104ma^48;5;94mb ^38;2;1;2;3m▄");
    }

    #[test]
    fn without_colours_only_attributes_are_sent() {
        let line = vec!["a".bold(), "b".bold().reversed(), "c".into()];
        assert_eq!(draw(&mut terminal(), line).unwrap(), "^1;1H^1ma^7mb^0mc");
    }

    #[test]
    fn the_cursor_is_placed_afresh_after_a_character_of_doubtful_width() {
        assert_eq!(draw(&mut terminal(), "李a♥ëb").unwrap(), "^1;1H李^1;3Ha♥^1;5Hëb");
    }

    fn any_span() -> impl Strategy<Value = Span<'static>> {
        let colour =
            || prop::sample::select(&[Color::Reset, Color::Indexed(94), Color::Indexed(22)]);
        let attributes =
            prop::sample::select(vec![Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]);
        ("[ a▄♥]", colour(), colour(), attributes).prop_map(|(text, fg, bg, attributes)| {
            Span::styled(text, Style::new().fg(fg).bg(bg).add_modifier(attributes))
        })
    }

    proptest! {
        #[test]
        fn a_terminal_shows_what_was_drawn(
            frames in prop::collection::vec(prop::collection::vec(any_span(), WIDTH as usize), 1..5)
        ) {
            let colour = |shown| match shown {
                vt100::Color::Idx(index) => Color::Indexed(index),
                _ => Color::Reset,
            };
            let mut terminal = terminal();
            let mut shown = vt100::Parser::new(1.try_into()?, WIDTH.try_into()?, 0);
            for spans in frames {
                let codes = draw(&mut terminal, spans.clone()).unwrap_or_default();
                shown.process(codes.replace('^', "\x1b[").as_bytes());
                for (x, span) in (0..).zip(spans) {
                    let cell = shown.screen().cell(0, x).unwrap();
                    let attributes = span.style.add_modifier;
                    assert_eq!(cell.contents().trim(), span.content.trim());
                    assert_eq!(Some(colour(cell.bgcolor())), span.style.bg);
                    assert_eq!(cell.bold(), attributes == Modifier::BOLD);
                    assert_eq!(cell.inverse(), attributes == Modifier::REVERSED);
                    if span.content != " " || cell.inverse() {
                        assert_eq!(Some(colour(cell.fgcolor())), span.style.fg);
                    }
                }
            }
        }
    }
}
