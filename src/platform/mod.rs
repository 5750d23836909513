//! What depends on the operating system and the terminal: signals, job control and the display.

mod display;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::{io, thread};

pub use display::{ColourDepth, can_show_unicode, colour_depth, has_full_screen};
pub use os::{
    discard_output, exit_on_signal, is_in_background, is_output_a_file, let_ctrl_c_signal,
    prepare_terminal, suspend, sync, terminal_size, wait_for_foreground, watch_terminal,
};

/// What the operating system asks of the full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "only Unix sends signals"))]
pub enum Signal {
    End(Termination),
    Suspend,
    /// Run on after having been stopped. The shell may have changed the terminal meanwhile.
    Continue,
    Resize,
}

/// A reason to end that the shell must hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    #[cfg(unix)]
    Signal(i32),
    /// Ctrl-C on the full screen, where it could not be a signal.
    CtrlC,
    /// The terminal was closed, whether or not a signal said so.
    HangUp,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot start a thread: {}", crate::shell::cause(.0))]
pub struct NoThread(pub io::Error);

/// Unlike `thread::spawn`, this does not panic where the system has no thread to spare.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> Result<(), NoThread> {
    thread::Builder::new().spawn(work).map(drop).map_err(NoThread)
}
