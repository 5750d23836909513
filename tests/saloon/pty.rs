//! A program in a pseudo-terminal, and the screen that it draws there.
#![expect(clippy::panic, reason = "a helper fails its test by panicking")]

use std::{
    io::{Read, Write},
    num::NonZero,
    os::{fd::OwnedFd, unix::process::ExitStatusExt},
    process::{self, ExitStatus},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::{
    fs::{Mode, OFlags},
    process::{Pid, Signal, kill_process},
    termios::{Action, tcflow},
};

use crate::sandbox::{BINARY, Sandbox};

pub const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A program to run in the sandbox, with nothing in its environment but `TERM=xterm-16color`.
pub fn command(sandbox: &Sandbox, program: &str, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args.split_whitespace());
    command.cwd(sandbox.path(""));
    command.env_clear();
    command.env("TERM", "xterm-16color");
    command.env("XDG_STATE_HOME", sandbox.path("state"));
    command
}

/// Starts Saloon at 80x24, and waits until it shows `first_sight`.
#[track_caller]
pub fn start(sandbox: &Sandbox, args: &str, first_sight: &str) -> Pty {
    let mut pty = Pty::spawn(command(sandbox, BINARY, args), 80, 24);
    pty.wait_for(first_sight);
    pty
}

/// Waits for something that does not show on the screen. Nobody reads the terminal meanwhile.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(2));
    }
}

pub struct Pty {
    pub master: Box<dyn MasterPty>,
    pub child: Program,
    pub terminal: vt100::Parser,
    /// All that the program has written.
    pub output: Vec<u8>,
    writer: Box<dyn Write>,
    modes_at_start: String,
    /// The reader thread reads only when asked, so that dropping this closes the terminal.
    ask: Sender<()>,
    chunks: Receiver<Vec<u8>>,
}

/// Is killed if its test fails.
pub struct Program(pub process::Child);

impl Program {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_until(|| self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if thread::panicking() {
            let _ = self.0.kill();
        }
    }
}

impl Pty {
    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let mut reader = pair.master.try_clone_reader().unwrap();
        let ((ask, asked), (sender, chunks)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while asked.recv().is_ok() {
                let length = reader.read(&mut chunk).unwrap_or(0);
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let size = |cells: u16, usual| {
            NonZero::new(if cells == 0 { usual } else { cells.min(720) }).unwrap()
        };
        let child: Box<dyn Child> = pair.slave.spawn_command(command).unwrap();
        Self {
            terminal: vt100::Parser::new(size(rows, 24), size(cols, 80), 0),
            child: Program(*child.into_any().downcast().unwrap()),
            writer: pair.master.take_writer().unwrap(),
            master: pair.master,
            output: Vec::new(),
            modes_at_start,
            ask,
            chunks,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.writer.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    /// Reads what comes next, and says whether there was anything.
    #[track_caller]
    pub fn read(&mut self) -> bool {
        self.ask.send(()).unwrap();
        let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) else {
            panic!("stuck at:\n{}", self.text())
        };
        self.terminal.process(&chunk);
        self.output.extend(&chunk);
        !chunk.is_empty()
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) {
        self.read_until(|pty| pty.text().contains(wanted));
    }

    /// Reads until the screen is as wanted.
    #[track_caller]
    pub fn read_until(&mut self, condition: impl Fn(&Self) -> bool) {
        while !condition(self) {
            assert!(self.read(), "it ended too soon:\n{}", self.text());
        }
    }

    /// Waits for a text field, which is the only place that shows the cursor on the full screen.
    #[track_caller]
    pub fn wait_for_field(&mut self) {
        self.read_until(|pty| {
            pty.terminal.screen().alternate_screen()
                && pty.output.ends_with(END_OF_FRAME)
                && !pty.terminal.screen().hide_cursor()
        });
    }

    /// The program's side of the terminal, as another program there would have it.
    pub fn open_device(&self) -> OwnedFd {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        rustix::fs::open(self.master.tty_name().unwrap(), flags, Mode::empty()).unwrap()
    }

    /// Makes every write wait, as it does when a link has frozen.
    pub fn freeze(&self) {
        tcflow(self.open_device(), Action::OOff).unwrap();
    }

    pub fn thaw(&self) {
        tcflow(self.open_device(), Action::OOn).unwrap();
    }

    pub fn has_modes_as_at_start(&self) -> bool {
        format!("{:?}", self.master.get_termios()) == self.modes_at_start
    }

    /// Waits for the program to end, checks that the terminal is as it was, and gives the status
    /// as a shell would.
    #[track_caller]
    pub fn finish(&mut self) -> i32 {
        while self.read() {}
        let screen = self.terminal.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert!(self.has_modes_as_at_start());
        let status = self.child.wait();
        status.code().unwrap_or_else(|| 128 + status.signal().unwrap())
    }
}
