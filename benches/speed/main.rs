//! Times each command as a whole process, and compares it with a baseline measured in the same run.
//!
//! The runs of a command and of its baseline are interleaved in random order, so that any change in
//! the machine's speed affects both equally. Each row reports the ratio of their median times.

#![expect(clippy::print_stdout, reason = "the report is the output")]

mod decks;
mod job;
mod saves;
#[path = "../shared/mod.rs"]
mod shared;

use std::{env, fs};

use job::{Job, compile, find};
use rand::seq::SliceRandom;
use saves::{save_after, with_games_repeated};
use shared::{Result, dictionary};

const EIGHT_LETTERS: [&str; 5] = ["new", "--min-length", "8", "--max-length", "8"];

/// A process that commands are compared with.
struct Baseline<'a> {
    name: &'a str,
    job: Job<'a>,
    /// How many times to run the baseline, and also the command that is compared with it.
    runs: usize,
}

fn main() -> Result<()> {
    let english = dictionary("wamerican", "american-english")?;
    let web2 = dictionary("miscfiles", "web2")?;
    let french = dictionary("wfrench", "french")?;
    let ukrainian = dictionary("wukrainian", "ukrainian")?;
    // Work in the target folder, because /tmp may be a RAM disk, where syncing costs nothing.
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    env::set_current_dir(scratch.path())?;

    println!("| Command | Median | Baseline | Median | Ratio |\n|---|---|---|---|---|");
    time_everyday_commands()?;
    time_a_long_history(&english.to_string_lossy())?;
    time_dealing_from_a_dictionary(&french.to_string_lossy())?;
    time_decks(&english.to_string_lossy())?;
    time_hints(&english.to_string_lossy())?;
    time_supplied_words(&english.to_string_lossy(), &web2.to_string_lossy())?;
    time_game_with_many_candidates(&ukrainian.to_string_lossy())
}

fn time_everyday_commands() -> Result<()> {
    let empty =
        Baseline { name: "empty program", job: Job::new(compile("empty")?, &[]), runs: 1001 };
    let durable =
        Baseline { name: "durable write", job: Job::new(compile("durable")?, &[]), runs: 1001 };
    // The slower case has a history of lost games, and the largest message file, Ukrainian.
    let slowest = (", with 200 games, in Ukrainian", 200, &["--locale", "uk"][..]);
    for (case, games, options) in [("", 0, &[][..]), slowest] {
        let save = save_after(games, &EIGHT_LETTERS)?;
        let job = |command: &[&str]| Job::hangman(&[command, options].concat(), &save);
        empty.compare(&format!("`show`{case}"), &job(&["show"]))?;
        durable.compare(&format!("`guess`{case}"), &job(&["guess", "e"]))?;
        durable.compare(&format!("`new`{case}"), &job(&["new"]))?;
    }
    empty.compare("`lists`", &Job::hangman(&["lists"], b""))?;
    // This seed deals a word near the end of the vocabulary. That is the slow case, because the
    // vocabulary is searched from the top.
    let save = save_after(0, &["new", "--list", "german-greetings", "--seed", "1"])?;
    let give_up = Job::hangman(&["give-up", "--locale", "uk"], &save);
    durable.compare("`give-up` of a German word, in Ukrainian", &give_up)?;
    Ok(())
}

fn time_a_long_history(english: &str) -> Result<()> {
    let short = save_after(100, &EIGHT_LETTERS)?;
    let long = with_games_repeated(&short, 10_000, &fs::read_to_string(english)?)?;
    let job = Job::hangman(&["guess", "e"], &short);
    Baseline { name: "the same with 100 games", job, runs: 1001 }
        .compare("`guess`, with 10,000 games", &Job::hangman(&["guess", "e"], &long))?;

    let pupil = with_games_repeated(&short, 2000, &fs::read_to_string(english)?)?;
    let saves: Vec<String> = (1..=30).map(|number| format!("pupil{number}.json")).collect();
    for save in &saves {
        fs::write(save, &pupil)?;
    }
    let saves: Vec<&str> = saves.iter().map(String::as_str).collect();
    let job = |command: &[&str]| Job::hangman(&[command, &saves].concat(), &short);
    Baseline { name: "`history --csv` on them", job: job(&["history", "--csv"]), runs: 21 }
        .compare("`stats --list all` on 30 saves of 2,000 games", &job(&["stats", "--list", "all"]))
}

fn time_dealing_from_a_dictionary(french: &str) -> Result<()> {
    let text = fs::read_to_string(french)?;
    fs::write("tenth.txt", text.lines().step_by(10).collect::<Vec<_>>().join("\n"))?;
    let save = save_after(0, &EIGHT_LETTERS)?;
    let new = |list, more: &[&str]| {
        Job::hangman(&[&["new", "--list", list, "--seed", "1"], more].concat(), &save)
    };
    let whole =
        Baseline { name: "the same without `--language`", job: new(french, &[]), runs: 201 };
    let tenth =
        Baseline { name: "the same on a tenth of wfrench", job: new("tenth.txt", &[]), runs: 201 };

    sort_baseline("`sort` on wfrench", french, 201)
        .compare("`new --list` on wfrench", &whole.job)?;
    tenth.compare("the same", &whole.job)?;
    let (whole_mib, tenth_mib) = (whole.job.peak_mib()?, tenth.job.peak_mib()?);
    let ratio = whole_mib / tenth_mib;
    println!(
        "| the same, peak memory | {whole_mib:.1} MiB | {} | {tenth_mib:.1} MiB | {ratio:.2}× |",
        tenth.name
    );
    whole.compare("the same with `--language`", &new(french, &["--language", "french"]))
}

fn time_decks(english: &str) -> Result<()> {
    decks::write(&fs::read_to_string(english)?)?;
    let save = save_after(0, &EIGHT_LETTERS)?;
    let sort = sort_baseline("`sort` on the CSV", "deck.csv", 101);
    for (name, command) in [
        ("`new --list`, 50,000 cards in CSV", &["new", "--list", "deck.csv"][..]),
        ("the same in JSON", &["new", "--list", "deck.json"]),
        ("the same in Markdown", &["new", "--list", "deck.md"]),
        ("the same from Anki, with HTML", &["new", "--list", "deck.txt"]),
        ("`lists` on the CSV", &["lists", "deck.csv"]),
        ("`stats --list` on the CSV", &["stats", "--list", "deck.csv"]),
    ] {
        sort.compare(name, &Job::hangman(command, &save))?;
    }
    Ok(())
}

fn time_hints(english: &str) -> Result<()> {
    let sort = sort_baseline("`sort` on wamerican", english, 201);
    for (name, lives) in
        [("first `hint`, 8 letters of wamerican", "10"), ("the same with 6 lives", "6")]
    {
        let save =
            save_after(0, &[&EIGHT_LETTERS[..], &["--list", english, "--lives", lives]].concat())?;
        sort.compare(name, &Job::hangman(&["hint"], &save))?;
    }
    Ok(())
}

fn time_supplied_words(english: &str, web2: &str) -> Result<()> {
    let save = save_with_unlisted_secret("all", "zqxwkvjy")?;
    Baseline { name: "`guess` in that game", job: Job::hangman(&["guess", "e"], &save), runs: 201 }
        .compare("`hint` when no word of the default list fits", &Job::hangman(&["hint"], &save))?;
    let save = save_with_unlisted_secret(english, "zqxwkvjy")?;
    sort_baseline("`sort` on wamerican", english, 101)
        .compare("the same on wamerican", &Job::hangman(&["hint"], &save))?;
    let save = save_with_unlisted_secret(web2, "zqxwkvjy")?;
    let sort = sort_baseline("`sort` on web2", web2, 101);
    sort.compare("the same on web2", &Job::hangman(&["hint"], &save))?;
    sort.compare("`guess` in that game", &Job::hangman(&["guess", "e"], &save))
}

fn time_game_with_many_candidates(ukrainian: &str) -> Result<()> {
    let sort = sort_baseline("`sort` on wukrainian", ukrainian, 21);
    let new = ["new", "--list", ukrainian, "--min-length", "10", "--max-length", "10"];
    let before = save_after(0, &EIGHT_LETTERS)?;
    let after = save_after(0, &new)?;
    sort.compare("`new`, 10 letters of wukrainian", &Job::hangman(&new, &before))?;
    sort.compare("`show` in that game", &Job::hangman(&["show"], &after))?;
    sort.compare("its first `guess`", &Job::hangman(&["guess", "а"], &after))?;
    let unlisted = save_with_unlisted_secret(ukrainian, "ьщґїєюжцшф")?;
    sort.compare("`hint` when no listed word fits", &Job::hangman(&["hint"], &unlisted))
}

/// Returns a save in which the first two letters of `secret` have been guessed. The caller picks a
/// secret whose first two letters rule out every word of `list`.
fn save_with_unlisted_secret(list: &str, secret: &str) -> Result<Vec<u8>> {
    let mut save = save_after(0, &["new", "--list", list, "--word", secret])?;
    for letter in secret.chars().take(2) {
        Job::hangman(&["guess", &letter.to_string()], &save).milliseconds()?;
        save = fs::read("game.json")?;
    }
    Ok(save)
}

/// Returns a baseline that sorts `file` on one thread, ignoring case and removing duplicates.
fn sort_baseline<'a>(name: &'a str, file: &str, runs: usize) -> Baseline<'a> {
    Baseline { name, job: Job::new(find("sort"), &["-fu", "--parallel=1", file]), runs }
}

impl Baseline<'_> {
    /// Times `job` against this baseline, and prints the result as a row of the table.
    fn compare(&self, name: &str, job: &Job<'_>) -> Result<()> {
        let mut turns = [true, false].repeat(self.runs);
        turns.shuffle(&mut rand::rng());
        let mut ours = Vec::new();
        let mut theirs = Vec::new();
        for is_ours in turns {
            if is_ours {
                ours.push(job.milliseconds()?);
            } else {
                theirs.push(self.job.milliseconds()?);
            }
        }
        let (ours, theirs) = (median(ours), median(theirs));
        println!(
            "| {name} | {ours:.2} ms | {} | {theirs:.2} ms | {:.2}× |",
            self.name,
            ours / theirs
        );
        Ok(())
    }
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
