//! Finds a paste among keys that came in one burst. Windows has no other way to tell of one.

use crossterm::event::KeyCode::{Enter, Tab};

use super::{
    action::Action,
    binding::action_of,
    message::{AppEvent, Message},
};
use crate::text::lists::BREAKS;

/// Text with Enter or Tab inside it becomes one paste, since nobody types that so fast. Any other
/// burst stays as it is.
pub fn with_its_paste(mut burst: Vec<Message>) -> Vec<Message> {
    let key = |message: &Message| match message {
        Message::Event(AppEvent::Key(key)) => Some(*key),
        _ => None,
    };
    let characters =
        burst.iter().filter_map(key).map(|key| match (key.code, action_of(&[], key)) {
            (Enter, _) => Some('\n'),
            (Tab, _) => Some('\t'),
            (_, Some(Action::Type(c))) => Some(c),
            _ => None,
        });
    let text: Option<String> = characters.collect();
    if let Some(text) = text.filter(|text| text.trim().contains(BREAKS)) {
        burst.retain(|message| key(message).is_none());
        burst.insert(0, Message::Event(AppEvent::Paste(text)));
    }
    burst
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode::{self, Char, Esc};

    use super::*;

    /// `·` stands for a message that is no key, and a paste comes back in brackets.
    fn after(burst: &str) -> String {
        let message = |c| match c {
            '·' => Message::ReadyForFrame,
            '⏎' => Message::Event(AppEvent::Key(Enter.into())),
            '⇥' => Message::Event(AppEvent::Key(Tab.into())),
            '⎋' => Message::Event(AppEvent::Key(Esc.into())),
            c => Message::Event(AppEvent::Key(Char(c).into())),
        };
        let words = |message| match message {
            Message::Event(AppEvent::Paste(text)) => format!("[{text}]"),
            Message::Event(AppEvent::Key(key)) => KeyCode::to_string(&key.code),
            _ => "·".to_owned(),
        };
        with_its_paste(burst.chars().map(message).collect()).into_iter().map(words).collect()
    }

    #[test]
    fn a_column_or_a_row_of_a_spreadsheet_is_one_paste() {
        assert_eq!(after("Ann⏎Bo⏎Cy"), "[Ann\nBo\nCy]");
        assert_eq!(after("Ann⇥B·o⏎"), "[Ann\tBo\n]·");
    }

    #[test]
    fn other_bursts_stay_keys() {
        for burst in ["", "Ann", "Ann⏎", "⏎⏎", "⇥Bo", "Ann⏎Bo⎋"] {
            assert!(!after(burst).contains('['), "{burst}");
        }
    }
}
