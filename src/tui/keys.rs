//! The one table of keys. Dispatch, the footer and the help all read it.

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

use crate::session::GameKind;

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Interrupt,
    Suspend,
    Help,
    Back,
    Odds,
    Faster,
    Slower,
    Move(Step),
    Select,
    Set(GameKind),
    Continue,
    PastGames,
    Replay,
    Delete,
    Next,
    Previous,
    Pause,
    ToEnd,
    Focus,
    NewGame,
    TakeBack,
    /// A key with no binding: text, an answer or a die.
    Type(KeyEvent),
}

/// A move through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    PageUp,
    PageDown,
    Top,
    Bottom,
}

impl Step {
    /// Where the move leads among the places from 0 to `last`.
    pub fn from(self, place: usize, last: usize, page: usize) -> usize {
        let place = place.min(last);
        match self {
            Self::Up => place.saturating_sub(1),
            Self::Down => last.min(place + 1),
            Self::PageUp => place.saturating_sub(page),
            Self::PageDown => last.min(place + page),
            Self::Top => 0,
            Self::Bottom => last,
        }
    }
}

/// The option after this one, or the one before it, going round at both ends.
pub fn cycle<T: Copy + PartialEq>(options: &[T], current: T, forward: bool) -> T {
    let place = options.iter().position(|&option| option == current).unwrap_or(0);
    options[(place + if forward { 1 } else { options.len() - 1 }) % options.len()]
}

/// Keys that belong together, and the words for them.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    /// Empty for keys that the screen takes as they are typed.
    keys: &'static [(KeyCode, Action)],
    with_control: bool,
    pub label: &'static str,
    /// For the footer. Without one, only the help lists the binding.
    pub hint: &'static str,
    pub help: &'static str,
}

const fn bind(
    label: &'static str,
    hint: &'static str,
    help: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { keys, with_control: false, label, hint, help }
}

impl Binding {
    pub const fn hinted(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    const fn with_control(self) -> Self {
        Self { with_control: true, ..self }
    }
}

#[rustfmt::skip]
mod table {
    use super::{Action::*, Binding, Char, KeyCode as Key, GameKind, Step, bind};

    pub const INTERRUPT: Binding = bind("Ctrl-C", "", "quit", &[(Char('c'), Interrupt)]).with_control();
    pub const SUSPEND: Binding = bind("Ctrl-Z", "", "suspend", &[(Char('z'), Suspend)]).with_control();
    pub const QUIT: Binding = bind("Q", "quit", "quit", &[(Char('q'), Quit)]);
    pub const HELP: Binding = bind("?", "help", "help", &[(Char('?'), Help), (Key::F(1), Help)]);
    pub const HELP_IN_FIELD: Binding = bind("F1", "help", "help", &[(Key::F(1), Help)]);
    pub const BACK: Binding = bind("Esc", "back", "back", &[(Key::Esc, Back)]);

    pub const CHOOSE: Binding = bind("↑↓", "choose", "choose (also K and J)", &[
        (Key::Up, Move(Step::Up)), (Char('k'), Move(Step::Up)),
        (Key::Down, Move(Step::Down)), (Char('j'), Move(Step::Down)),
    ]);
    pub const SCROLL: Binding = bind("↑↓", "scroll", "scroll", &[(Key::Up, Move(Step::Up)), (Key::Down, Move(Step::Down))]);
    pub const PAGE: Binding = bind("PgUp PgDn", "", "a page up or down", &[(Key::PageUp, Move(Step::PageUp)), (Key::PageDown, Move(Step::PageDown))]);
    pub const ENDS: Binding = bind("Home End", "", "to the top or bottom", &[(Key::Home, Move(Step::Top)), (Key::End, Move(Step::Bottom))]);

    pub const OPEN: Binding = bind("Enter", "open", "open", &[(Key::Enter, Select)]);
    pub const GAMES: Binding = bind("1 2", "play", "set up a game", &[(Char('1'), Set(GameKind::TwentyOne)), (Char('2'), Set(GameKind::WildWest))]);
    pub const CONTINUE: Binding = bind("C", "", "continue the last game", &[(Char('c'), Continue)]);
    pub const PAST_GAMES: Binding = bind("P", "", "past games", &[(Char('p'), PastGames)]);
    pub const REPLAY: Binding = bind("R", "replay", "watch the game again", &[(Char('r'), Replay)]);
    pub const DELETE: Binding = bind("D", "delete", "delete the game", &[(Char('d'), Delete), (Key::Delete, Delete)]);
    pub const CONFIRM: Binding = bind("Y", "delete it", "delete it for good", &[(Char('y'), Select)]);
    pub const CANCEL: Binding = bind("N", "keep it", "keep it", &[(Char('n'), Back), (Key::Esc, Back)]);

    pub const START: Binding = bind("Enter", "start", "start the game", &[(Key::Enter, Select)]);
    pub const FIELD: Binding = bind("↑↓", "field", "another field (also Tab)", &[
        (Key::Up, Move(Step::Up)), (Key::BackTab, Move(Step::Up)),
        (Key::Down, Move(Step::Down)), (Key::Tab, Move(Step::Down)),
    ]);
    pub const CHANGE: Binding = bind("←→", "change", "change the choice", &[(Key::Left, Previous), (Key::Right, Next), (Char(' '), Next)]);

    pub const PASS: Binding = bind("P", "pass", "pass", &[]);
    pub const ROLL: Binding = bind("R", "roll", "roll", &[]);
    pub const DIE: Binding = bind("1-6", "die", "enter a real die", &[]);
    pub const TAKE_BACK: Binding = bind("Bksp", "undo", "take back the last die", &[(Key::Backspace, TakeBack)]);
    pub const ODDS: Binding = bind("O", "odds", "show or hide the odds", &[(Char('o'), Odds)]);
    pub const FOCUS: Binding = bind("Tab", "focus", "scroll the other panel", &[(Key::Tab, Focus), (Key::BackTab, Focus)]);
    pub const NEW_GAME: Binding = bind("N", "new game", "new game, same players", &[(Char('n'), NewGame)]);

    pub const PAUSE: Binding = bind("Space", "pause", "pause or play", &[(Char(' '), Pause)]);
    pub const STEP: Binding = bind("←→", "step", "one round back or on", &[(Key::Left, Previous), (Key::Right, Next)]);
    pub const SPEED: Binding = bind("+-", "speed", "faster or slower", &[(Char('+'), Faster), (Char('='), Faster), (Char('-'), Slower)]);
    pub const TO_END: Binding = bind("E", "end", "skip to the end", &[(Char('e'), ToEnd)]);
}
pub use table::*;

/// The keys that move through a log or a text.
pub const SCROLLING: [Binding; 3] = [SCROLL, PAGE, ENDS];

/// The keys for watching a game.
pub fn spectator(is_paused: bool) -> [Binding; 4] {
    [if is_paused { PAUSE.hinted("play") } else { PAUSE }, STEP, SPEED, TO_END]
}

/// What a key does under these bindings. The first that has it wins.
pub fn action(bindings: &[Binding], key: KeyEvent) -> Option<Action> {
    let key = normalised(key)?;
    let code = if let Char(c) = key.code { Char(c.to_ascii_lowercase()) } else { key.code };
    let matching = bindings.iter().filter(|binding| {
        key.modifiers
            == if binding.with_control { KeyModifiers::CONTROL } else { KeyModifiers::NONE }
    });
    let bound = matching.flat_map(|binding| binding.keys).find(|(bound, _)| *bound == code);
    Some(bound.map_or(Action::Type(key), |&(_, action)| action))
}

/// The character that a key types, if any.
pub fn character(key: KeyEvent) -> Option<char> {
    key.code.as_char().filter(|_| key.modifiers.is_empty())
}

/// Evens out the ways in which terminals report the same key.
fn normalised(key: KeyEvent) -> Option<KeyEvent> {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    if key.kind == KeyEventKind::Release {
        return None;
    }
    Some(match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
        (Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
        (Char(c), ALT_GR) => Char(c).into(),
        (code, modifiers) => KeyEvent::new(code, modifiers),
    })
}
