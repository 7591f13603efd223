//! Tests that a clue keeps the secret, and hides nothing else.

use crate::harness::Scratch;

#[test]
fn the_secret_is_masked_in_a_clue_from_a_list() {
    let game = Scratch::new();
    for (options, entry, clue) in [
        ("", "otter\tAn Otter's paw, OTTER", "An …'s paw, …"),
        ("", "otter\tpotter and otters", "potter and …"),
        ("", "knight\tKnights wear armor", "… wear armor"),
        ("", "stop\the stopped, stopping, stops", "he …, …, …"),
        ("", "box\tboxes, boxed, a boxer", "…, …, a …"),
        ("", "bake\tbaked by a baker", "… by a …"),
        ("", "ice cream\ttwo ice creams", "two ice …"),
        ("", "bake\tHe is baking bread", "He is … bread"),
        ("", "bear\tIt has a beard", "It has a …"),
        ("", "car\tIt carries a card", "It … a …"),
        ("", "run\tShe ran and runs", "She ran and …"),
        ("", "Lampe\tthe lamp", "the lamp"),
        ("", "salad\tla salade", "la salade"),
        ("", "visitar\tto visit", "to visit"),
        ("", "salad\tune bonne salade", "une bonne …"),
        ("", "das Ei\tIch esse ein Ei", "Ich esse ein …"),
        ("--language fr", "l'eau\tde bonnes eaux", "de bonnes …"),
        ("", "to die\tto live and die", "to live and …"),
        ("", "cat\tCats purr.", "… purr."),
        ("", "cat\tThe cat catches mice", "The … catches mice"),
        ("", "then\tThen they left", "… they left"),
        ("", "then\tall the time", "all the time"),
        ("", "ox\ttwo oxen pull", "two oxen pull"),
        ("", "teacher\tteaches tea, tears and teaks", "… tea, tears and teaks"),
        ("--language tr", "araba\tarabalar hızlı", "… hızlı"),
        ("--language sk", "hrad\tstaré hrady", "staré …"),
        ("--language uk", "м'ячик\tгра м’ячем тут", "гра м’ячем тут"),
        ("--language uk", "м'яч\tгра м’ячем", "гра …"),
        ("", "abeille\tplein d'abeilles", "plein d'…"),
        ("", "otter\tan ot\u{AD}ter, o\u{200B}tters", "an …, …"),
        ("", "学校\t在学\u{200B}校里", "在…里"),
        ("--language de", "Lampe\tthe lamp", "the lamp"),
        ("--language de", "Hund\tDie Hunde bellen", "Die … bellen"),
        ("--language tr", "ışık\tIşıklar çok parlak", "… çok parlak"),
        ("--language ru", "книга\tЯ читаю книгу", "Я читаю …"),
        ("", "der Kessel\tPlural: die Kessel", "Plural: die …"),
        ("", "hot dog\ta dog, served hot", "a …, served hot"),
        ("", "学校\t我在学校学习", "我在…学习"),
        ("", "学校\t大学，校长", "大学，校长"),
        ("", "사과\t사과를 먹어요", "…를 먹어요"),
        ("", "학교\t과학 교실, 3학교에", "과학 교실, 3…에"),
        ("", "كتاب\tهذا الكِتَابُ", "هذا ال…"),
        ("", "दाल\tदो दालें", "दो …"),
        ("", "コーヒー\tコーヒーカップ", "…カップ"),
        ("", "plover\tplover是一种鸟", "…是一种鸟"),
        ("", "otter\tвыдраotter", "выдра…"),
        ("", "plant\tplanta", "planta"),
        ("", "दाल\tदिल दाल", "दिल …"),
        ("", "otter\tOtter.", ""),
        ("", "ice cream\tcold ice cream, no ice", "cold …, no ice"),
        ("", "¡hola!\tsay hola", "say …"),
        ("", "кот\tЭто КОТ", "Это …"),
        ("--language de", "Straße\tdie Straße, STRASSE", "die …, …"),
        ("--language tr", "iki\tİki kere", "… kere"),
        ("--clue otter", "otter\tswims", "otter"),
    ] {
        game.write("words.txt", entry);
        assert_eq!(game.fields(&format!("new --list words.txt {options}"), "{clue}"), clue);
    }
    game.write("words.txt", "otter\tan otter");
    assert_eq!(game.fields("lists words.txt", "{clues}"), "an otter");
}

#[test]
fn a_clue_masks_the_secret_even_with_different_accents_hyphens_or_apostrophes() {
    let game = Scratch::new();
    for (options, entry, clue) in [
        ("", "café\tun cafe noir", "un … noir"),
        ("--strict-accents", "café\tun cafe noir", "un … noir"),
        ("--language pt", "água\tagua", ""),
        ("--language ru", "ёж\tеж в лесу", "… в лесу"),
        ("--language uk", "м'яч\tмяч, мʼяч і гра", "…, … і гра"),
        ("", "email\tan e-mail", "an …"),
        ("", "ice-cream\tice cream or icecream", "… or …"),
        ("", "o'clock\tsix o’clock", "six …"),
        ("", "together\tto get her", "to get her"),
    ] {
        game.write("one.txt", format!("word\tclue\n{entry}"));
        assert_eq!(game.fields(&format!("new --list one.txt {options}"), "{clue}"), clue);
    }
}

#[test]
fn a_built_in_meaning_gives_way_to_the_theme_only_if_it_is_spelled_like_the_word() {
    let game = Scratch::new();
    for (options, word, clue) in [
        ("german-all", "GLAS", "drinking glass"),
        ("german-all", "HAND", "body"),
        ("italian-all --locale es", "TRE", "tres"),
    ] {
        let list = game.json(&format!("lists {options}"));
        let at = list["words"].as_array().unwrap().iter().position(|it| it == word).unwrap();
        assert_eq!(list["clues"][at], clue);
    }
    let tre = "new --list italian-numbers --locale es --max-length 3";
    assert!((0..8).any(|_| game.fields(tre, "{clue}") == "tres"));
}
