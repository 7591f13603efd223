//! `hangman set`: checks options and saves them as the settings of one save file.

use std::path::Path;

use super::options::list::ListChoice;
use super::options::{Settings, locale, overrides};
use super::shared::Context;
use crate::cli::{Common, SetOptions};
use crate::error::{Error, Result, Usage};
use crate::lists::{Loaded, Source};
use crate::output::Console;
use crate::output::reply::settings::{self, SettingsFields};
use crate::store::{self, OldFile, SavedSettings};

/// Settings that work together, and the list that they choose.
struct Checked {
    settings: Settings,
    loaded: Loaded,
}

pub(super) fn run(options: &SetOptions, common: &Common, context: &Context<'_>) -> Result<()> {
    context.console.answer(|_| {
        let given = given(options, common)?;
        let Checked { settings: saved, mut loaded } =
            update(&context.save.locate()?, &given, options.clear, context.console)?;
        for warning in overrides::warnings(&given, &saved) {
            context.console.warn(&warning);
        }
        let SavedSettings { list, columns, language, difficulty, lives, locale, style } =
            saved.to_saved();
        let fields = SettingsFields { list, columns, language, difficulty, lives, locale, style };
        let has_read_anew = given.list.is_some() || given.columns.is_some();
        Ok(settings::reply(fields).with_account(has_read_anew.then(|| loaded.account()).flatten()))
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
        return Ok(Checked { settings: old, loaded: Loaded::default() });
    }
    let mut new = checked(given, &old, clears, console)?;
    if new.settings == old && old_file == OldFile::Replace {
        return Ok(new);
    }

    let writer = store::lock(save, |waiting| console.warn_terminal(waiting))?;
    let (latest, old_file) = load(save, clears)?;
    if latest != old {
        // Another `set` ran in the meantime, and its options must not be lost.
        new = checked(given, &latest, clears, console)?;
    }
    writer.save_settings(&new.settings.to_saved(), old_file, |warning| console.warn(warning))?;
    Ok(new)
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
    let new = if clears { given.clone() } else { merged(given.clone(), old.clone())? };
    new.check_round_trip()?;
    let choice = ListChoice::from_settings(&new).map_err(|usage| {
        if ListChoice::from_settings(given).is_ok() {
            Usage::ConflictWithSettings(usage.into())
        } else {
            usage
        }
    })?;
    Ok(Checked { loaded: choice.load(|warning| console.warn(warning))?, settings: new })
}

/// Keeps each `old` setting that `given` does not replace. Columns describe one particular file,
/// so the old ones are dropped when the list changes.
fn merged(given: Settings, old: Settings) -> Result<Settings> {
    let columns = match (given.source(), given.columns) {
        (Some(list), None) => old.columns_for(&list)?,
        (_, columns) => columns.or(old.columns),
    };
    Ok(Settings {
        list: given.list.or(old.list),
        columns,
        language: given.language.or(old.language),
        difficulty: given.difficulty.or(old.difficulty),
        lives: given.lives.or(old.lives),
        locale: given.locale.or(old.locale),
        style: given.style.or(old.style),
    })
}
