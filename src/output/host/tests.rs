//! Checks that every translation matches the English message file, and that the English file
//! matches the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{FILES, Host, Locale};
use crate::shell_command::ShellCommand;

/// Parses a Fluent file, and maps each message key to the `$variables` and other messages that the
/// message or its attributes refer to.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut used = BTreeSet::new();
            let attributes = message.attributes.iter().map(|attribute| &attribute.value);
            for pattern in message.value.iter().chain(attributes) {
                collect_references(pattern, &mut used);
            }
            assert!(messages.insert(message.id.name, used).is_none(), "{}", message.id.name);
        }
    }
    messages
}

fn collect_references(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(format!("${}", id.name));
        }
        if let InlineExpression::MessageReference { id, .. } = inline {
            names.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                collect_references(&variant.value, names);
            }
        }
    }
}

fn english() -> &'static str {
    Locale::default().file().unwrap().contents_utf8().unwrap()
}

#[test]
fn every_file_has_the_english_messages_and_variables() {
    let expected = messages(english());
    for file in FILES.files() {
        let found = messages(file.contents_utf8().unwrap());
        for key in expected.keys().chain(found.keys()) {
            assert_eq!(found.get(key), expected.get(key), "{key} in {}", file.path().display());
        }
    }
}

#[test]
fn each_message_is_loaded_whole_and_with_the_messages_that_it_refers_to() {
    for locale in Locale::languages().filter_map(Locale::of) {
        let source = locale.file().unwrap().contents_utf8().unwrap();
        let mut whole = locale.empty_bundle();
        whole.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
        for (key, used) in messages(source) {
            let mut bundle = locale.empty_bundle();
            locale.load(key, &mut bundle);
            for name in
                used.iter().map(String::as_str).filter(|it| !it.starts_with('$')).chain([key])
            {
                assert_eq!(
                    bundle.get_message(name),
                    whole.get_message(name),
                    "{key} in {locale:?}"
                );
            }
        }
    }
}

#[test]
fn every_file_is_built_in_and_named_for_a_language() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/output/messages");
    assert_eq!(Locale::languages().count(), fs::read_dir(folder).unwrap().count());
}

#[test]
fn each_word_for_a_prompt_command_means_one_command_and_is_not_a_guess() {
    use crate::output::Verb::{GiveUp, Help, Hint, Quit, Rules, Show, Solve};

    for locale in Locale::languages().filter_map(Locale::of) {
        let host = Host::new(locale, ShellCommand::default());
        for name in ["give-up", "help", "hint", "quit", "rules", "show", "solve"] {
            let key = format!("verb-{name}");
            let message = host.message(&key);
            let others = message.format(Some("also")).unwrap_or_default();
            for word in others.split_terminator(',').map(str::trim).chain([&*message.to_string()]) {
                let verbs = [GiveUp, Help, Hint, Quit, Rules, Show, Solve];
                assert_eq!(
                    verbs.iter().filter(|verb| verb.matches(word, &host)).count(),
                    1,
                    "{word}"
                );
                assert!(
                    word.chars().count() > 1 && (name != "solve" || !word.contains(' ')),
                    "{word}"
                );
            }
        }
    }
}

/// Concatenates the Rust files in `folder` and its subfolders, except those named `tests.rs`.
fn read_rust_sources(folder: &Path) -> String {
    let mut code = String::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            code += &read_rust_sources(&path);
        } else if path.extension().is_some_and(|extension| extension == "rs")
            && !path.ends_with("tests.rs")
        {
            code += &fs::read_to_string(path).unwrap();
        }
    }
    code
}

#[test]
fn the_code_and_the_english_file_have_the_same_messages() {
    let code = read_rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/output"));
    let messages = messages(english());
    for key in messages.keys().filter(|key| !key.starts_with("theme-")) {
        let is_part_of_another = messages.values().any(|used| used.contains(*key));
        assert!(code.contains(&format!("\"{key}\"")) || is_part_of_another, "{key} is never said");
    }
    for call in [".say(\"", ".message(\""] {
        for key in code.split(call).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(messages.contains_key(key), "{key} is not in the file");
        }
    }
}
