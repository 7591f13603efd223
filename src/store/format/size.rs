//! The size limits of a save. Reading and writing both use them, so the game never writes a save
//! that it would refuse.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::Damage;
use crate::engine::MAX_KEPT;

/// The limit for a whole save, in mebibytes. A history of the longest possible games takes about
/// 190 MiB, and the candidates from the largest word file take at most 256 MiB.
pub(in crate::store) const MAX_MIB: u64 = 512;

/// The limit for a save without its history and its lists of words. Real games stay below 1 MiB.
///
/// Parsing JSON can take ten times its size in memory, and an error message that quotes the JSON
/// can be six times its size.
const MAX_REST_MIB: usize = 8;

/// The top-level fields that may be large, or may contain a large field. They are left unparsed.
#[derive(Deserialize)]
struct Parts<'a> {
    #[serde(borrow)]
    game: Option<&'a RawValue>,
    earlier: Option<&'a RawValue>,
    missed: Option<&'a RawValue>,
    history: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct WordLists<'a> {
    #[serde(borrow)]
    candidates: Option<&'a RawValue>,
    recent: Option<&'a RawValue>,
}

/// Fails if the JSON of a save is over either limit.
pub(super) fn check(json: &[u8]) -> Result<(), Damage> {
    let max_rest = MAX_REST_MIB << 20;
    if json.len() <= max_rest {
        return Ok(());
    }
    if json.len() as u64 > MAX_MIB << 20 {
        return Err(crate::store::too_large(MAX_MIB).into());
    }
    let Parts { game, earlier, missed, history } = serde_json::from_slice(json)?;
    let candidates = parse::<WordLists<'_>>(game, '{').and_then(|lists| lists.candidates);
    let recent = parse::<WordLists<'_>>(earlier, '{').and_then(|lists| lists.recent);
    // A history of over `MAX_KEPT` items counts towards the smaller limit, because even tiny items
    // take memory.
    let games = parse::<Vec<IgnoredAny>>(history, '[');
    let history = history.filter(|_| games.is_some_and(|games| games.len() <= MAX_KEPT));
    let large = [candidates, recent, missed, history].into_iter().flatten();
    if json.len() - large.map(|part| part.get().len()).sum::<usize>() <= max_rest {
        return Ok(());
    }
    Err(format!(
        "it is over the limit of {MAX_REST_MIB} MiB, not counting its word lists and a history of up to {MAX_KEPT} games"
    )
    .into())
}

/// Parses `part` if it starts with the character `first`. That is checked beforehand because the
/// error for a value of another type would quote the whole value.
fn parse<'a, T: Deserialize<'a>>(part: Option<&'a RawValue>, first: char) -> Option<T> {
    serde_json::from_str(part.map(RawValue::get).filter(|json| json.starts_with(first))?).ok()
}
