//! A bound on the arrays of a save, checked as they are read: a few bytes of JSON
//! can take ten times as much memory.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// Well above the guesses of any game and the games of any history.
const MAX_ITEMS: usize = 1000;

pub(super) fn deserialize<'a, D: Deserializer<'a>, T: Deserialize<'a>>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    input.deserialize_seq(ShortList(PhantomData))
}

struct ShortList<T>(PhantomData<T>);

impl<'a, T: Deserialize<'a>> Visitor<'a> for ShortList<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        let items: Vec<T> = items.take(MAX_ITEMS + 1).collect::<Result<_, _>>()?;
        if items.len() > MAX_ITEMS {
            Err(Error::custom("it holds too long a list"))
        } else {
            Ok(items)
        }
    }
}
