//! `hangman lists`: names the built-in lists, or prints the words of one list.

use super::options::list::{ListChoice, ListFlags};
use super::shared::{Context, clues};
use crate::cli::ListsOptions;
use crate::engine::builtin;
use crate::error::Result;
use crate::output::reply::lists;

pub(super) fn run(options: &ListsOptions, context: &Context<'_>) -> Result<()> {
    let console = context.console;
    if options.list.is_none() {
        let at_terminal = console.is_text_on_a_terminal();
        return console
            .answer(|_| Ok(lists::names(builtin::sizes(), builtin::themes(), at_terminal)));
    }
    console.answer(|look| {
        let flags = ListFlags {
            list: options.list.as_deref(),
            language: options.language,
            columns: options.columns.as_ref(),
        };
        let choice = ListChoice::resolve(flags, &context.settings)?;
        let mut loaded = choice.load_to_show(|warning| console.warn(warning))?;
        let is_terminal = console.is_text_on_a_terminal();
        let account = if is_terminal { loaded.account() } else { None };
        let list = clues::list(loaded.list, choice.language, &look.host);
        Ok(lists::words(list, is_terminal)?.with_account(account))
    })
}
