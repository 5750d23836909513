//! Slow work, off the event loop.

use std::sync::mpsc::{self, Sender};

use super::message::{AppEvent, Message};
use crate::platform::{self, NoThread};

/// Starts a thread that does one job at a time. A newer job takes the place of any that
/// waits, and of the result of the one at work. That suits scans and odds. No rename may be dropped,
/// so the app orders one only after the last has reported.
pub fn start<Job: Send + 'static>(
    messages: Sender<Message>,
    work: impl Fn(Job) -> AppEvent + Send + 'static,
) -> Result<Sender<Job>, NoThread> {
    let (jobs, queue) = mpsc::channel();
    platform::spawn(move || {
        for job in &queue {
            let mut result = work(queue.try_iter().last().unwrap_or(job));
            while let Some(newer) = queue.try_iter().last() {
                result = work(newer);
            }
            let _ = messages.send(Message::Event(result));
        }
    })?;
    Ok(jobs)
}
