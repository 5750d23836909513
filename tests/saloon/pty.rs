//! A program in a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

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
pub struct Program(pub Box<dyn Child + Send + Sync>);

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
        Self {
            terminal: vt100::Parser::new(size(rows, 24), size(cols, 80), 0),
            child: Program(pair.slave.spawn_command(command).unwrap()),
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
        while !self.text().contains(wanted) {
            assert!(self.read(), "it ended without showing {wanted:?}:\n{}", self.text());
        }
    }

    /// Waits for the program to end, checks that the terminal is as it was, and gives the status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        while self.read() {}
        let screen = self.terminal.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_at_start);
        self.child.0.wait().unwrap().exit_code()
    }
}
