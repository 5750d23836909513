//! Signals and job control.

use std::os::fd::AsRawFd;
use std::process::{self, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::{fs, io, thread, time::Duration};

use filedescriptor::{POLLOUT, poll, pollfd};
use rustix::io::ioctl_fionbio;
use rustix::process::{Signal as Raw, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{self, QueueSelector, tcgetpgrp};
use signal_hook::consts::signal::*;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::{Ending, Signal};

const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Cleaning up may take this long. A terminal that reads nothing would hold it up for ever.
const DEADLINE: Duration = Duration::from_millis(1500);
/// `kill %1` wakes a stopped job to end it. That signal gets this long to arrive.
const GRACE: Duration = Duration::from_millis(100);

/// Set by the signal handler itself, so that it can be seen before any thread has reacted.
static IS_ENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// For the line-by-line commands: after a signal, runs `last_words` and dies of that signal.
pub fn exit_on_signal(last_words: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut last_words = Some(last_words);
    Signals::catch(&[])?.watch(move |signal| {
        if let Signal::End(ending) = signal
            && let Some(last_words) = last_words.take()
        {
            last_words();
            ending.die();
        }
    })
}

/// Signals that are caught, and kept until somebody watches them.
pub struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub fn for_full_screen() -> io::Result<Self> {
        // A job that was started in the background stops here, while a signal still simply ends it.
        termios::tcdrain(io::stdin())?;
        Self::catch(&[SIGTSTP, SIGCONT, SIGWINCH])
    }

    fn catch(more: &[i32]) -> io::Result<Self> {
        let is_ignored = ignored_signals();
        let ending: Vec<i32> = ENDING.into_iter().filter(|&signal| !is_ignored(signal)).collect();
        for &signal in &ending {
            signal_hook::flag::register(signal, Arc::clone(&IS_ENDING))?;
        }
        let others = [SIGTTIN, SIGTTOU, SIGXFSZ].iter().chain(more);
        let others = others.filter(|&&signal| !is_ignored(signal));
        signal_hook::iterator::Signals::new(ending.iter().chain(others)).map(Self)
    }

    /// Reports each signal, from a thread of its own.
    pub fn watch(mut self, mut report: impl FnMut(Signal) + Send + 'static) -> io::Result<()> {
        let watch = move || {
            for signal in self.0.forever() {
                match signal {
                    SIGTSTP => report(Signal::Suspend),
                    SIGCONT => report(Signal::Continue),
                    SIGWINCH => report(Signal::Resize),
                    // Left alone, these would stop the job again before it could clean up.
                    SIGTTIN | SIGTTOU => wait_for_foreground(),
                    // Now the write that met the limit on file sizes fails like any other.
                    SIGXFSZ => {}
                    _ => {
                        Ending::Signal(signal).set_deadline();
                        report(Signal::End(Ending::Signal(signal)));
                    }
                }
            }
        };
        thread::Builder::new().spawn(watch).map(drop)
    }
}

/// Tells the signals that the parent wants ignored, as `nohup` does. Only `unsafe` code could ask
/// for them directly.
fn ignored_signals() -> impl Fn(i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    move |signal| match mask {
        Some(mask) => mask & (1 << (signal - 1)) != 0,
        None => matches!(signal, SIGHUP | SIGINT) && child_survives(signal),
    }
}

fn child_survives(signal: i32) -> bool {
    let status = Command::new("/bin/sh").arg("-c").arg(format!("kill -{signal} $$")).status();
    status.is_ok_and(|status| status.success())
}

impl Ending {
    /// Makes sure that the process ends soon, whatever its other threads are waiting for.
    pub fn set_deadline(self) {
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(DEADLINE);
            self.die()
        });
    }

    /// Dies of the signal, since a shell that saw a mere exit would go on with its loop or script.
    pub fn die(self) -> ! {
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
    if has_shell && is_in_foreground() && !ignored_signals()(SIGTSTP) {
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

/// Writes as much as the terminal takes without a pause, and says how much that was.
pub fn write_without_waiting(bytes: &[u8]) -> usize {
    const PAUSE: Option<Duration> = Some(Duration::from_millis(1));
    let (stdout, mut written) = (io::stdout(), 0);
    let mut room = [pollfd { fd: stdout.as_raw_fd(), events: POLLOUT, revents: 0 }];
    if ioctl_fionbio(&stdout, true).is_ok() {
        while let Ok(more @ 1..) = rustix::io::write(&stdout, &bytes[written..]) {
            written += more;
            if written == bytes.len() || !matches!(poll(&mut room, PAUSE), Ok(1)) {
                break;
            }
        }
    }
    // Whatever it was before, since another program may have left it non-blocking.
    let _ = ioctl_fionbio(&stdout, false);
    written
}
