//! What each command answers. The structs here are the contract with scripts:
//! a field may be added, but never renamed, retyped or removed.

mod game;
mod lists;
mod records;

pub(crate) use game::{GameFields, HintFields, NewFields, RulesFields, game, hint, new, rules};
pub(crate) use lists::{lists, words};
pub(super) use records::RecordFields;
pub(crate) use records::{HistoryFields, ShareFields, StatsFields, history, share, stats};

/// One answer in both of its forms.
pub(crate) struct Reply<F> {
    pub(super) text: String,
    pub(super) fields: F,
}
