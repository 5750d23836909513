//! Joins keys to an action, and finds the action of a key that was pressed.

use crossterm::event::{
    KeyCode::{self, Char},
    KeyEvent, KeyModifiers,
};

use super::action::Action;
use crate::text::fold::{fold_width_char, plain_capitals};

/// Keys that belong together, and the words for them.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    keys: &'static [(KeyCode, Action)],
    modifiers: KeyModifiers,
    pub label: &'static str,
    /// For the footer. Without one, only the help lists the binding.
    pub hint: &'static str,
    pub help: &'static str,
}

pub const fn bind(
    label: &'static str,
    hint: &'static str,
    help: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { keys, modifiers: KeyModifiers::NONE, label, hint, help }
}

impl Binding {
    pub const fn hinted(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    /// The way to the help and the way out are the last to leave a narrow footer.
    pub fn is_essential(&self) -> bool {
        self.keys.iter().any(|(_, action)| matches!(action, Action::Help | Action::Quit))
    }

    pub const fn with(self, modifiers: KeyModifiers) -> Self {
        Self { modifiers, ..self }
    }
}

/// What a key does under these bindings. The first that has it wins.
pub fn action_of(bindings: &[Binding], key: KeyEvent) -> Option<Action> {
    let key = normalised(key);
    let bound = |code: KeyCode| {
        let matching = bindings.iter().filter(|binding| binding.modifiers == key.modifiers);
        let mut keys = matching.flat_map(|binding| binding.keys);
        keys.find(|(bound, _)| *bound == code).map(|&(_, action)| action)
    };
    let Char(c) = key.code else { return bound(key.code) };
    let typed = key.modifiers.is_empty().then_some(Action::Type(c));
    let narrow = fold_width_char(c);
    bound(Char(narrow)).or_else(|| bound(Char(narrow.to_ascii_lowercase()))).or(typed)
}

/// What to say of a key that does nothing, if the keyboard's layout is the likely cause.
pub fn layout_advice(bindings: &[Binding], key: KeyEvent) -> Option<&'static str> {
    const HOLD_SHIFT: &str = "that is no key here: for a digit, hold Shift";
    let c = fold_width_char(key.code.as_char()?);
    let has_digits = !matches!(action_of(bindings, Char('1').into()), Some(Action::Type(_)));
    match c {
        // French and Belgian keyboards have these where others have the digits.
        '&' | '"' | '\'' | '(' | '§' => has_digits.then_some(HOLD_SHIFT),
        _ if c.is_ascii() || !c.is_alphabetic() => None,
        // They have `é` there too, as Czech and Slovak ones have `ě` and `š`.
        _ if plain_capitals(&c.to_string()).is_ascii() => Some(HOLD_SHIFT),
        _ => Some("the keys are Latin letters: switch your keyboard's layout"),
    }
}

/// Evens out the ways in which terminals report the same key.
fn normalised(key: KeyEvent) -> KeyEvent {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
        (Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
        // Some terminals call Alt Meta.
        (code, KeyModifiers::META) => KeyEvent::new(code, KeyModifiers::ALT),
        (Char(c), ALT_GR) => Char(c).into(),
        (code, modifiers) => KeyEvent::new(code, modifiers),
    }
}
