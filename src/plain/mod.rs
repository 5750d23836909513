//! Plain mode, for pipes and screen readers: standard output is exactly the log.

mod command;
mod console;
mod game;
mod input;
mod menu;
mod narration;
mod real_dice;
mod saver;
mod setup;
mod standings;
mod twenty_one;
mod wild_west;

use std::io::{self, IsTerminal};

use color_eyre::eyre::Result;

pub use console::{Console, Output};
pub use input::Input;

use crate::launch::{Flags, Launch};
use crate::save::{Autosave, SaveTarget};
use crate::session::settings::{HouseRules, Settings};
use crate::session::{GameKind, dice_source::Seeds};
use crate::text::grouped;
use crate::{platform, shell};
use command::Stop;
use game::Start;
use menu::{Choice, Use};

/// Nobody can follow a longer list by ear.
const MOST_LISTED: usize = 12;

/// Runs on the standard streams.
pub fn run(launch: Launch) -> Result<()> {
    let (mut stdin, mut stdout, mut stderr) = (io::stdin(), io::stdout(), io::stderr());
    let (typed, shown, heard) = (stdin.is_terminal(), stdout.is_terminal(), stderr.is_terminal());
    let mut console = Console::new(
        Input::new(&mut stdin, typed),
        Output { writer: &mut stdout, is_terminal: shown },
        Output { writer: &mut stderr, is_terminal: heard },
    );

    let autosave = Autosave::start(shell::warn)?;
    let interrupted = autosave.clone();
    platform::exit_on_signal(move || {
        // Saving comes first, since a stopped terminal would hold up everything after a word.
        let last_words = interrupted.leave();
        if heard {
            shell::say("");
            last_words.iter().for_each(shell::say);
        }
    })?;

    let played = play(launch, &mut console, &autosave);
    let flushed = console.flush();
    autosave.leave().iter().filter(|_| heard).for_each(shell::say);
    played.and(flushed.map_err(Into::into))
}

pub fn play(launch: Launch, console: &mut Console, autosave: &Autosave) -> Result<()> {
    match start(launch, console, autosave) {
        Err(Stop::Failed(error)) => Err(error),
        // Only `/quit` gets this far.
        Err(Stop::Command(_)) | Ok(()) => Ok(()),
    }
}

fn start(launch: Launch, console: &mut Console, autosave: &Autosave) -> Result<(), Stop> {
    match launch {
        Launch::Menu if console.is_heard() => loop {
            play_from_the_menu(console, autosave)?;
            console.tell("")?;
        },
        Launch::Menu => start(new_game(menu::choose_game(console)?), console, autosave),
        Launch::Setup(kind, flags, target) => {
            let settings = flags.over(Settings::usual(kind));
            introduce(console, settings.rules())?;
            let (record, lines) = setup::seat_players(console, settings)?;
            game::play(console, autosave, record, target, Start::AfterSetup { lines })
        }
        Launch::Play(record, target) => {
            introduce(console, record.rules())?;
            game::play(console, autosave, record, target, Start::FromTheTop)
        }
        Launch::Replay(record) => game::replay(console, record),
    }
}

fn play_from_the_menu(console: &mut Console, autosave: &Autosave) -> Result<(), Stop> {
    let listings = autosave.list().map_err(shell::warn).unwrap_or_default();
    let (path, to) = match menu::choose(console, &listings)? {
        Choice::New(kind) => return start(new_game(kind), console, autosave),
        Choice::Saved(path, to) => (path, to),
    };
    let Ok((record, target)) = autosave.open(&path).map_err(shell::warn) else { return Ok(()) };
    // These players know the rules already.
    let (record, target, start) = match to {
        Use::Replay => return game::replay(console, record),
        Use::Continue => (record, target, Start::FromTheTop),
        Use::Undo { dice } => (record, target, Start::Undoing { dice }),
        Use::PlayAgain => {
            (record.rematch(&mut Seeds::fresh()), SaveTarget::StateFolder, Start::FromTheTop)
        }
    };
    game::play(console, autosave, record, target, start)
}

fn new_game(kind: GameKind) -> Launch {
    Launch::Setup(kind, Flags::default(), SaveTarget::StateFolder)
}

fn introduce(console: &mut Console, game: HouseRules) -> io::Result<()> {
    console.introduce(format_args!("{}\n\n{}", game.kind().title(), game.instructions()));
    console.tell("At any question you can type /help, /odds, /undo or /quit.\n")
}

/// `Ann, Bo and Cy`.
fn spoken_list(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let mut listed: Vec<String> = items.by_ref().take(MOST_LISTED).collect();
    match items.count() {
        0 => {}
        others => listed.push(format!("{} more", grouped(others as u64))),
    }
    match listed.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => listed.concat(),
    }
}
