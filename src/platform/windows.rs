//! Windows has neither signals nor job control, so there is little to do here.

use std::{fs::File, io, process};

use color_eyre::eyre::Result;
pub use crossterm::terminal::size as terminal_size;
use crossterm_winapi::{ConsoleMode, Handle};

use super::{Signal, Termination};

/// For the line-by-line commands: after Ctrl-C, runs `last_words` and exits.
pub fn exit_on_signal(last_words: impl Fn() + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        last_words();
        Termination::CtrlC.end_process()
    })?)
}

/// Asks for resize events. crossterm does that only along with capturing the mouse.
pub fn prepare_terminal() -> io::Result<()> {
    const ENABLE_WINDOW_INPUT: u32 = 0x0008;
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    console.set_mode(console.mode()? | ENABLE_WINDOW_INPUT)
}

pub(super) fn reads_from_a_console() -> bool {
    Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
}

pub fn let_ctrl_c_signal() -> io::Result<()> {
    Ok(())
}

pub fn watch_terminal(_report: impl Fn(Signal)) -> Result<()> {
    Ok(())
}

impl Termination {
    pub fn set_deadline(self) {}

    /// Exits with the status that a Unix shell would report.
    pub fn end_process(self) -> ! {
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

pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

pub fn is_output_a_file() -> bool {
    winapi_util::file::typ(io::stdout()).is_ok_and(|kind| kind.is_disk())
}
