//! Tests where the save is stored, and that writing it never harms another file.

use std::fs;

use crate::harness::{Scratch, assert_has};

#[test]
fn a_file_that_is_not_a_valid_save_is_never_overwritten() {
    let good = Scratch::after(&["new --word ottar", "guess t"]).read("game.json");
    let won = Scratch::after(&["new --word a", "guess a"]).read("game.json");
    for bad in [
        "my diary",
        "[2]",
        r#"{"name": "package"}"#,
        r#"{"version": 1}"#,
        &good[..good.len() / 2],
        &good.replace(r#""version": 6"#, r#""version": 0"#),
        &good.replace(r#""version": 6"#, r#""version": 1"#),
        &good.replace(r#""language": null"#, r#""language": "klingon""#),
        &good.replace(r#""lives": 10"#, r#""lives": 0"#),
        &good.replace(r#""lives": 10"#, r#""lives": 10, "note": "mine""#),
        &good.replace(r#""T""#, r#""T", "t""#),
        &good.replace(r#""T""#, r#""OTTAR", "Z""#),
        &good.replace(r#""T""#, r#""CAT""#),
        &won.replace(r#""gave_up": false"#, r#""gave_up": true"#),
        &good.replace(r#""alphabet": "E"#, r#""alphabet": "EE"#),
        &good.replace(r#""alphabet": "E"#, r#""alphabet": "?"#),
        &good.replace("EAROTINLSCUPMHDBGYFKWVZJXQ", ""),
        &good.replace(r#""evil": false"#, r#""evil": true"#),
        &good.replace(r#""streak": 0"#, r#""streak": 1"#),
        &good.replace(r#""won": 0"#, r#""won": 1"#),
        &good.replace(r#""latest": ["#, r#""latest": [{"day": "x", "misses": 0, "streak": 0}"#),
        &good.replace(r#""lost": 0"#, r#""lost": 1"#),
    ] {
        let game = Scratch::new();
        game.write("game.json", bad);
        for line in ["new", "guess e", "show", "stats"] {
            assert_has(&game.refused(line, "damaged_save"), &["game.json", "--force"]);
        }
        assert_has(&game.run("rules").warns("damaged"), &["10 wrong guesses"]);
    }
}

#[test]
fn force_moves_each_damaged_save_to_a_unique_name() {
    let game = Scratch::new();
    for (text, backup) in [("one", "game.json.damaged"), ("two", "game.json.damaged-2")] {
        game.write("game.json", text);
        game.refused("new --force --word 123", "invalid_word");
        assert!(!game.refused("new --force --missed", "no_game").contains("--force"));
        game.run("new --force").warns(backup);
    }
    assert_eq!([game.read("game.json.damaged"), game.read("game.json.damaged-2")], ["one", "two"]);
    assert_eq!(game.fields("new --force", "{game}"), "2");
}

#[test]
fn a_save_in_a_newer_format_is_not_replaced_even_with_force() {
    let game = Scratch::new();
    game.write("game.json", r#"{"players": [], "version": 7}"#);
    for line in ["new", "new --force", "show"] {
        assert_has(&game.refused(line, "newer_save"), &["format 7", "Upgrade"]);
    }
}

#[test]
fn an_empty_file_a_missing_folder_and_a_bom_with_crlf_are_accepted() {
    let game = Scratch::new();
    game.write("game.json", "");
    game.refused("show", "no_game");
    game.text("new --word otter");
    game.write("game.json", format!("\u{FEFF}{}", game.read("game.json").replace('\n', "\r\n")));
    assert_eq!(game.fields("guess t", "{pattern}"), "_TT__");
    game.text("new --state a/b/c.json");
    assert!(game.path("a/b/c.json").is_file());
    for folder in ["a", "d/", "game.json/e"] {
        game.refused(&format!("new --force --state {folder}"), "io");
    }
}

#[test]
fn the_save_does_not_contain_the_secret_in_plain_text() {
    let game = Scratch::after(&[
        "new --list animals --seed 160",
        "give-up",
        "new --list animals --seed 160",
    ]);
    let save = game.read("game.json").to_uppercase();
    assert!(!save.contains("OTTER") && !save.contains("ZEBRA"), "{save}");
}

#[test]
fn reading_takes_no_lock_and_writes_nothing() {
    let game = Scratch::after(&["new"]);
    fs::remove_file(game.path("game.json.lock")).unwrap();
    let before = game.files();
    for line in ["show", "rules", "history", "stats"] {
        game.text(line);
    }
    assert_eq!(game.files(), before);
}

#[test]
#[cfg(target_os = "linux")]
fn the_default_save_is_in_the_data_directory() {
    let game = Scratch::new();
    for (data, save) in [(game.path("data"), "data"), ("relative".into(), ".local/share")] {
        crate::harness::Run::of(
            game.command("new").env("HANGMAN_STATE", "").env("XDG_DATA_HOME", data),
            "",
        )
        .ok();
        assert!(game.path(save).join("hangman/game.json").is_file());
    }
}

#[test]
#[cfg(unix)]
fn a_new_save_is_private_and_an_old_one_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let game = Scratch::after(&["new"]);
    let mode = || game.path("game.json").metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o600);
    fs::set_permissions(game.path("game.json"), fs::Permissions::from_mode(0o664)).unwrap();
    game.text("guess e");
    assert_eq!(mode(), 0o664);
}

#[test]
#[cfg(unix)]
fn a_symlinked_save_stays_a_symlink_and_a_symlinked_temporary_file_is_not_followed() {
    use std::os::unix::fs::symlink;

    let game = Scratch::new();
    game.write("precious", "keep");
    for (target, link) in
        [("real.json", "game.json"), ("precious", "real.json.tmp"), ("loop", "loop")]
    {
        symlink(target, game.path(link)).unwrap();
    }
    game.text("new --word otter");
    game.text("guess t");
    assert_eq!(game.fields("show --state real.json", "{pattern}"), "_TT__");
    assert!(game.path("game.json").is_symlink());
    assert!(game.path("real.json.lock").exists() && !game.path("game.json.lock").exists());
    assert_eq!(game.read("precious"), "keep");
    assert_has(&game.refused("new --state loop", "io"), &["loop"]);
}
