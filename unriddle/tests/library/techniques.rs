//! Each technique has a puzzle that shows it, and `docs/techniques.md` is made from those.
//!
//! After a change of wording or drawing, run the tests with `UPDATE_DOCS=1` to write the page afresh.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use unriddle::{Detail, Engine, PictureFormat, Request, Response, Technique, Verb, kinds};

const INTRODUCTION: &str = "# Techniques

Each step of a hint or an explanation uses one of these, unless the puzzle has several solutions and a
choice is free. The rating is that of its easiest use;
[Reasoning](reasoning.md) says what adds to it, and how to read the pictures. The puzzles are
[our own](techniques/examples.tsv), and the sentences and pictures are those of `explain`.
";

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs")
}

pub struct Example {
    pub kind: &'static str,
    pub technique: &'static str,
    pub puzzle: &'static str,
    /// Candidates on a blank grid, for a technique that hardly any puzzle needs.
    pub attempt: Option<&'static str>,
    explanation: OnceLock<Response>,
}

impl Example {
    /// The answer to `explain`, which several tests share since auditing its steps is slow.
    pub fn explained(&self) -> &Response {
        self.explanation.get_or_init(|| {
            let mut request = Request::new(Verb::Explain).with_detail(Detail::All);
            request.attempt = self.attempt.map(Into::into);
            Engine::new().answers(&request, self.puzzle.as_bytes()).unwrap().remove(0)
        })
    }
}

pub fn examples() -> &'static [Example] {
    static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
        let example = |row: &'static str| {
            let fields: Vec<&str> = row.split('\t').collect();
            let (attempt, explanation) = (fields.get(3).copied(), OnceLock::new());
            Example { kind: fields[0], technique: fields[1], puzzle: fields[2], attempt, explanation }
        };
        include_str!("../../../docs/techniques/examples.tsv").lines().map(example).collect()
    });
    &EXAMPLES
}

fn assert_current(name: &str, made: &[u8]) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(docs().join(name), made).unwrap();
    }
    let is_current = fs::read(docs().join(name)).is_ok_and(|stored| stored == made);
    assert!(is_current, "docs/{name} is out of date: run the tests with UPDATE_DOCS=1");
}

/// The section on a technique, from its shortest use in its example.
fn section(kind: &str, technique: &Technique) -> String {
    let Technique { name, rating, idea, .. } = technique;
    let example = examples()
        .iter()
        .find(|example| [example.kind, example.technique] == [kind, name])
        .unwrap_or_else(|| panic!("no {kind} shows {name}"));
    let (puzzle, response) = (example.puzzle, example.explained());
    let steps = response.facts["steps"].as_array().unwrap().iter().enumerate();
    let (index, step) = steps
        .filter(|(_, step)| step["technique"] == *name)
        .min_by_key(|(_, step)| step["proof"].as_array().unwrap().len())
        .unwrap_or_else(|| panic!("{puzzle} does not need {name}"));

    let words: Vec<&str> = name.split(|character: char| !character.is_ascii_alphanumeric()).collect();
    let file = format!("techniques/{kind}-{}.svg", words.join("-").to_lowercase());
    assert_current(&file, &response.pictures(PictureFormat::Svg).nth(index).unwrap().unwrap());
    let (title, text) = (name[..1].to_uppercase() + &name[1..], step["text"].as_str().unwrap());
    format!(
        "\n### {title} ({rating})\n\n{idea}\n\n<img src=\"{file}\" width=\"360\" alt=\"{title}\">\n\n> {text}\n"
    )
}

#[test]
fn every_technique_is_shown_in_the_docs() {
    let mut page = INTRODUCTION.to_owned();
    for info in kinds().iter().filter(|info| !info.techniques.is_empty()) {
        write!(page, "\n## {}\n", info.kind.title).unwrap();
        page.extend(info.techniques.iter().map(|technique| section(info.kind.name, technique)));
    }
    assert_current("techniques.md", page.as_bytes());
}
