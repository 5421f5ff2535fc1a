//! Pictures, end to end: drawn, put through the made-up camera, and read back.

use unriddle::sudoku::Draft;
use unriddle::{
    Cell, Code, Detail, Engine, Grid, PictureFormat, Puzzle, Random, Reading, Request, Skyscrapers,
    StarBattle, Status, Sudoku, Verb,
};
use unriddle_media::{RgbImage, decode, encode_png};
use unriddle_render::Camera;

use crate::SUDOKU;

const SAMPLE: &[u8] = include_bytes!("../../../samples/sudoku.jpg");

fn page(puzzle: &impl Puzzle) -> RgbImage {
    decode(&unriddle::draw(puzzle, None, PictureFormat::Png).unwrap()).unwrap()
}

fn photo(puzzle: &impl Puzzle, seed: u64) -> Vec<u8> {
    let (page, random) = (page(puzzle), &mut Random::new("photo test", seed, 0));
    Camera::random(&page, [640, 480], 0.0, 0.5, random).shoot(&page, random).unwrap()
}

#[test]
fn photos_of_many_puzzles_read_back() {
    let engine = Engine::new();
    for (seed, line) in (0..20).zip(include_str!("../../../samples/many-sudokus.txt").lines().cycle()) {
        let sudoku: Sudoku = line.parse().unwrap();
        assert_eq!(
            engine.read_picture::<Sudoku>(&photo(&sudoku, seed)).unwrap().puzzle,
            sudoku,
            "seed {seed}"
        );
    }
}

#[test]
fn small_grids_and_standing_boxes_read_back() {
    for header in ["sudoku/....", "sudoku/......", "sudoku 3x2/......", "sudoku/........"] {
        let (name, row) = header.split_once('/').unwrap();
        let empty: Sudoku = format!("{name}{}", format!("/{row}").repeat(row.len())).parse().unwrap();
        let full = empty.solve().solution().unwrap();
        let mut draft =
            Draft::new(Grid::from_fn(row.len(), |cell| if cell.row == cell.column { 0 } else { full[cell] }));
        draft.boxes = Some(empty.boxes());
        let sudoku = draft.validate().unwrap();
        assert_eq!(Engine::new().read_picture::<Sudoku>(&photo(&sudoku, 1)).unwrap().puzzle, sudoku);
    }
}

#[test]
fn the_sample_reads_whichever_way_up_it_is() {
    let (engine, mut picture) = (Engine::new(), decode(SAMPLE).unwrap());
    for _ in 0..4 {
        let reading = engine.read_picture::<Sudoku>(&encode_png(&picture).unwrap()).unwrap();
        assert_eq!((reading.puzzle, reading.doubts), (SUDOKU.parse().unwrap(), vec![]));
        picture = RgbImage::from_fn(picture.height(), picture.width(), |x, y| {
            *picture.get_pixel(y, picture.height() - 1 - x)
        });
    }
}

#[test]
fn the_answer_drawn_into_the_photo_reads_as_the_solution() {
    let engine = Engine::new();
    let answer =
        engine.answers(&Request::new(Verb::Solve).with_detail(Detail::View), SAMPLE).unwrap().remove(0);
    let solved = answer.picture(PictureFormat::Png).unwrap().unwrap();
    assert_eq!(decode(&solved).unwrap().dimensions(), (640, 480));
    let solution = SUDOKU.parse::<Sudoku>().unwrap().solve().solution().unwrap();
    let Reading { puzzle, entries, .. } = engine.read_picture::<Sudoku>(&solved).unwrap();
    assert_eq!(puzzle, SUDOKU.parse().unwrap());
    assert_eq!(Grid::from_fn(9, |cell| puzzle.givens()[cell] + entries[cell]), solution);
}

#[test]
fn the_kind_can_be_told_and_answers_land_inside_the_clues() {
    let towers: Skyscrapers = include_str!("../../../samples/skyscrapers.txt").parse().unwrap();
    let (engine, file) = (Engine::new(), photo(&towers, 0));
    let answer =
        engine.answers(&Request::new(Verb::Solve).with_detail(Detail::View), &file).unwrap().remove(0);
    let solved =
        engine.read_picture::<Skyscrapers>(&answer.picture(PictureFormat::Png).unwrap().unwrap()).unwrap();
    assert_eq!(solved.puzzle, towers);
    let filled = Grid::from_fn(towers.size(), |cell| towers.givens()[cell] + solved.entries[cell]);
    assert_eq!(Some(filled), towers.solve().solution());
    assert_eq!(engine.read_picture::<StarBattle>(&file).unwrap_err().code(), Code::NoPuzzle);
}

#[test]
fn an_improper_puzzle_is_read_as_printed_with_a_warning() {
    let mut givens = SUDOKU.parse::<Sudoku>().unwrap().givens().clone();
    Cell::all(2, 9).for_each(|cell| givens[cell] = 0);
    let improper = Draft::new(givens).validate().unwrap();
    let reading = Engine::new().read_picture::<Sudoku>(&photo(&improper, 0)).unwrap();
    assert!(reading.puzzle == improper && reading.warning.is_some());
}

#[test]
fn pictures_without_a_puzzle_are_refused() {
    let random = &mut Random::new("noise", 0, 0);
    let numbered: Skyscrapers =
        "skyscrapers/.123456./6......./5......./4......./3......./2......./1......./........"
            .parse()
            .unwrap();
    for (picture, grid) in [
        (RgbImage::new(1, 1), None),
        (RgbImage::new(3000, 1), None),
        (RgbImage::from_fn(400, 400, |_, _| [random.below(256) as u8; 3].into()), None),
        (page(&numbered), Some("6×6")),
        (page(&".".repeat(81).parse::<Sudoku>().unwrap()), Some("9×9")),
    ] {
        let answer = Engine::new()
            .answers(&Request::new(Verb::Solve), &encode_png(&picture).unwrap())
            .unwrap()
            .remove(0);
        assert_eq!(answer.status, Status::Invalid);
        assert_eq!(answer.code, Some(Code::NoPuzzle));
        let message = answer.error().unwrap().message();
        assert!(grid.map_or(!message.contains('×'), |size| message.contains(size)), "{message}");
    }
}

#[test]
fn part_of_a_grid_is_never_read_as_a_smaller_one() {
    let whole = page(&SUDOKU.parse::<Sudoku>().unwrap());
    for (width, height) in [(800, 540), (800, 370), (540, 800), (700, 700), (570, 570)] {
        let part = RgbImage::from_fn(width, height, |x, y| *whole.get_pixel(x, y));
        assert!(
            Engine::new().read_picture::<Sudoku>(&encode_png(&part).unwrap()).is_err(),
            "{width}×{height}"
        );
    }
}

#[test]
fn the_model_is_at_most_a_megabyte() {
    assert!(
        std::fs::metadata(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/vision/model/glyphs.onnx"))
            .unwrap()
            .len()
            <= 1_000_000
    );
}

#[test]
fn skyscrapers_with_more_givens_than_clues_read_back() {
    let text = "skyscrapers/....4.../.....2.3/2......./.....4../...42.3./..1...../2...3..3/........";
    let file = encode_png(&page(&text.parse::<Skyscrapers>().unwrap())).unwrap();
    assert_eq!(Engine::new().answers(&Request::new(Verb::Read), &file).unwrap()[0].facts["puzzle"], text);
}
