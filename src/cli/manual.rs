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
    let mut page = rendered(|out| {
        man.render_title(out)?;
        man.render_name_section(out)?;
        out.write_all(synopsis(&saloon).as_bytes())?;
        man.render_description_section(out)?;
        man.render_options_section(out)
    })?;
    for command in saloon.get_subcommands() {
        page += &command_sections(command)?;
    }
    let examples = saloon.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples: Vec<&str> = examples.lines().skip(1).map(str::trim).collect();
    Ok(format!("{page}.SH EXAMPLES\n.nf\n{}\n.fi\n", examples.join("\n").replace('-', r"\-")))
}

fn command_sections(command: &Command) -> io::Result<String> {
    if command.has_subcommands() {
        return command.get_subcommands().map(command_sections).collect();
    }
    let man = Man::new(command.clone());
    let body = rendered(|out| {
        out.write_all(synopsis(command).as_bytes())?;
        man.render_description_section(out)?;
        man.render_options_section(out)
    })?;
    let title = command.get_bin_name().unwrap_or_default().to_uppercase();
    Ok(format!(".SH \"{title}\"\n{}", body.replace("\n.SH ", "\n.SS ")))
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

fn rendered(render: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<String> {
    let mut roff = Vec::new();
    render(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}
