//! Tests a save that several users access. These tests need root in order to switch users.

use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::harness::{Scratch, assert_has};

/// Runs `script` in bash as root, and returns the scratch folder and the output. In the script,
/// `as N ARGS` runs `hangman ARGS` as user N, and the folder `home` belongs to user 1001.
fn as_root(script: &str) -> (Scratch, String) {
    let game = Scratch::new();
    let setup = r#"set -e; chmod 755 .; cp "$(command -v hangman)" .
        install -d -o 1001 -g 1001 home
        as() {
            setpriv --reuid "$1" --regid "$1" --clear-groups ./hangman --format '{pattern}' "${@:2}"
        }"#;
    let output = game.bash(&format!("{setup}\n{script}")).ok();
    (game, output)
}

/// Returns the user ID and group ID of a file.
fn owner(game: &Scratch, name: &str) -> (u32, u32) {
    fs::metadata(game.path(name)).map(|file| (file.uid(), file.gid())).unwrap()
}

#[test]
#[ignore = "needs root and setpriv"]
fn files_that_root_creates_in_a_home_folder_belong_to_its_owner() {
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
fn under_sudo_a_save_in_a_shared_folder_belongs_to_the_calling_user() {
    let (game, _) = as_root(
        "install -d -m 1777 common; export SUDO_UID=1001 SUDO_GID=1001
        as 0 new --state common/game.json; as 1001 guess t --state common/game.json; as 0 new",
    );
    assert_eq!(owner(&game, "game.json"), (0, 0));
}

#[test]
#[ignore = "needs root and setpriv"]
fn any_user_with_write_permission_can_play_a_shared_save() {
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
fn root_never_changes_ownership_through_a_symlink() {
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
fn a_read_only_save_is_not_replaced() {
    let (_, output) = as_root(
        "export HANGMAN_STATE=home/game.json; as 1001 new --word otter; chmod 444 home/game.json
        as 1001 guess t 2>&1 || echo status $?; as 1001 new --force 2>&1 || echo status $?
        as 1001 show",
    );
    assert_has(&output, &["cannot write", "status 3", "cannot write", "status 3", "_____\n"]);
}

#[test]
#[ignore = "needs root and setpriv"]
fn sharing_a_save_without_its_settings_names_the_file_to_share() {
    let (_, output) = as_root(
        "chmod 777 home; export HANGMAN_STATE=home/game.json
        as 1001 new --word otter; setpriv --reuid 1001 ./hangman set --lives 3 >/dev/null
        chmod 666 home/game.json; as 1002 guess t 2>&1 || echo status $?
        chmod 666 home/game.json.settings; as 1002 guess t",
    );
    assert_has(&output, &["home/game.json.settings", "share this file too", "status 3", "_TT__"]);
}
