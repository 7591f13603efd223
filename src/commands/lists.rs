//! `hangman lists`: names the built-in lists, or prints the words of one list.

use super::options::list::ListChoice;
use super::shared::{Context, clues};
use crate::cli::{ListOptions, ListsOptions};
use crate::engine::builtin;
use crate::error::Result;
use crate::output::reply::lists;

pub(super) fn run(
    ListsOptions { list, language, columns }: ListsOptions,
    context: &Context<'_>,
) -> Result<()> {
    let console = context.console;
    if list.is_none() {
        let at_terminal = console.is_text_on_a_terminal();
        return console
            .answer(|_| Ok(lists::names(builtin::sizes(), builtin::themes(), at_terminal)));
    }
    console.answer(|look| {
        let choice =
            ListChoice::resolve(&ListOptions { list, language, columns }, &context.settings)?;
        let mut loaded = choice.load_to_show(|warning| console.warn(warning))?;
        let is_terminal = console.is_text_on_a_terminal();
        let account = if is_terminal { loaded.account() } else { None };
        let list = clues::list(loaded.list, choice.language, &look.host);
        Ok(lists::words(list, is_terminal)?.with_account(account))
    })
}
