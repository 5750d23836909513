//! Plain mode, for pipes and screen readers: standard output is exactly the log.

mod console;
mod games;
mod input;
mod setup;

use std::io::{self, IsTerminal};

use color_eyre::eyre::Result;

pub use console::{Console, Output};

pub use input::Input;

use crate::launch::{Flags, Launch};
use crate::save::{Autosave, SaveTarget};
use crate::session::settings::{HouseRules, Settings};
use crate::{platform, shell};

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
    let take_leave = move |autosave: &Autosave| {
        autosave.leave().into_iter().filter(|_| heard).for_each(shell::say)
    };
    let interrupted = autosave.clone();
    platform::exit_on_signal(move || {
        if heard {
            shell::say("");
        }
        take_leave(&interrupted);
    })?;

    let played = play(launch, &mut console, &autosave);
    let flushed = console.flush();
    take_leave(&autosave);
    played.and(flushed.map_err(Into::into))
}

pub fn play(launch: Launch, console: &mut Console, autosave: &Autosave) -> Result<()> {
    let (record, lines_printed, target) = match launch {
        Launch::Menu => {
            let kind = setup::choose_game(console)?;
            return play(
                Launch::Setup(kind, Flags::default(), SaveTarget::StateFolder),
                console,
                autosave,
            );
        }
        Launch::Setup(kind, flags, target) => {
            let settings = flags.over(Settings::usual(kind));
            introduce(console, settings.rules());
            let (record, lines_printed) = setup::seat_players(console, settings)?;
            (record, lines_printed, target)
        }
        Launch::Play(record, target) => {
            introduce(console, record.rules());
            (record, 0, target)
        }
        Launch::Replay(record) => return games::replay(console, record),
    };
    // A piped run leaves nothing behind unless it was given a file.
    if console.is_at_terminal() || target != SaveTarget::StateFolder {
        autosave.begin(target);
    }
    games::play(console, autosave, record, lines_printed)
}

fn introduce(console: &mut Console, game: HouseRules) {
    console.introduce(format_args!("{}\n\n{}", game.kind().title(), game.instructions()));
}
