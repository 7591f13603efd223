//! Checks the spelling and genders in the built-in vocabulary against Debian's dictionaries.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::harness::{Run, Scratch, project};
use crate::vocabulary::LANGUAGES;

/// Words, and parts of words, that are spelled correctly but are missing from Debian's dictionary
/// for their language.
const MISSING_FROM_DICTIONARIES: [(&str, &str); 8] = [
    ("french", "S'IL WEEK"),
    ("german", "HAUSAUFGABE SHIRT T U ZAHNBÜRSTE"),
    (
        "italian",
        "A ARANCIONE ARGENTEO ASCIUGAMANO BEIGE BUONANOTTE BUONASERA BUONGIORNO FRIGORIFERO \
        GIARDINIERE GIRAFFA GUANTO MAGLIETTA MAGLIONE METROPOLITANA MOTOCICLETTA PANETTERIA \
        PARRUCCHIERE POLIZIOTTO RIGHELLO TAXI TRAM YOGURT",
    ),
    ("portuguese", "ABAJUR CINQUENTA FREQUENTEMENTE GELEIA LINGUIÇA METRÔ TCHAU"),
    (
        "spanish",
        "ABUELOS APROVECHE ARCOÍRIS AUTOBÚS BEBÉ BEIS BOLÍGRAFO BUENAS BUENOS CÓMO DEBERES \
        DIENTES DÍAS ESTÁS GAFAS GRACIAS JERSEY NOCHES PADRES PERDONE REÍR SIENTO SIETE \
        SUPERMERCADO TARDES TELEVISOR TIENDA TIJERAS VACACIONES VACÍO VECES YOGUR",
    ),
    (
        "swedish",
        "BRANDMAN BRORSDOTTER BRORSON HALSBAND HALSDUK HANDVÄSKA KYLSKÅP MATAFFÄR MOTORCYKEL \
        PERSIKA SHIRT SILVERFÄRGAD SKÖLDPADDA SUDDGUMMI T TANDBORSTE TEVE TRAFIKLJUS \
        TRÄDGÅRDSMÄSTARE TURKOS VATTENMELON YOGHURT",
    ),
    ("turkish", "nasılsın"),
    ("ukrainian", "ПОЛІЦЕЙСЬКИЙ"),
];

/// Nouns that Freedict lists only with a different meaning, which has a different gender.
const HOMONYMS: [&str; 3] = ["águila", "cometa", "manche"];

/// Returns a language's column of `vocabulary.tsv`, without the `*` that marks some cells and
/// without notes in braces.
fn column(language: &str) -> Vec<String> {
    let table = fs::read_to_string(project("src/engine/builtin/vocabulary.tsv")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let column = rows.next().unwrap().iter().position(|it| *it == language).unwrap();
    let cells = rows.map(|row| row[column].trim_start_matches('*'));
    cells.map(|cell| cell.split(" {").next().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs wamerican"]
fn a_dictionary_game_is_won_with_a_letter_and_then_the_word() {
    let new = "new --list /usr/share/dict/american-english --seed 3";
    let word = Scratch::after(&[new]).fields("give-up", "{word}");
    let game = Scratch::after(&[new]);
    assert_eq!(game.fields("guess e", "{outcome}"), "hit", "{word}");
    assert_eq!(game.fields(&format!("guess {word}"), "{status}"), "won");
}

#[test]
#[ignore = "needs Debian's word lists, hunspell, hunspell-ru and hunspell-tr"]
fn the_vocabulary_is_spelled_correctly_in_every_language() {
    let mut unknown = Vec::new();
    for language in LANGUAGES {
        let words = match language {
            "russian" => rejected_by_hunspell(language, "ru_RU"),
            "turkish" => rejected_by_hunspell(language, "tr_TR"),
            "english" => missing_from_list(language, "american-english"),
            "german" => missing_from_list(language, "ngerman"),
            "portuguese" => missing_from_list(language, "brazilian"),
            _ => missing_from_list(language, language),
        };
        if !words.is_empty() {
            unknown.push((language, Vec::from_iter(words).join(" ")));
        }
    }
    assert_eq!(
        unknown,
        MISSING_FROM_DICTIONARIES.map(|(language, words)| (language, words.to_owned()))
    );
}

/// Returns the vocabulary's words in `language` that are not in `/usr/share/dict/<file>`.
fn missing_from_list(language: &str, file: &str) -> BTreeSet<String> {
    let game = Scratch::new();
    let list = game.text(&format!("lists {language}-all"));
    let mut words: BTreeSet<String> = list.split([' ', '-', '\n']).map(str::to_owned).collect();
    // Debian's Swedish dictionary is the only one that is not in UTF-8.
    let encoding = if file == "swedish" { "ISO-8859-1" } else { "UTF-8" };
    let convert = format!("iconv -f {encoding} -t UTF-8 /usr/share/dict/{file}");
    let known = game.bash(&format!("{convert} | hangman lists - --language {language}")).stdout;
    for word in known.split('\n') {
        words.remove(word);
    }
    words
}

fn rejected_by_hunspell(language: &str, dictionary: &str) -> BTreeSet<String> {
    let game = Scratch::new();
    let words = column(language).join("\n");
    let rejected = Run::of(game.program("hunspell").args(["-l", "-d", dictionary]), &words).ok();
    rejected.lines().map(str::to_owned).collect()
}

#[test]
fn a_noun_has_its_article_or_gender_in_all_seven_languages_or_in_none() {
    let columns =
        ["dutch", "french", "german", "italian", "portuguese", "spanish", "swedish"].map(column);
    let mut nouns = 0;
    for (row, english) in column("english").iter().enumerate() {
        let marked = columns.iter().filter(|cells| cells[row].contains(['[', '('])).count();
        assert!(marked == 0 || marked == 7, "{english}");
        nouns += marked / 7;
    }
    assert!(nouns > 400);
    // The articles `l'` and `les` do not show the gender, so those cells must state it.
    for cell in
        columns.iter().flatten().filter(|cell| cell.contains("[l']") || cell.contains("[les]"))
    {
        assert!(cell.contains("(m") || cell.contains("(f"), "{cell}");
    }
}

#[test]
#[ignore = "needs zcat and Debian's dict-freedict packages"]
fn each_noun_has_the_gender_that_freedict_gives_it() {
    for (language, dictionary) in [
        ("french", "fra-deu"),
        ("german", "deu-fra"),
        ("italian", "ita-deu"),
        ("spanish", "spa-deu"),
        ("swedish", "swe-deu"),
    ] {
        let known = freedict_genders(dictionary);
        let mut compared = 0;
        for cell in column(language) {
            let Some((word, gender)) = parse_singular_noun(&cell) else { continue };
            if let Some(genders) = known.get(word).filter(|_| !HOMONYMS.contains(&word)) {
                assert!(genders.contains(&gender), "{cell} is {genders:?}");
                compared += 1;
            }
        }
        assert!(compared > 30, "{language}");
    }
}

/// Parses a vocabulary cell into a noun and its gender: `m`, `f`, `n`, or `u` for the Swedish
/// common gender. Returns `None` if the cell is not a singular noun.
fn parse_singular_noun(cell: &str) -> Option<(&str, char)> {
    let (article, rest) = cell.strip_prefix('[')?.split_once(']')?;
    let (word, note) = rest.trim().split_once(" (").unwrap_or((rest.trim(), ""));
    let gender = match (note, article) {
        ("m)", _) | ("", "der" | "el" | "il" | "le" | "lo") => 'm',
        ("f)", _) | ("", "die" | "la") => 'f',
        ("", "das" | "ett") => 'n',
        ("", "en") => 'u',
        _ => return None,
    };
    Some((word, gender))
}

/// Reads the genders of each word in a Freedict dictionary, from lines such as
/// `Hund /hʊnt/ <n, masc>`.
fn freedict_genders(dictionary: &str) -> BTreeMap<String, BTreeSet<char>> {
    let text =
        Scratch::new().bash(&format!("zcat /usr/share/dictd/freedict-{dictionary}.dict.dz")).ok();
    let mut genders: BTreeMap<String, BTreeSet<char>> = BTreeMap::new();
    for line in text.lines() {
        let Some((head, tags)) = line.strip_suffix('>').and_then(|it| it.rsplit_once(" <")) else {
            continue;
        };
        let word = head.split(" /").next().unwrap();
        for tag in tags.split(", ") {
            if ["m", "f", "masc", "fem", "neut", "ut"].contains(&tag) {
                genders.entry(word.to_owned()).or_default().extend(tag.chars().next());
            }
        }
    }
    genders
}
