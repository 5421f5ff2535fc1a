//! What a book needs to be sold: a printer's rules, a cover, the author's pages, a look and a language.
#![cfg(all(feature = "book", feature = "pdf"))]

use unriddle::book::{Book, Plan};
use unriddle::{Budget, Code, PictureFormat, varieties};
use unriddle_media::{Rgb, RgbImage};

use crate::books::{book, chapter, page, pdf, refusal};

fn sudokus(count: usize) -> String {
    chapter(&format!("{{ kind = 'sudoku', grade = 'easy', count = {count} }}"))
}

fn every_variety() -> String {
    let batch = |variety: &unriddle::Variety| {
        let grade =
            if variety.info.options.iter().any(|it| it.name == "grade") { ", grade = 'easy'" } else { "" };
        format!("{{ kind = '{}'{grade}, count = 1 }},", variety.name)
    };
    chapter(&varieties().iter().map(batch).collect::<String>())
}

fn with_picture(plan: &str, width: u32, height: u32) -> Book {
    let mut plan: Plan = plan.parse().unwrap();
    let picture = RgbImage::from_pixel(width, height, Rgb([200, 0, 0]));
    plan.files.insert("red".to_owned(), unriddle_media::encode_png(&picture).unwrap());
    Book::new(&plan, &Budget::unlimited()).unwrap()
}

fn notes(book: &Book) -> String {
    book.notes().iter().map(|note| note.as_str()).collect::<Vec<_>>().join("\n")
}

fn has(file: &[u8], word: &str) -> bool {
    file.windows(word.len()).any(|part| part == word.as_bytes())
}

/// The width and height of the first page, in inches.
fn inches(file: &[u8]) -> Vec<f32> {
    let text = String::from_utf8_lossy(file);
    let sides = text.split("/MediaBox").nth(1).unwrap().split(['[', ']']).nth(1).unwrap();
    sides.split(' ').skip(2).map(|side| side.parse::<f32>().unwrap() / 72.0).collect()
}

#[test]
fn by_default_every_variety_meets_kdps_rules_in_every_language() {
    let looks = ["", "trim = '6x9'", "trim = 'a5'", "trim = 'a4'", "large-print = true", "trim = '7x10'"];
    for (look, language) in looks.into_iter().zip(["en", "de", "fr", "es", "pt", "it"]) {
        let book = book(&format!("{look}\nlanguage = '{language}'\n{}", every_variety()));
        assert!(book.meets_kdp_rules() && book.notes().is_empty(), "{look}: {}", notes(&book));
    }
}

#[test]
fn a_file_for_kdp_has_24_pages_and_no_bookmarks_or_metadata() {
    let [kdp, any] = ["kdp", "any"].map(|printer| book(&format!("printer = '{printer}'\n{}", sudokus(2))));
    assert!(kdp.page_count() == 24 && notes(&kdp).contains("for notes"));
    assert!(any.page_count() < 24 && any.notes().is_empty() && !any.meets_kdp_rules());
    for word in ["/Outlines", "/Metadata", "/Title"] {
        assert_eq!([&kdp, &any].map(|book| has(&pdf(book), word)), [false, true], "{word}");
    }
}

#[test]
fn each_breach_of_kdps_rules_is_named() {
    let killers = chapter("{ kind = 'killer', grade = 'easy', count = 2 }");
    for (plan, words) in [
        (
            format!("thin-line = 0.4\n{}", sudokus(1)),
            "lines of at least 0.75 points, and the book has as little as 0.4",
        ),
        (format!("trim = '6x9'\nper-page = 2\n{killers}"), "type of at least 7 points"),
        (format!("margin = '3mm'\n{}", sudokus(1)), "for margins of at least 0.25 inches"),
        (format!("inner-margin = 0.2\n{}", sudokus(1)), "inner margins of at least 0.375 inches"),
        (format!("trim = '9x12'\n{}", sudokus(1)), "these are 9.00 by 12.00"),
        (format!("per-page = 1\n{}", chapter("{ kind = 'dice', count = 560 }")), "at most 590 pages"),
    ] {
        let book = book(&plan);
        assert!(!book.meets_kdp_rules() && notes(&book).contains(words), "{words}: {}", notes(&book));
    }
}

#[test]
fn a_cover_fits_its_book_and_leaves_room_for_the_barcode() {
    for (paper, thickness) in [("white", 0.002252), ("cream", 0.0025)] {
        let book = book(&format!("trim = '6x9'\npaper = '{paper}'\nper-page = 1\n{}", sudokus(100)));
        let (cover, spine) = (book.cover().unwrap(), book.page_count() as f32 * thickness);
        let [width, height] = inches(&cover)[..] else { panic!("a page has two sides") };
        assert!((width - 12.25 - spine).abs() < 0.001 && height == 9.25, "{width} by {height}");
        let picture = page(&cover, 1);
        let scale = picture.width() as f32 / width;
        let colours = |[left, top, right, bottom]: [f32; 4]| {
            let is_inside = |x: u32, y: u32| {
                (left..right).contains(&(x as f32 / scale)) && (top..bottom).contains(&(y as f32 / scale))
            };
            let inside = picture.enumerate_pixels().filter(|&(x, y, _)| is_inside(x, y));
            inside.map(|(.., pixel)| pixel.0).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(
            Vec::from_iter(colours([3.89, 7.69, 5.86, 8.86])),
            [[255; 3]],
            "the barcode's place is white"
        );
        assert!(colours([6.125, 0.3, 6.125 + spine, 9.0]).len() > 1, "the spine is lettered");
        for fold in [6.125, 6.125 + spine] {
            assert_eq!(colours([fold - 0.06, 0.1, fold + 0.06, 9.2]).len(), 1, "nothing lies near a fold");
        }
    }
}

#[test]
fn a_covers_picture_fills_its_place_and_a_coarse_one_is_named() {
    let plan =
        |art: &str| format!("trim = '5x8'\ncover-picture = 'red'\ncover-art = '{art}'\n{}", sudokus(1));
    for (art, reds) in [("panel", [false, false, true]), ("front", [false, true, true]), ("whole", [true; 3])]
    {
        let book = with_picture(&plan(art), 300, 200);
        let picture = page(&book.cover().unwrap(), 1);
        let (right, middle) = (picture.width() - 3, picture.height() / 2);
        assert_eq!(
            [(3, 3), (right, 3), (right, middle)].map(|at| picture[at].0 == [200, 0, 0]),
            reds,
            "{art}"
        );
        assert!(!book.meets_kdp_rules() && notes(&book).contains("should be"), "{}", notes(&book));
    }
    assert!(with_picture(&plan("front"), 1538, 2475).meets_kdp_rules());
}

#[test]
fn free_pages_stand_in_their_places_and_pictures_are_grey() {
    let own = "[[page]]\npicture = 'red'\n[[page]]\nplace = 'back'\ntitle = 'More'\ntext = 'Words'";
    let bare = book(&format!("plain = true\n{}", sudokus(1)));
    let full = with_picture(
        &format!("plain = true\ndedication = 'To you'\nabout-author = 'Me'\n{}\n{own}", sudokus(1)),
        900,
        900,
    );
    assert_eq!((full.puzzles()[0].page, full.page_count()), (3, bare.page_count() + 4));
    let pictured = page(&pdf(&full), 2);
    assert!(pictured.pixels().filter(|pixel| pixel.0 == [59; 3]).count() > pictured.pixels().len() / 20);
}

#[test]
fn symbols_replace_only_digits_that_do_no_arithmetic() {
    let puzzles = chapter(
        "{ kind = 'sudoku', size = 4, count = 1 }, { kind = 'calcudoku', count = 1 }, { kind = 'sudoku', count = 1 }",
    );
    let [digits, symbols] =
        ["", "symbols = '○ □ △ ☆'"].map(|key| book(&format!("{key}\nkeep-order = true\n{puzzles}")));
    let differs = |number| {
        [&digits, &symbols]
            .map(|book| book.pictures(number, PictureFormat::Svg).unwrap())
            .windows(2)
            .any(|it| it[0] != it[1])
    };
    assert_eq!([1, 2, 3].map(differs), [true, false, false]);
    assert!(notes(&symbols).contains("2 of the 3"));
}

#[test]
fn what_is_left_in_english_is_named() {
    let hinted = |puzzles: &str| {
        notes(&book(&format!("language = 'de'\nhints = true\nprinter = 'any'\n{}", chapter(puzzles))))
    };
    assert_eq!(hinted("{ kind = 'sudoku', grade = 'hard', count = 3 }, { kind = 'maze', count = 1 }"), "");
    assert!(hinted("{ kind = 'dice', count = 1 }").starts_with("Left in English"));
}

#[test]
fn a_bad_look_is_refused_by_its_key() {
    for (keys, culprit) in [
        ("language = 'sv'", "de, fr"),
        ("paper = 'blue'", "paper"),
        ("margin = '20'", "margin"),
        ("thin-line = nan", "thin-line"),
        ("thin-line = 2\nheavy-line = 1", "wider"),
        ("cover-colour = '#12345'", "cover-colour"),
        ("symbols = 'hearts and'", "twice"),
        ("page = [{ place = 'middle', text = 'x' }]", "[[page]] 1"),
    ] {
        let error = refusal(&format!("{keys}\n{}", sudokus(1)), &[]);
        assert!(error.code() == Code::BadConfig && error.message().contains(culprit), "{error}");
    }
}
