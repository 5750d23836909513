//! A saved game changes only when somebody changes it.
//!
//! Two apps and the shell's rename take turns at one real folder. After each step, that is compared
//! with a plain list of the games that it should hold.

use std::{
    collections::BTreeSet,
    env,
    fs::{self, File},
    path::PathBuf,
    process::Command,
    time::{Duration, SystemTime},
};

use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, PageDown, Right};
use proptest::{collection::vec, prelude::*, test_runner::TestRunner};

use super::{driver::Driver, games::control};
use crate::{
    save,
    session::{GameKind, Record, Rename},
    tests::seeded,
    tui::message::AppEvent,
};

/// The last has a seat only by a rename.
const PEOPLE: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Clone, Debug)]
enum Step {
    Start(GameKind, [&'static str; 2]),
    Dice(Vec<u8>),
    TakeBack,
    Rematch,
    Leave,
    Continue,
    Open(usize),
    Delete(usize),
    RenameOnScreen(usize, &'static str),
    RenameInShell(&'static str, &'static str),
    SwapInShell([&'static str; 2]),
    LetAWeekPass,
    Relaunch,
}

fn any_step() -> impl Strategy<Value = Step> {
    let person = || prop::sample::select(&PEOPLE);
    let pair = || prop::sample::subsequence(&PEOPLE[..3], 2).prop_map(|two| [two[0], two[1]]);
    let kind = prop::sample::select(&[GameKind::TwentyOne, GameKind::WildWest]);
    prop_oneof![
        3 => (kind, pair()).prop_map(|(kind, pair)| Step::Start(kind, pair)),
        8 => vec(4..=6_u8, 1..5).prop_map(Step::Dice),
        3 => Just(Step::TakeBack),
        2 => Just(Step::Rematch),
        2 => Just(Step::Leave),
        2 => Just(Step::Continue),
        4 => (0..9_usize).prop_map(Step::Open),
        1 => (0..9_usize).prop_map(Step::Delete),
        2 => (0..4_usize, person()).prop_map(|(row, new)| Step::RenameOnScreen(row, new)),
        2 => (person(), person()).prop_map(|(old, new)| Step::RenameInShell(old, new)),
        2 => pair().prop_map(Step::SwapInShell),
        1 => Just(Step::LetAWeekPass),
        1 => Just(Step::Relaunch),
    ]
}

/// A game of two with real dice: one life each, or a target of 7 and no passes.
#[derive(Clone, Debug, PartialEq)]
struct Game {
    kind: GameKind,
    names: Vec<String>,
    dice: Vec<u8>,
}

impl Game {
    fn of(record: &Record) -> Self {
        let names = record.names().iter().map(ToString::to_string).collect();
        let dice = record.dice().typed().iter().map(|die| die.pips()).collect();
        Self { kind: record.kind(), names, dice }
    }

    /// Any two of the dice that are typed here bust.
    fn is_over(&self) -> bool {
        self.dice.len() == if self.kind == GameKind::TwentyOne { 3 } else { 4 }
    }
}

#[derive(Debug)]
struct Entry {
    path: PathBuf,
    game: Game,
    /// `None` from a move until the folder is next looked at.
    time: Option<SystemTime>,
}

/// The game that a window has open, or has left for the menu.
struct Opened {
    path: PathBuf,
    /// The dice in its file, when that window last read or wrote it.
    saved_dice: Vec<u8>,
    /// Its time, if it was over when it was opened.
    finished_at: Option<SystemTime>,
}

struct Window {
    host: Driver,
    opened: Option<Opened>,
}

impl Window {
    fn new() -> Self {
        Self { host: Driver::with_real_store(), opened: None }
    }

    /// The live game, on show or not.
    fn game(&self) -> Option<Game> {
        self.host.app.last_game().map(|session| Game::of(&session.record()))
    }

    fn is_playing(&self) -> bool {
        self.host.text().contains("real dice")
    }
}

/// What the folder should hold.
#[derive(Default)]
struct List(Vec<Entry>);

impl List {
    fn take(&mut self, step: Step, window: &mut Window) {
        let is_a_move = matches!(step, Step::Dice(_) | Step::TakeBack | Step::Rematch);
        let game = window.game().filter(|_| is_a_move && window.is_playing());
        match (step, game) {
            (Step::Start(kind, pair), _) => self.start(kind, pair, window),
            (Step::Dice(dice), Some(_)) => {
                for die in dice {
                    if window.game().is_some_and(|game| !game.is_over()) {
                        window.host.types(&die.to_string());
                        self.follow_move(window);
                    }
                }
            }
            (Step::TakeBack, Some(game)) if !game.dice.is_empty() => {
                window.host.press(Backspace);
                self.follow_move(window);
            }
            (Step::Rematch, Some(game)) if game.is_over() => {
                // Under the names in the file, if that still holds this game.
                let saved = self.entry(&window.opened.as_ref().unwrap().path);
                let saved = saved.map(|entry| entry.game.clone());
                let mut next = saved.filter(|saved| saved.dice == game.dice).unwrap_or(game);
                next.dice.clear();
                if next.kind == GameKind::TwentyOne {
                    next.names.reverse();
                }
                window.host.types("n");
                self.begin(next, window);
            }
            (Step::Leave, _) => _ = window.host.press(Esc),
            (Step::Continue, _) => self.continue_game(window),
            (Step::Open(row), _) if !self.0.is_empty() => {
                let path = self.choose(row, window);
                window.host.press(Enter);
                self.open(path, window);
            }
            (Step::Delete(row), _) if !self.0.is_empty() => {
                let path = self.choose(row, window);
                window.host.types("d").wait_for("for good?").types("y").press(Esc);
                self.0.retain(|entry| entry.path != path);
            }
            (Step::RenameOnScreen(row, new), _) => self.rename_on_screen(row, new, window),
            (Step::RenameInShell(old, new), _) => self.rename_in_shell(old, new),
            (Step::SwapInShell([one, other]), _) => {
                for (old, new) in [(one, "Zed"), (other, one), ("Zed", other)] {
                    self.rename_in_shell(old, new);
                }
            }
            (Step::LetAWeekPass, _) => {
                for Entry { path, time, .. } in &mut self.0 {
                    *time = time.map(|time| time - WEEK);
                    File::options()
                        .write(true)
                        .open(path)
                        .unwrap()
                        .set_modified(time.unwrap())
                        .unwrap();
                }
            }
            (Step::Relaunch, _) => {
                window.host.store.as_ref().unwrap().close();
                *window = Window::new();
            }
            _ => {}
        }
    }

    fn start(&mut self, kind: GameKind, pair: [&str; 2], window: &mut Window) {
        let host = window.host.press(Esc);
        if kind == GameKind::TwentyOne {
            host.types("1").types(pair[0]).press(Enter).types(pair[1]);
            host.press(PageDown).types("7").press(Down).types("0").press_times(Down, 2);
        } else {
            host.types("2").press(Down).press(control('x')).types(&pair.join(","));
            host.press(PageDown).types("1").press_times(Down, 3);
        }
        if !host.text().contains("◀ real") {
            host.press(Right);
        }
        host.press(Enter);
        self.begin(Game { kind, names: pair.map(str::to_owned).into(), dice: Vec::new() }, window);
    }

    fn begin(&mut self, game: Game, window: &mut Window) {
        let path = self.new_file();
        window.opened =
            Some(Opened { path: path.clone(), saved_dice: Vec::new(), finished_at: None });
        self.0.push(Entry { path, game, time: None });
    }

    fn open(&mut self, path: PathBuf, window: &mut Window) {
        let Entry { game, time, .. } = self.entry(&path).unwrap();
        assert_eq!(window.game().as_ref(), Some(&*game));
        let finished_at = time.filter(|_| game.is_over());
        window.opened = Some(Opened { path, saved_dice: game.dice.clone(), finished_at });
    }

    /// The game that was left, if its file still holds it, or else the newest that can go on.
    fn continue_game(&mut self, window: &mut Window) {
        let can_go_on = |game: &Game| !game.dice.is_empty() && !game.is_over();
        let left = window.game().filter(can_go_on).zip(window.opened.as_ref());
        let left = left.and_then(|(game, opened)| {
            let saved = self.entry(&opened.path)?.game.clone();
            (saved.dice == game.dice && saved.dice == opened.saved_dice).then_some(saved)
        });
        window.host.press(Esc).send(AppEvent::Repainted).types("c");
        if left.is_some() {
            return assert_eq!(window.game(), left);
        }
        let newest = self.newest_first().into_iter().find(|entry| can_go_on(&entry.game));
        match newest.map(|entry| entry.path.clone()) {
            Some(path) => self.open(path, window),
            None => assert!(!window.is_playing()),
        }
    }

    /// Puts the cursor of Past games on a game.
    fn choose(&self, row: usize, window: &mut Window) -> PathBuf {
        let row = row % self.0.len();
        window.host.press(Esc).types("p").press_times(Down, row);
        self.newest_first()[row].path.clone()
    }

    /// A die has been typed or taken back.
    fn follow_move(&mut self, window: &mut Window) {
        let game = window.game().unwrap();
        let Opened { path, saved_dice, finished_at } = window.opened.as_mut().unwrap();
        let was_over = Game { dice: saved_dice.clone(), ..game.clone() }.is_over();
        if finished_at.is_some()
            && was_over
            && (game.dice.len() < saved_dice.len() || game.dice == *saved_dice)
        {
            return;
        }
        let found = self.entry(path).map(|entry| entry.game.clone());
        let mut time = *finished_at;
        match found {
            Some(found) if found.dice == *saved_dice => {
                assert_eq!(game.names, found.names, "the screen has not taken the file's names");
            }
            // The other window has made the same move.
            Some(found) if found == game => time = self.entry(path).unwrap().time,
            // It has made another, so both versions are kept.
            Some(_) => *path = self.new_file(),
            None => {}
        }
        saved_dice.clone_from(&game.dice);
        self.0.retain(|entry| entry.path != *path);
        self.0.push(Entry { path: path.clone(), game, time });
    }

    fn rename_on_screen(&mut self, row: usize, new: &str, window: &mut Window) {
        let host = window.host.press(Esc).types("s").press_times(Down, row).types("r");
        let text = host.text();
        if let Some(old) = PEOPLE.into_iter().find(|old| text.contains(&format!("Rename {old} to")))
        {
            host.types(new).press(Enter).wait_until_idle().types("y");
            self.rename(old, new);
        }
        host.press(Esc);
    }

    fn rename_in_shell(&mut self, old: &str, new: &str) {
        let rename = Rename { old: old.parse().unwrap(), new: new.parse().unwrap() };
        let _ = save::rename(&save::list().unwrap(), &rename);
        self.rename(old, new);
    }

    fn rename(&mut self, old: &str, new: &str) {
        for Game { names, .. } in self.0.iter_mut().map(|entry| &mut entry.game) {
            if !names.iter().any(|name| name == new) {
                names.iter_mut().filter(|name| *name == old).for_each(|name| *name = new.into());
            }
        }
    }

    fn entry(&mut self, path: &PathBuf) -> Option<&mut Entry> {
        self.0.iter_mut().find(|entry| entry.path == *path)
    }

    fn newest_first(&self) -> Vec<&Entry> {
        let mut entries = Vec::from_iter(&self.0);
        entries.sort_by_key(|entry| std::cmp::Reverse((entry.time, &entry.path)));
        entries
    }

    fn new_file(&self) -> PathBuf {
        let mut paths = save::list().unwrap().into_iter().map(|listing| listing.path);
        paths.find(|path| self.0.iter().all(|entry| entry.path != *path)).expect("a new file")
    }

    fn check(&mut self) {
        let listings = save::list().unwrap();
        let found: BTreeSet<_> = listings.iter().map(|listing| &listing.path).collect();
        assert_eq!(found, self.0.iter().map(|entry| &entry.path).collect(), "a game came or went");
        for listing in listings {
            let Entry { game, time, .. } = self.entry(&listing.path).unwrap();
            let record = listing.game.unwrap();
            assert_eq!((&Game::of(&record), record.outcome().is_some()), (&*game, game.is_over()));
            assert_eq!(listing.last_played, *time.get_or_insert(listing.last_played), "redated");
        }
    }
}

#[test]
fn a_saved_game_changes_only_when_somebody_changes_it() {
    // Only a process of its own can have a state folder of its own.
    const FOLDER: &str = "SALOON_TEST_FOLDER";
    let Some(folder) = env::var_os(FOLDER) else {
        let folder = tempfile::tempdir().unwrap();
        let mut child = Command::new(env::current_exe().unwrap());
        child
            .arg("a_saved_game_changes_only")
            .envs([FOLDER, "XDG_STATE_HOME"].map(|name| (name, folder.path())));
        let report = String::from_utf8(child.output().unwrap().stdout).unwrap();
        return assert!(report.contains("1 passed"), "{report}");
    };
    let evenings =
        TestRunner::new(seeded(48)).run(&vec((0..2_usize, any_step()), 1..60), |steps| {
            let _ = fs::remove_dir_all(PathBuf::from(&folder).join("saloon"));
            let mut list = List::default();
            let mut windows = [Window::new(), Window::new()];
            for (window, step) in steps {
                list.take(step, &mut windows[window]);
                list.check();
            }
            Ok(())
        });
    evenings.unwrap();
}
