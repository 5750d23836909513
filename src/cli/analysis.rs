//! `saloon odds` and `saloon simulate`.

use std::io::{self, IsTerminal};

use color_eyre::eyre::{Result, eyre};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Usage, args};
use crate::platform::NoThread;
use crate::rules::twenty_one::{self, Hand, Position};
use crate::rules::wild_west;
use crate::session::dice_source::Seeds;
use crate::simulate::Contest;
use crate::text::{Named, counted};
use crate::{Seat, platform, report};

pub fn odds(args: args::Odds) -> Result<String> {
    match args {
        args::Odds::TwentyOne { totals, passes_left, turn, json, rules } => {
            let rules = rules.over(Default::default())?;
            let passes = passes_left.unwrap_or([rules.passes().into(); 2]);
            let hand =
                |index: usize| checked_hand(rules, Seat::at(index), totals[index], passes[index]);
            let position =
                Position { hands: [hand(0)?, hand(1)?], mover: Seat::at(usize::from(turn) - 1) };
            Ok(report::odds::twenty_one(rules, position, json))
        }
        args::Odds::WildWest { players, lives_left, json, rules } => {
            let rules = rules.over(Default::default())?;
            let lives = match lives_left {
                Some(lives) => checked_lives(rules, &lives)?,
                None => vec![rules.lives(); players.players()],
            };
            report::odds::wild_west(rules, &lives, json)
                .map_err(|too_large| eyre!("{too_large}; {}", way_to_estimate(rules, &lives)))
        }
    }
}

/// The `simulate` command for the rest of this game, if there is one.
fn way_to_estimate(rules: wild_west::Rules, lives: &[u8]) -> String {
    let census = wild_west::Census::of(lives.iter().copied());
    let (players, lives) = (census.standing(), census.most_lives());
    if census.with_at_least(lives) < players {
        return "saloon simulate cannot estimate them, as it gives everyone the same lives".into();
    }
    let usual = wild_west::Rules::default();
    let mut command = format!("saloon simulate wild-west --players {players}");
    if lives != usize::from(usual.lives()) {
        command += &format!(" --lives {lives}");
    }
    if rules.scoring() != usual.scoring() {
        command += &format!(" --scoring {}", rules.scoring().name());
    }
    format!("estimate them with: {command}")
}

fn checked_hand(
    rules: twenty_one::Rules,
    seat: Seat,
    total: u32,
    passes: u32,
) -> Result<Hand, Usage> {
    let (target, most) = (rules.target(), rules.passes());
    match (u8::try_from(total), u8::try_from(passes)) {
        (Ok(total), Ok(passes)) if !rules.is_bust(total) && passes <= most => {
            Ok(Hand { total, passes })
        }
        (Ok(total), _) if !rules.is_bust(total) => Err(Usage(format!(
            "--passes-left gives player {seat} {}, but each starts with {most} (see --passes)",
            counted(passes as usize, "pass", "passes")
        ))),
        _ => Err(Usage(format!(
            "--totals gives player {seat} a total of {total}, but the game is over at the target of {target} (see --target)"
        ))),
    }
}

fn checked_lives(rules: wild_west::Rules, lives: &[u32]) -> Result<Vec<u8>, Usage> {
    let most = rules.lives();
    let check = |(index, &lives): (usize, &u32)| {
        let seat = Seat::at(index);
        u8::try_from(lives).ok().filter(|&lives| lives <= most).ok_or_else(|| {
            Usage(format!("--lives-left gives player {seat} {lives} lives, but each starts with {most} (see --lives)"))
        })
    };
    lives.iter().enumerate().map(check).collect()
}

pub fn simulate(args: args::Simulate, ascii: bool) -> Result<String> {
    // A piped report is the same in every locale.
    let ascii = ascii || (io::stdout().is_terminal() && !platform::can_show_unicode());
    let (contest, run) = match args {
        args::Simulate::TwentyOne { bots, run, rules } => {
            (Contest::TwentyOne { rules: rules.over(Default::default())?, bots }, run)
        }
        args::Simulate::WildWest { players, run, rules } => (
            Contest::WildWest {
                rules: rules.over(Default::default())?,
                players: players.players(),
            },
            run,
        ),
    };
    let seed = run.seed.unwrap_or_else(|| Seeds::fresh().draw());
    let threads = rayon::ThreadPoolBuilder::new().num_threads(run.threads.map_or(0, usize::from));
    let threads = threads.build().map_err(|error| NoThread(io::Error::other(error.to_string())))?;

    let style = ProgressStyle::with_template("[{bar:15}] {percent:>3}%, {eta} left")?;
    let bar = ProgressBar::new(run.games).with_style(style.progress_chars("# "));
    let tally = threads.install(|| contest.simulate(run.games, seed, |games| bar.inc(games)));
    bar.finish_and_clear();

    Ok(if run.json {
        report::simulation::json(&tally, seed)
    } else {
        report::simulation::text(contest, &tally, seed, ascii)
    })
}
