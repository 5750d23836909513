//! Reads crossterm's events on a thread of its own, so that the loop has one thing to wait for.

use std::{
    io, mem,
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use crate::{
    platform::Signal,
    tui::message::{AppEvent, Message},
};

/// How long Esc is held back, in case it is the start of a sequence that a slow link has torn.
const TEAR: Duration = Duration::from_millis(70);
/// Whatever comes after this much silence is from a person.
const PAUSE: Duration = Duration::from_millis(250);

/// Runs until the terminal is gone.
pub fn forward(messages: &Sender<Message>) -> io::Result<()> {
    let send = |message| messages.send(message).map_err(io::Error::other);
    let mut held = HeldKeys::default();
    let mut sieve = Sieve::default();
    loop {
        // `poll` cannot time a pause: it blocks after a sequence that crossterm does not know.
        let waiting = Instant::now();
        let event = event::read()?;
        if waiting.elapsed() > PAUSE {
            sieve.pause();
        }
        match event {
            Event::Key(key) if held.is_typed(key) => sieve.take(key),
            Event::Paste(text) => sieve.events.push(AppEvent::Paste(text)),
            Event::Resize(..) => send(Message::Signal(Signal::Resize))?,
            _ => {}
        }
        if sieve.within == Within::HeldEsc && !event::poll(TEAR)? {
            sieve.release_esc();
        }
        sieve.events.drain(..).map(Message::Event).try_for_each(send)?;
    }
}

/// Windows reports each key again as it comes up. An Alt code has only that report, as has the accent
/// of a dead key, which is no letter.
#[derive(Default)]
struct HeldKeys(Vec<KeyCode>);

impl HeldKeys {
    fn is_typed(&mut self, key: KeyEvent) -> bool {
        if key.is_release() {
            // Shift can make a key come up as another character than it went down as.
            let is_letter = |c: char| !c.is_ascii() && (c.is_lowercase() || c.is_uppercase());
            return self.0.pop().is_none() && key.code.as_char().is_some_and(is_letter);
        }
        // A key that is held goes down again and again. Elsewhere, none ever comes up.
        if !self.0.contains(&key.code) {
            self.0.push(key.code);
        }
        true
    }
}

/// Keeps out what crossterm reports as keys though nobody pressed them: a sequence that was torn
/// after its `ESC`, and a terminal's late reply.
#[derive(Default)]
struct Sieve {
    within: Within,
    /// The start of a paste was torn, so its text comes key by key.
    is_pasting: bool,
    /// What has got through.
    events: Vec<AppEvent>,
}

#[derive(Default, PartialEq)]
enum Within {
    #[default]
    Keys,
    HeldEsc,
    /// Esc has counted as a key, but the rest of a sequence would still make moves.
    ReleasedEsc,
    /// With its parameters so far.
    Sequence(String),
    /// Such as `ESC ] 11;rgb:0/0/0 BEL`.
    Reply,
}

impl Sieve {
    fn take(&mut self, key: KeyEvent) {
        use Within::*;
        let letter = key.code.as_char();
        let has_ctrl = key.modifiers == KeyModifiers::CONTROL;
        // `ESC` and a letter that arrive together are reported as Alt and that letter.
        let has_alt = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
        match (mem::take(&mut self.within), letter) {
            (Reply, Some('c' | 'z')) if has_ctrl => self.pass(key),
            // BEL, or the end of `ESC \`.
            (Reply, Some('g')) if has_ctrl => {}
            (Reply, Some('\\')) => {}
            (Reply, _) | (HeldEsc, Some(']' | 'P' | '_')) | (ReleasedEsc, Some(']')) => {
                self.within = Reply
            }
            (_, Some(']' | 'P' | '_')) if has_alt => self.within = Reply,
            (HeldEsc, Some('[' | 'O')) | (ReleasedEsc, Some('[')) => {
                self.within = Sequence(String::new())
            }
            (Sequence(so_far), Some(c @ ' '..='?')) => {
                self.within = Sequence(format!("{so_far}{c}"))
            }
            (Sequence(parameters), Some(last)) => self.end_sequence(&parameters, last),
            (within, _) => {
                if within == HeldEsc {
                    self.pass(KeyCode::Esc.into());
                }
                if key.code == KeyCode::Esc { self.within = HeldEsc } else { self.pass(key) }
            }
        }
    }

    /// Only arrows and the two ends of a paste are worth mending.
    fn end_sequence(&mut self, parameters: &str, last: char) {
        match (parameters, last) {
            ("200" | "201", '~') => self.is_pasting = parameters == "200",
            (_, 'A') => self.pass(KeyCode::Up.into()),
            (_, 'B') => self.pass(KeyCode::Down.into()),
            (_, 'C') => self.pass(KeyCode::Right.into()),
            (_, 'D') => self.pass(KeyCode::Left.into()),
            _ => {}
        }
    }

    fn pass(&mut self, key: KeyEvent) {
        let has_ctrl = key.modifiers == KeyModifiers::CONTROL;
        self.events.extend(match key.code {
            _ if !self.is_pasting => Some(AppEvent::Key(key)),
            KeyCode::Char(c) if !has_ctrl => Some(AppEvent::Paste(c.into())),
            // A line feed arrives as Ctrl-J.
            KeyCode::Enter | KeyCode::Tab | KeyCode::Char('j') => {
                Some(AppEvent::Paste("\n".into()))
            }
            _ => None,
        });
    }

    fn release_esc(&mut self) {
        self.pass(KeyCode::Esc.into());
        self.within = Within::ReleasedEsc;
    }

    fn pause(&mut self) {
        if self.within == Within::HeldEsc {
            self.release_esc();
        }
        self.within = Within::Keys;
        self.is_pasting = false;
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    /// What gets through of keys that arrive one by one, with pasted text in capitals. `⌥` is Alt,
    /// `…` is a pause, and `·` is a wait that is longer than a tear.
    fn sieved(keys: &str) -> String {
        let mut sieve = Sieve::default();
        let mut modifiers = KeyModifiers::NONE;
        for c in keys.chars() {
            match c {
                '⌥' => modifiers = KeyModifiers::ALT,
                '…' => sieve.pause(),
                '·' => sieve.release_esc(),
                '\x1b' => sieve.take(KeyCode::Esc.into()),
                '\x07' => sieve.take(KeyEvent::new(KeyCode::Char('g'), KeyModifiers::CONTROL)),
                c => {
                    let modifiers = mem::replace(&mut modifiers, KeyModifiers::NONE);
                    sieve.take(KeyEvent::new(KeyCode::Char(c), modifiers));
                }
            }
        }
        let text = |event: &AppEvent| match event {
            AppEvent::Key(key) => key.code.to_string(),
            AppEvent::Paste(text) => text.to_uppercase(),
            _ => panic!("not from the keyboard"),
        };
        sieve.events.iter().map(text).collect()
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        for (reports, typed) in [
            ("↓s ↑s ↑é", "sé"),
            ("↑´ ↓é ↑e ↑ˇ ↓č ↑c", "éč"),
            ("↓é ↓à ↑é ↑à", "éà"),
            ("↓2 ↑é", "2"),
            ("↓s ↓s ↓s ↑s ↑Ñ ↑q", "sssÑ"),
        ] {
            let mut held = HeldKeys::default();
            let key = |report: &str| {
                let kind = if report.starts_with('↓') {
                    KeyEventKind::Press
                } else {
                    KeyEventKind::Release
                };
                KeyEvent::new_with_kind(
                    KeyCode::Char(report.chars().last().unwrap()),
                    KeyModifiers::NONE,
                    kind,
                )
            };
            let keys = reports.split(' ').map(key).filter(|&key| held.is_typed(key));
            assert_eq!(keys.filter_map(|key| key.code.as_char()).collect::<String>(), typed);
        }
    }

    #[test]
    fn a_reply_is_dropped_up_to_its_end_or_a_pause() {
        for reply in ["⌥]11;rgb:1e\x07", "⌥]r1⌥\\", "\x1b]r1\x1b\\", "⌥Pr1⌥\\", "⌥_r1…"]
        {
            assert_eq!(sieved(&format!("a{reply}p")), "ap", "{reply:?}");
        }
    }

    #[test]
    fn a_torn_paste_is_still_text() {
        assert_eq!(sieved("\x1b[200~r\x1bq\x1b[201~p"), "RQp");
        assert_eq!(sieved("\x1b[200~rq…p"), "RQp");
        assert_eq!(sieved("\x1b·[200~rq…p"), "EscRQp");
    }

    #[test]
    fn a_torn_arrow_is_mended_and_any_other_sequence_dropped() {
        assert_eq!(sieved("\x1b[1;2D\x1b[?997;1n\x1b[?1;2$yp\x1bq"), "LeftpEscq");
    }
}
