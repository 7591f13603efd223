//! The messages under one `##` heading of a Fluent file.
//!
//! To parse a whole file would be a large part of a command's time, and a command
//! uses only a group or two. So each group is parsed when one of its messages is said.

use std::cell::OnceCell;

use fluent_bundle::{FluentBundle, FluentResource};
use memchr::memmem;

pub(super) type Bundle = FluentBundle<FluentResource>;

pub(super) struct Group {
    /// The ISO 639-1 code of the language, which decides its plural forms.
    code: &'static str,
    source: &'static [u8],
    bundle: OnceCell<Bundle>,
}

impl Group {
    /// The groups of `file`, which is in the language with this `code`.
    pub(super) fn all_in(file: &'static [u8], code: &'static str) -> Vec<Self> {
        let mut groups = Vec::new();
        let headings = memmem::find_iter(file, "\n## ");
        let mut start = 0;
        for end in headings.chain([file.len()]) {
            groups.push(Self { code, source: &file[start..end], bundle: OnceCell::new() });
            start = end;
        }
        groups
    }

    /// The one of `groups` that has the message `key`.
    pub(super) fn with_message<'a>(groups: &'a [Self], key: &str) -> Option<&'a Self> {
        let opening = format!("\n{key} =");
        let finder = memmem::Finder::new(&opening);
        groups.iter().find(|group| finder.find(group.source).is_some())
    }

    pub(super) fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| self.parse())
    }

    /// The tests see to it that each file parses, so faults are passed over here.
    fn parse(&self) -> Bundle {
        let source = String::from_utf8(self.source.to_vec()).unwrap_or_default();
        let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed);
        let mut bundle = Bundle::new(vec![self.code.parse().unwrap_or_default()]);
        // The marks that Fluent would put round each variable show as boxes in many terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle
    }
}
