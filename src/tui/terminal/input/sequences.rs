//! The bytes that terminals send for each key.

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

pub const ESC: u8 = 0x1b;

/// What the first few bytes mean, if anything, and the bytes after them. `None` asks for more.
pub type Parsed<'a, T> = Option<(Option<T>, &'a [u8])>;

pub fn key(bytes: &[u8]) -> Parsed<'_, KeyEvent> {
    let plain = |code: KeyCode| Some(code.into());
    let alt = |code| Some(KeyEvent::new(code, KeyModifiers::ALT));
    let control = |c: u8| Some(KeyEvent::new(Char(c.into()), KeyModifiers::CONTROL));
    Some(match bytes {
        [] | [ESC] | [ESC, ESC] | [ESC, b'O'] | [ESC, b'[', b'['] => return None,
        // The function keys of the Linux console.
        [ESC, b'[', b'[', last @ b'A'..=b'E', rest @ ..] => {
            (plain(KeyCode::F(last - b'A' + 1)), rest)
        }
        // A mouse that another program left on.
        [ESC, b'[', b'M', rest @ ..] => (None, rest.get(3..)?),
        [ESC, b'[', ..] | [ESC, b'O', b'0'..=b'~', ..] => sequence(bytes[1], &bytes[2..])?,

        // Alt is sent as a leading `ESC`. It counts only where it edits by words, so that any
        // other key can follow Esc as quickly as it likes.
        [ESC, ESC, b'[' | b'O', ..] => match key(&bytes[1..])? {
            (Some(KeyEvent { code: code @ (KeyCode::Left | KeyCode::Right), .. }), rest) => {
                (alt(code), rest)
            }
            _ => (plain(KeyCode::Esc), &bytes[1..]),
        },
        [ESC, b'b', rest @ ..] => (alt(KeyCode::Left), rest),
        [ESC, b'f', rest @ ..] => (alt(KeyCode::Right), rest),
        [ESC, b'd', rest @ ..] => (alt(Char('d')), rest),
        [ESC, 0x7f, rest @ ..] => (alt(KeyCode::Backspace), rest),
        [ESC, rest @ ..] => (plain(KeyCode::Esc), rest),

        [b'\r' | b'\n', rest @ ..] => (plain(KeyCode::Enter), rest),
        [b'\t', rest @ ..] => (plain(KeyCode::Tab), rest),
        [0x08 | 0x7f, rest @ ..] => (plain(KeyCode::Backspace), rest),
        [byte @ ..b' ', rest @ ..] => (control((byte + b'@').to_ascii_lowercase()), rest),
        _ => character(bytes).map(|(c, rest)| (c.map(|c| Char(c).into()), rest))?,
    })
}

fn character(bytes: &[u8]) -> Parsed<'_, char> {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next()?.valid().chars().next() {
        Some(c) => Some((Some(c), &bytes[c.len_utf8()..])),
        None => Some((None, &bytes[str::from_utf8(start).err()?.error_len()?..])),
    }
}

/// What follows `ESC [` or `ESC O`: numbers, and a last byte that says what they mean.
fn sequence(kind: u8, bytes: &[u8]) -> Parsed<'_, KeyEvent> {
    let length = bytes.iter().position(|byte| !(b'0'..=b'?').contains(byte))?;
    let (numbers, last) = (String::from_utf8_lossy(&bytes[..length]), bytes[length]);
    if !last.is_ascii_graphic() {
        // It was cut short, and this byte begins the next key.
        return Some((None, &bytes[length..]));
    }
    let mut numbers = numbers.split(';').map(|number| number.parse::<u32>().ok());
    let (number, modifiers) = (numbers.next().flatten(), numbers.next().flatten());
    let code = match (kind, last) {
        (b'[', b'~') => number.and_then(numbered_key),
        // The kitty keyboard protocol, if another program left it on.
        (b'[', b'u') => number.and_then(char::from_u32).and_then(unicode_key),
        // The keypad in application mode.
        (b'O', b'M') => Some(KeyCode::Enter),
        (b'O', b'X') => Some(Char('=')),
        (b'O', b'j'..=b'y') => Some(Char((last - b'j' + b'*').into())),
        _ => lettered_key(last),
    };
    let key = code.map(|code| KeyEvent::new(code, modifier_keys(modifiers.unwrap_or(1))));
    Some((key, &bytes[length + 1..]))
}

fn lettered_key(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P'..=b'S' => KeyCode::F(letter - b'P' + 1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

fn numbered_key(number: u32) -> Option<KeyCode> {
    Some(match number {
        1 | 7 => KeyCode::Home,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11..=15 => KeyCode::F(number as u8 - 10),
        _ => return None,
    })
}

fn unicode_key(c: char) -> Option<KeyCode> {
    match c {
        '\x1b' => Some(KeyCode::Esc),
        _ if c.is_ascii() => key(&[c as u8])?.0.map(|key| key.code),
        _ => None,
    }
}

fn modifier_keys(number: u32) -> KeyModifiers {
    // The last is Meta, which is what some terminals call Alt.
    let bits = [KeyModifiers::SHIFT, KeyModifiers::ALT, KeyModifiers::CONTROL, KeyModifiers::ALT];
    let is_held = |bit: &usize| number.saturating_sub(1) & (1 << bit) != 0;
    (0..bits.len()).filter(is_held).map(|bit| bits[bit]).collect()
}
