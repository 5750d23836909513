//! Writes to the terminal from a thread of its own, so that a slow link holds up no key or save.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::{thread, time::Duration};

use super::Message;
use crate::platform::{Ending, Signal};

enum Job {
    Write(String),
    /// Tell the event loop that all before this has been written.
    Wake,
}

pub struct Output {
    jobs: Sender<Job>,
    /// Gets one receipt for each write.
    receipts: Receiver<()>,
    unfinished: usize,
    is_wake_due: bool,
}

impl Output {
    pub fn start(messages: Sender<Message>) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let (receipt, receipts) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            for job in queue {
                match job {
                    Job::Write(codes) => {
                        if write_now(&codes).is_err() {
                            let _ = messages.send(Message::Signal(Signal::End(Ending::HangUp)));
                        }
                        let _ = receipt.send(());
                    }
                    Job::Wake => drop(messages.send(Message::ReadyForFrame)),
                }
            }
        })?;
        Ok(Self { jobs, receipts, unfinished: 0, is_wake_due: false })
    }

    pub fn send(&mut self, codes: String) {
        self.unfinished += 1;
        self.is_wake_due = false;
        let _ = self.jobs.send(Job::Write(codes));
    }

    /// Whether all has been written. If not, a [`Message::ReadyForFrame`] follows when it has.
    pub fn is_ready(&mut self) -> bool {
        let is_ready = self.finish_within(Duration::ZERO);
        if !is_ready && !self.is_wake_due {
            self.is_wake_due = true;
            let _ = self.jobs.send(Job::Wake);
        }
        is_ready
    }

    /// Waits this long for each unfinished write, and says whether all are done.
    pub fn finish_within(&mut self, patience: Duration) -> bool {
        while self.unfinished > 0 {
            if self.receipts.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
                return false;
            }
            self.unfinished -= 1;
        }
        true
    }
}

pub fn write_now(codes: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(codes.as_bytes())?;
    stdout.flush()
}
