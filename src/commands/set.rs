//! `hangman set`: checking options, and remembering them for a save.

use std::ffi::OsStr;
use std::path::{self, Path};

use super::list_choice::ListChoice;
use super::locale;
use super::remembered::Remembered;
use super::transaction::SaveFile;
use crate::cli::{Common, SetOptions};
use crate::error::{Error, Result, Usage};
use crate::lists::Source;
use crate::output::reply::settings::{self, SettingsFields};
use crate::output::{Console, Reply};
use crate::store::{self, OldFile, SavedSettings};

pub(super) fn run(
    options: &SetOptions,
    common: &Common,
    file: &SaveFile<'_>,
    console: &Console,
) -> Result<Reply<SettingsFields>> {
    let given = given(options, common)?;
    let save = file.locate()?;
    // The list is read before the lock, and a refusal leaves no lock file behind.
    let (old, old_file) = load(&save, options.clear)?;
    if given == Remembered::default() && !options.clear {
        return Ok(reply(&old));
    }
    let mut new = checked(&given, &old, options.clear, console)?;
    if new == old && old_file == OldFile::Replace {
        return Ok(reply(&new));
    }

    let writer = store::lock(&save, |waiting| console.warn_terminal(waiting))?;
    let (latest, old_file) = load(&save, options.clear)?;
    if latest != old {
        // Another `set` came between, and its options must not be lost.
        new = checked(&given, &latest, options.clear, console)?;
    }
    writer.save_settings(&new.saved(), old_file, |warning| console.warn(warning))?;
    Ok(reply(&new))
}

fn given(options: &SetOptions, common: &Common) -> Result<Remembered> {
    Ok(Remembered {
        list: options.list.as_deref().map(lasting_name).transpose()?,
        columns: options.columns.clone(),
        language: options.language,
        difficulty: options.difficulty,
        lives: options.lives,
        locale: locale::of_flag(common.locale.as_deref())?,
        style: common.style,
    })
}

/// A name for `list` that means the same in any folder.
fn lasting_name(list: &OsStr) -> Result<String> {
    match Source::new(list) {
        Source::Builtin(name) => Ok(name),
        Source::Stdin => Err(Usage::RememberingStdin.into()),
        Source::File(file) => {
            let file = path::absolute(file).map_err(Error::Input)?;
            Ok(file.to_str().ok_or(Usage::RememberingOddPath)?.to_owned())
        }
    }
}

/// What is remembered, and what a write should do with the file.
fn load(save: &Path, clears: bool) -> Result<(Remembered, OldFile)> {
    match Remembered::load(save) {
        Err(Error::DamagedSettings { .. }) if clears => {
            Ok((Remembered::default(), OldFile::SetAside))
        }
        other => Ok((other?, OldFile::Replace)),
    }
}

/// The `given` options over the `old` ones, if `new` would take them together.
fn checked(
    given: &Remembered,
    old: &Remembered,
    clears: bool,
    console: &Console,
) -> Result<Remembered> {
    let new = if clears { given.clone() } else { merged(given.clone(), old.clone()) };
    let choice = ListChoice::of_remembered(&new).map_err(|usage| {
        if ListChoice::of_remembered(given).is_ok() {
            Usage::WithRemembered(usage.into())
        } else {
            usage
        }
    })?;
    choice.load(console)?;
    Ok(new)
}

fn merged(given: Remembered, old: Remembered) -> Remembered {
    let keeps_the_list = given.list.is_none() || given.list == old.list;
    Remembered {
        list: given.list.or(old.list),
        columns: given.columns.or(old.columns.filter(|_| keeps_the_list)),
        language: given.language.or(old.language),
        difficulty: given.difficulty.or(old.difficulty),
        lives: given.lives.or(old.lives),
        locale: given.locale.or(old.locale),
        style: given.style.or(old.style),
    }
}

fn reply(remembered: &Remembered) -> Reply<SettingsFields> {
    let SavedSettings { list, columns, language, difficulty, lives, locale, style } =
        remembered.saved();
    settings::reply(SettingsFields { list, columns, language, difficulty, lives, locale, style })
}
