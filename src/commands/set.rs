//! `hangman set`: checks options and saves them as the settings of one save file.

use std::path::Path;

use super::options::list::ListChoice;
use super::options::{Settings, environment, locale};
use super::shared::Context;
use crate::cli::{Common, SetOptions};
use crate::error::{Error, Result, Usage};
use crate::lists::{Loaded, Source};
use crate::output::Console;
use crate::output::reply::settings;
use crate::store::{self, OldFile};

/// Settings that work together, and the list that they choose.
type Checked = (Settings, Loaded);

pub(super) fn run(options: &SetOptions, common: &Common, context: &Context<'_>) -> Result<()> {
    context.console.answer(|_| {
        let given = given(options, common)?;
        let (saved, mut loaded) =
            update(&context.save.locate()?, &given, options.clear, context.console)?;
        for (option, _) in given.entries().into_iter().filter(|(_, value)| !value.is_null()) {
            if let Some(variable) = environment::set_for(option) {
                context.console.warn(&format!(
                    "--{option} was saved, but the environment variable {variable} is set and \
                     overrides it. Unset that variable to use the saved value."
                ));
            }
        }
        let has_read_anew = given.list.is_some() || given.columns.is_some();
        let account = has_read_anew.then(|| loaded.account()).flatten();
        Ok(settings::reply(&saved.entries(), saved).with_account(account))
    })
}

/// Collects the options that were given on the command line.
fn given(options: &SetOptions, common: &Common) -> Result<Settings> {
    let list = options.list.list.as_deref().map(|list| Source::new(list).permanent_name());
    Ok(Settings {
        list: list.transpose()?,
        columns: options.list.columns.clone(),
        language: options.list.language,
        difficulty: options.difficulty,
        lives: options.lives,
        locale: locale::parse_flag(common.locale.as_deref())?,
        style: common.style,
    })
}

/// Adds the `given` options to the settings of `save`, or replaces the settings with them if
/// `clears` is true. Returns the settings that are then in the file.
fn update(save: &Path, given: &Settings, clears: bool, console: &Console) -> Result<Checked> {
    // The options are checked before the lock is taken, because reading a list can be slow, and
    // so that a refusal leaves no lock file behind.
    let (old, old_file) = load(save, clears)?;
    if *given == Settings::default() && !clears {
        return Ok((old, Loaded::default()));
    }
    let (mut new, mut loaded) = checked(given, &old, clears, console)?;
    if new == old && old_file == OldFile::Replace {
        return Ok((new, loaded));
    }

    let writer = store::lock(save, |waiting| console.warn_terminal(waiting))?;
    let (latest, old_file) = load(save, clears)?;
    if latest != old {
        // Another `set` ran in the meantime, and its options must not be lost.
        (new, loaded) = checked(given, &latest, clears, console)?;
    }
    writer.save_settings(&new, old_file, |warning| console.warn(warning))?;
    Ok((new, loaded))
}

/// Loads the settings, and decides what a write should do with their file. Only `--clear`
/// accepts a damaged file, which it moves aside.
fn load(save: &Path, clears: bool) -> Result<(Settings, OldFile)> {
    match Settings::load(save) {
        Err(Error::DamagedSettings { .. }) if clears => {
            Ok((Settings::default(), OldFile::SetAside))
        }
        other => Ok((other?, OldFile::Replace)),
    }
}

/// Combines the `given` options with the `old` ones, and checks that the result can be read back
/// from the file and that `hangman new` would accept it.
fn checked(given: &Settings, old: &Settings, clears: bool, console: &Console) -> Result<Checked> {
    let new = if clears { given.clone() } else { merged(given.clone(), old.clone()) };
    new.check_round_trip()?;
    let choice = ListChoice::from_settings(&new).map_err(|usage| {
        if ListChoice::from_settings(given).is_ok() {
            Usage::ConflictWithSettings(usage.into())
        } else {
            usage
        }
    })?;
    Ok((new, choice.load(|warning| console.warn(warning))?))
}

/// Keeps each `old` setting that `given` does not replace. Columns describe one particular file,
/// so the old ones are dropped when the list changes.
fn merged(given: Settings, old: Settings) -> Settings {
    let columns = given.source().map_or(old.columns.clone(), |list| old.columns_for(&list));
    given.or(Settings { columns, ..old })
}
