//! The man page and the completion scripts.

use std::io;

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
        man.render_synopsis_section(out)?;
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
        man.render_synopsis_section(out)?;
        man.render_description_section(out)?;
        man.render_options_section(out)
    })?;
    let title = command.get_bin_name().unwrap_or_default().to_uppercase();
    Ok(format!(".SH \"{title}\"\n{}", body.replace("\n.SH ", "\n.SS ")))
}

fn rendered(render: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<String> {
    let mut roff = Vec::new();
    render(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}
