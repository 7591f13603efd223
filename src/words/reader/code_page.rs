//! Files that are not Unicode. Any bytes decode in a code page, so the look of the
//! text must vouch for the choice.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::{Entries, Refusal, Warning};
use crate::engine::Language;

/// What Western lists hold beyond ASCII and their alphabets: French and English loan words,
/// Spanish and Catalan, Portuguese, Italian, and Dutch and the Nordic languages.
const WESTERN: [&str; 5] =
    ["ÀÂÄÆÇÉÈÊËÎÏÑÔÖŒÙÛÜŸß", "ÁÀÇÉÈÍÏÑÓÒÚÜ¿¡ºª", "ÁÀÂÃÇÉÊÍÓÔÕÚÜºª", "ÀÉÈÌÓÒÙ", "ÅÄÆÉÈËÏÓÖØÜ"];

/// In the code page of `language`, or else as Windows-1252.
pub(super) fn text<'a>(
    bytes: &'a [u8],
    language: Option<Language>,
    entries: &mut Entries,
) -> Result<Cow<'a, str>, Refusal> {
    let encoding = language.map_or(WINDOWS_1252, code_page);
    if is_partly_utf8(bytes, language.filter(|_| encoding != WINDOWS_1252)) {
        return Err(Refusal::MixedEncodings);
    } else if encoding == WINDOWS_1252 && is_not_western(bytes) {
        return Err(Refusal::UnknownEncoding);
    } else if language.is_none() {
        entries.warn(better_language(bytes).map(Warning::OtherCodePage));
    }
    Ok(encoding.decode_without_bom_handling(bytes).0)
}

fn code_page(language: Language) -> &'static Encoding {
    Encoding::for_label(language.code_page().as_bytes()).unwrap_or(WINDOWS_1252)
}

/// `É’` is valid UTF-8 by chance, but not as a common letter, and seldom. In the code page
/// of an `eastern` language such chances are common, so it takes a whole line.
fn is_partly_utf8(bytes: &[u8], eastern: Option<Language>) -> bool {
    let utf8 =
        || bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii());
    let stray = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    let lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r')).flat_map(str::from_utf8);
    let mut letters =
        lines.flat_map(str::chars).filter(|c| !c.is_ascii()).flat_map(char::to_uppercase);
    utf8().count() > stray
        || match eastern {
            Some(language) => letters.any(|c| language.alphabet().contains(&c)),
            None => utf8().any(|c| ('À'..='ž').contains(&c)),
        }
}

fn is_not_western(bytes: &[u8]) -> bool {
    // Cyrillic or Greek would come out as little but accented letters.
    let accented = bytes.iter().filter(|&&byte| byte >= 0xC0).count();
    let other_alphabet =
        accented > 2 * bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count() + 2;
    // Mac and DOS accents would come out as controls, or as Š, Œ, Ž or Ÿ after a small letter.
    let other_accents = bytes
        .windows(2)
        .any(|pair| matches!(pair, [b'a'..=b'z', 0x81 | 0x8A | 0x8C..=0x90 | 0x9D | 0x9F]));
    other_alphabet || other_accents
}

/// A Latin-script language that, in its own code page, accounts for more of the bytes
/// than any Western one does, and reads them differently.
fn better_language(bytes: &[u8]) -> Option<Language> {
    let mut counts = [0_usize; 256];
    for &byte in bytes {
        counts[usize::from(byte)] += 1;
    }
    let used = || (0..=u8::MAX).zip(counts).filter(|&(byte, count)| !byte.is_ascii() && count > 0);
    let read = |encoding: &'static Encoding, byte| {
        encoding.decode_without_bom_handling(&[byte]).0.into_owned()
    };
    let score = |encoding, letters: &str| -> usize {
        let letters = format!("{letters}{}", letters.to_lowercase());
        used()
            .filter(|&(byte, _)| letters.contains(&read(encoding, byte)))
            .map(|(_, count)| count)
            .sum()
    };
    let own_score = |language: Language| {
        // Turkish `ı` is no capital's small letter.
        let letters = language.alphabet().iter().chain(if language.code() == "tr" {
            &['ı'][..]
        } else {
            &[]
        });
        score(code_page(language), &letters.collect::<String>())
    };
    let latin = || Language::all().filter(|language| language.alphabet().contains(&'A'));
    // Icelandic `ð`, `þ` and `ý` have the bytes of Turkish `ğ`, `ş` and `ı`, so it loses a tie.
    let handicap = |language: Language| usize::from(language.alphabet().contains(&'Þ'));
    let western = latin().filter(|&it| code_page(it) == WINDOWS_1252);
    let western = western.map(|it| own_score(it).saturating_sub(handicap(it)));
    let western = western.chain(WESTERN.map(|letters| score(WINDOWS_1252, letters))).max()?;
    let others = latin().filter(|&it| code_page(it) != WINDOWS_1252);
    let best = others.min_by_key(|&language| std::cmp::Reverse(own_score(language)))?;
    let differs = used().any(|(byte, _)| read(code_page(best), byte) != read(WINDOWS_1252, byte));
    (own_score(best) > western && differs).then_some(best)
}
