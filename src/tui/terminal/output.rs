//! Writes to the terminal from a thread of its own, so that a slow link holds up no key or save.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::{self, Sender, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    platform::{self, NoThread, Termination},
    tui::message::Message,
};

/// On the way out, the last frame gets this long to be read.
const LAST_FRAME_TIME: Duration = Duration::from_millis(200);

enum Job {
    Write(String),
    /// Tell the event loop that all before this has been written.
    Wake,
}

pub struct Output {
    jobs: SyncSender<Job>,
    is_writing: Arc<AtomicBool>,
}

impl Output {
    pub fn start(messages: Sender<Message>) -> Result<Self, NoThread> {
        // Room for a frame, and for the request to be woken after it.
        let (jobs, queue) = mpsc::sync_channel(2);
        let output = Self { jobs, is_writing: Arc::default() };
        let is_writing = Arc::clone(&output.is_writing);
        platform::spawn(move || {
            for job in queue {
                let Job::Write(frame) = job else {
                    let _ = messages.send(Message::ReadyForFrame);
                    continue;
                };
                if write_now(&frame).is_err() {
                    let _ = messages.send(Termination::HangUp.into());
                }
                is_writing.store(false, SeqCst);
            }
        })?;
        Ok(output)
    }

    /// Whether it can take a frame. If not, a [`Message::ReadyForFrame`] follows when it can.
    pub fn is_ready(&self) -> bool {
        let is_writing = self.is_writing.load(SeqCst);
        if is_writing {
            let _ = self.jobs.try_send(Job::Wake);
        }
        !is_writing
    }

    pub fn send(&self, frame: String) {
        self.is_writing.store(true, SeqCst);
        let _ = self.jobs.send(Job::Write(frame));
    }

    /// Waits for the last frame. A terminal that has stopped reading loses it.
    pub fn finish(&self) {
        let start = Instant::now();
        while self.is_writing.load(SeqCst) {
            thread::sleep(Duration::from_millis(1));
            if start.elapsed() > LAST_FRAME_TIME {
                platform::discard_output();
            }
        }
    }
}

pub fn write_now(codes: impl AsRef<[u8]>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(codes.as_ref())?;
    stdout.flush()
}
