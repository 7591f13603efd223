//! A first look at a save: its version, and whether it is safe to parse.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Damage;

/// The cap on all of a save but its two lists of words, `candidates` and `recent`.
///
/// Parsing JSON can take ten times its size in memory, and an error may quote it at six
/// times. The longest history that games can leave is under half of this.
const MAX_MIB: usize = 8;

/// All that one may assume of a save in any format. Its values are not yet parsed.
#[derive(Deserialize)]
pub(super) struct Outline<'a> {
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

impl Outline<'_> {
    pub(super) fn version(&self) -> Result<u64, Damage> {
        self.version.get().parse().map_err(|_| "its version is not a whole number".into())
    }

    /// Checks a save of `size` bytes against the cap.
    pub(super) fn check_size(&self, size: usize) -> Result<(), Damage> {
        let cap = MAX_MIB << 20;
        if size <= cap {
            return Ok(());
        }
        let candidates = word_lists(self.game).and_then(|lists| lists.candidates);
        let recent = word_lists(self.earlier).and_then(|lists| lists.recent);
        let words: usize = candidates.into_iter().chain(recent).map(|list| list.get().len()).sum();
        if size - words <= cap {
            return Ok(());
        }
        Err(format!("it holds too long a list or text: over {MAX_MIB} MiB besides its words")
            .into())
    }
}

fn word_lists(part: Option<&RawValue>) -> Option<WordLists<'_>> {
    let object = part.map(RawValue::get).filter(|json| json.starts_with('{'))?;
    serde_json::from_str(object).ok()
}
