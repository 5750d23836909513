//! How the values of flags are read.

use std::ffi::OsStr;

use clap::{Arg, Command, ValueEnum, builder::TypedValueParser};

use crate::{
    rules::bot::Bot,
    session::Headcount,
    text::{
        clean::MAX_LINE_BYTES, fold::fold_width, lists::parse_words, named::Named, words::grouped,
    },
};

/// A parser of numbers that takes full-width digits too.
#[derive(Clone)]
pub struct Folded<P>(pub P);

impl<P: TypedValueParser> TypedValueParser for Folded<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        match value.to_str() {
            Some(text) => self.0.parse_ref(command, flag, OsStr::new(&fold_width(text))),
            None => self.0.parse_ref(command, flag, value),
        }
    }
}

/// The text goes into the log and the saved game, so it has the limit of a typed answer.
pub fn headcount(text: &str) -> Result<Headcount, String> {
    if text.len() > MAX_LINE_BYTES {
        return Err(format!("it is longer than {} bytes", grouped(MAX_LINE_BYTES)));
    }
    text.parse::<Headcount>().map_err(|refusal| refusal.to_string())
}

pub fn pair<T>(
    parse: fn(&str) -> Result<T, String>,
) -> impl Fn(&str) -> Result<[T; 2], String> + Clone {
    move |text| {
        let pair = parse_words(text, parse)?.try_into();
        pair.map_err(|_| "give two values with a comma between them".to_owned())
    }
}

pub fn count(text: &str) -> Result<u8, String> {
    text.parse().map_err(|_| format!("'{text}' is not a whole number from 0 to {}", u8::MAX))
}

pub fn bot(text: &str) -> Result<Bot, String> {
    Bot::from_str(text, true).map_err(|_| format!("'{text}' is not one of {}", bot_names()))
}

pub fn bot_names() -> String {
    Bot::value_variants().iter().map(|bot| bot.name()).collect::<Vec<_>>().join(", ")
}
