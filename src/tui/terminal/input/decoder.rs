//! Turns a terminal's bytes into crossterm's events, however the link has torn them apart.
//!
//! crossterm's own reader takes any read that ends in `ESC` for the Esc key, and keeps its parser
//! to itself.

use std::{mem, time::Duration};

use crossterm::event::{Event, KeyCode};

use super::sequences::{ESC, Parsed, key};

const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// An `ESC` that nothing follows for this long is the Esc key.
const ESC_TIME: Duration = Duration::from_millis(70);
/// After this long, the rest of a sequence or a paste may never come.
const STALL_TIME: Duration = Duration::from_millis(800);
/// Beyond these lengths, the bytes of a sequence or a paste are dropped.
const LONGEST_SEQUENCE: usize = 64;
const LONGEST_PASTE: usize = 1 << 20;

#[derive(Default)]
pub struct Decoder {
    /// The start of a key, or of the end of a paste.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    has_timed_out: bool,
}

impl Decoder {
    /// How long to wait for more bytes before calling [`Self::time_out`].
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            _ if self.has_timed_out => None,
            _ if self.paste.is_some() => Some(STALL_TIME),
            [ESC] | [ESC, ESC] => Some(ESC_TIME),
            [ESC, ..] => Some(STALL_TIME),
            _ => None,
        }
    }

    pub fn time_out(&mut self) -> Vec<Event> {
        self.has_timed_out = true;
        if self.paste.is_some() {
            return Vec::new();
        }
        let keys = match mem::take(&mut self.pending)[..] {
            [ESC] | [ESC, ESC, _, ..] => vec![KeyCode::Esc],
            [ESC, ESC] => vec![KeyCode::Esc; 2],
            [ESC, b'O'] => vec![KeyCode::Esc, KeyCode::Char('O')],
            _ => Vec::new(),
        };
        keys.into_iter().map(|key| Event::Key(key.into())).collect()
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        let is_late = mem::take(&mut self.has_timed_out);
        if self.paste.is_some() {
            // The end of the paste was lost, and this is somebody at the keyboard.
            if bytes == [CTRL_C] || (is_late && matches!(bytes, [_] | [ESC, ..])) {
                self.pending.clear();
                events.extend(self.end_paste());
            }
        } else if is_late && matches!(bytes, [b'[', _, ..]) {
            // Its `ESC` has been taken for a key, but the rest must not be typed as well.
            self.pending.push(ESC);
        }

        let input = [&mem::take(&mut self.pending), bytes].concat();
        let mut rest = &input[..];
        while let Some((event, after)) = self.next(rest) {
            events.extend(event);
            rest = after;
        }
        self.pending.extend(rest.iter().take(LONGEST_SEQUENCE));
        events
    }

    fn next<'a>(&mut self, bytes: &'a [u8]) -> Parsed<'a, Event> {
        let Some(paste) = &mut self.paste else {
            if let Some(rest) = bytes.strip_prefix(PASTE_START) {
                self.paste = Some(Vec::new());
                return Some((None, rest));
            }
            return key(bytes).map(|(key, rest)| (key.map(Event::Key), rest));
        };
        if let Some(rest) = bytes.strip_prefix(PASTE_END) {
            return Some((self.end_paste(), rest));
        }
        let (&byte, rest) = bytes.split_first().filter(|_| !PASTE_END.starts_with(bytes))?;
        if paste.len() < LONGEST_PASTE {
            paste.push(byte);
        }
        Some((None, rest))
    }

    fn end_paste(&mut self) -> Option<Event> {
        let paste = self.paste.take()?;
        Some(Event::Paste(paste.utf8_chunks().map(|chunk| chunk.valid()).collect()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Stands for a silence that outlasts the decoder's patience.
    const SILENCE: &[u8] = b"";

    /// The events that come of these reads, in words.
    fn decode<'a>(reads: impl IntoIterator<Item = &'a [u8]>) -> String {
        let mut decoder = Decoder::default();
        let events = reads.into_iter().flat_map(|bytes| match bytes {
            SILENCE if decoder.patience().is_some() => decoder.time_out(),
            SILENCE => Vec::new(),
            bytes => decoder.feed(bytes),
        });
        let words = events.map(|event| match event {
            Event::Key(key) => {
                let held = key.modifiers.iter_names().map(|(name, _)| format!("{name}+"));
                format!("{}{:?}", held.collect::<String>(), key.code)
            }
            event => format!("{event:?}"),
        });
        words.collect::<Vec<_>>().join(" ").replace("Char('", "").replace("')", "")
    }

    #[test]
    fn keys_are_the_same_whole_and_torn_at_every_byte() {
        for (bytes, keys) in [
            (&b"\x1b[A\x1bOB\x1b[5~\x1b[1~\x1b[F\x1b[Z"[..], "Up Down PageUp Home End BackTab"),
            (b"\x1bOP\x1b[11~\x1b[[A", "F(1) F(1) F(1)"),
            (b"R\r\n\x08\x7f\x03\x0c", "R Enter Enter Backspace Backspace CONTROL+c CONTROL+l"),
            ("é李🎲".as_bytes(), "é 李 🎲"),
            (b"\xe9a\xff\x80b", "a b"),
            (b"\x1b", "Esc"),
            (b"\x1bq\x1b\x1b", "Esc q Esc Esc"),
            (b"\x1b\x1b[A\x1bO", "Esc Up Esc O"),
            (b"\x1bb\x1b[1;3D\x1b\x1b[D\x1b[1;5D", "ALT+Left ALT+Left ALT+Left CONTROL+Left"),
            (b"\x1bf\x1b[1;9C\x1b\x1bOC", "ALT+Right ALT+Right ALT+Right"),
            (b"\x1b\x7f\x1bd", "ALT+Backspace ALT+d"),
            (b"\x1bOp\x1bOq\x1bOy\x1bOk\x1bOm\x1bOM", "0 1 9 + - Enter"),
            (b"\x1b[27u\x1b[99;5u", "Esc CONTROL+c"),
            (b"\x1b[E\x1b[I\x1b[Mqqq\x1b[<0;1;1M\x1b[?62;4c\x1b[99999999999~r", "r"),
            (b"\x1b[1;\x03\x1b[1\x1b[B\x1b[", "CONTROL+c Down"),
            (b"\x1b[200~Zo\xc3\xab\rq\x1b[201~r", r#"Paste("Zoë\rq") r"#),
            (b"\x1b\x1b[200~\x1b[2\x1b[201~", r#"Esc Paste("\u{1b}[2")"#),
        ] {
            assert_eq!(decode([bytes, SILENCE]), keys);
            assert_eq!(decode(bytes.chunks(1).chain([SILENCE])), keys);
        }
    }

    #[test]
    fn the_late_half_of_an_arrow_types_nothing() {
        assert_eq!(decode([b"\x1b", SILENCE, b"[D"]), "Esc Left");
        assert_eq!(decode([b"\x1b", SILENCE, b"[", b"D"]), "Esc [ D");
    }

    #[test]
    fn a_paste_that_stalls_is_still_text() {
        assert_eq!(decode([b"\x1b[200~Al", SILENCE, b"quinn\x1b[201~"]), r#"Paste("Alquinn")"#);
    }

    #[test]
    fn a_paste_without_an_end_gives_way_to_the_keyboard() {
        assert_eq!(decode([b"\x1b[200~Al", SILENCE, b"q"]), r#"Paste("Al") q"#);
        assert_eq!(decode([&b"\x1b[200~Al"[..], b"\x03"]), r#"Paste("Al") CONTROL+c"#);
    }

    #[test]
    fn endless_input_is_not_kept() {
        for start in [PASTE_START, b"\x1b["] {
            let mut decoder = Decoder::default();
            decoder.feed(start);
            for _ in 0..3 {
                assert_eq!(decoder.feed(&vec![b'1'; LONGEST_PASTE]), []);
            }
            assert!(decoder.pending.len() <= LONGEST_SEQUENCE);
            assert!(decoder.paste.unwrap_or_default().len() <= LONGEST_PASTE);
        }
    }

    proptest! {
        #[test]
        fn ctrl_c_is_heard_after_any_bytes(
            bytes in prop::collection::vec(
                prop_oneof![any::<u8>(), prop::sample::select(b"\x1b\x1b[[O;201~Mu".to_vec())],
                1..40,
            )
        ) {
            assert!(decode([&bytes[..], SILENCE, b"\x03"]).ends_with("CONTROL+c"));
        }
    }
}
