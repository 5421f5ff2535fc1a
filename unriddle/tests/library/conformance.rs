//! What every kind in the catalogue must do. A new kind is held to all of it by being listed there.

use std::collections::HashSet;
use std::ops::ControlFlow;

use rayon::prelude::*;
use serde_json::Value;
use unriddle_core::{Action, Budget, Cell, Search, Step};
use unriddle_text::{Parse, parse};

use super::{AnyKind, Entry, Teach};
use crate::catalogue::CATALOGUE;
use crate::{Detail, Engine, OptionInfo, PictureFormat, Request, Response, Status, Style, Verb, Verdict};

#[test]
fn every_kind_conforms() {
    CATALOGUE.iter().for_each(|kind| kind.assert_conforms());
}

pub(super) fn assert_conforms<P: Parse>(entry: &Entry<P>) {
    let sample =
        std::fs::read_to_string(format!("{}/../samples/{}.txt", env!("CARGO_MANIFEST_DIR"), P::KIND.name));
    let mut texts = vec![P::KIND.example.to_owned()];
    texts.extend(sample);
    if entry.making.is_some() {
        texts.extend(generated_puzzles_depend_only_on_seed_and_index::<P>());
    }
    for text in &texts {
        println!("{text}");
        let puzzle: P = parse(text).unwrap();
        text_round_trips(&puzzle);
        steps_lead_to_a_solution_that_passes_the_check(&puzzle);
        pictures_are_drawn_and_read_back(entry, &puzzle);
        if entry.counting.is_some() {
            listing_agrees_with_counting(entry, &puzzle);
        }
    }
    damaged_text_never_panics(&texts[0]);
    if let Some(teach) = entry.teaching {
        let rows = include_str!("../../../docs/techniques/examples.tsv").par_lines();
        let examples = rows.map(|row| Vec::from_iter(row.split('\t'))).filter(|row| row[0] == P::KIND.name);
        examples.for_each(|row| steps_follow_from_their_premises(teach, row[2], row.get(3).copied()));
    }
    for OptionInfo { name, help, .. } in entry.describe().options {
        assert!(!help.is_empty(), "--{name} has no help");
        assert!(!name.contains('_'), "--{name} needs rename_all = \"kebab-case\"");
    }
}

fn only(request: &Request, input: &[u8]) -> Response {
    let mut responses = Engine::new().answers(request, input).unwrap();
    assert_eq!(responses.len(), 1, "{responses:?}");
    assert_eq!(responses[0].status, Status::Ok, "{responses:?}");
    responses.remove(0)
}

fn text_round_trips<P: Parse>(puzzle: &P) {
    let text = puzzle.to_text();
    for form in [
        text.clone(),
        text.replace('/', "\n"),
        text.replace('/', "\r\n"),
        puzzle.to_line(),
        puzzle.to_rows().join("\n"),
    ] {
        let read = only(&Request::new(Verb::Read), form.as_bytes());
        assert_eq!((read.kind, read.facts["puzzle"].as_str()), (Some(P::KIND.name), Some(text.as_str())));
    }
}

fn steps_lead_to_a_solution_that_passes_the_check<P: Parse>(puzzle: &P) {
    puzzle.check(&puzzle.solve().solution().unwrap()).unwrap();

    let mut steps: Vec<Step> = Vec::new();
    let mut tracer = |step| {
        steps.push(step);
        ControlFlow::Continue(())
    };
    let traced =
        puzzle.solve_with(&Default::default(), &mut Search::new(&Budget::unlimited()).traced(&mut tracer));
    let solution = traced.solution().unwrap();
    puzzle.check(&solution).unwrap();
    assert!(steps.iter().all(|step| !step.text.is_empty() && !step.technique.is_empty()));

    let end =
        steps.iter().position(|step| step.action == Action::Solution).expect("the trace reaches a solution");
    let Some(Value::Array(rows)) = puzzle.solution_facts(&solution).remove("solution") else { return };
    let (mut places, mut before_guesses) = (Vec::<[usize; 3]>::new(), Vec::new());
    for step in &steps[..end] {
        match step.action {
            Action::Guess => before_guesses.push(places.len()),
            Action::Retreat => places.truncate(before_guesses.drain(step.depth..).next().unwrap()),
            _ => {}
        }
        places.extend(&step.places);
    }
    assert!(!places.is_empty());
    for [row, column, value] in places {
        let shown = rows[row].as_str().unwrap().chars().nth(column).unwrap();
        assert_eq!(shown.to_digit(36).unwrap_or(u32::from(shown == '*')) as usize, value);
    }
}

/// Each step is proved again by brute force from its premises, and together they give the solution.
fn steps_follow_from_their_premises<P: Parse>(teach: Teach<P>, text: &str, attempt: Option<&str>) {
    let (puzzle, mut style, budget) = (parse(text).unwrap(), Style::default(), Budget::unlimited());
    style.is_audited = true;
    let (tutor, search) = (teach(&puzzle, &style), &mut Search::new(&budget));
    let mut attempt =
        attempt.map_or(tutor.blank_attempt(), |marks| tutor.read_attempt(marks.as_bytes()).unwrap());
    let steps = tutor.explain(&attempt, search).unwrap();
    for &[row, column, value] in steps.iter().flat_map(|step| &step.places) {
        assert_eq!(std::mem::replace(&mut attempt.entries[Cell::new(row, column)], value as u8), 0);
    }
    assert_eq!(tutor.review(&attempt, false, search).unwrap().verdict, Verdict::Complete);
    let holds = |&[row, column, value]: &[usize; 3]| attempt.entries[Cell::new(row, column)] == value as u8;
    for step in steps {
        assert!(step.places.len() + step.eliminates.len() > 0 && !step.premises.is_empty(), "{step:?}");
        assert!(!step.eliminates.iter().any(holds), "{step:?}");
    }
}

fn listing_agrees_with_counting<P: Parse>(entry: &Entry<P>, puzzle: &P) {
    const MOST: u64 = 500;
    let (counting, budget) = (entry.counting.as_ref().unwrap(), Budget::unlimited());
    let mut lines = HashSet::new();
    let mut visit = |solution: &P::Solution| {
        puzzle.check(solution).unwrap();
        assert!(lines.insert(puzzle.solution_line(solution)), "a solution is listed twice");
        if lines.len() as u64 == MOST { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    (counting.list)(puzzle, &Default::default(), &mut Search::new(&budget), &mut visit).unwrap();
    assert_eq!(
        (counting.count)(puzzle, Some(MOST), &mut Search::new(&budget)).unwrap().solutions,
        lines.len().into()
    );
}

fn pictures_are_drawn_and_read_back<P: Parse>(entry: &Entry<P>, puzzle: &P) {
    let [bare, solved] = [Verb::Draw, Verb::Solve]
        .map(|verb| only(&Request::new(verb).with_detail(Detail::View), puzzle.to_text().as_bytes()));
    for response in [&bare, &solved] {
        assert!(
            response.text(true).unwrap().contains('\x1b') && !response.text(false).unwrap().contains('\x1b')
        );
        assert!(response.picture(PictureFormat::Svg).unwrap().unwrap().ends_with(b"</svg>\n"));
        let pixels = unriddle_media::decode(&response.picture(PictureFormat::Png).unwrap().unwrap()).unwrap();
        assert!(pixels.iter().any(|&channel| channel < 64), "the picture is blank");
    }
    assert_ne!(bare.text(false), solved.text(false));
    if entry.reading.is_some() {
        let read = only(&Request::new(Verb::Read), &bare.picture(PictureFormat::Png).unwrap().unwrap());
        assert_eq!(read.facts["puzzle"], puzzle.to_text());
    }
}

fn generated_puzzles_depend_only_on_seed_and_index<P: Parse>() -> Vec<String> {
    let made = |seed, first, count| -> Vec<String> {
        let request = Request {
            seed,
            first,
            count: Some(count),
            ..Request::new(Verb::Generate).with_kind(P::KIND.name)
        };
        Engine::new()
            .answers(&request, b"")
            .unwrap()
            .iter()
            .map(|made| made.facts["puzzle"].as_str().unwrap().to_owned())
            .collect()
    };
    let whole = made(1, 0, 6);
    assert_eq!(made(1, 4, 2), whole[4..]);
    assert_eq!(whole.iter().chain(&made(2, 0, 6)).collect::<HashSet<_>>().len(), 12);
    whole
}

/// Each character of a text in turn is dropped, doubled or replaced.
fn damaged_text_never_panics(text: &str) {
    let (engine, request) = (Engine::new(), Request::new(Verb::Solve).with_detail(Detail::View));
    for (index, character) in text.char_indices() {
        for substitute in
            ["", &format!("{character}{character}"), "é", "9", "/", "\n", "\n\n", " ", "#", "|", "\x1b"]
        {
            let damaged = format!("{}{substitute}{}", &text[..index], &text[index + character.len_utf8()..]);
            for response in engine.answers(&request, damaged.as_bytes()).unwrap() {
                assert_eq!(response.message.is_none(), response.status == Status::Ok, "{damaged:?}");
                let shown = response.text(false).unwrap_or_default() + &response.message.unwrap_or_default();
                assert!(!shown.contains('\x1b'), "{damaged:?}");
            }
        }
    }
}
