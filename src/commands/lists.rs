//! `hangman lists`: names the built-in lists, or prints the words of one list.

use super::options::list::ListChoice;
use super::shared::{Context, clues};
use crate::cli::{ListOptions, ListsOptions};
use crate::error::Result;
use crate::output::reply::lists;

pub(super) fn run(options: ListsOptions, context: &Context<'_>) -> Result<()> {
    let (console, is_terminal) = (context.console, context.console.is_text_on_a_terminal());
    if options.list.is_none() {
        return console.answer(|_| Ok(lists::names(is_terminal)));
    }
    console.answer(|look| {
        let ListsOptions { list, language, columns } = options;
        let flags = ListOptions { list, columns, language };
        let choice = ListChoice::resolve(&flags, &context.settings)?;
        let mut loaded = choice.load_to_show(|warning| console.warn(warning))?;
        let account = if is_terminal { loaded.account() } else { None };
        let list = clues::list(loaded.list, choice.language, &look.host);
        Ok(lists::words(list, is_terminal)?.with_account(account))
    })
}
