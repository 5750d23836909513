//! A first look at any JSON, which keeps only the keys that every version of the format has.
//!
//! A whole `serde_json::Value` can take a hundred times the memory of its text, which is too much
//! to spend on a file that may not be ours.

use std::{borrow::Cow, fmt};

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// A key is `None` if it is missing, or holds the wrong type.
#[derive(Default)]
pub struct Heading<'a> {
    pub format: Option<Cow<'a, str>>,
    pub version: Option<u64>,
    pub game: Option<Cow<'a, str>>,
}

impl<'a> Heading<'a> {
    pub fn of(json: &'a str) -> serde_json::Result<Self> {
        Ok(match serde_json::from_str(json)? {
            Skimmed::Object(heading) => heading,
            _ => Self::default(),
        })
    }
}

enum Skimmed<'a> {
    Object(Heading<'a>),
    Text(Cow<'a, str>),
    Number(u64),
    Other,
}

impl<'a> Deserialize<'a> for Skimmed<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Skimmer)
    }
}

struct Skimmer;

impl<'a> Visitor<'a> for Skimmer {
    type Value = Skimmed<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Skimmed<'a>, A::Error> {
        let mut heading = Heading::default();
        while let Some((Skimmed::Text(key), value)) = object.next_entry()? {
            match (&*key, value) {
                ("format", Skimmed::Text(format)) => heading.format = Some(format),
                ("version", Skimmed::Number(version)) => heading.version = Some(version),
                ("game", Skimmed::Text(game)) => heading.game = Some(game),
                _ => {}
            }
        }
        Ok(Skimmed::Object(heading))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Skimmed<'a>, A::Error> {
        while list.next_element::<Skimmed>()?.is_some() {}
        Ok(Skimmed::Other)
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Skimmed<'a>, E> {
        Ok(Skimmed::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Skimmed<'a>, E> {
        Ok(Skimmed::Text(text.to_owned().into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Skimmed<'a>, E> {
        Ok(Skimmed::Number(number))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Skimmed<'a>, E> {
        Ok(Skimmed::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Skimmed<'a>, E> {
        Ok(Skimmed::Other)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Skimmed<'a>, E> {
        Ok(Skimmed::Other)
    }

    fn visit_unit<E>(self) -> Result<Skimmed<'a>, E> {
        Ok(Skimmed::Other)
    }
}
