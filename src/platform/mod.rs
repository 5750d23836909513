//! What depends on the operating system and the terminal: signals, job control and the display.

mod display;

pub use display::{ColourDepth, can_show_unicode, colour_depth};

/// What the operating system asks of the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix sends signals"))]
pub enum Signal {
    /// End, with this exit status.
    End(u8),
    Suspend,
    /// Run on after having been stopped. The shell may have changed the terminal meanwhile.
    Continue,
}

/// The exit status after Ctrl-C.
pub const INTERRUPTED: u8 = 130;
/// The exit status after the terminal was closed.
pub const HUNG_UP: u8 = 129;

pub use os::{exit_on_signal, suspend, watch_terminal};

#[cfg(unix)]
mod os {
    use std::io::{self, IsTerminal};
    use std::{process, thread, time::Duration};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::Signal;

    fn exit_status(signal: i32) -> u8 {
        128 + signal as u8
    }

    /// For the line-by-line commands: after a signal, runs `last_words` and exits with 128 + N.
    pub fn exit_on_signal(last_words: impl FnOnce() + Send + 'static) -> io::Result<()> {
        // Catching a hang-up would undo `nohup`, which takes the output away from the terminal.
        let hang_up = io::stdout().is_terminal().then_some(SIGHUP);
        let mut signals = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
        let watch = move || {
            if let Some(signal) = signals.forever().next() {
                last_words();
                process::exit(exit_status(signal).into());
            }
        };
        thread::Builder::new().spawn(watch).map(drop)
    }

    /// For the full screen: reports every signal that matters, and a terminal that was closed.
    pub fn watch_terminal(report: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let report_signal = report.clone();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                report_signal(match signal {
                    SIGTSTP => Signal::Suspend,
                    SIGCONT => Signal::Continue,
                    _ => Signal::End(exit_status(signal)),
                });
            }
        })?;
        // SIGHUP is not always sent, and crossterm's reader spins on a closed terminal.
        thread::Builder::new().spawn(move || {
            if wait_for_hang_up() {
                report(Signal::End(super::HUNG_UP));
            }
        })?;
        Ok(())
    }

    /// Returns `false` where the terminal cannot be polled.
    fn wait_for_hang_up() -> bool {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
        rustix::io::retry_on_intr(|| poll(&mut terminal, None)).is_ok()
            && terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }

    /// Stops the whole job, as Ctrl-Z does elsewhere, and returns when it is continued.
    pub fn suspend() {
        // In the session's own process group there is no shell that could ever say `fg`.
        if getsid(None).is_ok_and(|session| session == getpgrp()) {
            return;
        }
        let _ = kill_current_process_group(rustix::process::Signal::STOP);
        // `kill %1` wakes the job in the background. Its signal must be seen before the terminal
        // is touched, since that would stop the job again.
        if rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
            thread::sleep(Duration::from_millis(100));
        }
    }
}

#[cfg(not(unix))]
mod os {
    use std::io;

    use super::Signal;

    pub fn exit_on_signal(_last_words: impl FnOnce() + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn watch_terminal(_report: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() {}
}
