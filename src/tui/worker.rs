//! Slow work, off the event loop.

use std::sync::mpsc::{self, Sender};

use super::{
    errands,
    message::{Effect, Message},
};
use crate::{
    platform::{self, NoThread},
    save::Store,
};

/// Starts a thread that runs one errand at a time. A newer one takes the place of any that waits,
/// and of the answer to the one at work. That suits scans and odds. No rename may be dropped, so
/// the app orders one only after the last has reported.
pub fn start(messages: &Sender<Message>, store: Store) -> Result<Sender<Effect>, NoThread> {
    let messages = messages.clone();
    let (effects, queue) = mpsc::channel();
    platform::spawn(move || {
        for effect in &queue {
            let mut answer = errands::run(queue.try_iter().last().unwrap_or(effect), &store);
            while let Some(newer) = queue.try_iter().last() {
                answer = errands::run(newer, &store);
            }
            if let Some(answer) = answer {
                let _ = messages.send(Message::Event(answer));
            }
        }
    })?;
    Ok(effects)
}
