//! Tests that no race, crash or failed write loses a move. The ignored tests use `strace` to trace
//! system calls and to make them fail.

use std::fs::{self, File};
use std::process::Stdio;
use std::thread;
use std::time::Instant;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::harness::{Run, Scratch, assert_has};

#[test]
fn concurrent_guesses_are_all_kept() {
    let game = Scratch::new();
    for _ in 0..20 {
        game.text("new --word z --lives 26");
        let spawn = |letter| {
            game.command(&format!("guess {letter}")).stdout(Stdio::null()).spawn().unwrap()
        };
        for mut child in ('a'..='y').map(spawn).collect::<Vec<_>>() {
            assert!(child.wait().unwrap().success());
        }
        assert_eq!(game.fields("show", "{available} {lives_left}"), "Z 1");
    }
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_game_or_the_new() {
    let game = Scratch::after(&["new --word otter"]);
    let old = game.read("game.json");
    let start = Instant::now();
    game.text("guess t");
    let mut delay = start.elapsed();
    let new = game.read("game.json");
    let mut rng = StdRng::seed_from_u64(0);
    let mut kept_old = 0;
    for _ in 0..200 {
        game.write("game.json", &old);
        let mut child = game.command("guess t").stdout(Stdio::null()).spawn().unwrap();
        thread::sleep(delay.mul_f64(rng.random_range(0.5..1.5)));
        child.kill().unwrap();
        child.wait().unwrap();
        let found = game.read("game.json");
        assert!(found == old || found == new, "{found}");
        // Adjust the delay so that the kills cluster around the write, whatever the machine's
        // speed.
        delay = delay.mul_f64(if found == old { 1.2 } else { 0.8 });
        kept_old += usize::from(found == old);
    }
    assert!((1..200).contains(&kept_old), "every kill fell on the same side of the write");
    assert_eq!(game.fields("guess e", "{outcome}"), "hit");
    assert_eq!(
        game.files().into_iter().map(|(name, _)| name).collect::<Vec<_>>(),
        ["game.json", "game.json.lock"]
    );
}

#[test]
fn a_held_lock_makes_guess_fail_as_busy_but_does_not_block_show() {
    let game = Scratch::after(&["new --word otter"]);
    let lock = File::open(game.path("game.json.lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(game.fields("show", "{pattern}"), "_____");
    assert_has(&game.refused("guess t", "busy"), &["game.json.lock", "10 seconds"]);
    drop(lock);
    assert_eq!(game.fields("guess t", "{outcome}"), "hit");
}

#[test]
fn a_failed_write_leaves_the_old_game() {
    let game = Scratch::after(&["new --word otter"]);
    // A folder with the temporary file's name makes the write fail.
    fs::create_dir(game.path("game.json.tmp")).unwrap();
    assert_has(&game.refused("guess t", "io"), &["game.json", "not saved"]);
}

#[test]
fn a_repeated_guess_writes_nothing() {
    let game = Scratch::after(&["new --word otter", "guess t"]);
    // A folder with the temporary file's name would make any write fail.
    fs::create_dir(game.path("game.json.tmp")).unwrap();
    assert_eq!(game.fields("guess t", "{outcome}"), "repeat");
}

#[test]
#[ignore = "needs bash and strace"]
fn a_failure_at_any_step_of_a_write_leaves_a_valid_save() {
    let game = Scratch::after(&["new --word otter"]);
    let before = game.files();
    let inject = |fault| format!("strace -o /dev/null -e inject={fault} hangman guess t");
    let faults = ["write:error=ENOSPC:when=1", "fsync:error=EIO:when=1", "/^rename:error=EACCES"];
    for script in faults.map(inject).into_iter().chain(["ulimit -f 0; hangman guess t".into()]) {
        assert_has(&game.bash(&script).fails(3), &["cannot write game.json"]);
        assert_eq!(game.files(), before, "{script}");
    }
    // The second `fsync` syncs the folder after the rename, so the move has already been saved.
    assert_has(&game.bash(&inject("fsync:error=EIO:when=2")).warns("was saved"), &["two T's"]);
    assert_has(&game.bash(&inject("flock:error=EINTR:when=1")).ok(), &["already tried T"]);
}

#[test]
#[ignore = "needs bash and strace"]
fn a_move_is_synced_before_it_is_printed() {
    let game = Scratch::after(&["new --word otter"]);
    game.bash("strace -o trace hangman guess t").ok();
    // The steps are to lock, read the save, create and write the temporary file, sync it, rename
    // it, sync the folder, release the lock, and finally print.
    let steps = [
        "flock(",
        "\"game.json\", O_RDONLY",
        "O_EXCL",
        "write(",
        "fsync(",
        "rename",
        "fsync(",
        "close(3)",
        "write(1",
    ];
    assert_has(&game.read("trace"), &steps);
}

/// Runs `line` under `strace`, with each of `faults` as an `-e inject=` expression.
fn with_faults(game: &Scratch, faults: &[&str], line: &str) -> Run {
    let faults = faults.iter().map(|fault| format!("-e inject={fault}")).collect::<Vec<_>>();
    game.bash(&format!("strace -o /dev/null {} hangman {line}", faults.join(" ")))
}

#[test]
#[ignore = "needs bash and strace"]
fn a_move_is_saved_on_a_file_system_without_permissions_or_fsync() {
    for fault in [
        "fchmod:error=EPERM",
        "fchmod:error=ENOSYS",
        "fsync:error=EOPNOTSUPP",
        "fsync:error=EINVAL",
    ] {
        let game = Scratch::new();
        for line in ["new --word otter", "guess t"] {
            with_faults(&game, &[fault], line).ok();
        }
        assert_eq!(game.fields("show", "{pattern}"), "_TT__");
    }
    let game = Scratch::after(&["new --word otter"]);
    with_faults(&game, &["fchmod:error=EIO"], "guess t").fails(3);
    game.bash("strace -o trace -e inject=fsync:error=EOPNOTSUPP:when=1 hangman guess t").ok();
    assert_has(&game.read("trace"), &["INJECTED)\nfsync(", "rename"]);
}

#[test]
#[ignore = "needs bash and strace"]
fn a_move_is_saved_with_a_warning_on_a_file_system_without_locks() {
    for error in ["ENOLCK", "ENOSYS", "EOPNOTSUPP"] {
        let game = Scratch::new();
        // This stands for another process's temporary file, which may be removed only under the
        // lock.
        game.write("game.json.tmp", "draft");
        for line in ["new --word otter", "guess t"] {
            with_faults(&game, &[&format!("flock:error={error}")], line)
                .warns("two commands at once");
        }
        assert_eq!(game.fields("show", "{pattern}"), "_TT__");
        assert_eq!((game.files().len(), &*game.read("game.json.tmp")), (3, "draft"));
    }
    assert_has(
        &with_faults(&Scratch::new(), &["flock:error=EIO"], "new").fails(3),
        &["cannot lock"],
    );
}

#[test]
#[ignore = "needs bash and strace"]
fn a_forced_write_that_fails_says_where_the_damaged_file_is() {
    let game = Scratch::after(&["new"]);
    game.write("game.json", "my diary");
    let before = game.files();
    for fault in ["fsync:error=EIO", "/^rename:error=EIO:when=1", "/^rename:error=EIO:when=2"] {
        let error = with_faults(&game, &[fault], "new --force").fails(3);
        assert!(error.contains("not saved") && game.files() == before, "{fault}: {error}");
    }
    let error = with_faults(&game, &["/^rename:error=EIO:when=2+"], "new --force").fails(3);
    assert!(error.contains("is now game.json.damaged") && !error.contains("not saved"), "{error}");
    assert_eq!(game.read("game.json.damaged"), "my diary");
}

#[test]
#[ignore = "needs bash and strace"]
fn an_unreadable_save_is_not_treated_as_missing() {
    let game = Scratch::after(&["new --word otter"]);
    let before = game.files();
    let script = "strace -o /dev/null --quiet=all -P game.json \
        -e inject=openat:error=EACCES hangman new --force";
    assert_has(&game.bash(script).fails(3), &["cannot read game.json"]);
    assert_eq!(game.files(), before);
}
