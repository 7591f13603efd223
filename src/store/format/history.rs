//! The history of finished games, in the form in which a save stores it.

use std::borrow::Borrow;
use std::iter;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::base64::Base64Text;
use super::values::SavedClueKind;
use super::{Damage, values};
use crate::engine::{Clue, FinishedGame, GameDetails, Language, ListName, Lives, MAX_KEPT, Word};

/// The finished games before the current one, oldest first. Games that do not count in the
/// statistics are not included.
///
/// The history stays as the text of a JSON array until its games are needed. A move therefore
/// copies it without parsing it, and an unreadable game is written back instead of being lost.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Box<RawValue>")]
pub(crate) struct History(Box<RawValue>);

impl History {
    /// Decodes the games, skipping any that are unreadable. Nothing is parsed until the first game
    /// is requested, because most deals receive this iterator and never use it.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = FinishedGame> {
        iter::once(self).flat_map(Self::items).filter_map(|item| decode(item).ok())
    }

    /// Returns the number of games, including any that are unreadable.
    pub(crate) fn len(&self) -> usize {
        self.items().len()
    }

    /// Returns the number of bytes that the history takes in a save.
    pub(super) fn json_len(&self) -> usize {
        self.0.get().len()
    }

    /// Appends `game`, and drops the oldest games if there are now more than [`MAX_KEPT`].
    pub(crate) fn push(&mut self, game: &FinishedGame) -> serde_json::Result<()> {
        let newest = serde_json::to_string(&encode(game))?;
        let mut items = self.items();
        items.push(&newest);
        *self = Self::from_items(&items[items.len().saturating_sub(MAX_KEPT)..])?;
        Ok(())
    }

    /// Changes the list of each game for which `new_name` returns one. Other items stay as they are.
    pub(super) fn rename_lists(
        &mut self,
        new_name: impl Fn(&FinishedGame) -> Option<ListName>,
    ) -> serde_json::Result<()> {
        let renamed = |item| {
            let mut game = decode(item).ok()?;
            game.details.as_mut()?.provenance.list = Some(new_name(&game)?);
            serde_json::to_string(&encode(&game)).ok()
        };
        let items = self.items().into_iter().map(|it| renamed(it).unwrap_or_else(|| it.into()));
        *self = Self::from_items(&items.collect::<Vec<_>>())?;
        Ok(())
    }

    fn from_items(items: &[impl Borrow<str>]) -> serde_json::Result<Self> {
        // This text goes into the save as it is, so it is indented to match the other fields.
        RawValue::from_string(format!("[\n    {}\n  ]", items.join(",\n    "))).map(Self)
    }

    /// Returns the JSON text of each item.
    fn items(&self) -> Vec<&str> {
        let items: Vec<&RawValue> = serde_json::from_str(self.0.get()).unwrap_or_default();
        items.into_iter().map(RawValue::get).collect()
    }
}

impl Default for History {
    fn default() -> Self {
        Self(RawValue::from_string("[]".into()).unwrap_or_default())
    }
}

impl TryFrom<Box<RawValue>> for History {
    type Error = &'static str;

    fn try_from(json: Box<RawValue>) -> Result<Self, Self::Error> {
        if json.get().starts_with('[') {
            Ok(Self(json))
        } else {
            Err("its history is not an array")
        }
    }
}

/// One game in the history. It is stored as a JSON array rather than an object, because repeating
/// the keys for every game would double the size of the save.
#[derive(Deserialize)]
struct SavedFinishedGame {
    number: u64,
    word: String,
    lives: u8,
    guesses: Vec<String>,
    clue: Option<String>,
    language: Option<String>,
    strict_accents: bool,
    day: Option<String>,
    /// Absent from games that were saved in format 2.
    #[serde(default)]
    clue_kind: SavedClueKind,
    /// The date, the list and the hints. Absent or null for games from format 3 or earlier.
    #[serde(default)]
    details: Option<(String, Option<String>, usize)>,
    /// Absent from games that were saved in format 4 or earlier, which all have the old letters.
    #[serde(default)]
    old_letters: Option<bool>,
}

/// The limit on the length of an encoded game. The longest game that can be played takes about
/// 20 kB. Without this limit and the next, an edited save could take gigabytes to decode.
const MAX_ENCODED_BYTES: usize = 32_000;

/// The most guesses that a game can have: a hit for each letter, and a miss for each life.
const MAX_GUESSES: usize = Word::MAX_CHARS + Lives::MAX as usize;

/// Writes the fields of [`SavedFinishedGame`] in their order.
fn encode(game: &FinishedGame) -> Base64Text<'static> {
    let details = game.details.as_ref().map(|GameDetails { provenance, hints }| {
        (provenance.date.to_string(), provenance.list.as_ref().map(ListName::to_argument), hints)
    });
    let saved = serde_json::json!([
        game.number,
        game.word.as_str(),
        game.lives.get(),
        game.guesses.iter().map(ToString::to_string).collect::<Vec<_>>(),
        game.clue.as_ref().map(Clue::as_str),
        game.rules.language.map(Language::name),
        game.rules.strict_accents,
        game.day.map(|day| day.to_string()),
        SavedClueKind::of(game.clue.as_ref()),
        details,
        game.rules.has_old_letters,
    ]);
    Base64Text::encode_line(&saved.to_string())
}

fn decode(item: &str) -> Result<FinishedGame, Damage> {
    if item.len() > MAX_ENCODED_BYTES {
        return Err("it is too long".into());
    }
    let encoded: Base64Text<'_> = serde_json::from_str(item)?;
    let saved: SavedFinishedGame = serde_json::from_str(&encoded.decode_text()?)?;
    if saved.guesses.len() > MAX_GUESSES {
        return Err("it has too many guesses".into());
    }
    // Each board can have one hint, and there is one more board than there are guesses.
    if saved.details.as_ref().is_some_and(|&(_, _, hints)| hints > saved.guesses.len() + 1) {
        return Err("it has more hints than boards".into());
    }
    let rules = values::rules(
        saved.language.as_deref(),
        saved.strict_accents,
        saved.old_letters.unwrap_or(true),
        saved.guesses.iter().chain([&saved.word]),
    )?;
    let details = saved.details.map(|(date, list, hints)| {
        values::provenance(&date, list.as_deref())
            .map(|provenance| GameDetails { provenance, hints })
    });
    Ok(FinishedGame {
        number: saved.number,
        word: rules.word(&saved.word)?,
        clue: values::clue(saved.clue.as_deref(), saved.clue_kind)?,
        lives: saved.lives.try_into()?,
        rules,
        guesses: values::guesses(&saved.guesses, rules)?,
        day: saved.day.as_deref().map(values::day).transpose()?,
        details: details.transpose()?,
    })
}
