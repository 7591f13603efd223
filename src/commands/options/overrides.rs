//! Finding the environment variables that would override what `hangman set` has just saved.

use super::environment::{self, Variable};
use super::list::{ListChoice, ListFlags};
use super::{Settings, resolve_value};
use crate::lists::Source;

/// Returns a warning for each of the `given` options that an environment variable overrides.
/// `saved` is the full set of settings, which includes those options.
pub(in crate::commands) fn warnings(given: &Settings, saved: &Settings) -> Vec<String> {
    let is_saved_list = |list: &Source| matches!(saved.has_list(list), Ok(true));
    let mut list = overriding(&environment::LIST, given.source(), is_saved_list);
    let mut language = differing(&environment::LANGUAGE, given.language);
    // A built-in list has a language, so `HANGMAN_LANGUAGE` can also override the saved list, and
    // `HANGMAN_LIST` can override the saved language.
    if let Ok(choice) = ListChoice::resolve(ListFlags::default(), saved) {
        let uses_list = choice.source.as_ref().is_some_and(is_saved_list);
        if list.is_none() && given.list.is_some() && !uses_list {
            list = Some(environment::LANGUAGE.name);
        }
        if language.is_none() && given.language.is_some() && choice.language != given.language {
            language = Some(environment::LIST.name);
        }
    }
    let overrides = [
        ("list", list),
        ("language", language),
        ("lives", differing(&environment::LIVES, given.lives)),
        ("locale", differing(&environment::LOCALE, given.locale)),
        ("style", differing(&environment::STYLE, given.style)),
    ];
    let warning = |(option, variable): (&str, Option<&str>)| {
        Some(format!(
            "--{option} was saved, but the environment variable {} overrides it. Unset that variable to use the saved value.",
            variable?
        ))
    };
    overrides.into_iter().filter_map(warning).collect()
}

/// Returns the name of `variable` if it would replace `setting` with a different value.
fn differing<T: Copy + PartialEq>(
    variable: &Variable<T>,
    setting: Option<T>,
) -> Option<&'static str> {
    overriding(variable, setting, |value| Some(*value) == setting)
}

/// Returns the name of `variable` if there is a `setting`, and the value that would be used
/// instead is invalid or fails `is_same`.
fn overriding<T>(
    variable: &Variable<T>,
    setting: Option<T>,
    is_same: impl Fn(&T) -> bool,
) -> Option<&'static str> {
    match resolve_value(None, Some(variable), Some(setting?)) {
        Ok(Some(value)) if is_same(&value) => None,
        _ => Some(variable.name),
    }
}
