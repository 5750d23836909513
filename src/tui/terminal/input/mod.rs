//! Reads the keyboard on a thread of its own, and hands the event loop crossterm's events.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
#[cfg_attr(unix, expect(dead_code, reason = "it is built here only for its tests"))]
mod windows;

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use crossterm::event::Event;

use super::Message;
use crate::platform::{Ending, Signal};
#[cfg(unix)]
use unix::Keyboard;
#[cfg(windows)]
use windows::Keyboard;

/// A flood of keys is cut into batches of about this size, with a frame after each.
const LARGEST_BATCH: usize = 4096;

/// Events that arrived together. No more are read until this is dropped, so no flood piles up.
pub struct Batch {
    pub events: Vec<Event>,
    _in_use: Sender<()>,
}

pub fn start(messages: Sender<Message>) -> io::Result<()> {
    let forward = move || {
        let mut keyboard = Keyboard::default();
        while let Ok(events) = read_batch(&mut keyboard) {
            let (in_use, dropped) = mpsc::channel();
            if messages.send(Message::Input(Batch { events, _in_use: in_use })).is_err() {
                return;
            }
            let _ = dropped.recv();
        }
        // A closed terminal does not always send SIGHUP, but it always fails the read.
        let _ = messages.send(Message::Signal(Signal::End(Ending::HangUp)));
    };
    thread::Builder::new().spawn(forward).map(drop)
}

fn read_batch(keyboard: &mut Keyboard) -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    while events.is_empty() || (events.len() < LARGEST_BATCH && keyboard.has_more()?) {
        events.extend(keyboard.read()?);
    }
    Ok(events)
}
