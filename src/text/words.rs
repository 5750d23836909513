//! Writes numbers, lists and messages for people to read.

use std::fmt::Display;

use super::clean::clean;

/// A chance as a percentage that reads 0% or 100% only when it is exactly that.
pub fn percent(chance: f64, decimals: u8) -> String {
    let step = 0.1_f64.powi(decimals.into());
    let percent = chance * 100.0;
    let decimals = usize::from(decimals);
    if chance <= 0.0 || chance >= 1.0 {
        format!("{percent:.0}%")
    } else if percent < step {
        format!("<{step:.decimals$}%")
    } else if percent > 100.0 - step {
        format!(">{:.decimals$}%", 100.0 - step)
    } else {
        format!("{percent:.decimals$}%")
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// A number to its first two digits, as an estimate deserves.
pub fn roughly(number: usize) -> usize {
    let unit = 10_usize.pow(number.max(10).ilog10() - 1);
    (number + unit / 2) / unit * unit
}

/// `Ann, Bo and Cy`, or with more items than `most`, `Ann, Bo and 3 more`.
pub fn listed(items: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut listed: Vec<String> = items.by_ref().take(most).collect();
    match items.count() {
        0 => {}
        others => listed.push(format!("{} more", grouped(others))),
    }
    match listed.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => listed.concat(),
    }
}

/// A count with its noun: `1 life`, `2 lives`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// `1st`, `12th` or `1,002nd`.
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    grouped(number) + ending
}

/// A message as the screen shows it: clean, and with a capital.
pub fn sentence(message: impl Display) -> String {
    let mut message = clean(&message.to_string());
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    message
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_reads_as_0_or_100() {
        let whole = [0.0, 1e-300, 0.0099, 0.504, 0.995, 1.0].map(|chance| percent(chance, 0));
        assert_eq!(whole, ["0%", "<1%", "<1%", "50%", ">99%", "100%"]);
        let tenths = [0.0004, 0.28189, 0.9996].map(|chance| percent(chance, 1));
        assert_eq!(tenths, ["<0.1%", "28.2%", ">99.9%"]);
    }

    #[test]
    fn places_have_their_endings() {
        let places = [1, 2, 3, 4, 11, 13, 21, 112, 1002].map(ordinal);
        assert_eq!(places.join(" "), "1st 2nd 3rd 4th 11th 13th 21st 112th 1,002nd");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 1000, 1_002_003].map(grouped), ["0", "999", "1,000", "1,002,003"]);
    }
}
