//! A program in a pseudo-terminal that does no work of its own, so that it adds nothing to a time.

use std::{
    fs::{self, File},
    io::{Read, Write},
    process::{Child, Command},
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt},
    termios::{Winsize, tcsetwinsize},
};

use crate::tools::figure;

pub const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
pub const USUAL: Winsize = Winsize { ws_col: 80, ws_row: 24, ws_xpixel: 0, ws_ypixel: 0 };
pub const LARGE: Winsize = Winsize { ws_col: 200, ws_row: 55, ..USUAL };

pub struct Pty {
    pub child: Child,
    pub started: Instant,
    master: File,
    /// Keeps the terminal open after a short program has ended.
    _device: File,
}

impl Pty {
    /// With nothing to do between fork and exec, the standard library uses `posix_spawn`.
    pub fn start(mut command: Command, size: Winsize) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = File::from(openpt(flags).unwrap());
        unlockpt(&master).unwrap();
        tcsetwinsize(&master, size).unwrap();
        let device = File::from(ioctl_tiocgptpeer(&master, flags).unwrap());
        let stream = || device.try_clone().unwrap();
        command.stdin(stream()).stdout(stream()).stderr(stream());
        let started = Instant::now();
        Self { child: command.spawn().unwrap(), started, master, _device: device }
    }

    pub fn send(&mut self, keys: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
    }

    /// Reads at most `limit` bytes, or none if nothing comes in time.
    pub fn read(&mut self, limit: usize, patience: Duration) -> Vec<u8> {
        let mut master = [PollFd::new(&self.master, PollFlags::IN)];
        let is_ready = poll(&mut master, Some(&patience.try_into().unwrap())).unwrap() > 0;
        let mut bytes = vec![0; limit];
        let length = if is_ready { self.master.read(&mut bytes).unwrap() } else { 0 };
        bytes.truncate(length);
        bytes
    }

    /// Reads until `wanted` has come, and gives all that was read.
    pub fn read_until(&mut self, wanted: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        loop {
            let unsearched = bytes.len().saturating_sub(wanted.len() - 1);
            let chunk = self.read(4096, Duration::from_secs(60));
            assert!(!chunk.is_empty(), "{:?} never came", String::from_utf8_lossy(wanted));
            bytes.extend(chunk);
            if bytes[unsearched..].windows(wanted.len()).any(|window| window == wanted) {
                return bytes;
            }
        }
    }

    /// Reads until the screen has been still for this long.
    pub fn settle(&mut self, stillness: Duration) {
        while !self.read(4096, stillness).is_empty() {}
    }

    /// How often any thread has gone to sleep or been made to.
    pub fn wakeups(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        threads.map(|thread| figure(thread.unwrap().path().join("status"), "ctxt_switches")).sum()
    }

    /// The processor time of the main thread, which runs the event loop and builds the frames.
    pub fn loop_time(&self) -> Duration {
        let figures = fs::read_to_string(format!("/proc/{}/schedstat", self.child.id())).unwrap();
        Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
