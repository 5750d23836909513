//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::{panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style::ResetColor};
use ratatui::{Frame, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};

/// The size to assume when a terminal claims to have none.
const USUAL: Rect = Rect::new(0, 0, 80, 24);
/// Some terminals claim 65535x65535, which no memory holds.
const LARGEST: Rect = Rect::new(0, 0, 720, 240);
const PANIC_STATUS: i32 = 101;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The shell has the terminal.
    Restored,
    /// It is ours, but something else may have changed its modes.
    Disturbed,
    /// Its size or contents may have changed.
    Stale,
    Ready,
}

pub struct Terminal {
    /// Never dropped: that prints, and aborts if the terminal is gone.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<FrameWriter>>>,
    state: State,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
            // Whichever thread it was, the others must not draw on.
            process::exit(PANIC_STATUS);
        }));
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let inner = ratatui::Terminal::with_options(
            CrosstermBackend::new(FrameWriter::default()),
            options,
        )?;
        let mut terminal = Self { inner: ManuallyDrop::new(inner), state: State::Restored };
        terminal.prepare()?;
        Ok(terminal)
    }

    /// Gets ready for a frame, and returns its area.
    pub fn prepare(&mut self) -> io::Result<Rect> {
        let state = std::mem::replace(&mut self.state, State::Ready);
        if matches!(state, State::Restored | State::Disturbed) {
            // crossterm sets raw mode only if it believes that it is off.
            terminal::disable_raw_mode()?;
            terminal::enable_raw_mode()?;
            queue!(self.inner.backend_mut(), EnterAlternateScreen, EnableBracketedPaste)?;
        }
        if state != State::Ready {
            // `clear` would ask where the cursor is, and the reader thread would get the answer.
            self.inner.resize(usable_area(terminal::size().unwrap_or_default()))?;
            queue!(self.inner.backend_mut(), Clear(ClearType::All))?;
        }
        Ok(self.inner.get_frame().area())
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.inner.draw(draw).map(drop)
    }

    fn is_shown(&self) -> bool {
        self.state != State::Restored
    }

    /// Makes the next frame measure the terminal and paint all of it.
    pub fn invalidate(&mut self) {
        if self.state == State::Ready {
            self.state = State::Stale;
        }
    }

    /// Makes the next frame set the terminal's modes again as well.
    pub fn reclaim(&mut self) {
        if self.is_shown() {
            self.state = State::Disturbed;
        }
    }

    /// Gives the terminal back until the next frame.
    pub fn restore(&mut self) {
        if std::mem::replace(&mut self.state, State::Restored) != State::Restored {
            restore();
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.restore();
    }
}

/// Ignores errors, since the terminal may be gone.
fn restore() {
    let _ = execute!(
        io::stdout(),
        ResetColor,
        DisableBracketedPaste,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

fn usable_area((width, height): (u16, u16)) -> Rect {
    if width == 0 || height == 0 {
        USUAL
    } else {
        Rect::new(0, 0, width, height).intersection(LARGEST)
    }
}

/// Sends each frame in one piece, so that it never shows half drawn.
#[derive(Default)]
struct FrameWriter(Vec<u8>);

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = with_basic_colours(&String::from_utf8_lossy(&self.0));
        self.0.clear();
        let mut stdout = io::stdout().lock();
        stdout.write_all(frame.as_bytes())?;
        stdout.flush()
    }
}

/// crossterm writes even the 16 ANSI colours as 256-colour codes, which not every terminal knows
/// or takes from its theme. This puts the basic codes in their place.
fn with_basic_colours(frame: &str) -> String {
    const INDEXED: &str = "\x1b[38;5;";
    let mut parts = frame.split(INDEXED);
    let mut rewritten = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (index, rest) = part.split_at(part.find([';', 'm']).unwrap_or(0));
        match index.parse::<u8>() {
            Ok(index @ 0..8) => rewritten += &format!("\x1b[{}", 30 + index),
            Ok(index @ 8..16) => rewritten += &format!("\x1b[{}", 90 + index - 8),
            _ => rewritten.extend([INDEXED, index]),
        }
        rewritten += rest;
    }
    rewritten
}
