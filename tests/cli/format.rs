//! Tests the save format, mostly with saves that released versions wrote. Every future version must
//! be able to open those saves, so never regenerate the fixtures.

use std::fs;

use data_encoding::BASE64;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::harness::{Scratch, assert_has, encode_history_entry, project};

/// One row for each fixture. The columns are its format and name, the expected fields of `show`,
/// the expected fields of `stats`, a command to run next, and the expected fields of that command.
/// `each_released_save_opens_and_can_be_continued` has the template for each set of fields.
const SAVES: [[&str; 5]; 35] = [
    ["1/running", "1|playing|_A_EN_A_|A Z E Q N|8|", "0 0 0 |", "solve calendar", "1 won CALENDAR"],
    [
        "1/won",
        "1|won|OTTER|T EAGLE OTTER|9|animals",
        "1 1 1 1.0|0 1",
        "new --word ox",
        "2 playing __",
    ],
    ["1/lost", "1|lost|_A__|A E I|0|", "1 0 0 2.0|", "new --word ox", "2 playing __"],
    ["1/gave-up", "1|lost|__ZZ|Z|10|", "1 0 0 0.0|", "new --word ox", "2 playing __"],
    [
        "1/phrase",
        "1|playing|__È_E ____ÉE, 2 __!|E CREME CARAMEL A|9|a {sweet} order",
        "0 0 0 |",
        "guess u",
        "1 playing __È_E __Û_ÉE, 2 __!",
    ],
    ["1/file-list", "1|playing|_И__|И|10|снег", "0 0 0 |", "guess з", "1 playing ЗИ__"],
    ["1/evil", "1|playing|___|E Y|8|", "0 0 0 |", "guess i", "1 playing ___"],
    [
        "1/long-history",
        "251|playing|_____||10|",
        "250 5 6 0.676|106 63 34 10 2",
        "guess t",
        "251 playing _TT__",
    ],
    ["2/running", "1|playing|_A____A_|A Z|9|", "0 0 0 |", "solve calendar", "1 won CALENDAR"],
    ["2/german", "2|playing|____ẞ_|ẞ Ä|9|", "1 0 0 0.0|", "guess s", "2 playing S___ẞ_"],
    ["2/turkish", "1|playing|_I__I_I ___|I|10|", "0 0 0 |", "guess i", "1 playing _I__I_I _İ_"],
    ["2/strict", "1|playing|_T_|E T|2|", "0 0 0 |", "guess é", "1 won ÉTÉ"],
    ["2/evil", "1|playing|__R|Ä R|9|", "0 0 0 |", "guess å", "1 playing _ÅR"],
    ["2/dutch", "1|playing|Ĳ_Ĳ|I Ĳ|9|", "0 0 0 |", "solve ĳsĳ", "1 won ĲSĲ"],
    ["2/catalan", "1|playing|___L___|L|10|", "0 0 0 |", "guess ŀ", "1 playing __ĿL___"],
    ["2/daily", "1|lost|___E__|E|10|nature", "1 0 0 0.0|", "new --word ox", "2 playing __"],
    ["2/migrated", "2|playing|__||10|", "1 1 1 1.0|0 1", "guess o", "2 playing O_"],
    [
        "2/long-history",
        "203|playing|_____||10|animals",
        "200 0 56 1.655|57 60 26 26 11 12",
        "guess t",
        "203 playing _TT__",
    ],
    ["3/days", "3|playing|_TT__|T|10|animals", "2 2 2 1.0|0 2", "guess e", "3 playing _TTE_"],
    ["3/evil", "1|playing|___|A|9|", "0 0 0 |", "guess s", "1 playing ___"],
    ["3/hebrew", "1|playing|___ם|מ א|9|peace", "0 0 0 |", "guess ש", "1 playing ש__ם"],
    ["3/lam-alef", "2|playing|_ﻻ_|ﻻ ل|9|peace", "1 1 1 0.0|1", "solve سﻻم", "2 won سﻻم"],
    ["3/migrated", "1|playing|Ĳ_Ĳ|I Ĳ Z|8|", "0 0 0 |", "guess s", "1 won ĲSĲ"],
    ["3/vocabulary", "3|playing|__EE_E|E|10|food", "2 1 1 0.0|1", "guess s", "3 playing __EESE"],
    ["4/lesson", "4|playing|_TT__|T|10|swims", "3 1 1 0.0|1", "guess e", "4 playing _TTE_"],
    ["4/migrated", "3|playing|_TTE_|T E|10|animals", "2 2 2 1.0|0 2", "guess o", "3 playing OTTE_"],
    ["4/apostrophe", "2|playing|_O_ʼ_|ʼ O CANʼT|9|", "1 0 0 0.0|", "solve wonʼt", "2 won WONʼT"],
    ["4/apostrophe-blank", "1|playing|DON_T|D O N T|10|", "0 0 0 |", "solve don’t", "1 won DONʼT"],
    ["4/full-width", "1|playing|Ｏ_|Ｏ O|9|", "0 0 0 |", "solve ox", "1 won ＯＸ"],
    ["4/turkish", "3|playing|_____||10|", "2 0 0 0.0|", "guess t", "3 playing _TT__"],
    ["4/vowel-signs", "2|playing|दा_|द|10|", "1 1 1 0.0|1", "solve दिल", "2 playing दा_"],
    ["4/vowel-signs-won", "1|won|दाल|दिल|10|", "1 1 1 0.0|1", "new --word ox", "2 playing __"],
    ["5/two-lists", "8|playing|_____|Z|9|make", "6 0 0 0.0|", "solve build", "8 won BUILD"],
    ["5/turkish", "1|playing|Ș___|S|10|", "0 0 0 |", "guess i", "1 playing Șİİ_"],
    ["5/supplied", "2|playing|_E___|E|10|", "0 0 0 |", "guess h", "2 playing HE___"],
];

/// The number of listed words that still fit, for each fixture whose game is in progress.
const CANDIDATES: [(&str, u64); 30] = [
    ("1/running", 1),
    ("1/phrase", 0),
    ("1/file-list", 1),
    ("1/evil", 5),
    ("1/long-history", 313),
    ("2/running", 9),
    ("2/german", 1),
    ("2/turkish", 0),
    ("2/strict", 0),
    ("2/evil", 3),
    ("2/dutch", 1),
    ("2/catalan", 0),
    ("2/migrated", 0),
    ("2/long-history", 29),
    ("3/days", 1),
    ("3/evil", 47),
    ("3/hebrew", 0),
    ("3/lam-alef", 0),
    ("3/migrated", 1),
    ("3/vocabulary", 1),
    ("4/lesson", 1),
    ("4/migrated", 1),
    ("4/apostrophe", 2),
    ("4/apostrophe-blank", 1),
    ("4/full-width", 0),
    ("4/turkish", 313),
    ("4/vowel-signs", 0),
    ("5/two-lists", 1),
    ("5/turkish", 0),
    ("5/supplied", 26),
];

/// Reads a fixture by its format and name, such as `1/running`.
fn fixture(name: &str) -> String {
    fs::read_to_string(project(&format!("tests/fixtures/format-{name}.json"))).unwrap()
}

#[test]
fn each_released_save_opens_and_can_be_continued() {
    for [name, board, stats, line, answer] in SAVES {
        let game = Scratch::new();
        game.write("game.json", fixture(name));
        assert_eq!(
            game.fields("show", "{game}|{status}|{pattern}|{guessed}|{lives_left}|{clue}"),
            board
        );
        assert_eq!(
            game.fields("stats", "{played} {streak} {best_streak} {mean_wrong}|{wins_by_wrong}"),
            stats
        );
        if let Some(first) = game.json("show")["guessed"][0].as_str() {
            assert_eq!(game.fields(&format!("guess {first}"), "{outcome}"), "repeat");
        }
        assert_eq!(game.read("game.json"), fixture(name), "{name} was rewritten");
        match CANDIDATES.iter().find(|(running, _)| *running == name) {
            Some((_, count)) => {
                let hint = game.json("hint");
                assert_eq!(hint["candidates"], *count, "{name}");
                assert!(hint["available"].as_array().unwrap().contains(&hint["letter"]), "{name}");
            }
            None => assert_has(&game.refused("hint", "game_over"), &["over"]),
        }
        assert_eq!(game.fields(line, "{game} {status} {pattern}"), answer);
        assert_has(&game.read("game.json"), &[r#""version": 6"#]);
        assert_eq!(game.fields("show", "{game} {status} {pattern}"), answer);
    }
}

#[test]
fn each_released_history_is_read_completely() {
    for (name, games, first, last) in [
        ("1/won", 1, "1 won OTTER|animals|T EAGLE OTTER|10|", ""),
        ("2/migrated", 1, "1 won OTTER|animals|T EAGLE OTTER|10|", ""),
        ("2/german", 1, "1 lost FUẞ|foot|ẞ|10|", ""),
        ("3/lam-alef", 1, "1 won ﻻعب||ﻻ ﻻعب|10|", ""),
        ("4/apostrophe", 1, "1 lost DONʼT||D O N T|10|", ""),
        ("4/vowel-signs", 1, "1 won दाल||दिल|10|", ""),
        ("2/daily", 1, "1 lost FOREST|nature|E|10|2026-12-25", ""),
        (
            "2/long-history",
            200,
            "1 lost FOREST|nature||10|2026-12-25",
            "202 lost CRÈME BRÛLÉE|a {sweet} order|CREME FRAISE|10|",
        ),
    ] {
        let game = Scratch::new();
        game.write("game.json", fixture(name));
        let history =
            game.fields("history", "{game} {status} {word}|{clue}|{guessed}|{lives}|{day}");
        assert!(history.starts_with(first) && history.ends_with(last), "{name}: {history}");
        assert_eq!(history.lines().count(), games, "{name}");
    }
}

#[test]
fn released_saves_keep_their_daily_statistics_and_translatable_clues() {
    let game = Scratch::new();
    for (name, days) in [("2/days", "3 2 2"), ("3/days", "2 2 2")] {
        game.write("game.json", fixture(name));
        assert_eq!(game.fields("stats", "{daily_played} {daily_won} {best_daily_streak}"), days);
    }
    game.write("game.json", fixture("3/vocabulary"));
    assert_eq!(game.fields("show --locale es", "{clue}"), "queso");
    assert_eq!(game.fields("history --locale es", "{clue}"), "ballena\nanimales");
}

#[test]
fn a_format_4_save_keeps_its_dates_lists_hints_and_missed_words() {
    let game = Scratch::new();
    game.write("game.json", fixture("4/lesson"));
    game.text("give-up");
    assert_eq!(
        game.fields("history", "{word} {date} {list} {hints}"),
        "YAK 2026-12-26  0\nNEWT 2026-12-26  1\nOX 2026-12-26  0\nOTTER 2026-12-26 week3.csv 2"
    );
    game.write("w.txt", "newt\nyak\nox");
    assert_eq!(game.fields("new --list w.txt --missed", "{pattern}"), "___");
}

#[test]
fn a_game_with_the_letters_of_release_1_keeps_its_result_in_the_history() {
    for (name, lines, result) in [
        ("4/vowel-signs-won", &["new"][..], "won दाल"),
        ("4/apostrophe-blank", &["give-up", "new"], "lost DONʼT"),
        ("4/apostrophe-blank", &["guess z", "guess ʼ", "new"], "won DONʼT"),
    ] {
        let game = Scratch::new();
        game.write("game.json", fixture(name));
        for line in lines {
            game.text(line);
        }
        assert_eq!(game.fields("history", "{status} {word}"), result);
    }
}

#[test]
fn a_format_4_save_keeps_a_friends_word_and_the_language_of_its_missed_words() {
    let game = Scratch::new();
    game.write("game.json", fixture("4/turkish"));
    assert_eq!(game.fields("new --daily", "{dealt}"), "false");
    game.write("w.txt", "kitap\nkir\nkır");
    assert_eq!(game.fields("stats --list w.txt --language tr", "{list_missed}"), "KİR KİTAP");
}

/// Deals `count` games with these `options`, and returns their secrets in alphabetical order.
fn next_words(game: &Scratch, options: &str, count: usize) -> String {
    let deal = |_| {
        game.text(&format!("new {options}"));
        game.fields("give-up", "{word}")
    };
    let mut words: Vec<String> = (0..count).map(deal).collect();
    words.sort();
    words.join(" ")
}

#[test]
fn a_format_5_save_continues_each_of_its_lists_without_a_repeat() {
    let game = Scratch::new();
    game.write("game.json", fixture("5/two-lists"));
    game.write("week1.csv", "believe\nbuild\nbusy\ncaught\ncentre");
    game.write("animals", "heron\nplover\nswift\nfinch\nrobin");
    game.write("week2.csv", "busy\nheron\ncentre");
    assert_eq!(next_words(&game, "--list week2.csv", 3), "BUSY CENTRE HERON");
    // CENTRE had no guess, so the history does not have it. BUILD is the current game.
    assert_eq!(game.fields("new --list week1.csv", "{words_left}"), "0");
    assert_eq!(game.fields("give-up", "{word}"), "BELIEVE");
    assert_has(&game.text("new --list german-animals"), &["Word 3 of"]);
    assert_eq!(next_words(&game, "--list ./animals", 3), "PLOVER ROBIN SWIFT");
}

#[test]
fn a_file_with_the_name_of_a_built_in_list_stays_a_file_in_a_format_5_history() {
    let game = Scratch::new();
    game.write("game.json", fixture("5/two-lists"));
    game.write("animals", "heron\nplover\nswift\nfinch\nrobin");
    // A game of the built-in list would be English, and so would not count for a German list.
    let row = |options| {
        let line = format!("stats game.json --list ./animals {options}");
        game.fields(&line, "{list_missed} {list_won} {last_played}")
    };
    assert_has(&row(""), &["HERON", "20"]);
    assert_eq!(row("--language de"), row(""));
}

#[test]
fn recent_words_whose_list_is_unknown_are_not_repeated() {
    for (name, list, left) in
        [("5/supplied", "otter\nheron\nox", "1"), ("3/days", "otter\nzzz", "0")]
    {
        let game = Scratch::new();
        game.write("game.json", fixture(name));
        game.text("give-up");
        game.write("w.txt", list);
        assert_eq!(game.fields("new --list w.txt", "{words_left}"), left, "{name}");
    }
    let game = Scratch::new();
    game.write("game.json", fixture("5/piped"));
    assert_eq!(game.pipe("new --list - --format {words_left}", "ox\ncat\nelk").ok(), "0\n");
    assert_eq!(game.fields("give-up", "{word}"), "OX");
}

#[test]
fn a_missed_word_of_a_built_in_english_list_becomes_english() {
    let game = Scratch::new();
    game.write("game.json", fixture("5/languages"));
    game.write("w.txt", "mond\nfile\nchat\notter");
    for (language, missed) in [("en", "FILE CHAT OTTER"), ("fr", "CHAT"), ("de", "MOND CHAT")] {
        let line = format!("stats --list w.txt --language {language}");
        assert_eq!(game.fields(&line, "{list_missed}"), missed);
    }
}

#[test]
fn an_impossible_number_of_hints_is_not_accepted() {
    let game = Scratch::new();
    let mut save: Value = serde_json::from_str(&fixture("4/lesson")).unwrap();
    let details = json!(["2026-12-26", null, u64::MAX]);
    save["history"][0] =
        encode_history_entry(&json!([1, "A", 10, ["A"], null, null, false, null, "text", details]));
    game.write("game.json", save.to_string());
    game.run("history").warns("unreadable");
    save["details"]["hinted_after"] = json!([2]);
    game.write("game.json", save.to_string());
    assert_has(&game.refused("show", "damaged_save"), &["hint"]);
}

#[test]
fn a_history_must_be_an_array_and_keeps_items_of_any_type() {
    let game = Scratch::new();
    let mut save: Value = serde_json::from_str(&fixture("4/lesson")).unwrap();
    save["history"][0] = json!({"note": [1]});
    game.write("game.json", save.to_string());
    game.json("guess e");
    game.json("new");
    let written: Value = serde_json::from_str(&game.read("game.json")).unwrap();
    assert_eq!(written["history"][0], json!({"note": [1]}));
    game.run("history").warns("unreadable");

    save["history"] = json!("none");
    game.write("game.json", save.to_string());
    assert_has(&game.refused("new", "damaged_save"), &["history is not an array"]);
}

#[test]
fn clues_from_older_formats_are_not_translated() {
    let game = Scratch::new();
    for (name, line) in [("1/won", "show"), ("2/long-history", "show"), ("2/migrated", "history")] {
        game.write("game.json", fixture(name));
        assert_eq!(game.fields(&format!("{line} --locale es"), "{clue}"), "animals", "{name}");
    }
}

#[test]
fn every_daily_game_in_a_format_2_history_counts_in_the_daily_statistics() {
    // A daily game won on the given day of January, in the layout of format 2.
    let won = |day| json!([day, "A", 10, ["A"], null, null, false, format!("2026-01-{day:02}")]);
    let mut save: Value = serde_json::from_str(&fixture("2/long-history")).unwrap();
    save["history"] = (1..=12).map(|day| encode_history_entry(&won(day))).collect();
    let game = Scratch::new();
    game.write("game.json", save.to_string());
    assert_eq!(game.fields("stats", "{daily_played} {daily_won} {best_daily_streak}"), "12 12 12");
}

/// Returns `save` with one random change, either to its raw bytes or to the value of one field.
fn mutate(save: &str, rng: &mut StdRng) -> Vec<u8> {
    if rng.random_bool(0.3) {
        let mut bytes = save.as_bytes().to_vec();
        let at = rng.random_range(0..bytes.len());
        match rng.random_range(0..3) {
            0 => bytes.truncate(at + 1),
            1 => drop(bytes.remove(at)),
            _ => bytes[at] ^= 1 << rng.random_range(0..8),
        }
        return bytes;
    }
    let edge_values = json!([
        0,
        1,
        26,
        255,
        u32::MAX,
        u64::MAX,
        -1,
        true,
        false,
        "",
        "A",
        "é\u{1b}",
        "QQo=",
        "Wgo=",
        "CgoK",
        "9999-12-31",
        "-009999-01-01",
        [],
        ["A"],
        ["Z", "OTTER"],
        ["?"],
        [u32::MAX, u32::MAX],
        [0, 1],
        vec![0; 27]
    ]);
    let mut save: Value = serde_json::from_str(save).unwrap();
    // The empty pointer is the top level, which contains `missed`.
    let parts = [
        "",
        "/game",
        "/game",
        "/details",
        "/origin",
        "/earlier",
        "/days",
        "/days/latest/0",
        "/history/0",
    ];
    let is_present = |part: &&str| save.pointer(part).is_some_and(|value| !value.is_null());
    let parts: Vec<_> = parts.into_iter().filter(is_present).collect();
    match save.pointer_mut(parts.choose(rng).unwrap()).unwrap() {
        Value::Object(fields) => {
            replace_random_field(fields.values_mut().collect(), &edge_values, rng);
        }
        line => {
            let json = BASE64.decode(line.as_str().unwrap().as_bytes()).unwrap();
            let mut finished_game: Vec<Value> = serde_json::from_slice(&json).unwrap();
            // Since format 4, the tenth item is an array of the date, the list and the hints.
            let fields = match finished_game.get_mut(9) {
                Some(Value::Array(details)) if rng.random() => details,
                _ => &mut finished_game,
            };
            replace_random_field(fields.iter_mut().collect(), &edge_values, rng);
            *line = encode_history_entry(&finished_game.into());
        }
    }
    save.to_string().into_bytes()
}

/// Replaces a random one of `fields` with a random value from the array `edge_values`.
fn replace_random_field(mut fields: Vec<&mut Value>, edge_values: &Value, rng: &mut StdRng) {
    let field = fields.swap_remove(rng.random_range(0..fields.len()));
    // Prefer a value of the same JSON type, so that the save gets past the parser and reaches the
    // engine's validation.
    let kind = std::mem::discriminant(&*field);
    let same_type: Vec<_> = edge_values
        .as_array()
        .unwrap()
        .iter()
        .filter(|&value| std::mem::discriminant(value) == kind)
        .collect();
    *field = same_type.choose(rng).map_or(json!("a clue"), |&value| value.clone());
}

#[test]
fn a_mutated_save_is_a_valid_game_or_a_clean_error() {
    let mut rng = StdRng::seed_from_u64(0);
    let mut opened = 0;
    // The newest format has the most fields and the fewest fixtures, so it gets extra turns.
    let newest = Scratch::new();
    newest.write("game.json", fixture("4/lesson"));
    newest.text("guess z");
    let mut saves: Vec<String> = SAVES.repeat(15).iter().map(|[name, ..]| fixture(name)).collect();
    saves.extend(vec![newest.read("game.json"); 150]);
    for save in &saves {
        let game = Scratch::new();
        let save = mutate(save, &mut rng);
        game.write("game.json", &save);
        let show = game.run("show --json");
        if show.status == Some(0) {
            opened += 1;
            for line in [
                "hint",
                "guess o",
                "stats",
                "new --word a",
                "guess a",
                "stats",
                "history",
                "share",
                "history --csv",
                "new --missed",
                "new --daily",
            ] {
                let run = game.run(line);
                // A changed alphabet or language can make a guess invalid.
                let is_refused_guess = line.starts_with("guess") && run.status == Some(2);
                assert!(
                    matches!(run.status, Some(0 | 1)) || is_refused_guess,
                    "{line} on {}: {run:?}",
                    save.escape_ascii()
                );
            }
        } else {
            let error: Value = serde_json::from_str(&show.fails(3)).unwrap();
            game.refused("new", error["error"].as_str().unwrap());
        }
    }
    // The test proves little unless plenty of the saves open and plenty are rejected.
    assert!((saves.len() * 3 / 20..saves.len() * 17 / 20).contains(&opened), "{opened} opened");
}

#[test]
fn a_save_is_limited_to_8_mib_excluding_its_history_and_word_lists() {
    let game = Scratch::after(&["new --word otter"]);
    let save = game.read("game.json");
    let nine_mib = |piece: &str| piece.repeat((9 << 20) / piece.len());
    // `QUIK` is the Base64 encoding of the line `AB`.
    for list in [r#""candidates": ""#, r#""recent": ""#, r#""missed": ""#] {
        game.write("game.json", save.replace(list, &format!("{list}{}", nine_mib("QUIK"))));
        assert_eq!(game.fields("show", "{pattern}"), "_____", "{list}");
    }
    game.write("game.json", save.replacen('{', &format!("{{{}", nine_mib(" ")), 1));
    assert_has(&game.refused("show", "damaged_save"), &["8 MiB"]);
}
