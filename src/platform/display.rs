//! What the terminal can show, as far as the environment tells.

use std::{
    env,
    io::{self, IsTerminal},
};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourDepth {
    #[default]
    None,
    /// The 16 colours of the terminal's own scheme.
    Ansi16,
    /// The fixed colours 16 to 255 as well.
    Indexed256,
    TrueColour,
}

/// Whether there is a terminal on which the cursor can be moved about.
pub fn has_full_screen() -> bool {
    // The first also switches escape codes on, which a console from before Windows 10 lacks. Git
    // Bash without ConPTY passes for a terminal, but is no console, and crossterm gets no keys there.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() || !super::os::reads_from_a_console() {
        return false;
    }
    io::stdin().is_terminal() && io::stdout().is_terminal() && variable("TERM") != "dumb"
}

pub fn colour_depth() -> ColourDepth {
    colour_depth_in(variable, cfg!(windows))
}

/// Whether the terminal can be trusted with half blocks, box lines and marks such as `♥`.
pub fn can_show_unicode() -> bool {
    can_show_unicode_in(variable)
}

/// A variable that is not set counts as empty.
fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn colour_depth_in(variable: impl Fn(&str) -> String, is_windows: bool) -> ColourDepth {
    const WITH_256: [&str; 7] =
        ["256col", "direct", "alacritty", "foot", "ghostty", "kitty", "wezterm"];
    let is_set = |name| !variable(name).is_empty();
    let term = variable("TERM");
    // Every Windows console that knows escape codes has 24 bits. `WT_SESSION` also reaches WSL.
    let announces_24_bits = matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
        || is_set("WT_SESSION")
        || is_windows;
    // GNU Screen hands on the announcement of the terminal around it, but not the colours.
    let is_in_screen = is_set("STY");

    if is_set("NO_COLOR") || is_dec_terminal(&term) {
        ColourDepth::None
    } else if announces_24_bits && !is_in_screen {
        ColourDepth::TrueColour
    } else if term == "xterm" || WITH_256.iter().any(|name| term.contains(name)) {
        ColourDepth::Indexed256
    } else {
        ColourDepth::Ansi16
    }
}

fn can_show_unicode_in(variable: impl Fn(&str) -> String) -> bool {
    const WITH_SMALL_FONT: [&str; 6] = ["linux", "ansi", "pcansi", "cons25", "sun", "dumb"];
    let term = variable("TERM");
    let has_small_font = term.split(['-', '.']).any(|part| WITH_SMALL_FONT.contains(&part));

    let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(&variable);
    let locale = locales.iter().find(|locale| !locale.is_empty()).map_or("", String::as_str);
    // `C` and `en_IN` name no character set, and their terminals nearly always show UTF-8.
    let is_utf8 =
        locale.split_once('.').is_none_or(|(_, set)| set.replace('-', "").starts_with("utf8"));

    is_utf8 && !has_small_font && !is_dec_terminal(&term)
}

/// The VT100 and its successors, which is also what a serial console calls itself.
fn is_dec_terminal(term: &str) -> bool {
    term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An environment as it is written before a command.
    fn environment(text: &str) -> impl Fn(&str) -> String {
        move |name| {
            let mut settings = text.split(' ').filter_map(|setting| setting.split_once('='));
            settings.find(|&(key, _)| key == name).unwrap_or_default().1.to_ascii_lowercase()
        }
    }

    #[test]
    fn colours_are_used_only_where_they_are_announced() {
        for (text, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor", ColourDepth::TrueColour),
            ("TERM=xterm COLORTERM=24bit NO_COLOR=", ColourDepth::TrueColour),
            ("WT_SESSION=5720ee6d", ColourDepth::TrueColour),
            ("TERM=xterm-256color COLORTERM=yes", ColourDepth::Indexed256),
            ("TERM=xterm-kitty", ColourDepth::Indexed256),
            ("TERM=screen-256color COLORTERM=truecolor STY=1.pts-0", ColourDepth::Indexed256),
            ("TERM=xterm", ColourDepth::Indexed256),
            ("TERM=xterm-16color", ColourDepth::Ansi16),
            ("TERM=xterm-color", ColourDepth::Ansi16),
            ("TERM=xterm-mono", ColourDepth::Ansi16),
            ("TERM=linux", ColourDepth::Ansi16),
            ("", ColourDepth::Ansi16),
            ("TERM=vt100", ColourDepth::None),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", ColourDepth::None),
        ] {
            assert_eq!(colour_depth_in(environment(text), false), depth, "{text}");
        }
        assert_eq!(colour_depth_in(environment(""), true), ColourDepth::TrueColour);
        assert_eq!(colour_depth_in(environment("NO_COLOR=1"), true), ColourDepth::None);
    }

    #[test]
    fn unicode_is_used_unless_the_locale_or_the_terminal_rules_it_out() {
        for text in [
            "",
            "LANG=C",
            "LANG=en_IN",
            "LANG=sr_RS@latin",
            "LC_ALL=POSIX LANG=de_DE.ISO-8859-1",
            "LC_ALL= LC_CTYPE=UTF-8 LANG=en_US",
            "LANG=sr_RS.utf8@latin TERM=vte-256color",
        ] {
            assert!(can_show_unicode_in(environment(text)), "{text}");
        }
        for text in [
            "LC_ALL=en_US.ISO-8859-1 LANG=en_US.UTF-8",
            "LC_CTYPE=ja_JP.eucJP LANG=C.UTF-8",
            "LANG=ru_RU.KOI8-R",
            "TERM=vt100",
            "TERM=vt220 LANG=C.UTF-8",
            "TERM=linux LANG=C.UTF-8",
            "TERM=screen.linux",
        ] {
            assert!(!can_show_unicode_in(environment(text)), "{text}");
        }
    }
}
