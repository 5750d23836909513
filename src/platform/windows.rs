//! Windows has neither signals nor job control, so there is little to do here.

use std::{io, process};

pub use crossterm::terminal::size as terminal_size;

use super::{Ending, Signal};

pub fn exit_on_signal(_last_words: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub struct Signals;

impl Signals {
    pub fn for_full_screen() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn watch(self, _report: impl FnMut(Signal) + Send + 'static) -> io::Result<()> {
        Ok(())
    }
}

impl Ending {
    pub fn set_deadline(self) {}

    /// Exits with the status that a Unix shell would report.
    pub fn die(self) -> ! {
        process::exit(match self {
            Self::HangUp => 129,
            Self::CtrlC => 130,
        })
    }
}

pub fn suspend() {}

pub fn wait_for_foreground() {}

pub fn is_in_background() -> bool {
    false
}

pub fn discard_output() {}

pub fn write_without_waiting(_bytes: &[u8]) -> usize {
    0
}
