//! Arguments in, exit status out.

mod analysis;
mod args;
mod games;
mod lists;
mod manual;
mod past;
mod values;

use std::{
    env,
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use args::{Cli, CliCommand};
use clap::{
    Parser,
    error::{ContextKind, ContextValue},
};
use color_eyre::eyre::{Report, Result};

use crate::{
    launch::Launch,
    plain::{self, Telling},
    platform, shell,
    text::{clean::is_unsafe, left_out::LeftOut},
    tui,
};

const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;

const WITH_A_NAME_OR_PATH: [&str; 4] = ["rename", "resume", "replay", "--save"];

/// Arguments that are each fine, but make no sense together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

impl Usage {
    fn of(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

/// Runs the `saloon` program with the arguments of this process.
pub fn run() -> ExitCode {
    let (arguments, verdict_on_names) = lists::arguments();
    ExitCode::from(match (Cli::try_parse_from(arguments), verdict_on_names) {
        (Err(error), _) => explain_arguments(error),
        (Ok(_), Err(usage)) => explain(&usage.into()),
        (Ok(cli), Ok(())) => execute(cli).map_or_else(|error| explain(&error), |()| SUCCESS),
    })
}

fn execute(cli: Cli) -> Result<()> {
    // The display flags count before the command as well as after it.
    let display = match &cli.command {
        Some(CliCommand::TwentyOne(args)) => args.options.display,
        Some(CliCommand::WildWest(args)) => args.options.display,
        Some(CliCommand::Resume { display, .. } | CliCommand::Replay { display, .. }) => *display,
        _ => cli.display,
    };
    let is_brief = display.brief || cli.display.brief;
    let is_plain = is_brief || display.plain || cli.display.plain;
    let is_full_screen = !is_plain && platform::has_full_screen();
    let left_out = match &cli.command {
        Some(CliCommand::TwentyOne(args)) => games::left_out(&args.names),
        Some(CliCommand::WildWest(args)) => games::left_out(&args.names),
        _ => LeftOut::default(),
    };
    let launch = match cli.command {
        None => Ok(Launch::Menu),
        Some(CliCommand::TwentyOne(args)) => games::twenty_one(args, is_full_screen),
        Some(CliCommand::WildWest(args)) => games::wild_west(args, is_full_screen),
        Some(CliCommand::Resume { file, .. }) => games::resume(file),
        Some(CliCommand::Replay { file, .. }) => games::replay(file),
        Some(CliCommand::Games { json }) => return print(|| past::games(json)),
        Some(CliCommand::Standings { tonight, brief, json }) => {
            return print(|| past::standings(tonight, brief || is_brief, json));
        }
        Some(CliCommand::Rename { old, new }) => return print(|| past::rename(old, new)),
        Some(CliCommand::Odds(args)) => return print(|| analysis::odds(args)),
        Some(CliCommand::Simulate(args)) => return print(|| analysis::simulate(args, cli.ascii)),
        Some(CliCommand::Completions { shell }) => return print(|| Ok(manual::completions(shell))),
        Some(CliCommand::Man) => return print(|| Ok(manual::man_page()?)),
    };
    // It may be the reason why a duel has too few names.
    if !is_full_screen || launch.is_err() {
        left_out.in_full().into_iter().for_each(shell::say);
    }
    let launch = launch?;
    if is_full_screen {
        let speed = display.speed.or(cli.display.speed).unwrap_or_default();
        let ascii = cli.ascii || !platform::can_show_unicode();
        let theme =
            tui::Theme::new(display.theme.or(cli.display.theme), platform::colour_depth(), ascii);
        tui::run(launch, left_out, speed, theme)
    } else {
        plain::run(launch, if is_brief { Telling::Brief } else { Telling::Log })
    }
}

fn print(report: impl FnOnce() -> Result<String>) -> Result<()> {
    platform::exit_on_signal(|| {})?;
    let report = report()?;
    let mut stdout = io::stdout();
    stdout.write_all(report.as_bytes())?;
    Ok(stdout.flush()?)
}

/// Says in one line what went wrong, and returns the exit status for it.
fn explain(error: &Report) -> u8 {
    // Other I/O errors come with words about what was being done, so a bare one is from printing.
    match error.chain().next().and_then(|error| error.downcast_ref::<io::Error>()) {
        Some(error) if error.kind() == ErrorKind::BrokenPipe => return SUCCESS,
        Some(error) => shell::warn(format_args!("cannot write the output: {error}")),
        None => shell::warn(format_args!("{error:#}")),
    }
    if error.is::<Usage>() { BAD_USAGE } else { FAILURE }
}

fn explain_arguments(mut error: clap::Error) -> u8 {
    if !error.use_stderr() {
        return error.print().map_or_else(|error| explain(&error.into()), |()| SUCCESS);
    }
    let stray = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    let takes_text = env::args_os().any(|word| WITH_A_NAME_OR_PATH.iter().any(|it| word == *it));
    if error.kind() == clap::error::ErrorKind::UnknownArgument
        && takes_text
        && stray.is_some_and(|word| !word.starts_with('-'))
    {
        let tip = "a name or a path with a space in it needs quotes, as in \"Mary Ann\"";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    // The message quotes the arguments, which may hold anything.
    let message = error.to_string().replace(|c| c != '\n' && is_unsafe(c), "");
    let _ = io::stderr().write_all(message.as_bytes());
    BAD_USAGE
}
