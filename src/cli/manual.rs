//! The man page and the completion scripts.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "saloon", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page with every command on it, since there is nowhere to install a page for each.
pub fn man_page() -> io::Result<String> {
    let mut saloon = Cli::command().disable_help_subcommand(true);
    saloon.build();
    let man = Man::new(saloon.clone());
    let page = &mut Vec::new();
    man.render_title(page)?;
    man.render_name_section(page)?;
    page.extend(synopsis(&saloon).bytes());
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    for command in saloon.get_subcommands() {
        write_command(page, command)?;
    }
    let examples = saloon.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples: Vec<&str> = examples.lines().skip(1).map(str::trim).collect();
    write!(page, ".SH EXAMPLES\n.nf\n{}\n.fi\n", examples.join("\n").replace('-', r"\-"))?;
    Ok(String::from_utf8_lossy(page).into_owned())
}

fn write_command(page: &mut Vec<u8>, command: &Command) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|command| write_command(page, command));
    }
    let title = command.get_bin_name().unwrap_or_default().to_uppercase();
    let man = Man::new(command.clone());
    let mut roff = Vec::new();
    man.render_description_section(&mut roff)?;
    roff.extend(synopsis(command).bytes());
    man.render_options_section(&mut roff)?;
    let sections = String::from_utf8_lossy(&roff).replace("\n.SH ", "\n.SS ");
    page.write_all(sections.replacen(".SS DESCRIPTION", &format!(".SH \"{title}\""), 1).as_bytes())
}

/// The one that `clap_mangen` writes leaves out the values of the flags.
fn synopsis(command: &Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let mut words = vec![format!(r"\fB{name}\fR")];
    for argument in command.get_arguments() {
        let word = argument.to_string().replace(' ', r"\ ");
        words.push(if argument.is_positional() { word } else { format!("[{word}]") });
    }
    if command.has_subcommands() {
        words.push("[COMMAND]".to_owned());
    }
    // Flags are neither hyphenated nor spread out to fill the line.
    format!(".SH SYNOPSIS\n.nh\n.na\n{}\n.ad\n.hy\n", words.join(" ").replace('-', r"\-"))
}
