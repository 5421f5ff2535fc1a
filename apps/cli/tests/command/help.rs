//! The help, the manual and the examples in the docs.

use std::fs;
use std::path::Path;

use crate::{Folder, ROOT, words};

#[test]
fn every_example_in_the_help_and_the_docs_runs() {
    let folder = Folder::new();
    let mut texts =
        vec![folder.run(&["--help"]).out, fs::read_to_string(Path::new(ROOT).join("README.md")).unwrap()];
    texts.extend(
        [
            "solve",
            "count",
            "read",
            "draw",
            "generate",
            "check",
            "hint",
            "explain",
            "grade",
            "book",
            "convert",
            "words",
            "completions",
            "man",
        ]
        .map(|verb| folder.run(&[verb, "--help"]).out),
    );
    texts.extend(
        fs::read_dir(Path::new(ROOT).join("docs"))
            .unwrap()
            .filter_map(|page| fs::read_to_string(page.unwrap().path()).ok()),
    );
    let lines = texts.iter().flat_map(|text| text.lines().map(str::trim));
    let examples: Vec<&str> = lines
        .filter_map(|line| line.strip_prefix("unriddle ").or(line.strip_prefix("cargo run --release -- ")))
        .collect();
    assert!(examples.len() > 25);
    // The server never ends, and the browser's tests run it.
    for example in
        examples.into_iter().filter(|example| !example.starts_with("VERB") && !example.starts_with("serve"))
    {
        let done = folder.run(&words(example));
        let may_find_a_mistake = example.starts_with("check") || example.starts_with("hint");
        let is_saved = || example.rsplit_once("-o ").is_some_and(|(_, file)| !folder.file(file).is_empty());
        let has_answered = !done.out.is_empty() || done.err.starts_with("wrote") || is_saved();
        assert!(done.status <= i32::from(may_find_a_mistake) && has_answered, "{example}: {}", done.err);
    }
}

#[test]
fn the_man_page_and_the_completions_know_the_kinds_options() {
    let folder = Folder::new();
    let page = folder.run(&["man"]).out;
    assert!([".TH unriddle 1", ".SH SOLVE", r"\-\-robot"].iter().all(|part| page.contains(part)), "{page}");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(folder.run(&["completions", shell]).out.contains("robot"), "{shell}");
    }
}
