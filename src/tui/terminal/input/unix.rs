//! On Unix the keyboard is a stream of bytes.

use std::io::{self, ErrorKind};
use std::{os::fd::AsRawFd, thread, time::Duration};

use crossterm::event::Event;
use filedescriptor::{Error, POLLIN, pollfd};

use super::decoder::Decoder;
use crate::tui::terminal;

#[derive(Default)]
pub struct Keyboard(Decoder);

impl Keyboard {
    pub fn has_more(&self) -> io::Result<bool> {
        wait_for_input(Some(Duration::ZERO))
    }

    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        if !wait_for_input(self.0.patience())? {
            return Ok(self.0.time_out());
        }
        // What is typed after the terminal was given back is for the shell.
        if !terminal::is_taken() {
            thread::sleep(Duration::from_millis(10));
            return Ok(Vec::new());
        }
        let mut bytes = [0; 4096];
        match rustix::io::retry_on_intr(|| rustix::io::read(io::stdin(), &mut bytes))? {
            0 => Err(ErrorKind::UnexpectedEof.into()),
            length => Ok(self.0.feed(&bytes[..length])),
        }
    }
}

/// This `poll` is `select` on macOS, whose own `poll` does not work on every terminal.
fn wait_for_input(patience: Option<Duration>) -> io::Result<bool> {
    let mut stdin = [pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 }];
    loop {
        match filedescriptor::poll(&mut stdin, patience) {
            Err(Error::Poll(error) | Error::Io(error))
                if error.kind() == ErrorKind::Interrupted => {}
            ready => return Ok(ready.map_err(io::Error::other)? > 0),
        }
    }
}
