//! Books, judged by what their pages show.
#![cfg(feature = "book")]

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use unriddle::book::{Book, Plan};
use unriddle::{Budget, Code, Engine, Error, Grade, PictureFormat, Progress, Request, Verb, kinds};

const GRIDS: &str = r#"
    [[chapter]]
    puzzles = [
        { kind = "sudoku", grade = "medium", count = 1 },
        { kind = "sudoku", size = 6, grade = "easy", count = 1 },
        { kind = "starbattle", size = 7, stars = 1, count = 2 },
        { kind = "skyscrapers", size = 5, count = 2 },
    ]"#;

pub fn made(plan: &str, files: &[(&str, &str)]) -> Result<Book, Error> {
    let mut plan: Plan = plan.parse()?;
    plan.files.extend(files.iter().map(|&(name, text)| (name.to_owned(), text.into())));
    Book::new(&plan, &Budget::unlimited())
}

pub fn book(plan: &str) -> Book {
    made(plan, &[]).unwrap()
}

pub fn refusal(plan: &str, files: &[(&str, &str)]) -> Error {
    made(plan, files).and_then(|book| book.pdf(&Budget::unlimited())).unwrap_err()
}

pub fn chapter(puzzles: &str) -> String {
    format!("[[chapter]]\npuzzles = [{puzzles}]")
}

pub fn pdf(book: &Book) -> Vec<u8> {
    book.pdf(&Budget::unlimited()).unwrap()
}

fn ids(book: &Book) -> BTreeSet<String> {
    book.puzzles().iter().map(|puzzle| puzzle.id.clone()).collect()
}

fn read(picture: &[u8]) -> Vec<String> {
    let answers = Engine::new().answers(&Request::new(Verb::Read), picture).unwrap();
    answers.iter().filter_map(|answer| Some(answer.facts.get("id")?.as_str()?.to_owned())).collect()
}

/// The pixels of a page, by its number.
#[cfg(feature = "pdf")]
pub fn page(file: &[u8], number: usize) -> unriddle_media::RgbImage {
    unriddle_media::Pages::open(file).unwrap().page(number - 1).unwrap()
}

#[test]
#[cfg(feature = "pdf")]
fn each_grid_puzzle_is_read_back_from_its_page() {
    for look in ["trim = '6x9'", "trim = 'a4'\nper-page = 6", "per-page = 4\nlarge-print = true"] {
        let book = book(&format!("{look}\nkeep-order = true\n{GRIDS}"));
        let file = pdf(&book);
        for on_a_page in book.puzzles().chunk_by(|a, b| a.page == b.page) {
            let picture = unriddle_media::encode_png(&page(&file, on_a_page[0].page)).unwrap();
            let printed: Vec<&str> = on_a_page.iter().map(|puzzle| puzzle.id.as_str()).collect();
            assert_eq!(read(&picture), printed, "{look}, page {}", on_a_page[0].page);
        }
    }
}

#[test]
#[cfg(feature = "pdf")]
fn every_kind_is_printed_in_black_within_mirrored_margins() {
    let batches =
        kinds().iter().map(|info| format!("{{ file = '{}' }},", info.kind.name)).collect::<String>();
    let files: Vec<_> = kinds().iter().map(|info| (info.kind.name, info.kind.example)).collect();
    let book = made(&format!("trim = '5x8'\nhints = true\n{}", chapter(&batches)), &files).unwrap();
    assert_eq!((book.puzzles().len(), book.page_count() % 2), (kinds().len(), 0));
    let file = pdf(&book);
    for number in 1..=book.page_count() {
        let page = page(&file, number);
        let inches = |pixels: u32| pixels as f32 * 5.0 / page.width() as f32;
        for (x, y, pixel) in page.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 != [255; 3]) {
            let from_the_spine = inches(if number % 2 == 1 { x } else { page.width() - x });
            let is_within = (0.55..4.65).contains(&from_the_spine) && (0.35..7.65).contains(&inches(y));
            assert!(is_within && pixel.0 == [pixel[0]; 3], "page {number} at {x}, {y}");
        }
    }
}

#[test]
fn the_same_plan_gives_the_same_file_on_any_threads() {
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| pdf(&book(&format!("seed = {seed}\nhints = true\n{GRIDS}"))))
    };
    assert!(on(1, 5) == on(3, 5) && on(1, 5) != on(1, 6));
}

#[test]
fn difficulty_rises_and_each_grade_opens_a_chapter() {
    let book = book(&chapter(
        "{ kind = 'sudoku', grade = 'hard', count = 3 }, { kind = 'sudoku', grade = 'easy', count = 3 }",
    ));
    let puzzles = book.puzzles();
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.rating));
    assert_eq!([puzzles[2].grade, puzzles[3].grade], [Some(Grade::Easy), Some(Grade::Hard)]);
    assert!(puzzles[3].page >= puzzles[2].page + 2 && puzzles[0].answer_page > puzzles[5].page);
}

#[test]
fn no_id_is_repeated_within_a_volume_or_from_an_earlier_one() {
    // There are only 18 cubes that are one turn from solved.
    let cubes = |count: usize| chapter(&format!("{{ kind = 'cube', moves = 1, count = {count} }}"));
    let first = book(&cubes(10));
    let list: String = first.puzzles().iter().map(|puzzle| puzzle.puzzle.clone() + "\n").collect();
    let later = |count| format!("exclude = ['first']\n{}", cubes(count));
    let second = made(&later(8), &[("first", &list)]).unwrap();
    assert_eq!(ids(&first).union(&ids(&second)).count(), 18);
    assert_eq!(refusal(&later(9), &[("first", &list)]).code(), Code::Infeasible);
}

#[test]
fn a_users_repeat_is_left_out_and_an_improper_puzzle_is_refused() {
    let (plan, good) = (chapter("{ file = 'mine' }"), "sudoku/4.../..1./.3../...2\n");
    let book = made(&plan, &[("mine", &good.repeat(2))]).unwrap();
    assert_eq!(book.puzzles().len(), 1);
    assert!(book.notes()[0].contains("1 puzzle, starting with the puzzle at line 2"));
    for (bad, code) in [
        ("sudoku/4.../..../..../....", Code::Ambiguous),
        ("sudoku/12../...3/..../..4.\nmaze/S1E", Code::Unsolvable),
        ("sudoku/44../..../..../....", Code::Rule),
    ] {
        let error = refusal(&plan, &[("mine", &format!("{good}{bad}"))]);
        assert_eq!(error.code(), code);
        assert!(error.message().starts_with("in mine, in the puzzle at line 2"), "{error}");
    }
}

#[test]
fn titles_need_glyphs() {
    let titled = |title: &str| format!("title = '{title}'\n{}", chapter("{ kind = 'dice', count = 1 }"));
    assert!(pdf(&book(&titled("Łamigłówki, Γρίφοι, Задачи"))).starts_with(b"%PDF"));
    assert_eq!(refusal(&titled("数独"), &[]).code(), Code::Font);
    assert_eq!(refusal(&format!("font = 'f'\n{}", titled("A")), &[("f", "text")]).code(), Code::Font);
}

#[test]
fn bad_plans_say_what_is_wrong() {
    let sudoku = chapter("{ kind = 'sudoku', size = 16, count = 1 }");
    for (plan, code, culprit) in [
        ("\ntitel = 'x'".to_owned(), Code::BadConfig, "line 2"),
        (String::new(), Code::BadConfig, "chapter"),
        (format!("per-page = 3\n{GRIDS}"), Code::BadConfig, "per-page"),
        (format!("trim = '210x297'\n{GRIDS}"), Code::BadConfig, "210x297"),
        (format!("trim = 'a5'\nper-page = 6\n{sudoku}"), Code::Infeasible, "puzzle 1"),
        (
            format!("{GRIDS}\n{}", chapter("{ kind = 'dice', cuont = 2 }")),
            Code::BadConfig,
            "entry 1 of chapter 2",
        ),
        (
            chapter("{ kind = 'dice', count = 1 }, { kind = 'sudoku', size = 'x', count = 1 }"),
            Code::BadOption,
            "entry 2 of chapter 1, `size`",
        ),
        (chapter("{ kind = 'dice', grade = 'easy', count = 2 }"), Code::UnknownOption, "grade"),
        (chapter("{ kind = 'dice', count = 99999999 }"), Code::Limit, "10000"),
        (chapter("{ file = 'lost' }"), Code::Missing, "lost"),
    ] {
        let error = refusal(&plan, &[]);
        assert!(error.code() == code && error.message().contains(culprit), "{error}");
    }
}

#[test]
fn words_are_replaced_and_a_misspelt_one_is_noted() {
    let dice = chapter("{ kind = 'dice', count = 1 }");
    let with = |words: &str| book(&format!("printer = 'any'\n{dice}\n[words]\n{words}"));
    let [english, german, misspelt] = ["", "Contents = 'Inhalt'", "Content = 'Inhalt'"].map(with);
    assert!(pdf(&german) != pdf(&english) && german.notes().is_empty());
    assert!(pdf(&misspelt) == pdf(&english) && misspelt.notes()[0].contains("'Content'"));
}

#[test]
fn a_variety_has_its_own_rules() {
    let example = unriddle::Variety::named("killer").unwrap().example;
    let with = |rules: &str| {
        pdf(&made(&format!("{}\n[rules]\n{rules}", chapter("{ file = 'mine' }")), &[("mine", example)])
            .unwrap())
    };
    let [usual, for_sudoku, for_killer] = ["", "sudoku = 'Anders'", "killer = 'Anders'"].map(with);
    assert!(for_sudoku == usual && for_killer != usual);
}

#[test]
fn loose_pictures_show_the_puzzle_and_know_their_size() {
    let book = book(&chapter("{ kind = 'sudoku', count = 1 }"));
    let [puzzle, answer] = book.pictures(1, PictureFormat::Png).unwrap();
    assert_eq!(read(&puzzle), [book.puzzles()[0].id.clone()]);
    assert!(
        answer != puzzle && puzzle[37..45] == *b"pHYs\0\0\x2e\x23",
        "300 dpi is 11,811 dots to the metre"
    );
    let [svg, _] = book.pictures(1, PictureFormat::Svg).unwrap().map(|file| String::from_utf8(file).unwrap());
    assert!(svg.contains("pt\" viewBox") && !svg.contains("<text"));
    assert!(book.pictures(2, PictureFormat::Svg).is_err());
}

#[test]
fn progress_is_reported_and_cancelling_stops_the_work() {
    let (plan, heard): (Plan, Arc<Mutex<BTreeSet<u64>>>) = (GRIDS.parse().unwrap(), Arc::default());
    let ear = Arc::clone(&heard);
    let budget = Budget::unlimited().with_progress(move |progress| {
        if let Progress::Answered { puzzles, .. } = progress {
            ear.lock().unwrap().insert(puzzles);
        }
    });
    let book = Book::new(&plan, &budget).unwrap();
    assert_eq!(*heard.lock().unwrap(), (1..=6).collect());
    budget.cancel();
    assert!(book.pdf(&budget).unwrap_err().is_out_of_budget());
    assert!(Book::new(&plan, &budget).is_err_and(|error| error.is_out_of_budget()));
}
