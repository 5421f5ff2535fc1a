//! What every kind in the catalogue must do, as a caller sees it. A new kind is held to all of it by being listed there.
//!
//! A check that needs a verb passes over a kind only if the engine refuses that verb for it.

use std::collections::HashSet;
use std::sync::LazyLock;

use serde_json::Value;
use unriddle::{
    Code, Detail, Engine, Kind, KindInfo, OptionInfo, PictureFormat, Request, Response, Status, Variety,
    Verb, kinds, varieties,
};

use crate::techniques::examples;

/// A solvable puzzle in its text form.
struct Case {
    info: &'static KindInfo,
    text: String,
}

/// Each variety's example, its sample, and some new puzzles.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let cases = |variety @ &Variety { name, info, example, .. }: &'static Variety| {
        let path = format!("{}/../samples/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let sample = std::fs::read(&path).expect(&path);
        let mut texts = vec![example.to_owned(), text_of(&only(Verb::Read, sample))];
        if offers(info, Verb::Generate) {
            texts.extend(generated(variety, 1, 0, 2));
        }
        texts.into_iter().map(move |text| Case { info, text })
    };
    varieties().iter().flat_map(cases).collect()
});

/// The cases of the kinds that answer a verb.
fn cases(verb: Verb) -> impl Iterator<Item = &'static Case> {
    let cases: Vec<_> = CASES.iter().filter(|case| offers(case.info, verb)).collect();
    assert!(!cases.is_empty(), "no kind answers {verb}");
    // A failure shows the puzzle as the last line of its output.
    cases.into_iter().inspect(|case| println!("{}", case.text))
}

/// Whether a kind lists a verb. One that does not must refuse it.
fn offers(info: &KindInfo, verb: Verb) -> bool {
    let (is_listed, Kind { name, example, .. }) = (info.verbs.contains(&verb), info.kind);
    assert!(
        is_listed || is_refused(verb, info, example.as_bytes()),
        "{name} answers {verb}, but does not list it"
    );
    is_listed
}

fn is_refused(verb: Verb, info: &KindInfo, input: &[u8]) -> bool {
    let request = Request::new(verb).with_kind(info.kind.name);
    let request =
        if matches!(verb, Verb::Check | Verb::Verify) { request.with_attempt("1") } else { request };
    let code =
        Engine::new().answers(&request, input).map_or_else(|error| Some(error.code()), |all| all[0].code);
    // A picture of a kind that is never read holds no puzzle.
    matches!(code, Some(Code::Unsupported | Code::NoPuzzle))
}

/// The responses to a request, which must all be answers.
fn answers(request: &Request, input: impl AsRef<[u8]>) -> Vec<Response> {
    let responses = Engine::new().answers(request, input.as_ref()).unwrap();
    assert!(responses.iter().all(|response| response.status == Status::Ok), "{responses:?}");
    responses
}

fn answer(request: &Request, input: impl AsRef<[u8]>) -> Response {
    let [response] = answers(request, input).try_into().unwrap();
    response
}

fn only(verb: Verb, input: impl AsRef<[u8]>) -> Response {
    answer(&Request::new(verb).with_detail(Detail::All), input)
}

fn text_of(response: &Response) -> String {
    response.facts["puzzle"].as_str().unwrap().to_owned()
}

fn generated(variety: &Variety, seed: u64, first: u64, count: u64) -> Vec<String> {
    let mut request = Request::new(Verb::Generate).with_kind(variety.name);
    (request.seed, request.first, request.count) = (seed, first, Some(count));
    answers(&request, "").iter().map(text_of).collect()
}

/// The rules alone must accept a response's solution.
fn assert_solves(response: &Response, puzzle: &str) {
    let marked = answer(&Request::new(Verb::Verify).with_attempt(response.line().unwrap()), puzzle);
    assert_eq!(marked.facts["correct"], true, "{marked:?}");
}

/// The `[row, column, value]` of each place or elimination of a step.
fn effects(step: &Value, key: &str) -> Vec<[usize; 3]> {
    serde_json::from_value(step[key].clone()).unwrap()
}

/// The same for each entry of an attempt, whose candidates stand in brackets.
fn entries_of(attempt: &str) -> Vec<[usize; 3]> {
    let bare = attempt.split(['[', ']']).step_by(2).collect::<Vec<_>>().join(".");
    let cells = bare
        .split('/')
        .enumerate()
        .flat_map(|(row, text)| text.chars().enumerate().map(move |cell| (row, cell)));
    cells.filter_map(|(row, (column, sign))| Some([row, column, sign.to_digit(36)? as usize])).collect()
}

/// Written into a grid, with no cell twice, some places must be a whole solution.
fn assert_completes(places: &[[usize; 3]], puzzle: &str) {
    let solved = answer(&Request::new(Verb::Solve), puzzle);
    let rows: Vec<String> = serde_json::from_value(solved.facts["solution"].clone()).unwrap();
    let mut entries = vec![vec!['.'; rows[0].len()]; rows.len()];
    for &[row, column, value] in places {
        // A mark is the value 1, and is written as the solution writes it.
        let mark =
            Some(char::from(rows[row].as_bytes()[column])).filter(|&sign| value == 1 && "*#".contains(sign));
        let sign = mark.or(char::from_digit(value as u32, 36)).unwrap();
        assert_eq!(std::mem::replace(&mut entries[row][column], sign), '.');
    }
    let attempt = Vec::from_iter(entries.iter().map(String::from_iter)).join("/");
    let checked = answer(&Request::new(Verb::Check).with_attempt(attempt.as_str()), puzzle);
    assert_eq!(checked.line(), Some("complete"), "{puzzle}: {attempt}");
}

#[test]
fn every_form_of_the_text_reads_back() {
    for Case { info, text, .. } in cases(Verb::Read) {
        let read = only(Verb::Read, text);
        let (line, rows) = (read.line().unwrap().to_owned(), read.text(false).unwrap());
        for form in [text.replace('/', "\n"), text.replace('/', "\r\n"), text_of(&read), line, rows] {
            let again = only(Verb::Read, &form);
            assert_eq!((again.kind, text_of(&again)), (Some(info.kind.name), text_of(&read)), "{form}");
        }
    }
}

#[test]
fn a_solution_passes_the_rules() {
    cases(Verb::Solve).for_each(|case| assert_solves(&only(Verb::Solve, &case.text), &case.text));
}

#[test]
fn a_trace_leads_to_a_solution() {
    let mut request = Request::new(Verb::Solve);
    request.trace = true;
    for Case { info, text, .. } in cases(Verb::Solve) {
        let mut responses = answers(&request, text);
        assert_solves(&responses.pop().unwrap(), text);
        let steps: Vec<&Value> = responses.iter().map(|response| &response.facts["step"]).collect();
        assert!(steps.iter().all(|step| step["text"] != "" && step["technique"] != ""));

        let end = steps.iter().position(|step| step["action"] == "solution").expect("no step ends it");
        let (mut places, mut before_guesses) = (Vec::new(), Vec::new());
        for step in &steps[..end] {
            if step["action"] == "guess" {
                before_guesses.push(places.len());
            } else if step["action"] == "retreat" {
                let depth = step["depth"].as_u64().unwrap() as usize;
                places.truncate(before_guesses.drain(depth..).next().unwrap());
            }
            places.extend(effects(step, "places"));
        }
        // The kinds with techniques are those whose steps fill cells.
        if info.techniques.is_empty() {
            assert!(end > 0 && places.is_empty());
        } else {
            assert_completes(&places, text);
        }
    }
}

/// With assertions on, the tutor proves each step again by brute force from its premises.
#[test]
#[cfg_attr(not(debug_assertions), ignore = "steps are audited only with assertions on")]
fn the_steps_of_each_technique_follow_from_their_premises_and_give_the_solution() {
    for example in examples() {
        let steps = example.explained().facts["steps"].as_array().unwrap();
        let mut places = example.attempt.map_or(Vec::new(), entries_of);
        places.extend(steps.iter().flat_map(|step| effects(step, "places")));
        assert_completes(&places, example.puzzle);
        for step in steps {
            let eliminated = effects(step, "eliminates");
            assert!(effects(step, "places").len() + eliminated.len() > 0, "{step}");
            assert!(!step["premises"].as_array().unwrap().is_empty(), "{step}");
            assert!(!eliminated.iter().any(|candidate| places.contains(candidate)), "{step}");
        }
    }
}

#[test]
fn a_hint_is_a_step_and_a_solution_is_a_complete_attempt() {
    for Case { text, .. } in cases(Verb::Hint) {
        let hint = answer(&Request::new(Verb::Hint), text);
        assert!(hint.facts["steps"][0]["text"].as_str().is_some_and(|text| !text.is_empty()), "{hint:?}");
    }
    for Case { text, .. } in cases(Verb::Check) {
        let solved = only(Verb::Solve, text);
        let checked = answer(&Request::new(Verb::Check).with_attempt(solved.line().unwrap()), text);
        assert_eq!(checked.line(), Some("complete"));
    }
}

#[test]
fn each_puzzle_is_explained_graded_and_converted() {
    for Case { text, .. } in cases(Verb::Explain) {
        assert!(only(Verb::Explain, text).facts["steps"][0]["text"].is_string());
    }
    for Case { text, .. } in cases(Verb::Grade) {
        assert!(only(Verb::Grade, text).facts["grade"].is_string());
    }
    for Case { text, .. } in cases(Verb::Convert) {
        let converted = only(Verb::Convert, text);
        assert_eq!(text_of(&only(Verb::Read, converted.line().unwrap())), text_of(&converted));
    }
}

#[test]
fn listing_agrees_with_counting() {
    let [mut list, mut count] = [Verb::Solve, Verb::Count].map(Request::new);
    (list.all, list.limit, count.limit) = (true, Some(100), Some(100));
    for Case { text, .. } in cases(Verb::Count) {
        let mut solutions = answers(&list, text);
        solutions.retain(|response| response.line().is_some());
        solutions.iter().for_each(|solution| assert_solves(solution, text));
        let distinct: HashSet<_> = solutions.iter().map(Response::line).collect();
        assert_eq!(distinct.len(), solutions.len(), "a solution is listed twice");
        assert_eq!(answer(&count, text).facts["count"], solutions.len().to_string());
    }
}

#[test]
fn pictures_are_drawn_and_read_back() {
    for Case { info, text } in cases(Verb::Draw) {
        let [bare, solved] = [Verb::Draw, Verb::Solve].map(|verb| only(verb, text));
        assert_ne!(bare.text(false), solved.text(false));
        let [file, _] = [&bare, &solved].map(|response| {
            assert!(response.text(true).unwrap().contains('\x1b'));
            assert!(!response.text(false).unwrap().contains('\x1b'));
            assert!(response.picture(PictureFormat::Svg).unwrap().unwrap().ends_with(b"</svg>\n"));
            let file = response.picture(PictureFormat::Png).unwrap().unwrap();
            let pixels = unriddle_media::decode(&file).unwrap();
            assert!(pixels.iter().any(|&channel| channel < 64), "the picture is blank");
            file
        });
        if !info.techniques.is_empty() {
            assert_eq!(text_of(&only(Verb::Read, file)), text_of(&bare));
        } else if info.reads_pictures {
            // Without cells to fill, it is read as the picture's own pixels, which make another text.
            assert_eq!(answer(&Request::new(Verb::Solve), file).kind, Some(info.kind.name));
        }
    }
}

#[test]
fn a_kind_that_does_not_say_that_it_reads_pictures_refuses_them() {
    for info in kinds().iter().filter(|info| !info.reads_pictures) {
        let file = only(Verb::Draw, info.kind.example).picture(PictureFormat::Png).unwrap().unwrap();
        assert!(is_refused(Verb::Solve, info, &file), "{}", info.kind.name);
    }
}

#[test]
fn a_new_puzzle_depends_only_on_its_seed_and_index() {
    for variety in varieties().iter().filter(|variety| offers(variety.info, Verb::Generate)) {
        let whole = generated(variety, 1, 0, 4);
        assert_eq!(generated(variety, 1, 2, 2), whole[2..]);
        assert_eq!(whole.iter().chain(&generated(variety, 2, 0, 4)).collect::<HashSet<_>>().len(), 8);
    }
}

#[test]
fn every_kind_is_in_a_family_and_a_setting_is_a_kind_only_for_new_puzzles() {
    for info in kinds() {
        assert_eq!(Variety::named(info.kind.name).map(|variety| variety.info.kind), Some(info.kind));
    }
    for variety in varieties().iter().filter(|variety| variety.option.is_some()) {
        assert_eq!(only(Verb::Solve, variety.example).facts["unique"], true, "{}", variety.name);
        assert!(!variety.offers().is_empty(), "{}", variety.name);
        let request = Request::new(Verb::Solve).with_kind(variety.name);
        let refusal = Engine::new().answers(&request, variety.info.kind.example.as_bytes()).unwrap_err();
        assert_eq!(refusal.code(), Code::BadOption);
    }
}

/// Each character of an example in turn is dropped, doubled or replaced.
#[test]
fn damaged_text_never_panics() {
    let (engine, request) = (Engine::new(), Request::new(Verb::Solve).with_detail(Detail::View));
    for text in varieties().iter().map(|variety| variety.example) {
        for (index, character) in text.char_indices() {
            let doubled = format!("{character}{character}");
            for substitute in ["", &doubled, "é", "9", "/", "\n", "\n\n", " ", "#", "|", "\x1b"] {
                let damaged = [&text[..index], substitute, &text[index + character.len_utf8()..]].concat();
                for response in engine.answers(&request, damaged.as_bytes()).unwrap() {
                    assert_eq!(response.message.is_none(), response.status == Status::Ok, "{damaged:?}");
                    let shown = [response.text(false), response.message];
                    assert!(!shown.iter().flatten().any(|text| text.contains('\x1b')), "{damaged:?}");
                }
            }
        }
    }
}

#[test]
fn every_option_has_help_and_is_spelled_as_a_flag() {
    for OptionInfo { name, help, .. } in kinds().iter().flat_map(|info| &info.options) {
        assert!(!help.is_empty(), "{name} has no help");
        assert!(!name.contains('_'), "{name} needs rename_all = \"kebab-case\"");
    }
}
