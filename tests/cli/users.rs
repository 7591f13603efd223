//! One save and several users. These need root, to act as them.

use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::harness::{Scratch, assert_has};

/// Runs `script` as root, where `as N ARGS` runs hangman as user N, and `home` is user 1001's.
fn as_root(script: &str) -> (Scratch, String) {
    let game = Scratch::new();
    let setup = r#"set -e; chmod 755 .; cp "$(command -v hangman)" .; install -d -o 1001 -g 1001 home
        as() { setpriv --reuid "$1" --regid "$1" --clear-groups ./hangman --format '{pattern}' "${@:2}"; }"#;
    let output = game.bash(&format!("{setup}\n{script}")).ok();
    (game, output)
}

fn owner(game: &Scratch, name: &str) -> (u32, u32) {
    fs::metadata(game.path(name)).map(|file| (file.uid(), file.gid())).unwrap()
}

#[test]
#[ignore = "needs root and setpriv"]
fn even_a_first_run_by_root_locks_nobody_out() {
    let (game, output) = as_root(
        "export HOME=$PWD/home HANGMAN_STATE=; umask 077
        as 0 new --word otter; as 1001 guess t; as 0 guess o; as 1001 guess e",
    );
    assert!(output.ends_with("OTTE_\n"), "{output}");
    for name in ["", "/share", "/share/hangman", "/share/hangman/game.json.lock"] {
        assert_eq!(owner(&game, &format!("home/.local{name}")), (1001, 1001), "{name}");
    }
}

#[test]
#[ignore = "needs root and setpriv"]
fn under_sudo_a_save_in_a_common_folder_is_the_callers() {
    let (game, _) = as_root(
        "install -d -m 1777 common; export SUDO_UID=1001 SUDO_GID=1001
        as 0 new --state common/game.json; as 1001 guess t --state common/game.json; as 0 new",
    );
    assert_eq!(owner(&game, "game.json"), (0, 0));
}

#[test]
#[ignore = "needs root and setpriv"]
fn whoever_may_write_a_shared_save_can_play_it() {
    let (game, output) = as_root(
        "chmod 777 home; export HANGMAN_STATE=home/game.json; umask 077
        as 1001 new --word otter; chmod 666 home/game.json; as 1002 guess t; as 1001 guess o
        chmod 600 home/game.json.lock; as 1002 guess e 2>&1",
    );
    assert_has(&output, &["_TT__\nOTT__\nwarning", "two commands at once", "OTTE_"]);
    assert_eq!(game.path("home/game.json").metadata().unwrap().mode() & 0o777, 0o666);
}

#[test]
#[ignore = "needs root and setpriv"]
fn nothing_is_given_away_through_a_link() {
    let (game, _) = as_root(
        "export HANGMAN_STATE=home/game.json; install -m 600 /dev/null precious; mkdir old
        ln -s ../precious home/game.json.lock; ln -s ../precious home/game.json.tmp; as 0 new
        ln -s ../old home/linked; as 0 new --state home/linked/new/game.json
        ln -s ../made home/other.json.lock; ! as 0 new --state home/other.json 2>/dev/null",
    );
    for name in ["precious", "old", "old/new", "old/new/game.json"] {
        assert_eq!(owner(&game, name), (0, 0), "{name}");
    }
    assert_eq!(game.path("precious").metadata().unwrap().mode() & 0o777, 0o600);
    assert!(!game.path("made").exists());
}

#[test]
#[ignore = "needs root and setpriv"]
fn a_save_that_the_player_may_not_write_is_not_replaced() {
    let (_, output) = as_root(
        "export HANGMAN_STATE=home/game.json; as 1001 new --word otter; chmod 444 home/game.json
        as 1001 guess t 2>&1 || echo status $?; as 1001 new --force 2>&1 || echo status $?; as 1001 show",
    );
    assert_has(&output, &["cannot write", "status 3", "cannot write", "status 3", "_____\n"]);
}
