//! `saloon odds` and `saloon simulate`.

use std::io::{self, IsTerminal};

use color_eyre::eyre::{Result, ensure, eyre};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Usage, args, lists, values::count};
use crate::{
    Seat,
    platform::{self, NoThread},
    report,
    rules::{
        twenty_one::{self, Hand, Position},
        wild_west,
    },
    session::Seeds,
    simulate::Contest,
    text::{named::Named, words::counted},
};

pub fn odds(args: args::Odds) -> Result<String> {
    match args {
        args::Odds::TwentyOne { totals, passes_left, turn, json, rules } => {
            let rules = rules.over(Default::default())?;
            let passes = passes_left.unwrap_or([rules.passes(); 2]);
            let hand = |index: usize| {
                checked_hand(
                    rules,
                    Seat::at(index),
                    Hand { total: totals[index], passes: passes[index] },
                )
            };
            let position =
                Position { hands: [hand(0)?, hand(1)?], mover: Seat::at(usize::from(turn) - 1) };
            Ok(report::odds::twenty_one(rules, position, json))
        }
        args::Odds::WildWest { players, lives_left, json, rules } => {
            let rules = rules.over(Default::default())?;
            let lives = match lives_left {
                Some(words) => lists::values("--lives-left", &words, count)?,
                None => vec![rules.lives(); players.players()],
            };
            check_lives(rules.lives(), &lives)?;
            report::odds::wild_west(rules, &lives, json)
                .map_err(|too_large| eyre!("{too_large}; {}", way_to_estimate(rules, &lives)))
        }
    }
}

/// The `simulate` command for the rest of this game, if there is one.
fn way_to_estimate(rules: wild_west::Rules, lives: &[u8]) -> String {
    let census = wild_west::Census::of(lives.iter().copied());
    let players = census.standing();
    let lives = census.most_lives();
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

fn checked_hand(rules: twenty_one::Rules, seat: Seat, hand: Hand) -> Result<Hand> {
    let target = rules.target();
    let most = rules.passes();
    let total = hand.total;
    ensure!(
        !rules.is_bust(total),
        Usage(format!(
            "--totals gives player {seat} a total of {total}, but the game is over at the target of {target} (see --target)"
        ))
    );
    let passes = counted(hand.passes.into(), "pass", "passes");
    ensure!(
        hand.passes <= most,
        Usage(format!(
            "--passes-left gives player {seat} {passes}, but each starts with {most} (see --passes)"
        ))
    );
    Ok(hand)
}

fn check_lives(most: u8, lives: &[u8]) -> Result<()> {
    for (seat, &lives) in (1..).zip(lives) {
        ensure!(
            lives <= most,
            Usage(format!(
                "--lives-left gives player {seat} {lives} lives, but each starts with {most} (see --lives)"
            ))
        );
    }
    Ok(())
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
