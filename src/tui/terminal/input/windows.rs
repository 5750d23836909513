//! On Windows the console reports keys as they go down and up.

use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEvent};

#[derive(Default)]
pub struct Keyboard {
    /// The characters whose keys are down, oldest first.
    held: Vec<char>,
}

impl Keyboard {
    pub fn has_more(&self) -> io::Result<bool> {
        event::poll(Duration::ZERO)
    }

    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        Ok(match event::read()? {
            Event::Key(key) => self.typed(key).map(Event::Key).into_iter().collect(),
            event => vec![event],
        })
    }

    /// Drops releases, except those of Alt codes such as Alt+0233, which have no press.
    fn typed(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let KeyCode::Char(c) = key.code else { return (!key.is_release()).then_some(key) };
        let place = self.held.iter().position(|&held| held == c);
        if !key.is_release() {
            self.held.extend(place.is_none().then_some(c));
            Some(key)
        } else if self.held.is_empty() {
            // A letter or digit is more likely a key that was down since before the launch.
            (!c.is_ascii_alphanumeric()).then_some(key.code.into())
        } else {
            // If Shift was let go first, the key comes up as another character.
            self.held.remove(place.unwrap_or(0));
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEventKind, KeyModifiers};

    use super::*;

    /// What is typed by keys that go down (`+a`) and up (`-a`).
    fn text(strokes: &str) -> String {
        let mut keyboard = Keyboard::default();
        let keys = strokes.split(' ').map(|stroke| {
            let (sign, c) = stroke.split_at(1);
            let kind = if sign == "+" { KeyEventKind::Press } else { KeyEventKind::Release };
            KeyEvent::new_with_kind(KeyCode::Char(c.parse().unwrap()), KeyModifiers::NONE, kind)
        });
        let typed = keys.filter_map(|key| keyboard.typed(key));
        typed.filter(KeyEvent::is_press).filter_map(|key| key.code.as_char()).collect()
    }

    #[test]
    fn a_key_types_once_and_so_does_an_alt_code() {
        assert_eq!(text("-r +p -p"), "p");
        assert_eq!(text("+Z +o -z -o -ë"), "Zoë");
        assert_eq!(text("+é +é -é +? -/ -é"), "éé?é");
    }
}
