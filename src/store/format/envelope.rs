//! A shallow first pass over a save, which finds its format version and checks that it is small
//! enough to parse in full.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Damage;

/// The size limit for a save, not counting its two word lists, `candidates` and `recent`.
///
/// Parsing JSON can take ten times its size in memory, and an error message that quotes the JSON
/// can be six times its size. The longest history that real games can produce is less than half of
/// this limit.
const MAX_MIB: usize = 8;

/// The fields that are read before the format is known. Only `version` is required. Their values
/// are left unparsed.
#[derive(Deserialize)]
pub(super) struct Envelope<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
    game: Option<&'a RawValue>,
    earlier: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct WordLists<'a> {
    #[serde(borrow)]
    candidates: Option<&'a RawValue>,
    recent: Option<&'a RawValue>,
}

impl Envelope<'_> {
    pub(super) fn version(&self) -> Result<u64, Damage> {
        self.version.get().parse().map_err(|_| "its version is not a whole number".into())
    }

    /// Fails if a save of `size` bytes exceeds [`MAX_MIB`] once its word lists are subtracted.
    pub(super) fn check_size(&self, size: usize) -> Result<(), Damage> {
        let limit = MAX_MIB << 20;
        if size <= limit {
            return Ok(());
        }
        let candidates = word_lists(self.game).and_then(|lists| lists.candidates);
        let recent = word_lists(self.earlier).and_then(|lists| lists.recent);
        let words: usize = candidates.into_iter().chain(recent).map(|list| list.get().len()).sum();
        if size - words <= limit {
            return Ok(());
        }
        Err(format!("it is over the limit of {MAX_MIB} MiB, not counting its word lists").into())
    }
}

/// Finds the word lists in one top-level field of the save. Returns `None` if that field is missing
/// or is not a valid JSON object.
fn word_lists(part: Option<&RawValue>) -> Option<WordLists<'_>> {
    let object = part.map(RawValue::get).filter(|json| json.starts_with('{'))?;
    serde_json::from_str(object).ok()
}
