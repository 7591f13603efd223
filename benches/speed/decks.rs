//! Writes the kinds of word file that learners bring.

use std::fmt::Write;
use std::fs;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::shared::Result;

/// Writes the same 50,000 words of `dictionary`, each with a sentence of eight words, to `deck.csv`,
/// `deck.json`, `deck.md` and the Anki export `deck.txt`.
pub(crate) fn write(dictionary: &str) -> Result<()> {
    let words: Vec<&str> =
        dictionary.lines().filter(|it| it.chars().all(char::is_lowercase)).collect();
    let rng = &mut StdRng::seed_from_u64(0);
    let mut csv = "word,sentence\r\n".to_owned();
    let mut markdown = "| Word | Sentence |\n|---|---|\n".to_owned();
    let mut anki = "#separator:tab\n#html:true\n".to_owned();
    let mut json = Vec::new();
    for word in words.sample(rng, 50_000) {
        let [before, after] =
            [(); 2].map(|()| words.sample(rng, 3).copied().collect::<Vec<_>>().join(" "));
        let sentence = format!("The {before}, {word} {after}.");
        write!(csv, "{word},\"{sentence}\"\r\n")?;
        writeln!(markdown, "| {word} | {sentence} |")?;
        writeln!(anki, "{word}\t<div>The&nbsp;{before}, <b>{word}</b> {after}.</div>")?;
        json.push(json!({"word": word, "sentence": sentence}));
    }
    let json = serde_json::to_string_pretty(&json)?;
    for (name, text) in
        [("deck.csv", csv), ("deck.json", json), ("deck.md", markdown), ("deck.txt", anki)]
    {
        fs::write(name, text)?;
    }
    Ok(())
}
