//! Each technique has a puzzle that shows it, and `docs/techniques.md` is made from those. Each variety has a
//! picture in `docs/puzzles.md`.
//!
//! After a change of wording or drawing, run the tests with `UPDATE_DOCS=1` to write the page afresh.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use unriddle::{
    Detail, Engine, Level, PictureFormat, Request, Response, Technique, Variety, Verb, kinds, varieties,
};

const INTRODUCTION: &str = "# Techniques

Each step of a hint or an explanation uses one of these, unless the puzzle has several solutions and a
choice is free. The rating is that of its easiest use;
[Reasoning](reasoning.md) says what adds to it, and how to read the pictures. The puzzles are
[our own](techniques/examples.tsv), and the sentences and pictures are those of `explain`.
A cell *sees* the others in its row, column and box. `--technique` takes any of a technique's names.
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
    let Technique { name, rating, idea, synonyms, .. } = technique;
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
    let also = if synonyms.is_empty() { String::new() } else { format!(" Also: {}.", synonyms.join(", ")) };
    let mut section = format!(
        "\n### {title} ({rating})\n\n{idea}{also}\n\n<img src=\"{file}\" width=\"360\" alt=\"{title}\">\n\n> {text}\n"
    );
    for line in step["proof"].as_array().unwrap() {
        let indent = "  ".repeat(line["depth"].as_u64().unwrap() as usize);
        writeln!(section, "> {indent}- {}", line["text"].as_str().unwrap()).unwrap();
    }
    section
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

#[test]
fn every_variety_is_pictured_in_the_docs() {
    let page = fs::read_to_string(docs().join("puzzles.md")).unwrap();
    for Variety { name, .. } in varieties() {
        let sample = fs::read(docs().join(format!("../samples/{name}.txt"))).unwrap();
        let drawn =
            Engine::new().answers(&Request::new(Verb::Read).with_detail(Detail::All), &sample).unwrap();
        let file = format!("puzzles/{name}.svg");
        assert_current(&file, &drawn[0].pictures(PictureFormat::Svg).next().unwrap().unwrap());
        assert!(page.contains(&file), "docs/puzzles.md does not show {file}");
    }
}

/// The first Sudoku of a seed that needs a technique, and the techniques that `grade` names in it.
fn needing(technique: &str) -> (String, Vec<String>) {
    let mut request = Request::new(Verb::Generate).with_kind("sudoku").with_option("technique", technique);
    request.seed = 1;
    let made = Engine::new().answers(&request, b"").unwrap().remove(0);
    let puzzle = made.facts["puzzle"].as_str().unwrap();
    let graded = crate::one(Verb::Grade, puzzle);
    let used = graded.facts["techniques"].as_array().unwrap().iter();
    (puzzle.to_owned(), used.map(|used| used["technique"].as_str().unwrap().to_owned()).collect())
}

#[test]
fn a_technique_is_ordered_by_any_of_its_names() {
    assert_eq!(needing("y-wing"), needing("XY-wing"));
    for (typed, meant) in [
        ("Locked Candidates", &["pointing", "claiming"][..]),
        ("finned fish", &["finned X-wing", "finned swordfish"]),
        ("simple coloring", &["simple colouring"]),
        ("remote pair", &["remote pairs"]),
        ("w-wing", &["W-wing"]),
    ] {
        let (puzzle, used) = needing(typed);
        assert!(used.iter().any(|name| meant.contains(&name.as_str())), "{typed}: {puzzle} needs {used:?}");
    }
}

#[test]
fn a_general_technique_is_met_by_a_special_case() {
    let (puzzle, used) = needing("grouped turbot fish");
    assert_eq!(
        puzzle,
        "sudoku/2...37.../3.9...2../8..6...../..29..14./4..2.6..5/.91..53../.....1..7/..4...9.3/...49...1"
    );
    assert_eq!(used.last().unwrap(), "empty rectangle");
    assert!(used.iter().all(|name| name != "grouped turbot fish"));
}

#[test]
fn both_levels_of_a_hint_start_a_wing_from_its_pivot() {
    let puzzle = examples().iter().find(|example| example.technique == "XY-wing").unwrap().puzzle;
    let attempt = ".8.394.../.9..6..4./.46.27938/625479183/714.3.5.9/839.1.47./.7....69./.6.9.38.7/95.7.631.";
    let hint = |level| {
        let request = Request::new(Verb::Hint).with_attempt(attempt).with_level(level);
        let hint = Engine::new().answers(&request, puzzle.as_bytes()).unwrap().remove(0);
        hint.facts["steps"][0]["text"].as_str().unwrap().to_owned()
    };
    let (idea, step) = (hint(Level::Technique), hint(Level::Deduction));
    assert!(
        idea.starts_with("Look at r8c8, and at r8c5 and r9c9") && idea.contains("XY-wing. A pivot"),
        "{idea}"
    );
    let cases =
        "The pivot r8c8 is 2 or 5. If it is 2, the pincer r9c9 is 4. If it is 5, the pincer r8c5 is 4.";
    assert!(step.starts_with(cases) && step.ends_with("So r9c5 is not 4."), "{step}");
}
