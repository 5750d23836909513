//! Takes over the terminal, and gives it back on every way out.
//!
//! crossterm reads the keys and ratatui draws. What is here guards against the ways in which
//! terminals go wrong, and each guard says which. An ordinary app needs only `ratatui::run` and
//! `event::read`, so skip this folder on a first reading. ratatui's `Terminal` is in `frames`.

mod frames;
mod input;
mod output;

use std::{
    io, mem, panic, process,
    sync::{
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::Sender,
    },
    thread,
    time::Duration,
};

use color_eyre::eyre::{Result, WrapErr};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use frames::Frames;
use output::Output;
use ratatui::{Frame, layout::Size};

use crate::{
    platform::{self, Signal, Termination},
    tui::message::Message,
};

/// The alternate screen, no wrapping at the right edge, and digits from the keypad: crossterm drops
/// the keys of one that was left in application mode. Only on Unix can it read a bracketed paste.
const ENTER: &str =
    if cfg!(unix) { "\x1b[?1049h\x1b[?2004h\x1b[?7l\x1b>" } else { "\x1b[?1049h\x1b[?7l\x1b>" };
/// Ends any update that was cut short, wipes the screen in case there is no other, and undoes
/// [`ENTER`] and the hiding of the cursor.
const LEAVE: &str = "\x1b[?2026l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?2004l\x1b[?1049l\x1b[?25h";

/// The size to assume when a terminal claims to have none.
const USUAL: Size = Size::new(80, 24);
/// Some terminals claim 65535x65535, which no memory holds.
const LARGEST: Size = Size::new(720, 240);
/// After a signal to end, the event loop gets this long to give the terminal back.
const LOOP_TIME: Duration = Duration::from_secs(1);
const PANIC_STATUS: i32 = 101;

/// Whether the terminal is ours. Any thread may have to give it back.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Tty {
    frames: Frames,
    output: Output,
    /// Codes that go out with the next frame.
    modes: &'static str,
}

impl Tty {
    /// From now on, keys and signals arrive as messages.
    pub fn open(messages: &Sender<Message>) -> Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back(None);
            // Whichever thread it was, the others must not draw on.
            let _stdout = io::stdout().lock();
            report(info);
            process::exit(PANIC_STATUS);
        }));

        platform::prepare_terminal().wrap_err("cannot use the terminal")?;
        let signals = messages.clone();
        platform::watch_terminal(move |signal| {
            let _ = signals.send(Message::Signal(signal));
            if let Signal::End(_) = signal {
                // The loop may be waiting for a disk that does not answer.
                thread::sleep(LOOP_TIME);
                give_back(None);
            }
        })?;
        let output = Output::start(messages.clone())?;
        let terminal = Self { frames: Frames::new(USUAL)?, output, modes: ENTER };
        enter_raw_mode().wrap_err("cannot use the terminal")?;
        IS_TAKEN.store(true, SeqCst);

        let keys = messages.clone();
        platform::spawn(move || {
            let _ = input::forward(&keys);
            let _ = keys.send(Termination::HangUp.into());
        })?;
        Ok(terminal)
    }

    /// Measures the terminal, and makes the next frame paint all of it.
    pub fn start_afresh(&mut self) -> io::Result<Size> {
        let size = match platform::terminal_size() {
            Ok((width @ 1.., height @ 1..)) => {
                Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
            }
            _ => USUAL,
        };
        self.frames = Frames::new(size)?;
        Ok(size)
    }

    /// Skips the frame if the terminal is still reading the last, and asks for another when it has.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if IS_TAKEN.load(SeqCst) && self.output.is_ready() {
            self.output.send(mem::take(&mut self.modes).to_owned() + &self.frames.next(draw)?);
        }
        Ok(())
    }

    /// Hands over to the shell, and returns when the job is continued.
    pub fn suspend(&self) {
        give_back(Some(&self.output));
        platform::suspend();
    }

    /// Sets the terminal's modes again, whatever has become of them.
    pub fn take_over(&mut self) {
        platform::wait_for_foreground();
        // A job that is still in the background has been told to end.
        if !platform::is_in_background() {
            // crossterm sets raw mode only if it believes that it is off. If this fails the
            // terminal is gone, which is reported as a hang-up.
            let _ = disable_raw_mode().and_then(|()| enter_raw_mode());
            IS_TAKEN.store(true, SeqCst);
            self.modes = ENTER;
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back(Some(&self.output));
    }
}

/// crossterm swallows every key after a paste that never ends, or a notice that it does not know.
/// So Ctrl-C goes round it, as a signal.
fn enter_raw_mode() -> io::Result<()> {
    enable_raw_mode()?;
    platform::let_ctrl_c_signal()
}

/// Unlike `ratatui::restore`, this ignores errors: the terminal may be gone.
fn give_back(last_frame: Option<&Output>) {
    if IS_TAKEN.swap(false, SeqCst) {
        // In the background, the modes are already the shell's.
        if !platform::is_in_background() {
            let _ = disable_raw_mode();
        }
        last_frame.inspect(|output| output.finish());
        let _ = output::write_now(LEAVE);
    }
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
            let mut terminal = Tty::open(&std::sync::mpsc::channel().0).unwrap();
            terminal.draw(|_| {}).unwrap();
            terminal.output.finish();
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
