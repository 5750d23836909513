//! Signals, job control, and what else differs from Windows.

use std::{
    fs::{self, File},
    io,
    process::{self, Command},
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use color_eyre::eyre::Result;
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    fs::{FileType, fstat},
    io::{Errno, retry_on_intr},
    process::{Signal as Raw, getpgrp, getsid, kill_current_process_group},
    termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, tcgetpgrp},
};
use signal_hook::{
    consts::signal::*,
    iterator::Signals,
    low_level::{emulate_default_handler, raise},
};

use super::{Signal, Termination, spawn};

const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Cleaning up may take this long. A terminal that reads nothing would hold it up for ever.
const DEADLINE: Duration = Duration::from_millis(1500);
/// `kill %1` wakes a stopped job to end it. That signal gets this long to arrive.
const GRACE: Duration = Duration::from_millis(100);

/// The signal of Ctrl-C overtakes the keys before it, so they get this long to be read.
const QUEUED_KEYS: Duration = Duration::from_millis(40);

/// Set by the signal handler itself, so that it can be seen before any thread has reacted.
static IS_ENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// For the line-by-line commands: after a signal, runs `last_words` and dies of that signal.
pub fn exit_on_signal(last_words: impl Fn() + Send + 'static) -> Result<()> {
    watch_signals(&[], move |signal| {
        if let Signal::End(termination) = signal {
            last_words();
            termination.end_process();
        }
    })
}

/// A job that was started in the background stops here, while a signal still simply ends it.
pub fn prepare_terminal() -> io::Result<()> {
    Ok(termios::tcdrain(io::stdin())?)
}

/// Makes Ctrl-C send its signal in raw mode, without losing the keys before it. If the signal would
/// not arrive, it stays a key. So does Ctrl-Z, whose signal would stop a script around this program
/// before the terminal has been given back.
pub fn let_ctrl_c_signal() -> io::Result<()> {
    const NO_KEY: u8 = if cfg!(any(target_os = "linux", target_os = "android")) { 0 } else { 0xff };
    const CTRL_C: u8 = 0x03;
    if !is_in_foreground() || is_ignored(SIGINT) {
        return Ok(());
    }

    let mut modes = termios::tcgetattr(io::stdin())?;
    modes.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
    modes.special_codes[SpecialCodeIndex::VINTR] = CTRL_C;
    modes.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
    modes.special_codes[SpecialCodeIndex::VQUIT] = NO_KEY;
    Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}

/// For the full screen: reports each signal, and the closing of the terminal.
pub fn watch_terminal(report: impl Fn(Signal) + Clone + Send + 'static) -> Result<()> {
    let report_signal = report.clone();
    // crossterm misses a resize while it waits for the end of a sequence that it does not know.
    watch_signals(&[SIGTSTP, SIGCONT, SIGWINCH], move |signal| {
        if signal == Signal::End(Termination::Signal(SIGINT)) {
            thread::sleep(QUEUED_KEYS);
        }
        report_signal(signal);
    })?;
    // A closed terminal does not always send SIGHUP, and crossterm would read it for ever.
    Ok(spawn(move || {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::HUP)];
        // On macOS the first key uses up a wait for a hang-up, so there it is begun afresh.
        let patience = cfg!(target_os = "macos").then_some(Timespec { tv_sec: 1, tv_nsec: 0 });
        while retry_on_intr(|| poll(&mut terminal, patience.as_ref())) == Ok(0) {}
        if terminal[0].revents().contains(PollFlags::HUP) {
            report(Signal::End(Termination::HangUp));
        }
    })?)
}

/// Reports the signals that end a process, and these `others`, from a thread of its own.
fn watch_signals(others: &[i32], report: impl Fn(Signal) + Send + 'static) -> Result<()> {
    for signal in ENDING.into_iter().filter(|&signal| !is_ignored(signal)) {
        signal_hook::flag::register(signal, Arc::clone(&IS_ENDING))?;
    }
    let wanted = ENDING.iter().chain(&[SIGTTIN, SIGTTOU, SIGXFSZ]).chain(others);
    let mut signals = Signals::new(wanted.filter(|&&signal| !is_ignored(signal)))?;
    Ok(spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGTSTP => report(Signal::Suspend),
                SIGCONT => report(Signal::Continue),
                SIGWINCH => report(Signal::Resize),
                // Left alone, these would stop the job again before it could clean up.
                SIGTTIN | SIGTTOU => wait_for_foreground(),
                // Now the write that met the limit on file sizes fails like any other.
                SIGXFSZ => {}
                _ => {
                    Termination::Signal(signal).set_deadline();
                    report(Signal::End(Termination::Signal(signal)));
                }
            }
        }
    })?)
}

/// Whether the parent wants a signal ignored, as `nohup` does. Only `unsafe` code could ask for
/// that directly, and the ways round are slow, so they are taken once.
fn is_ignored(signal: i32) -> bool {
    static MASK: LazyLock<u128> = LazyLock::new(|| {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or_else(|| {
            let ignored = [SIGHUP, SIGINT].into_iter().filter(|&signal| child_survives(signal));
            ignored.map(|signal| 1 << (signal - 1)).sum()
        })
    });
    *MASK & (1 << (signal - 1)) != 0
}

fn child_survives(signal: i32) -> bool {
    let status = Command::new("/bin/sh").arg("-c").arg(format!("kill -{signal} $$")).status();
    status.is_ok_and(|status| status.success())
}

impl Termination {
    /// Makes sure that the process ends soon, whatever its other threads are waiting for.
    pub fn set_deadline(self) {
        let _ = spawn(move || {
            thread::sleep(DEADLINE);
            self.end_process()
        });
    }

    /// Dies of the signal, since a shell that saw a mere exit would go on with its loop or script.
    pub fn end_process(self) -> ! {
        let signal = match self {
            Self::Signal(signal) => signal,
            Self::CtrlC => SIGINT,
            Self::HangUp => SIGHUP,
        };
        if self == Self::CtrlC && is_in_foreground() {
            // The terminal would have told the whole job, if it had not been in raw mode.
            let _ = kill_current_process_group(Raw::INT);
        }
        let _ = emulate_default_handler(signal);
        process::exit(128 + signal)
    }
}

/// Stops the whole job, as Ctrl-Z does elsewhere, and returns when it is continued.
pub fn suspend() {
    // In the session's own process group there is no shell that could ever say `fg`.
    let has_shell = getsid(None).is_ok_and(|session| session != getpgrp());
    if has_shell && is_in_foreground() && !is_ignored(SIGTSTP) {
        let _ = kill_current_process_group(Raw::STOP);
    }
}

/// Stays stopped until the job is in the foreground, or has been told to end.
pub fn wait_for_foreground() {
    // A second thread that had also decided to stop would do so after `fg`.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let must_wait = || is_in_background() && !IS_ENDING.load(Ordering::SeqCst);
    while must_wait() {
        thread::sleep(GRACE);
        if must_wait() {
            // The first stops the rest of the job, such as a script around this program.
            let _ = kill_current_process_group(Raw::TTOU);
            let _ = raise(SIGSTOP);
        }
    }
}

/// Without job control, a process is in neither the foreground nor the background.
fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground == getpgrp())
}

pub fn is_in_background() -> bool {
    let groups = [tcgetpgrp(io::stdin()), tcgetpgrp(io::stdout()), tcgetpgrp(io::stderr())];
    groups.into_iter().flatten().any(|foreground| foreground != getpgrp())
}

/// The columns and rows of the terminal that is drawn on. crossterm would measure `/dev/tty`,
/// which may be another.
pub fn terminal_size() -> io::Result<(u16, u16)> {
    let size = termios::tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}

/// Throws away what the terminal has not read yet, which makes room for more.
pub fn discard_output() {
    if !is_in_background() {
        let _ = termios::tcflush(io::stdout(), QueueSelector::OFlush);
    }
}

/// On macOS the standard library asks for a full sync, which an SMB share refuses. Such a file
/// system gets a plain one, if it has any.
pub fn sync(file: &File) -> io::Result<()> {
    const REFUSALS: [Errno; 4] = [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS];
    let unless_refused = |error| match Errno::from_io_error(&error) {
        Some(number) if REFUSALS.contains(&number) => Ok(()),
        _ => Err(error),
    };
    file.sync_all().or_else(|error| {
        unless_refused(error)?;
        rustix::fs::fsync(file).or_else(|error| unless_refused(error.into()))
    })
}

pub fn is_output_a_file() -> bool {
    fstat(io::stdout()).is_ok_and(|file| FileType::from_raw_mode(file.st_mode).is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_refuses_a_full_sync_counts_as_written() {
        let device = File::open("/dev/null").unwrap();
        assert!(device.sync_all().is_err() && sync(&device).is_ok());
    }
}
