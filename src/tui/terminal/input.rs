//! Reads crossterm's events on a thread of its own, so that the loop has one thing to wait for.

use std::{collections::HashSet, io, sync::mpsc::Sender, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEvent};

use crate::{
    platform::Signal,
    tui::message::{AppEvent, Message},
};

/// How long the rest of an arrow key may lag behind its `ESC`.
const TEAR: Duration = Duration::from_millis(70);

/// Runs until the terminal is gone.
pub fn forward(messages: &Sender<Message>) -> io::Result<()> {
    let mut held = HeldKeys::default();
    loop {
        for event in read()? {
            let message = match event {
                Event::Key(key) => held.press_of(key).map(|key| Message::Event(AppEvent::Key(key))),
                Event::Paste(text) => Some(Message::Event(AppEvent::Paste(text))),
                Event::Resize(..) => Some(Message::Signal(Signal::Resize)),
                _ => None,
            };
            if let Some(message) = message {
                messages.send(message).map_err(io::Error::other)?;
            }
        }
    }
}

/// A slow link can tear an arrow after its `ESC`, and crossterm then reports Esc, `[` and `A`.
fn read() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    while events.last().and_then(pressed) == Some(KeyCode::Esc) && event::poll(TEAR)? {
        let next = event::read()?;
        if matches!(pressed(&next), Some(KeyCode::Char('[' | 'O'))) {
            events.pop();
            events.extend(rest_of_sequence()?.map(|key| Event::Key(key.into())));
        } else {
            events.push(next);
        }
    }
    Ok(events)
}

/// Reads up to the letter that ends a sequence. Any key but an arrow is dropped.
fn rest_of_sequence() -> io::Result<Option<KeyCode>> {
    while event::poll(TEAR)? {
        return Ok(match pressed(&event::read()?).and_then(|key| key.as_char()) {
            Some('0'..='9' | ';') => continue,
            Some('A') => Some(KeyCode::Up),
            Some('B') => Some(KeyCode::Down),
            Some('C') => Some(KeyCode::Right),
            Some('D') => Some(KeyCode::Left),
            _ => None,
        });
    }
    Ok(None)
}

fn pressed(event: &Event) -> Option<KeyCode> {
    event.as_key_press_event().map(|key| key.code)
}

/// Windows reports a key again as it comes up, and an Alt code such as Alt+0233 only then.
#[derive(Default)]
struct HeldKeys(HashSet<String>);

impl HeldKeys {
    fn press_of(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        // If Shift was let go first, the key comes up in the other case.
        let letter = key.code.as_char().filter(|c| !c.is_ascii()).map(|c| c.to_lowercase());
        if key.is_release() {
            return (!self.0.remove(&letter?.to_string())).then_some(key.code.into());
        }
        self.0.extend(letter.map(|letter| letter.to_string()));
        Some(key)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEventKind, KeyModifiers};

    use super::*;

    /// What is typed by keys that go down (`+a`) and up (`-a`).
    fn text(strokes: &str) -> String {
        let mut held = HeldKeys::default();
        let keys = strokes.split(' ').map(|stroke| {
            let (sign, c) = stroke.split_at(1);
            let kind = if sign == "+" { KeyEventKind::Press } else { KeyEventKind::Release };
            KeyEvent::new_with_kind(KeyCode::Char(c.parse().unwrap()), KeyModifiers::NONE, kind)
        });
        let typed = keys.filter_map(|key| held.press_of(key));
        typed.filter(KeyEvent::is_press).filter_map(|key| key.code.as_char()).collect()
    }

    #[test]
    fn a_key_types_once_and_so_does_an_alt_code() {
        assert_eq!(text("-r +p -p"), "p");
        assert_eq!(text("+Z +o -z -o -ë"), "Zoë");
        assert_eq!(text("+é +é -é +? -/ -é +É -é"), "éé?éÉ");
    }
}
