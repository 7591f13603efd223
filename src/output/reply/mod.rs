//! What each command answers, as text and as fields. The structs of fields are the contract
//! with scripts: a field may be added, but never renamed, retyped or removed.

pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod lists;
pub(crate) mod rules;
pub(crate) mod settings;
pub(crate) mod share;
pub(crate) mod sheet;
pub(crate) mod stats;

/// One answer in both of its forms.
pub(crate) struct Reply<F> {
    pub(super) text: String,
    pub(super) fields: F,
}
