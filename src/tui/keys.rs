//! The one table of keys. Dispatch, the footer and the help all read it.

use crossterm::event::{
    KeyCode::{self, Char},
    KeyEvent, KeyModifiers,
};
use tui_input::InputRequest;

use super::message::Mode;
use crate::{Die, session::GameKind, text::fold_width_char};

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Interrupt,
    Suspend,
    Repaint,
    Help,
    Back,
    Move(Move),
    Select,

    // The menu and the lists.
    SetUp(GameKind),
    Continue,
    PastGames,
    Standings,
    SameTable,
    Open(Mode),
    Delete,
    Confirm,
    Cancel,

    // The setup.
    Start,
    /// Takes the name that was typed, and stays in the form.
    Accept,
    Change(Way),
    Edit(InputRequest),
    UsualRules,
    ClearTable,

    // Playing.
    /// Pass or roll. The log shows the letter as it was typed.
    Answer(char),
    Die(Die),
    TakeBack,
    PutBack,
    Throw,
    NewGame,

    // Watching.
    Pause,
    Step(Way),
    ToEnd,
    Faster,
    Slower,
    Odds,
    Focus,

    /// A character with no binding: text in a field, and an invalid answer in a game.
    Type(char),
}

impl Action {
    /// Whether it works even while the screen cannot be seen.
    pub fn is_for_the_terminal(self) -> bool {
        matches!(self, Self::Quit | Self::Interrupt | Self::Suspend | Self::Repaint)
    }

    /// Whether it is meant for a game's next question.
    pub fn is_a_move(self) -> bool {
        use Action::*;
        matches!(self, Answer(_) | Die(_) | Type(_) | TakeBack | PutBack | Throw)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Backward,
}

impl Way {
    /// The option beside this one, going round at both ends.
    pub fn cycle<T: Copy + PartialEq>(self, options: &[T], current: T) -> T {
        let index = options.iter().position(|&option| option == current).unwrap_or(0);
        let step = if self == Self::Forward { 1 } else { options.len() - 1 };
        options[(index + step) % options.len()]
    }
}

/// A move through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Up,
    Down,
    PageUp,
    PageDown,
    Top,
    Bottom,
}

impl Move {
    /// Where the move leads among the rows from 0 to `last`.
    pub fn applied_to(self, row: usize, last: usize, page: usize) -> usize {
        let row = row.min(last);
        match self {
            Self::Up => row.saturating_sub(1),
            Self::Down => last.min(row + 1),
            Self::PageUp => row.saturating_sub(page),
            Self::PageDown => last.min(row + page),
            Self::Top => 0,
            Self::Bottom => last,
        }
    }

    /// The top row in view after the move, where a page shows only some of `length` rows.
    pub fn scroll(self, top: usize, length: usize, page: u16) -> usize {
        self.applied_to(top, length.saturating_sub(page.into()), page.into())
    }

    pub fn way(self) -> Way {
        match self {
            Self::Up | Self::PageUp | Self::Top => Way::Backward,
            Self::Down | Self::PageDown | Self::Bottom => Way::Forward,
        }
    }
}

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

const fn bind(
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

    const fn with(self, modifiers: KeyModifiers) -> Self {
        Self { modifiers, ..self }
    }
}

#[rustfmt::skip]
mod table {
    use super::{Action::*, Binding, Char, Way::*, GameKind, InputRequest::*, KeyCode as Key, KeyModifiers, Mode, Move as To, bind};

    const CTRL: KeyModifiers = KeyModifiers::CONTROL;
    const ALT: KeyModifiers = KeyModifiers::ALT;
    const FACES: [crate::Die; 6] = crate::Die::ALL;

    pub const INTERRUPT: Binding = bind("Ctrl-C", "", "quit", &[(Char('c'), Interrupt)]).with(CTRL);
    pub const SUSPEND: Binding = bind("Ctrl-Z", "", "suspend", &[(Char('z'), Suspend)]).with(CTRL);
    pub const REPAINT: Binding = bind("Ctrl-L", "", "repaint the screen", &[(Char('l'), Repaint)]).with(CTRL);
    pub const QUIT: Binding = bind("Q", "quit", "quit", &[(Char('q'), Quit)]);
    pub const HELP: Binding = bind("?", "help", "help", &[(Char('?'), Help), (Key::F(1), Help)]);
    pub const HELP_IN_FIELD: Binding = bind("F1", "help", "help", &[(Key::F(1), Help)]);
    pub const BACK: Binding = bind("Esc", "back", "back", &[(Key::Esc, Back)]);

    pub const CHOOSE: Binding = bind("↑↓", "choose", "choose (also K and J)", &[
        (Key::Up, Move(To::Up)), (Char('k'), Move(To::Up)),
        (Key::Down, Move(To::Down)), (Char('j'), Move(To::Down)),
    ]);
    pub const SCROLL: Binding = bind("↑↓", "scroll", "scroll", &[(Key::Up, Move(To::Up)), (Key::Down, Move(To::Down))]);
    pub const PAGE: Binding = bind("PgUp PgDn", "", "a page up or down", &[(Key::PageUp, Move(To::PageUp)), (Key::PageDown, Move(To::PageDown))]);
    pub const ENDS: Binding = bind("Home End", "", "to the top or bottom", &[(Key::Home, Move(To::Top)), (Key::End, Move(To::Bottom))]);

    pub const OPEN: Binding = bind("Enter", "open", "open", &[(Key::Enter, Select)]);
    pub const GAMES: Binding = bind("1 2", "play", "set up a game", &[(Char('1'), SetUp(GameKind::TwentyOne)), (Char('2'), SetUp(GameKind::WildWest))]);
    pub const CONTINUE: Binding = bind("C", "", "continue the last game", &[(Char('c'), Continue)]);
    pub const PAST_GAMES: Binding = bind("P", "", "past games", &[(Char('p'), PastGames)]);
    pub const STANDINGS: Binding = bind("S", "", "standings", &[(Char('s'), Standings)]);
    pub const SAME_TABLE: Binding = bind("T", "table", "set up a game at this table", &[(Char('t'), SameTable)]);
    pub const RESUME: Binding = bind("Enter", "resume", "go on with the game", &[(Key::Enter, Open(Mode::Live))]);
    pub const REOPEN: Binding = Binding { hint: "open", help: "open it, to mend a die", ..RESUME };
    pub const WATCH: Binding = bind("Enter", "replay", "watch it again (also R)", &[(Key::Enter, Open(Mode::Replay)), (Char('r'), Open(Mode::Replay))]);
    pub const REPLAY: Binding = bind("R", "replay", "watch the game again", &[(Char('r'), Open(Mode::Replay))]);
    pub const DELETE: Binding = bind("D", "delete", "delete the game", &[(Char('d'), Delete), (Key::Delete, Delete)]);
    pub const CONFIRM: Binding = bind("Y", "delete it", "delete it for good", &[(Char('y'), Confirm)]);
    pub const CANCEL: Binding = bind("N", "keep it", "keep it", &[(Char('n'), Cancel), (Key::Esc, Cancel)]);

    pub const START: Binding = bind("Enter", "start", "start the game", &[(Key::Enter, Start)]);
    pub const ACCEPT: Binding = bind("Enter", "next", "take this name", &[(Key::Enter, Accept)]);
    pub const FIELD: Binding = bind("↑↓", "field", "another field (also Tab)", &[
        (Key::Up, Move(To::Up)), (Key::BackTab, Move(To::Up)),
        (Key::Down, Move(To::Down)), (Key::Tab, Move(To::Down)),
    ]);
    pub const CHANGE: Binding = bind("←→", "change", "change the choice", &[(Key::Left, Change(Backward)), (Key::Right, Change(Forward)), (Char(' '), Change(Forward))]);
    pub const REMOVE: Binding = bind("Del", "remove", "remove this player", &[(Key::Delete, Delete), (Key::Backspace, Delete)]);
    pub const CLEAR_TABLE: Binding = bind("Ctrl-X", "clear table", "remove all the names", &[(Char('x'), ClearTable)]).with(CTRL);
    pub const USUAL_RULES: Binding = bind("Ctrl-R", "usual rules", "put back the usual rules", &[(Char('r'), UsualRules)]).with(CTRL);
    pub const EDITING: [Binding; 3] = [
        bind("←→", "", "move in the text", &[
            (Key::Left, Edit(GoToPrevChar)), (Key::Right, Edit(GoToNextChar)), (Key::Home, Edit(GoToStart)), (Key::End, Edit(GoToEnd)),
            (Key::Backspace, Edit(DeletePrevChar)), (Key::Delete, Edit(DeleteNextChar)),
        ]),
        bind("Ctrl-U", "", "clear the text", &[
            (Char('u'), Edit(DeleteLine)), (Char('k'), Edit(DeleteTillEnd)), (Char('y'), Edit(Yank)),
            (Char('b'), Edit(GoToPrevChar)), (Char('f'), Edit(GoToNextChar)), (Char('a'), Edit(GoToStart)), (Char('e'), Edit(GoToEnd)),
            (Key::Left, Edit(GoToPrevWord)), (Key::Right, Edit(GoToNextWord)), (Char('w'), Edit(DeletePrevWord)), (Key::Delete, Edit(DeleteNextWord)),
        ]).with(CTRL),
        bind("Alt-←→", "", "a word back or on", &[
            (Key::Left, Edit(GoToPrevWord)), (Key::Right, Edit(GoToNextWord)), (Char('b'), Edit(GoToPrevWord)), (Char('f'), Edit(GoToNextWord)),
            (Key::Backspace, Edit(DeletePrevWord)), (Char('d'), Edit(DeleteNextWord)),
        ]).with(ALT),
    ];

    pub const PASS: Binding = bind("P", "pass", "pass", &[(Char('p'), Answer('p')), (Char('P'), Answer('P'))]);
    pub const ROLL: Binding = bind("R", "roll", "roll", &[(Char('r'), Answer('r')), (Char('R'), Answer('R'))]);
    pub const DIE: Binding = bind("1-6", "die", "enter a real die", &[
        (Char('1'), Die(FACES[0])), (Char('2'), Die(FACES[1])), (Char('3'), Die(FACES[2])),
        (Char('4'), Die(FACES[3])), (Char('5'), Die(FACES[4])), (Char('6'), Die(FACES[5])),
    ]);
    pub const TAKE_BACK: Binding = bind("Bksp", "undo", "take back the last die", &[(Key::Backspace, TakeBack)]);
    pub const PUT_BACK: Binding = bind("Enter", "put back", "put the next die back", &[(Key::Enter, PutBack)]);
    pub const THROW: Binding = bind("Space", "throw", "throw (also Enter and R)", &[(Char(' '), Throw), (Key::Enter, Throw), (Char('r'), Throw)]);
    pub const TAKE_TURNS: Binding = Binding { hint: "take turns", help: "take the turns back", ..THROW };
    pub const NEW_GAME: Binding = bind("N", "new game", "new game, same players", &[(Char('n'), NewGame)]);

    pub const PAUSE: Binding = bind("Space", "pause", "pause or play", &[(Char(' '), Pause)]);
    pub const STEP: Binding = bind("←→", "step", "one round back or on", &[(Key::Left, Step(Backward)), (Key::Right, Step(Forward))]);
    pub const SPEED: Binding = bind("+-", "speed", "faster or slower", &[(Char('+'), Faster), (Char('='), Faster), (Char('-'), Slower)]);
    pub const TO_END: Binding = bind("E", "end", "skip to the end", &[(Char('e'), ToEnd)]);
    pub const AUTO_PLAY: Binding = bind("E", "auto-play", "let the game play itself", &[(Char('e'), ToEnd)]);
    pub const ODDS: Binding = bind("O", "odds", "show or hide the odds", &[(Char('o'), Odds)]);
    pub const FOCUS: Binding = bind("Tab", "focus", "scroll the other panel", &[(Key::Tab, Focus), (Key::BackTab, Focus)]);
}
pub use table::*;

/// What a key does under these bindings. The first that has it wins.
pub fn action(bindings: &[Binding], key: KeyEvent) -> Option<Action> {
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
