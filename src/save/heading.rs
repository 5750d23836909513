//! The keys that are read before all others, so that a newer file is not called damaged.

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::value::RawValue;

use super::fault::Fault;

/// Each value is still text, since a `serde_json::Value` can take a hundred times the memory.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Heading<'a> {
    #[serde(borrow)]
    pub format: Option<&'a RawValue>,
    pub version: Option<&'a RawValue>,
    pub game: Option<&'a RawValue>,
    pub time: Option<&'a RawValue>,
}

impl<'a> Heading<'a> {
    pub fn of(json: &'a str) -> Result<Self, Fault> {
        serde_json::from_str(json).map_err(|error| why_no_heading(json, error))
    }
}

/// One of its values, if that is there and of this type.
pub fn value<T: DeserializeOwned>(raw: Option<&RawValue>) -> Option<T> {
    serde_json::from_str(raw?.get()).ok()
}

fn why_no_heading(json: &str, error: serde_json::Error) -> Fault {
    let message = error.to_string();
    match serde_json::from_str::<IgnoredAny>(json) {
        _ if json.trim().is_empty() => Fault::Empty,
        Err(error) if error.is_eof() => Fault::CutOff,
        Err(error) => Fault::NotJson(error.to_string()),
        Ok(_) if message.starts_with("duplicate") => Fault::Damaged(message),
        Ok(_) => Fault::NotOurs,
    }
}
