//! The keys that every version of the format has, so that a newer file is not called damaged.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, SeqAccess, Visitor},
};

use super::fault::Fault;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Heading {
    pub format: Scalar,
    pub version: Scalar,
    pub game: Scalar,
}

impl Heading {
    pub fn of(json: &str) -> Result<Self, Fault> {
        serde_json::from_str(json).map_err(|error| why_no_heading(json, error))
    }
}

fn why_no_heading(json: &str, error: serde_json::Error) -> Fault {
    let message = error.to_string();
    match serde_json::from_str::<IgnoredAny>(json) {
        _ if json.trim().is_empty() => Fault::Empty,
        _ if message.starts_with("recursion limit") => Fault::TooDeep,
        Err(error) if error.is_eof() => Fault::CutOff,
        Err(error) => Fault::NotJson(error.to_string()),
        Ok(_) if message.starts_with("duplicate") => Fault::Damaged(message),
        Ok(_) => Fault::NotOurs,
    }
}

/// Any JSON value, of which only a word or a whole number is kept. A `serde_json::Value` can take
/// a hundred times the memory of its text.
#[derive(Default)]
pub enum Scalar {
    Text(String),
    Number(u64),
    #[default]
    Other,
}

impl Scalar {
    /// Empty unless it is text.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ScalarVisitor)
    }
}

struct ScalarVisitor;

impl<'de> Visitor<'de> for ScalarVisitor {
    type Value = Scalar;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Scalar, E> {
        Ok(Scalar::Text(text.to_owned()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Scalar, E> {
        Ok(Scalar::Number(number))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Scalar, E> {
        Ok(Scalar::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Scalar, E> {
        Ok(Scalar::Other)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Scalar, E> {
        Ok(Scalar::Other)
    }

    fn visit_unit<E>(self) -> Result<Scalar, E> {
        Ok(Scalar::Other)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Scalar, A::Error> {
        while items.next_element::<Scalar>()?.is_some() {}
        Ok(Scalar::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Scalar, A::Error> {
        while entries.next_entry::<IgnoredAny, Scalar>()?.is_some() {}
        Ok(Scalar::Other)
    }
}
