//! Checking, hinting, explaining and grading.

use serde_json::{Value, json};
use unriddle::{
    Attempt, Budget, Cause, Cell, Code, Detail, Engine, Explain, KindInfo, Level, Part, PictureFormat,
    Random, Request, Response, Search, Skyscrapers, StarBattle, Status, Style, Sudoku, Verb, Verdict, kinds,
};

use crate::techniques::{Example, examples};
use crate::{SUDOKU, located, one};

const SMALL: &str = "sudoku/4.../..1./.3../...2";
const OPEN: &str = "sudoku/1.../..../..../....";
const QUEENS: &str = "queens/AABB/CCBB/CCBD/CCDD";

fn answer(request: &Request, puzzle: &str) -> Response {
    Engine::new().answers(request, puzzle.as_bytes()).unwrap().remove(0)
}

fn check(puzzle: &str, attempt: &str) -> Response {
    answer(&Request::new(Verb::Check).with_attempt(attempt), puzzle)
}

fn write_down(places: &[[usize; 3]], attempt: &mut Attempt) {
    for &[row, column, value] in places {
        assert_eq!(std::mem::replace(&mut attempt.entries[Cell::new(row, column)], value as u8), 0);
    }
}

/// The kinds that are reasoned about, cell by cell.
fn tutored() -> impl Iterator<Item = &'static KindInfo> {
    kinds().iter().filter(|info| !info.techniques.is_empty())
}

/// An attempt with no entries, in the size of a puzzle's solution.
fn blank_attempt(puzzle: &str) -> Attempt {
    let rows: Vec<String> =
        serde_json::from_value(one(Verb::Solve, puzzle).facts["solution"].clone()).unwrap();
    Attempt::blank(unriddle::Extent::new(rows.len(), rows[0].len()))
}

/// The runs of the rows and of the columns, turned or mirrored at random.
fn turned_runs(mut clues: [&str; 2], random: &mut Random) -> String {
    random.shuffle(&mut clues);
    let flips = [(); 2].map(|()| random.chance(0.5));
    let joined = |mut parts: Vec<String>, is_reversed: bool, mark: &str| {
        if is_reversed {
            parts.reverse();
        }
        parts.join(mark)
    };
    let [rows, columns] = [0, 1].map(|axis| {
        let clue = |clue: &str| joined(clue.split(',').map(str::to_owned).collect(), flips[1 - axis], ",");
        joined(clues[axis].split(' ').map(clue).collect(), flips[axis], " ")
    });
    format!("rows {rows}/columns {columns}")
}

/// Rows with blocks, written as columns. That is their only disguise, since sums point down and across.
fn transposed_blocks(rows: &str) -> String {
    let rows: Vec<Vec<&str>> = rows.split('/').map(|row| row.split(' ').collect()).collect();
    let swapped = |word: &str| Vec::from_iter(word.rsplit('\\')).join("\\");
    let column = |column: usize| Vec::from_iter(rows.iter().map(|row| swapped(row[column]))).join(" ");
    Vec::from_iter((0..rows[0].len()).map(column)).join("/")
}

/// The text turned or mirrored at random, and perhaps with its symbols shuffled.
fn rearranged(text: &str, is_relabelled: bool, random: &mut Random) -> String {
    let (header, rows) = text.split_once('/').unwrap();
    if let Some((rows, columns)) = rows.strip_prefix("rows ").and_then(|clues| clues.split_once("/columns "))
    {
        return format!("{header}/{}", turned_runs([rows, columns], random));
    }
    if rows.contains('\\') {
        return format!("{header}/{}", transposed_blocks(rows));
    }
    let (clues, rows): (Vec<&str>, Vec<&str>) = rows
        .split('/')
        .partition(|line| line.contains(' ') || ["diagonals", "windows", "distinct"].contains(line));
    let rows: Vec<&[u8]> = rows.into_iter().map(str::as_bytes).collect();
    let mut symbols: Vec<u8> = rows.concat().into_iter().filter(|&symbol| symbol != b'.').collect();
    symbols.sort_unstable();
    symbols.dedup();
    let mut others = symbols.clone();
    if is_relabelled {
        random.shuffle(&mut others);
    }
    let ([flips_down, flips_across, transposes], size) = ([(); 3].map(|()| random.chance(0.5)), rows.len());
    let read = |rows: &[&[u8]], row: usize, column: usize| {
        let (row, column) = if transposes { (column, row) } else { (row, column) };
        rows[if flips_down { size - 1 - row } else { row }]
            [if flips_across { size - 1 - column } else { column }]
    };
    let symbol = |row: usize, column: usize| {
        let symbol = read(&rows, row, column);
        char::from(symbols.binary_search(&symbol).map_or(symbol, |index| others[index]))
    };
    let rows: Vec<String> =
        (0..size).map(|row| (0..size).map(|column| symbol(row, column)).collect()).collect();
    let moved = |word: &str| {
        let &[b'r', row, b'c', column] = word.as_bytes() else { return word.to_owned() };
        let [row, column] = [(row, flips_down), (column, flips_across)].map(|(digit, flips)| {
            if flips { size + 1 - usize::from(digit - b'0') } else { usize::from(digit - b'0') }
        });
        if transposes { format!("r{column}c{row}") } else { format!("r{row}c{column}") }
    };
    let clues = clues.iter().map(|line| match line.strip_prefix("regions ") {
        Some(map) => {
            let map: Vec<&[u8]> = map.split(' ').map(str::as_bytes).collect();
            let word = |row| (0..size).map(|column| char::from(read(&map, row, column))).collect::<String>();
            format!("regions {}", Vec::from_iter((0..size).map(word)).join(" "))
        }
        None => line.split(' ').map(moved).collect::<Vec<_>>().join(" "),
    });
    format!("{header}/{}", clues.chain(rows).collect::<Vec<_>>().join("/"))
}

fn graded(text: &str) -> [Value; 3] {
    let facts = one(Verb::Grade, text).facts;
    ["grade", "rating", "techniques"].map(|key| facts[key].clone())
}

/// A disguise is another text with the same id, so each kind says which changes are one.
#[test]
fn a_disguise_does_not_change_the_grade() {
    let id = |text: &str| one(Verb::Read, text).facts.remove("id");
    for (index, Example { puzzle, .. }) in (0..).zip(examples()).filter(|(_, it)| it.attempt.is_none()) {
        let random = &mut Random::new("disguise", 1, index);
        let mut texts = (0..20).map(|tries| rearranged(puzzle, tries < 10, random));
        let disguise = texts.find(|text| text != puzzle && id(text) == id(puzzle)).expect(puzzle);
        assert_eq!(graded(&disguise), graded(puzzle), "{puzzle}");
    }
}

#[test]
fn standing_boxes_are_graded_as_lying_ones() {
    let lying = "sudoku/...125/....../3...6./.2...4/....../135...";
    assert_eq!(graded("sudoku 3x2/..3..1/...2.3/.....5/1...../2.6.../5..4.."), graded(lying));
}

/// What a step places, and what it rules out.
type Effects = [Vec<[usize; 3]>; 2];

/// Writes in what a hint places or, if that is nothing, what it rules out. Gives whether it placed anything.
fn write_in(steps: &[Effects], largest: u8, attempt: &mut Attempt) -> bool {
    let is_marked = largest == 1;
    assert!((1..=if is_marked { 1 } else { 3 }).contains(&steps.len()), "{} steps", steps.len());
    let [places, _] = &steps[steps.len() - 1];
    let is_placed = !places.is_empty();
    write_down(places, attempt);
    let before = attempt.clone();
    for &[row, column, value] in steps.iter().flat_map(|[_, eliminates]| eliminates).filter(|_| !is_placed) {
        let cell = Cell::new(row, column);
        let noted: Vec<u8> =
            attempt.candidates(cell).map_or_else(|| (1..=largest).collect(), Iterator::collect);
        attempt.note(cell, noted.into_iter().filter(|&other| usize::from(other) != value));
    }
    assert!(is_placed || !before.changed(attempt).is_empty(), "{steps:?}");
    is_placed
}

/// The text of an attempt, in which a cell with no candidates is a cross. Entries are written less an offset.
fn written(attempt: &Attempt, is_marked: bool, offset: u8) -> String {
    let mark = |cell: Cell| match (attempt.entries[cell], attempt.candidates(cell)) {
        (0, None) => ".".to_owned(),
        (0, Some(_)) if is_marked => "x".to_owned(),
        (0, Some(values)) => format!("[{}]", String::from_iter(values.map(|value| value.to_string()))),
        _ if is_marked => "*".to_owned(),
        (entry, _) => (entry - offset).to_string(),
    };
    let marks: Vec<String> = attempt.entries.cells().map(mark).collect();
    Vec::from_iter(marks.chunks(attempt.entries.extent().columns).map(<[String]>::concat)).join("/")
}

/// Writing in each hint must reach the end, so no hint comes twice.
#[test]
fn small_hints_that_are_written_in_reach_the_end() {
    let hard = |info: &KindInfo| {
        let technique = info.techniques.iter().find(|it| it.rating.tenths() >= 42).unwrap().name;
        examples().iter().find(|it| [it.kind, it.technique] == [info.kind.name, technique]).unwrap().puzzle
    };
    for puzzle in tutored().map(hard).chain([OPEN]) {
        let mut attempt = blank_attempt(puzzle);
        // The entry 0 is a blank, so a binary puzzle's values are kept as 1 and 2.
        let (largest, offset) = match puzzle.split([' ', '/']).next().unwrap() {
            "starbattle" | "nonogram" => (1, 0),
            "binary" => (2, 1),
            "kakuro" => (9, 0),
            _ => (attempt.entries.size() as u8, 0),
        };
        let verdict = loop {
            let request =
                Request::new(Verb::Hint).with_attempt(written(&attempt, largest == 1, offset).as_str());
            let hint = answer(&request.with_level(Level::Deduction), puzzle).facts;
            let steps = hint["steps"].as_array().unwrap();
            if steps.is_empty() {
                break hint["verdict"].clone();
            }
            let effects = |step: &Value| {
                let kept = |[row, column, value]: [usize; 3]| [row, column, value + usize::from(offset)];
                let facts = |key: &str| serde_json::from_value::<Vec<_>>(step[key].clone()).unwrap();
                ["places", "eliminates"].map(|key| facts(key).into_iter().map(kept).collect())
            };
            write_in(&Vec::from_iter(steps.iter().map(effects)), largest, &mut attempt);
        };
        assert_eq!(verdict, "complete", "{puzzle}");
    }
}

/// Its soundness is what the tutor audits when assertions are on.
fn assert_hints_are_sound_and_no_harder_than_needed<P: Explain>(
    puzzle: &P,
    mut attempt: Attempt,
    is_marked: bool,
) {
    let (style, budget) = (Style::default(), Budget::unlimited());
    let explained = puzzle.tutor(&style).explain(&attempt, &mut Search::new(&budget)).unwrap();
    let first_placement = explained.iter().position(|step| !step.places.is_empty()).unwrap();
    let needed = explained[..=first_placement].iter().map(|step| step.rating).max().unwrap();
    for count in 1.. {
        let steps = puzzle.hint(&attempt, Level::Deduction).unwrap().steps;
        assert!(steps.iter().all(|step| step.rating <= needed));
        if count == 1 {
            assert_eq!(steps.last().unwrap().text.contains("More steps remain"), !is_marked);
        }
        if write_in(
            &Vec::from_iter(steps.into_iter().map(|step| [step.places, step.eliminates])),
            if is_marked { 1 } else { attempt.entries.size() as u8 },
            &mut attempt,
        ) {
            return assert!(count > 3, "the run is short");
        }
    }
}

#[test]
fn a_long_run_of_what_ifs_comes_in_small_hints_that_are_no_harder_than_needed() {
    let stars: StarBattle = "starbattle 2/AAAAAABBBB/AAAAAABCCC/DDAAAABCCC/DDDEAABFFF/DEEEAABFFF/\
        EEEGGHHHFF/EEGGGHHHFF/IIGGHHHJJJ/IIIGGJJJJJ/IIIGGJJJJJ"
        .parse()
        .unwrap();
    assert_hints_are_sound_and_no_harder_than_needed(&stars, Attempt::blank(10), true);
    let towers: Skyscrapers = "skyscrapers/....2423./.......23/..4....../3...1.3../........5/3......../\
        4...3..../........2/.2432..2."
        .parse()
        .unwrap();
    let attempt = towers.attempt(".7...../......./..7..../7....../......./......./...6...").unwrap();
    assert_hints_are_sound_and_no_harder_than_needed(&towers, attempt, false);
}

/// Here the next star is too far off to see which step leads to it, and harder steps come on the way.
#[test]
fn a_player_with_crosses_gets_the_easiest_step_when_no_star_is_in_sight() {
    let stars: StarBattle = "starbattle 3/AAAAAABBBBCCCC/DAAAAABBBBBCCC/DDAAAABBBEBBCC/DDAFFFBEEEECCC/\
        DDFFFFEEEEGGGG/DDHFFFEIIIIGGG/JHHHFFIIIIIGGG/JHHHHIIIIIIGGG/JJHHHKKLLILLLG/JJHHHKKLLLLMGG/\
        JKKKKKKLLLMMGG/JJJKNKKKKKMMMM/JJJNNNKNNMMMMM/JJJJNNNNNMMMMM"
        .parse()
        .unwrap();
    let (style, budget, mut attempt) = (Style::default(), Budget::unlimited(), Attempt::blank(14));
    let explained = stars.tutor(&style).explain(&attempt, &mut Search::new(&budget)).unwrap();
    for step in &explained[..9] {
        write_down(&step.places, &mut attempt);
        step.eliminates.iter().for_each(|&[row, column, _]| attempt.note(Cell::new(row, column), []));
    }
    let hinted = &stars.hint(&attempt, Level::Deduction).unwrap().steps[0];
    assert_eq!((hinted.rating, &hinted.eliminates), (explained[9].rating, &explained[9].eliminates));
    assert_eq!(hinted.rating.unwrap().tenths(), 59);
}

#[test]
fn a_hint_gives_away_more_at_each_level() {
    let [place, technique, deduction] = [Level::Where, Level::Technique, Level::Deduction]
        .map(|level| answer(&Request::new(Verb::Hint).with_level(level), SUDOKU).facts["steps"][0].clone());
    let text = |step: &Value| step["text"].as_str().unwrap().to_owned();
    assert!(text(&place).starts_with("Look at") && !text(&place).contains("single"));
    assert!(text(&technique).starts_with(&text(&place)) && text(&technique).contains("hidden single"));
    assert_eq!(
        [&place, &technique, &deduction].map(|step| step["places"].as_array().unwrap().len()),
        [0, 0, 1]
    );
}

#[test]
fn a_steps_picture_is_numbered_and_captioned_and_its_text_reads_back() {
    for puzzle in [SMALL, "skyscrapers/.4221./4....1/2....2/2.1..2/1....4/.1224."] {
        let hint = answer(&Request::new(Verb::Hint).with_detail(Detail::All), puzzle);
        let (text, svg) = (hint.text(false).unwrap(), hint.picture(PictureFormat::Svg).unwrap().unwrap());
        assert!(text.contains("c3  c4\n") && text.contains("\nr4 "), "{text}");
        assert_eq!(one(Verb::Read, &text).line(), one(Verb::Read, puzzle).line());
        let (svg, sentence) =
            (String::from_utf8(svg).unwrap(), hint.facts["steps"][0]["text"].as_str().unwrap());
        assert!(
            ["r4", "c4", sentence].iter().all(|words| svg.contains(&format!(">{words}</text>"))),
            "{svg}"
        );
        assert!(!svg.contains(">r5<"));
    }
}

#[test]
fn a_what_if_draws_its_supposition_as_supposed() {
    for example in examples().iter().filter(|example| example.technique == "what-if") {
        let text = example.explained().text(false).unwrap();
        let (_, step) = text.split_once(": what-if").unwrap();
        let (board, sentence) = step.split_once("Suppose").unwrap();
        let is_empty = sentence.split_once('.').unwrap().0.ends_with("is empty");
        // Where to deny one value is to place another, the cell shows the one that is placed.
        let mark = match example.kind {
            "binary" => ">+",
            _ if is_empty => "+★",
            _ => "-?",
        };
        assert_eq!(board.matches(mark).count(), 1, "{board}");
    }
}

#[test]
fn a_hint_deals_with_mistakes_first() {
    let hint = answer(&Request::new(Verb::Hint).with_attempt("42../..1./.3../...2"), SMALL);
    assert!(hint.is_mistaken() && hint.facts["steps"] == json!([]) && hint.facts["mistakes"] == json!([]));
    assert_eq!(hint.facts["summary"], "There is a mistake in row 1.");
    let explanation = answer(&Request::new(Verb::Explain).with_attempt("42../..1./.3../...2"), SMALL);
    assert!(explanation.is_mistaken() && explanation.facts["mistakes"][0]["cell"] == json!([0, 1]));
}

#[test]
fn a_tall_building_too_near_its_clue_breaks_a_rule() {
    let mistakes = &check("skyscrapers/....../3...../....../....../....../......", ".4../..../..../....")
        .facts["mistakes"];
    assert_eq!(mistakes[0]["cause"], "rule");
    assert!(mistakes[0]["message"].as_str().unwrap().ends_with("is 3, but it can see at most two."));
}

#[test]
fn dashes_among_stars_are_blanks() {
    assert_eq!(check(QUEENS, "-*--/---*/*---/--*-").line(), Some("complete"));
}

#[test]
fn a_broken_rule_is_told_from_a_dead_end() {
    let sudoku: Sudoku = SMALL.parse().unwrap();
    let mistake = |attempt| sudoku.review(&sudoku.attempt(attempt).unwrap()).unwrap().mistakes.remove(0);
    let broken = mistake("4..4/..1./.3../...2");
    assert_eq!((broken.cause, broken.cell), (Cause::Rule, Cell::new(0, 3)));
    assert!(broken.message.contains("row 1") && broken.message.contains("r1c1"), "{}", broken.message);
    let dead_end = mistake("42../..1./.3../...2");
    assert_eq!(dead_end.message, "The 2 in r1c2 breaks no rule yet, but it cannot be right.");
    assert!(dead_end.cause == Cause::DeadEnd && dead_end.proof.is_empty());
    assert_eq!(mistake("4[23]../..1./.3../...2").cause, Cause::RuledOut);
}

#[test]
fn the_contradiction_behind_a_dead_end_is_shown_on_request() {
    for puzzle in tutored().map(|info| info.kind.example) {
        let (blank, mut dead_ends) = (blank_attempt(puzzle).entries, 0);
        let rows = Vec::from_iter(puzzle.split('/').skip(1));
        let is_block = |cell: &Cell| {
            puzzle.contains('\\') && rows[cell.row].split(' ').nth(cell.column).unwrap().contains('\\')
        };
        for cell in blank.cells().filter(|cell| !is_block(cell)) {
            let mut entries = blank.clone();
            entries[cell] = 1;
            let mut request = Request::new(Verb::Check).with_attempt(entries.line().as_str());
            request.why = true;
            let mistake = &answer(&request, puzzle).facts["mistakes"][0];
            if mistake["cause"] == json!(Cause::DeadEnd) {
                assert!(!mistake["proof"].as_array().unwrap().is_empty(), "{puzzle}: {mistake}");
                dead_ends += 1;
            }
        }
        assert!(dead_ends > 0, "{puzzle}");
    }
}

#[test]
fn a_cross_on_a_star_is_a_mistake_in_the_players_words() {
    let mistakes = &check(QUEENS, "xx../..../..../....").facts["mistakes"];
    assert_eq!(mistakes.as_array().unwrap().len(), 1);
    assert_eq!(mistakes[0]["message"], "The cross in r1c2 rules out the queen that belongs there.");
}

#[test]
fn with_several_solutions_any_completable_attempt_is_on_track() {
    for attempt in ["12../..../..../....", "13../..../..../...."] {
        assert_eq!(check(OPEN, attempt).line(), Some("on-track"));
    }
    assert_eq!(check(OPEN, "12../..3./..../....").facts["mistakes"].as_array().unwrap().len(), 1);
    assert_eq!(check(OPEN, "12../..../..../....").facts["unique"], false);
    assert_eq!(one(Verb::Grade, OPEN).line(), Some("multiple"));
    let steps = &one(Verb::Explain, OPEN).facts["steps"];
    assert_eq!(steps[0]["technique"], "free choice");
}

#[test]
fn a_puzzle_without_a_solution_blames_no_entry() {
    let impossible = "sudoku/12../..3./..../....";
    assert_eq!(check(impossible, "12../..3./..../....").status, Status::Unsolvable);
    for verb in [Verb::Hint, Verb::Explain, Verb::Grade] {
        assert_eq!(one(verb, impossible).status, Status::Unsolvable);
    }
}

#[test]
fn a_doubtful_entry_is_a_question() {
    let sudoku: Sudoku = SMALL.parse().unwrap();
    let mut attempt = sudoku.attempt("42../..1./.3../...2").unwrap();
    attempt.doubts.extend([Cell::new(0, 1)]);
    let review = sudoku.review(&attempt).unwrap();
    assert_eq!((review.verdict, review.questions[0].cell), (Verdict::OnTrack, Cell::new(0, 1)));

    attempt.doubts.clear();
    for (rival, verdict) in [(1, Verdict::OnTrack), (3, Verdict::Mistaken)] {
        attempt.rivals = vec![(Cell::new(0, 1), rival)];
        assert_eq!(sudoku.review(&attempt).unwrap().verdict, verdict);
    }
}

#[test]
fn a_bad_attempt_is_refused_with_its_cause() {
    for (attempt, code, at) in [
        ("12/34", Code::Shape, None),
        ("4?../..1./.3../...2", Code::Syntax, Some([1, 2])),
        ("47../..1./.3../...2", Code::Syntax, Some([1, 2])),
    ] {
        let error = check(SMALL, attempt).error().unwrap().clone();
        assert_eq!((located(&error), error.faults()[0].part), ((code, at), Part::Attempt), "{error}");
    }
    assert_eq!(one(Verb::Check, SMALL).code, Some(Code::Missing));
}

#[test]
fn an_attempt_may_leave_a_clue_out_but_not_change_it() {
    const TOWERS: &str = "skyscrapers/.2132./2....3/3....1/3....2/1....2/.1322.";
    assert_eq!(check(TOWERS, ".2132./.3...3/3....1/3....2/1....2/.1322.").status, Status::Ok);
    let changed = check(TOWERS, ".2132./13...3/3....1/3....2/1....2/.1322.");
    assert_eq!(located(changed.error().unwrap()), (Code::Mistake, Some([1, 8])));
}

#[test]
fn a_queens_screenshot_is_explained_in_its_own_words() {
    let file = include_bytes!("../../../samples/queens.png");
    let response = Engine::new().answers(&Request::new(Verb::Explain), file).unwrap().remove(0);
    let text = response.line().unwrap();
    assert!(text.contains("queen") && !text.contains("star") && !text.contains("region A"), "{text}");
}
