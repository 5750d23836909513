//! Takes over the terminal, and gives it back on every way out.
//!
//! Keys and signals arrive as [`Message`]s and frames leave through a thread, so the event loop
//! never waits to read or to draw.

mod backend;
mod input;
mod output;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::{io, mem, panic, process, thread, time::Duration};

use color_eyre::eyre::{Result, WrapErr};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use ratatui::{Frame, layout::Size};

pub use input::Batch;

use super::Message;
use crate::platform::{self, Signal, Signals};
use backend::AnsiBackend;
use output::Output;

/// The alternate screen, bracketed paste, and no wrapping at the right edge.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h\x1b[?7l";
/// Ends any update that was cut short, wipes the screen in case there is no other, and undoes
/// [`ENTER`] and the hiding of the cursor.
const LEAVE: &str = "\x1b[?2026l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?2004l\x1b[?1049l\x1b[?25h";

/// The size to assume when a terminal claims to have none.
const USUAL: Size = Size::new(80, 24);
/// Some terminals claim 65535x65535, which no memory holds.
const LARGEST: Size = Size::new(720, 240);
/// On the way out, the last frame gets this long to be read.
const LAST_FRAME_TIME: Duration = Duration::from_millis(200);
/// After a signal to end, the event loop gets this long to give the terminal back.
const LOOP_TIME: Duration = Duration::from_secs(1);
const PANIC_STATUS: i32 = 101;

/// Whether the terminal is ours. Any thread may have to give it back.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    screen: ratatui::Terminal<AnsiBackend>,
    output: Output,
    /// Codes that go out with the next frame.
    modes: &'static str,
}

impl Terminal {
    pub fn open() -> Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back_now();
            // Whichever thread it was, the others must not draw on.
            let _stdout = io::stdout().lock();
            report(info);
            process::exit(PANIC_STATUS);
        }));
        let screen = ratatui::Terminal::new(AnsiBackend::default())?;
        enable_raw_mode().wrap_err("cannot use the terminal")?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        Ok(Self { screen, output: Output::default(), modes: ENTER })
    }

    /// Starts to send keys and signals to the event loop, and frames from it.
    pub fn start_threads(
        &mut self,
        signals: Signals,
        messages: &Sender<Message>,
    ) -> io::Result<()> {
        self.output.start(messages.clone())?;
        input::start(messages.clone())?;
        let messages = messages.clone();
        signals.watch(move |signal| {
            let _ = messages.send(Message::Signal(signal));
            if let Signal::End(_) = signal {
                // The loop may be waiting for a disk that does not answer.
                thread::sleep(LOOP_TIME);
                give_back_now();
            }
        })
    }

    /// Measures the terminal, and makes the next frame paint all of it.
    pub fn start_afresh(&mut self) -> Size {
        let size = match platform::terminal_size() {
            Ok((width @ 1.., height @ 1..)) => {
                Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
            }
            _ => USUAL,
        };
        self.screen.backend_mut().size = size;
        let _ = self.screen.resize(size.into());
        size
    }

    /// Skips the frame if the terminal is still reading the last, and asks for another when it has.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) {
        if is_taken() && self.output.is_ready() {
            // The backend writes to memory, which cannot fail.
            let _ = self.screen.draw(draw);
            if let Some(mut update) = self.screen.backend_mut().take_update() {
                update.insert_str(0, mem::take(&mut self.modes));
                self.output.send(update);
            }
        }
    }

    /// Hands over to the shell, and returns when the job is continued.
    pub fn suspend(&mut self) {
        self.give_back();
        platform::suspend();
    }

    /// Sets the terminal's modes again, whatever has become of them.
    pub fn take_over(&mut self) {
        platform::wait_for_foreground();
        // A job that is still in the background has been told to end.
        if !platform::is_in_background() {
            // crossterm sets raw mode only if it believes that it is off. If this fails the
            // terminal is gone, which the keyboard's thread reports.
            let _ = disable_raw_mode().and_then(|()| enable_raw_mode());
            IS_TAKEN.store(true, Ordering::SeqCst);
            self.modes = ENTER;
        }
    }

    fn give_back(&mut self) {
        if !leave_raw_mode() {
            return;
        }
        // A terminal that has stopped reading should find the way out waiting when it goes on.
        if !self.output.finish_within(LAST_FRAME_TIME) {
            while !self.output.finish_within(Duration::from_millis(10)) {
                platform::discard_output();
            }
            platform::discard_output();
        }
        self.output.send(LEAVE);
        self.output.finish_within(Duration::MAX);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
    }
}

fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

/// Ignores errors, since the terminal may be gone.
fn give_back_now() {
    if leave_raw_mode() {
        let _ = output::write_now(LEAVE.as_bytes());
    }
}

/// Says whether the terminal was still ours.
fn leave_raw_mode() -> bool {
    let was_taken = IS_TAKEN.swap(false, Ordering::SeqCst);
    // In the background, the modes are already the shell's.
    if was_taken && !platform::is_in_background() {
        let _ = disable_raw_mode();
    }
    was_taken
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use super::*;

    /// No input makes Saloon panic, so this test runs itself in a terminal and panics there.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back() {
        const IS_CHILD: &str = "SALOON_TEST_PANICS";
        if std::env::var_os(IS_CHILD).is_some() {
            let mut terminal = Terminal::open().unwrap();
            terminal.draw(|_| {});
            let _ = thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env(IS_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        let mut terminal = vt100::Parser::new(200.try_into().unwrap(), 80.try_into().unwrap(), 0);
        terminal.process(output.as_bytes());
        let screen = terminal.screen();
        assert!(output.contains("\x1b[?1049h") && screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (101, modes));
    }
}
