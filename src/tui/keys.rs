//! The one list of keys. Dispatch, the footer and the help all read it.
//!
//! A row is the label of its keys, its word in the footer, its words in the help, and the keys.

use crossterm::event::{KeyCode::{self, Char}, KeyModifiers};
use tui_input::InputRequest as Request;

use super::{
    action::{Action, CursorKey, Way},
    binding::{Binding, bind},
    action::Mode,
};
use crate::{Die, session::GameKind};

const CTRL: KeyModifiers = KeyModifiers::CONTROL;
const ALT: KeyModifiers = KeyModifiers::ALT;
const FACES: [Die; 6] = Die::ALL;
const UP: Action = Action::Cursor(CursorKey::Up);
const DOWN: Action = Action::Cursor(CursorKey::Down);

pub const INTERRUPT: Binding = bind("Ctrl-C", "", "quit", &[(Char('c'), Action::Interrupt)]).with(CTRL);
pub const SUSPEND: Binding = bind("Ctrl-Z", "", "suspend", &[(Char('z'), Action::Suspend)]).with(CTRL);
pub const REPAINT: Binding = bind("Ctrl-L", "", "repaint the screen", &[(Char('l'), Action::Repaint)]).with(CTRL);
pub const QUIT: Binding = bind("Q", "quit", "quit", &[(Char('q'), Action::Quit)]);
pub const HELP: Binding = bind("?", "help", "help", &[(Char('?'), Action::Help), (KeyCode::F(1), Action::Help)]);
pub const HELP_IN_FIELD: Binding = bind("F1", "help", "help", &[(KeyCode::F(1), Action::Help)]);
pub const BACK: Binding = bind("Esc", "back", "back", &[(KeyCode::Esc, Action::Back)]);

pub const CHOOSE: Binding = bind("↑↓", "choose", "choose (also K and J)", &[
    (KeyCode::Up, UP), (Char('k'), UP),
    (KeyCode::Down, DOWN), (Char('j'), DOWN),
]);
pub const SCROLL: Binding = bind("↑↓", "scroll", "scroll", &[(KeyCode::Up, UP), (KeyCode::Down, DOWN)]);
pub const PAGE: Binding = bind("PgUp PgDn", "", "a page up or down", &[(KeyCode::PageUp, Action::Cursor(CursorKey::PageUp)), (KeyCode::PageDown, Action::Cursor(CursorKey::PageDown))]);
pub const ENDS: Binding = bind("Home End", "", "to the top or bottom", &[(KeyCode::Home, Action::Cursor(CursorKey::Top)), (KeyCode::End, Action::Cursor(CursorKey::Bottom))]);

pub const OPEN: Binding = bind("Enter", "open", "open", &[(KeyCode::Enter, Action::Select)]);
pub const GAMES: Binding = bind("1 2", "play", "set up a game", &[(Char('1'), Action::SetUp(GameKind::TwentyOne)), (Char('2'), Action::SetUp(GameKind::WildWest))]);
pub const CONTINUE: Binding = bind("C", "", "continue the last game", &[(Char('c'), Action::Continue)]);
pub const PAST_GAMES: Binding = bind("P", "", "past games", &[(Char('p'), Action::PastGames)]);
pub const STANDINGS: Binding = bind("S", "", "standings", &[(Char('s'), Action::Standings)]);
pub const SET_UP_AGAIN: Binding = bind("T", "table", "set up this table again", &[(Char('t'), Action::SetUpAgain)]);
pub const RESUME: Binding = bind("Enter", "resume", "go on with the game", &[(KeyCode::Enter, Action::Open(Mode::Live))]);
pub const REOPEN: Binding = bind("Enter", "open", "open it, to correct a die", &[(KeyCode::Enter, Action::Open(Mode::Live))]);
pub const WATCH: Binding = bind("Enter", "replay", "watch it again (also R)", &[(KeyCode::Enter, Action::Open(Mode::Replay)), (Char('r'), Action::Open(Mode::Replay))]);
pub const REPLAY: Binding = bind("R", "replay", "watch the game again", &[(Char('r'), Action::Open(Mode::Replay))]);
pub const DELETE: Binding = bind("D", "delete", "delete the game (also Del)", &[(Char('d'), Action::DeleteGame), (KeyCode::Delete, Action::DeleteGame)]);
pub const DELETE_FOR_GOOD: Binding = bind("Y", "delete it", "delete it for good", &[(Char('y'), Action::Confirm)]);
pub const KEEP_GAME: Binding = bind("N", "keep it", "keep it", &[(Char('n'), Action::Cancel), (KeyCode::Esc, Action::Cancel)]);

pub const RENAME: Binding = bind("R", "rename", "rename or merge a person", &[(Char('r'), Action::RenamePerson)]);
pub const PERIOD: Binding = bind("Tab", "", "evening or all time (←→)", &[
    (KeyCode::Tab, Action::SwitchPeriod), (KeyCode::BackTab, Action::SwitchPeriod),
    (KeyCode::Left, Action::SwitchPeriod), (KeyCode::Right, Action::SwitchPeriod),
]);
pub const KEEP_NAME: Binding = bind("Esc", "cancel", "keep the old name", &[(KeyCode::Esc, Action::Cancel)]);
pub const MERGE: Binding = bind("Y", "merge them", "merge them for good", &[(Char('y'), Action::Confirm)]);
pub const KEEP_APART: Binding = bind("N", "keep both", "keep both", &[(Char('n'), Action::Cancel), (KeyCode::Esc, Action::Cancel)]);

pub const START: Binding = bind("Enter", "start", "start the game", &[(KeyCode::Enter, Action::Start)]);
pub const ACCEPT: Binding = bind("Enter", "next", "take this name", &[(KeyCode::Enter, Action::Accept)]);
pub const FIELD: Binding = bind("↑↓", "field", "another field (also Tab)", &[
    (KeyCode::Up, UP), (KeyCode::BackTab, UP),
    (KeyCode::Down, DOWN), (KeyCode::Tab, DOWN),
]);
pub const TO_RULES: Binding = bind("PgDn", "rules", "to the house rules", &[(KeyCode::PageDown, Action::Cursor(CursorKey::PageDown))]);
pub const TO_PLAYERS: Binding = bind("PgUp", "players", "to the players", &[(KeyCode::PageUp, Action::Cursor(CursorKey::PageUp))]);
pub const COMPLETE: Binding = bind("→", "complete", "take the name on offer", &[(KeyCode::Right, Action::Complete)]);
pub const CHANGE: Binding = bind("←→", "change", "change it (also Space)", &[(KeyCode::Left, Action::Change(Way::Backward)), (KeyCode::Right, Action::Change(Way::Forward)), (Char(' '), Action::Change(Way::Forward))]);
pub const REMOVE: Binding = bind("Del", "remove", "remove (also Backspace)", &[(KeyCode::Delete, Action::RemovePlayer), (KeyCode::Backspace, Action::BackspaceOnPlayer)]);
pub const CLEAR_NAMES: Binding = bind("Ctrl-X", "clear table", "remove all the names", &[(Char('x'), Action::ClearNames)]).with(CTRL);
pub const USUAL_RULES: Binding = bind("Ctrl-R", "usual rules", "put back the usual rules", &[(Char('r'), Action::UsualRules)]).with(CTRL);
pub const EDITING: [Binding; 3] = [
    bind("←→", "", "move (also Home and End)", &[
        (KeyCode::Left, Action::Edit(Request::GoToPrevChar)), (KeyCode::Right, Action::Edit(Request::GoToNextChar)),
        (KeyCode::Home, Action::Edit(Request::GoToStart)), (KeyCode::End, Action::Edit(Request::GoToEnd)),
        (KeyCode::Backspace, Action::Edit(Request::DeletePrevChar)), (KeyCode::Delete, Action::Edit(Request::DeleteNextChar)),
    ]),
    bind("Ctrl-U", "", "clear (Ctrl-W: one word)", &[
        (Char('u'), Action::Edit(Request::DeleteLine)), (Char('k'), Action::Edit(Request::DeleteTillEnd)),
        (Char('y'), Action::Edit(Request::Yank)),
        (Char('b'), Action::Edit(Request::GoToPrevChar)), (Char('f'), Action::Edit(Request::GoToNextChar)),
        (Char('a'), Action::Edit(Request::GoToStart)), (Char('e'), Action::Edit(Request::GoToEnd)),
        (KeyCode::Left, Action::Edit(Request::GoToPrevWord)), (KeyCode::Right, Action::Edit(Request::GoToNextWord)),
        (Char('w'), Action::Edit(Request::DeletePrevWord)), (KeyCode::Delete, Action::Edit(Request::DeleteNextWord)),
    ]).with(CTRL),
    bind("Alt-←→", "", "a word back or on", &[
        (KeyCode::Left, Action::Edit(Request::GoToPrevWord)), (KeyCode::Right, Action::Edit(Request::GoToNextWord)),
        (Char('b'), Action::Edit(Request::GoToPrevWord)), (Char('f'), Action::Edit(Request::GoToNextWord)),
        (KeyCode::Backspace, Action::Edit(Request::DeletePrevWord)), (Char('d'), Action::Edit(Request::DeleteNextWord)),
    ]).with(ALT),
];

pub const PASS: Binding = bind("P", "pass", "pass", &[(Char('p'), Action::Answer('p')), (Char('P'), Action::Answer('P'))]);
pub const ROLL: Binding = bind("R", "roll", "roll", &[(Char('r'), Action::Answer('r')), (Char('R'), Action::Answer('R'))]);
pub const DIE: Binding = bind("1-6", "die", "enter a real die", &[
    (Char('1'), Action::Die(FACES[0])), (Char('2'), Action::Die(FACES[1])), (Char('3'), Action::Die(FACES[2])),
    (Char('4'), Action::Die(FACES[3])), (Char('5'), Action::Die(FACES[4])), (Char('6'), Action::Die(FACES[5])),
]);
pub const TAKE_BACK: Binding = bind("Bksp", "undo", "take back a die or answer", &[(KeyCode::Backspace, Action::TakeBack)]);
pub const PUT_BACK: Binding = bind("Enter", "put back", "put the next die back", &[(KeyCode::Enter, Action::PutBack)]);
pub const THROW: Binding = bind("Space", "throw", "throw (also Enter and R)", &[(Char(' '), Action::Throw), (KeyCode::Enter, Action::Throw), (Char('r'), Action::Throw)]);
pub const TAKE_TURNS_BACK: Binding = bind("Space", "take turns", "take the turns back", &[(Char(' '), Action::TakeTurnsBack), (KeyCode::Enter, Action::TakeTurnsBack), (Char('r'), Action::TakeTurnsBack)]);
pub const NEW_GAME: Binding = bind("N", "new game", "new game, same players", &[(Char('n'), Action::NewGame)]);

pub const PAUSE: Binding = bind("Space", "pause", "pause or play", &[(Char(' '), Action::Pause)]);
pub const STEP: Binding = bind("←→", "step", "one round back or on", &[(KeyCode::Left, Action::Step(Way::Backward)), (KeyCode::Right, Action::Step(Way::Forward))]);
pub const SPEED: Binding = bind("+-", "speed", "faster or slower", &[(Char('+'), Action::Faster), (Char('='), Action::Faster), (Char('-'), Action::Slower)]);
pub const SKIP_TO_END: Binding = bind("E", "end", "skip to the end", &[(Char('e'), Action::SkipToEnd)]);
pub const AUTO_PLAY: Binding = bind("E", "auto-play", "let the game play itself", &[(Char('e'), Action::AutoPlay)]);
pub const ODDS: Binding = bind("O", "odds", "show or hide the odds", &[(Char('o'), Action::ToggleOdds)]);
pub const SWITCH_PANEL: Binding = bind("Tab", "focus", "scroll the other panel", &[(KeyCode::Tab, Action::SwitchPanel), (KeyCode::BackTab, Action::SwitchPanel)]);
