//! The one definition of the command line. Help, the man page and completions all come from it.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};

use super::values::{Folded, bot, bot_names, count, headcount, pair};
use crate::{
    Name,
    rules::{
        bot::Bot,
        twenty_one,
        wild_west::{self, Scoring},
    },
    session::Headcount,
    standings::{POINTS_RULE, PRACTICE_RULE, RENAME_HINT},
    tui::{Speed, ThemeChoice},
};

const EXAMPLES: &str = "\
Examples:
  saloon                                           Open the menu
  saloon 21 --bot sheriff                          Play Twenty One alone
  saloon west --names Ann,Bo,Cy --take-turns       Let three friends throw
  saloon west --players 5 --real-dice              Keep the score for real dice
  saloon resume                                    Go on with your last game
  saloon standings --tonight                       Who leads tonight?
  saloon replay --plain > log.txt                  Export your last game's log
  saloon replay --brief                            Tell it in a few lines, by name
  saloon odds 21 --totals 18,19 --passes-left 2,1  Should player 1 pass?
  saloon simulate west --players 6                 Play 100,000 games";

/// Two dice games for the terminal: Twenty One and Wild, Wild, West!
#[derive(Parser)]
#[command(name = "saloon", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub display: DisplayFlags,
    /// Draw with ASCII only
    #[arg(long, global = true, help_heading = "Display")]
    pub ascii: bool,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Play Twenty One: pass or roll, and the first to 21 loses
    #[command(visible_alias = "21")]
    TwentyOne(TwentyOne),
    /// Watch Wild, Wild, West!: the lowest roll loses a life
    #[command(visible_alias = "west")]
    WildWest(WildWest),
    /// Go on with a saved game
    Resume {
        /// The saved game [default: the newest unfinished one]
        file: Option<PathBuf>,
        #[command(flatten)]
        display: DisplayFlags,
    },
    /// Watch a saved game again, or print its log with --plain
    Replay {
        /// The saved game [default: the last one played]
        file: Option<PathBuf>,
        #[command(flatten)]
        display: DisplayFlags,
    },
    /// List the past games with their files
    Games {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print everybody's place, points and wins
    #[command(after_help = format!("{POINTS_RULE}\n{PRACTICE_RULE}\n{RENAME_HINT}"))]
    Standings {
        /// Count only the games since the last break of six hours
        #[arg(long)]
        tonight: bool,
        /// Tell the latest evening in sentences, to listen to or to share
        #[arg(long, conflicts_with = "json")]
        brief: bool,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Change a name in all the saved games, which merges two spellings in the standings
    Rename {
        /// The name as it was typed
        old: Name,
        /// The name as it should be
        new: Name,
    },
    /// Print the exact chances of a position
    #[command(subcommand)]
    Odds(Odds),
    /// Play many games and count the results
    #[command(subcommand)]
    Simulate(Simulate),
    /// Print a completion script for a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub struct TwentyOne {
    /// The players, which skips the setup; with --bot, one name will do
    #[arg(long, value_name = "A,B")]
    pub names: Vec<String>,
    /// Let the computer take seat 2
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub bot: Option<Bot>,
    #[command(flatten)]
    pub rules: TwentyOneRules,
    #[command(flatten)]
    pub options: GameOptions,
}

#[derive(Args)]
pub struct WildWest {
    /// How many play, up to 100000, which skips the setup
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(value_parser = Folded(headcount))]
    pub players: Option<Headcount>,
    /// The players by name, which skips the setup; without --players, it sets how many play
    #[arg(long, value_name = "A,B,..")]
    pub names: Vec<String>,
    /// Wait for each player to throw, instead of watching
    #[arg(long)]
    pub take_turns: bool,
    #[command(flatten)]
    pub rules: WildWestRules,
    #[command(flatten)]
    pub options: GameOptions,
}

#[derive(Args)]
#[command(next_help_heading = "House rules")]
pub struct TwentyOneRules {
    /// The total that loses, 7 to 100 [default: 21]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = Folded(|text: &str| twenty_one::Rules::TARGET.parse(text)))]
    pub target: Option<u8>,
    /// Passes for each player, 0 to 9 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = Folded(|text: &str| twenty_one::Rules::PASSES.parse(text)))]
    pub passes: Option<u8>,
}

#[derive(Args)]
#[command(next_help_heading = "House rules")]
pub struct WildWestRules {
    /// Lives for each player, 1 to 20 [default: 6]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = Folded(|text: &str| wild_west::Rules::LIVES.parse(text)))]
    pub lives: Option<u8>,
    /// How two dice make a score [default: sum]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub scoring: Option<Scoring>,
}

#[derive(Args)]
#[command(next_help_heading = "Dice and saving")]
pub struct GameOptions {
    /// Roll the dice of this seed [default: a fresh one]
    #[arg(long, value_name = "N", group = "source", allow_negative_numbers = true)]
    #[arg(value_parser = Folded(value_parser!(u64)))]
    pub seed: Option<u64>,
    /// Use these dice, in order, with commas, spaces or lines between them
    #[arg(long, value_name = "6,1,3", group = "source")]
    pub dice: Option<Vec<String>>,
    /// Throw real dice and type them in
    #[arg(long, group = "source")]
    pub real_dice: bool,
    /// Keep the game in this new file; unless that is a .json file in Saloon's folder, it is not
    /// in the standings, and resume needs its path
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub display: DisplayFlags,
}

#[derive(Clone, Copy, Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayFlags {
    /// Print lines instead of using the full screen
    #[arg(long)]
    pub plain: bool,
    /// Tell the game by name, each thing once, in place of the log; implies --plain
    #[arg(long)]
    pub brief: bool,
    /// The pace of the full screen [default: normal]
    #[arg(long, value_name = "PACE", ignore_case = true)]
    pub speed: Option<Speed>,
    /// How the full screen looks [default: the best that the terminal can show]
    #[arg(long, ignore_case = true)]
    pub theme: Option<ThemeChoice>,
}

#[derive(Subcommand)]
pub enum Odds {
    /// The chances in Twenty One, with best play
    #[command(visible_alias = "21")]
    TwentyOne {
        /// Each player's total
        #[arg(long, value_name = "A,B", default_value = "0,0", value_parser = pair(count))]
        totals: [u8; 2],
        /// The passes that each has left [default: all]
        #[arg(long, value_name = "A,B", value_parser = pair(count))]
        passes_left: Option<[u8; 2]>,
        /// Who moves next
        #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = Folded(value_parser!(u8).range(1..=2)))]
        turn: u8,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        rules: TwentyOneRules,
    },
    /// The chances in Wild, Wild, West!
    #[command(visible_alias = "west")]
    WildWest {
        /// How many play, each with all their lives
        #[arg(long, value_name = "N", default_value = Headcount::USUAL, allow_hyphen_values = true)]
        #[arg(value_parser = Folded(headcount))]
        players: Headcount,
        /// The lives that each player has left
        #[arg(long, value_name = "A,B,..", conflicts_with = "players")]
        lives_left: Option<Vec<String>>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        rules: WildWestRules,
    },
}

#[derive(Subcommand)]
pub enum Simulate {
    /// Let two bots play Twenty One
    #[command(visible_alias = "21")]
    TwentyOne {
        #[arg(help = format!("The bot in each seat: {}", bot_names()))]
        #[arg(long, value_name = "A,B", default_value = "sheriff,sheriff", value_parser = pair(bot))]
        bots: [Bot; 2],
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        rules: TwentyOneRules,
    },
    /// Play Wild, Wild, West!
    #[command(visible_alias = "west")]
    WildWest {
        /// How many play
        #[arg(long, value_name = "N", default_value = Headcount::USUAL, allow_hyphen_values = true)]
        #[arg(value_parser = Folded(headcount))]
        players: Headcount,
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        rules: WildWestRules,
    },
}

#[derive(Args)]
pub struct Run {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100_000, allow_negative_numbers = true)]
    #[arg(value_parser = Folded(value_parser!(u64).range(1..=1_000_000_000_000_000)))]
    pub games: u64,
    /// Gives the same result with any number of threads [default: a fresh one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = Folded(value_parser!(u64)))]
    pub seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = Folded(value_parser!(u16).range(1..=1024)), allow_negative_numbers = true)]
    pub threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
