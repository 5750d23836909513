//! Turns frames into escape codes, in memory, with ratatui's crossterm backend.

use std::{
    cell::RefCell,
    io::{self, Write},
    rc::Rc,
};

use crossterm::{
    cursor::{RestorePosition, SavePosition},
    queue,
    terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate},
};
use ratatui::{
    Frame, Terminal, TerminalOptions, Viewport,
    backend::{Backend, CrosstermBackend},
    buffer::{Buffer, Cell, CellWidth},
    layout::Size,
};

/// What the backend has written. It keeps its writer to itself, so the two share the bytes.
#[derive(Clone, Default)]
struct Codes(Rc<RefCell<Vec<u8>>>);

impl Write for Codes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Frames {
    terminal: Terminal<CrosstermBackend<Codes>>,
    codes: Codes,
    last: Buffer,
}

impl Frames {
    /// The first frame paints every cell.
    pub fn new(size: Size) -> io::Result<Self> {
        // Whether there are colours is the theme's choice, and `--theme` wins over `NO_COLOR`.
        crossterm::style::force_color_output(true);
        // Any other viewport measures and queries the terminal behind the keyboard thread's back.
        let options = TerminalOptions { viewport: Viewport::Fixed(size.into()) };
        let codes = Codes::default();
        let mut terminal = Terminal::with_options(CrosstermBackend::new(codes.clone()), options)?;
        queue!(terminal.backend_mut(), BeginSynchronizedUpdate)?;
        terminal.backend_mut().clear()?;
        Ok(Self { terminal, codes, last: Buffer::empty(size.into()) })
    }

    /// The codes that lead from the last frame to this one, as one synchronized update.
    pub fn next(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<String> {
        let frame = self.terminal.draw(draw)?.buffer.clone();
        self.mend_doubtful_rows(&frame)?;
        self.last = frame;
        let backend = self.terminal.backend_mut();
        queue!(backend, EndSynchronizedUpdate)?;
        let codes = self.codes.0.take();
        queue!(backend, BeginSynchronizedUpdate)?;
        Ok(with_basic_colours(&String::from_utf8_lossy(&codes)))
    }

    /// Terminals disagree on how wide a letter with marks is, as in Hindi or Thai, so the rest of
    /// its row may have slipped. Such a row is drawn again, with the cursor placed after each.
    fn mend_doubtful_rows(&mut self, frame: &Buffer) -> io::Result<()> {
        let is_doubtful = |cell: &Cell| cell.symbol().chars().nth(1).is_some();
        let backend = self.terminal.backend_mut();
        let width = frame.area.width.into();
        for (y, (old, new)) in
            (0..).zip(self.last.content.chunks(width).zip(frame.content.chunks(width)))
        {
            if old != new && old.iter().chain(new).any(is_doubtful) {
                let mut cells = Vec::new();
                let mut x = 0;
                while let Some(cell) = frame.cell((x, y)) {
                    cells.push((x, y, cell));
                    x += cell.cell_width().max(1);
                }
                queue!(backend, SavePosition)?;
                for run in cells.split_inclusive(|(_, _, cell)| is_doubtful(cell)) {
                    backend.draw(run.iter().copied())?;
                }
                queue!(backend, RestorePosition)?;
            }
        }
        Ok(())
    }
}

/// crossterm writes even the 16 basic colours in codes that a 16-colour terminal does not know.
/// The theme uses them only as ink, which always comes with a background.
fn with_basic_colours(codes: &str) -> String {
    const INDEXED: &str = "\x1b[38;5;";
    let mut parts = codes.split(INDEXED);
    let mut rewritten = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (index, rest) = part.split_once(';').unwrap_or_default();
        rewritten += &match index.parse::<u8>() {
            Ok(dark @ 0..8) => format!("\x1b[3{dark};{rest}"),
            Ok(light @ 8..16) => format!("\x1b[9{};{rest}", light - 8),
            _ => format!("{INDEXED}{part}"),
        };
    }
    rewritten
}

#[cfg(test)]
mod tests {
    use ratatui::{
        style::{Color, Stylize},
        text::Line,
    };

    use super::*;

    /// The codes inside the update, with `^` for `ESC [`.
    fn draw<'a>(frames: &mut Frames, line: impl Into<Line<'a>>) -> String {
        let codes = frames.next(|frame| frame.render_widget(line.into(), frame.area())).unwrap();
        let codes = codes.replace("\x1b[", "^");
        codes.strip_prefix("^?2026h").unwrap().strip_suffix("^?2026l").unwrap().to_owned()
    }

    #[test]
    fn the_basic_colours_have_their_own_codes() {
        let line = vec!["a".red(), "b".light_cyan(), "c".fg(Color::Indexed(94))];
        let codes = draw(&mut Frames::new(Size::new(12, 1)).unwrap(), line);
        assert!(codes.contains("^31;49ma^96;49mb^38;5;94;49mc"), "{codes}");
    }

    #[test]
    fn a_row_with_a_letter_of_doubtful_width_is_placed_afresh_and_wiped_whole() {
        let mut frames = Frames::new(Size::new(6, 1)).unwrap();
        assert!(draw(&mut frames, "น้a").contains("^1;2Ha    "));
        assert!(draw(&mut frames, "b").contains("^1;1Hb     "));
        assert!(!draw(&mut frames, "c").contains("c "));
    }
}
