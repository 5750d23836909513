//! Writes to the terminal from a thread of its own, so that a slow link holds up no key or save.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::{mem, thread, time::Duration};

use super::Message;
use crate::platform::{self, Ending, Signal};

enum Job {
    Write(Vec<u8>),
    /// Tell the event loop that all before this has been written.
    Wake,
}

/// Until its thread has started, it writes only what the terminal takes at once.
#[derive(Default)]
pub struct Output {
    thread: Option<Writer>,
    /// What is left for the thread to begin with.
    unwritten: Vec<u8>,
    unfinished: usize,
    is_wake_due: bool,
}

struct Writer {
    jobs: Sender<Job>,
    /// Gets one receipt for each write.
    receipts: Receiver<()>,
}

impl Output {
    pub fn start(&mut self, messages: Sender<Message>) -> io::Result<()> {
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
        self.thread = Some(Writer { jobs, receipts });
        let unwritten = mem::take(&mut self.unwritten);
        self.send(unwritten);
        Ok(())
    }

    pub fn send(&mut self, codes: impl Into<Vec<u8>>) {
        let codes = codes.into();
        let Some(thread) = &self.thread else {
            self.unwritten = codes[platform::write_without_waiting(&codes)..].to_vec();
            return;
        };
        self.unfinished += 1;
        self.is_wake_due = false;
        let _ = thread.jobs.send(Job::Write(codes));
    }

    /// Whether all has been written. If not, a [`Message::ReadyForFrame`] follows when it has.
    pub fn is_ready(&mut self) -> bool {
        let is_ready = self.finish_within(Duration::ZERO);
        if let Some(thread) = self.thread.as_ref().filter(|_| !is_ready && !self.is_wake_due) {
            self.is_wake_due = true;
            let _ = thread.jobs.send(Job::Wake);
        }
        is_ready
    }

    /// Waits this long for each unfinished write, and says whether all are done.
    pub fn finish_within(&mut self, patience: Duration) -> bool {
        while let Some(thread) = self.thread.as_ref().filter(|_| self.unfinished > 0) {
            if thread.receipts.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
                return false;
            }
            self.unfinished -= 1;
        }
        true
    }
}

pub fn write_now(codes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(codes)?;
    stdout.flush()
}
