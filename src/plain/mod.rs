//! Plain mode, for pipes and screen readers: standard output is exactly the log, or with `--brief`
//! the game told by name.

mod command;
mod console;
mod dice;
mod game;
mod input;
mod menu;
mod narration;
mod next_table;
mod setup;
mod telling;

use std::io::{self, IsTerminal};

use color_eyre::eyre::Result;
use command::{SlashCommand, Stop};
pub use console::{Console, Destination, Output};
use game::PlainGame;
pub use input::Input;
use menu::{MenuChoice, OpenTo};
pub use telling::Telling;

use crate::{
    launch::Launch,
    match_score,
    people::People,
    platform,
    save::{Listing, News, SaveTarget, Store},
    session::{DiceSource, GameKind, Record, Seeds, Session, Settings},
    shell,
};

/// Runs on the standard streams.
pub fn run(launch: Launch, telling: Telling) -> Result<()> {
    let mut stdin = io::stdin();
    let mut stdout = io::stdout();
    let mut stderr = io::stderr();
    let typed = stdin.is_terminal();
    let heard = stderr.is_terminal();
    let log = if stdout.is_terminal() {
        Destination::Terminal
    } else if platform::is_output_a_file() {
        Destination::File
    } else {
        Destination::Pipe
    };
    let aside = if heard { Destination::Terminal } else { Destination::Pipe };
    let mut console = Console::new(
        Input::new(&mut stdin, typed),
        Output { writer: &mut stdout, destination: log },
        Output { writer: &mut stderr, destination: aside },
        telling,
    );

    let store = Store::start(|news| {
        // The game reads its names back before each question.
        if !matches!(news, News::Renamed) {
            shell::warn(news);
        }
    })?;
    // A listener who followed the advice without it would get the full screen.
    let flag = (telling == Telling::Brief).then(|| telling.flag());
    let interrupted = store.clone();
    platform::exit_on_signal(move || {
        // Saving comes first, since a stopped terminal would hold up everything after a word.
        let last_words = interrupted.close(flag);
        if heard {
            shell::say("");
            last_words.iter().for_each(shell::say);
        }
    })?;

    let played = play(launch, &mut console, &store);
    let flushed = console.flush();
    store.close(flag).iter().filter(|_| heard).for_each(shell::say);
    played.and(flushed.map_err(Into::into))
}

pub fn play(launch: Launch, console: &mut Console, store: &Store) -> Result<()> {
    let is_one_game = !matches!(launch, Launch::Menu | Launch::Replay(_));
    console.has_a_save_file = launch.has_a_save_file();
    match start(launch, console, store) {
        Ok(()) if is_one_game && console.is_heard() => Ok(tell_how_to_play_again(console, store)?),
        Err(Stop::Failed(error)) => Err(error),
        // Only `/quit` gets this far.
        Err(Stop::Command(_)) | Ok(()) => Ok(()),
    }
}

fn start(launch: Launch, console: &mut Console, store: &Store) -> Result<(), Stop> {
    match launch {
        Launch::Menu if console.is_heard() => {
            console.tell(command::other_games(console.telling))?;
            loop {
                console.tell("")?;
                play_from_the_menu(console, store)?;
            }
        }
        Launch::Menu => start(new_game(menu::choose_game(console)?), console, store),
        Launch::Setup(settings, dice, target) => {
            introduce(console, &settings)?;
            let (session, printed) = setup::seat_players(console, settings, dice.clone())?;
            begin(session, dice, console, store)?.after_lines(printed).play(target)
        }
        Launch::Start(settings, dice, target) => {
            introduce(console, &settings)?;
            let session = Session::begin(settings.into_record(dice.clone(), &mut Seeds::fresh()));
            begin(session, dice, console, store)?.play(target)
        }
        Launch::Resume(session, target) => {
            if console.telling == Telling::Log {
                introduce(console, &session.settings())?;
            }
            PlainGame::new(session, console, store).play(target)
        }
        Launch::Replay(session) => PlainGame::new(session, console, store).replay(),
    }
}

fn play_from_the_menu(console: &mut Console, store: &Store) -> Result<(), Stop> {
    let listings = store.list().map_err(shell::warn).unwrap_or_default();
    let (path, to) = match menu::choose(console, store, &listings) {
        // The die that ends a game can be mistyped like any other.
        Err(Stop::Command(SlashCommand::Undo { dice })) => match menu::game_to_undo(&listings) {
            Some((listing, _)) => (listing.path.clone(), OpenTo::Undo { dice }),
            None => return Ok(console.tell(command::NOTHING_TO_UNDO)?),
        },
        Err(stop) => return Err(stop),
        Ok(MenuChoice::New(kind)) => return start(new_game(kind), console, store),
        Ok(MenuChoice::Saved(path, to)) => (path, to),
    };
    let Ok((session, target)) = store.open(&path).map_err(shell::warn) else { return Ok(()) };
    // These players know the rules already.
    match to {
        OpenTo::Replay => PlainGame::new(session, console, store).replay(),
        OpenTo::Continue => PlainGame::new(session, console, store).play(target),
        OpenTo::Undo { dice } => PlainGame::new(session, console, store).reopen(target, dice),
        OpenTo::PlayAgain | OpenTo::ChangeTable => {
            let mut last = session.record();
            let mut latecomers = Vec::new();
            if let (OpenTo::ChangeTable, Record::WildWest(game)) = (to, &mut last) {
                let people = People::new(&listings);
                (game.settings, latecomers) = next_table::ask(console, &game.settings, &people)?;
            }
            let session = last.rematch(&mut Seeds::fresh());
            begin(session, None, console, store)?
                .with_latecomers(latecomers)
                .play(SaveTarget::StateFolder)
        }
    }
}

fn new_game(kind: GameKind) -> Launch {
    Launch::Setup(Settings::usual(kind), None, SaveTarget::StateFolder)
}

/// Gets a new game ready to play. It tells the seed unless the dice were `asked_for`, since that is
/// the only way to get them again.
fn begin<'a, 'streams>(
    mut session: Session,
    asked_for: Option<DiceSource>,
    console: &'a mut Console<'streams>,
    store: &'a Store,
) -> io::Result<PlainGame<'a, 'streams>> {
    if let (DiceSource::Seed(seed), None) = (session.dice(), asked_for) {
        console.flush()?;
        console.introduce(format_args!("The dice are those of seed {seed}."));
    }
    // A piped run is no part of an evening.
    if console.is_at_terminal() && session.kind() == GameKind::TwentyOne {
        session.set_tally(match_score::opening_tally(&session.record(), store));
    }
    Ok(PlainGame::new(session, console, store))
}

/// The menu offers only the newest game in the state folder.
fn tell_how_to_play_again(console: &mut Console, store: &Store) -> io::Result<()> {
    let listings = store.list().unwrap_or_default();
    let offered = Listing::last_played_first(&listings).next().map(|(_, game)| game);
    let keys = match store.read_back().filter(|game| Some(game) == offered) {
        Some(Record::TwentyOne(_)) => "type a",
        Some(Record::WildWest(_)) => "type a, or t to change the table first",
        None => "choose a game",
    };
    console.tell(format_args!("To play again, run saloon {} and {keys}.", console.telling.flag()))
}

fn introduce(console: &mut Console, game: &Settings) -> io::Result<()> {
    console.introduce(format_args!("{}\n\n{}", game.kind().title(), game.instructions()));
    console.tell("At any question you can type /help, /odds, /undo or /quit.\n")
}
