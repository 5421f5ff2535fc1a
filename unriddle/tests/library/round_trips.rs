//! Whatever is written in a format reads back the same, and damaged files never panic. All is seeded.

use unriddle::skyscrapers::{self, Side};
use unriddle::{Cell, Code, Engine, Grid, Puzzle, Random, Request, Status, Verb, kinds, starbattle, sudoku};

use crate::formats::written;

const CASES: u64 = 150;

/// Any share of the cells of a full grid, from none to all.
fn thinned(size: usize, random: &mut Random, value: impl Fn(Cell) -> usize) -> Grid {
    let (mut labels, share) =
        ((1..=size as u8).collect::<Vec<_>>(), *random.pick(&[0.0, 0.03, 0.3, 0.6, 1.0]));
    random.shuffle(&mut labels);
    Grid::from_fn(size, |cell| if random.chance(share) { labels[value(cell) % size] } else { 0 })
}

fn any_sudoku(random: &mut Random) -> String {
    let &(rows, columns) = random.pick(&[(2, 2), (2, 3), (3, 2), (3, 3), (3, 3), (3, 4), (4, 4), (5, 5)]);
    let value = |cell: Cell| columns * cell.row + cell.row / rows + cell.column;
    let mut draft = sudoku::Draft::new(thinned(rows * columns, random, value));
    draft.boxes = Some(sudoku::Boxes { rows, columns });
    draft.validate().unwrap().to_text()
}

fn any_skyscrapers(random: &mut Random) -> String {
    let size = 1 + random.below(9);
    let mut draft = skyscrapers::Draft::new(thinned(size, random, |cell| cell.row + cell.column));
    let share = random.between(0.0..1.0);
    for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
        let clue = |line| random.chance(share).then(|| (side, line, 1 + random.below(size) as u8));
        draft.clues.extend((0..size).filter_map(clue));
    }
    draft.validate().unwrap().to_text()
}

/// Regions grow from a cell in each row, and are lettered in reading order, as walls give them.
fn any_star_battle(random: &mut Random) -> String {
    let size = 4 + random.below(23);
    let mut regions = Grid::blank(size);
    (0..size).for_each(|row| regions[Cell::new(row, random.below(size))] = row as u8 + 1);
    while regions.values().contains(&0) {
        let (line, along) = (random.below(size), random.below(size - 1));
        let [one, other] = if random.chance(0.5) {
            [along, along + 1].map(|at| Cell::new(line, at))
        } else {
            [along, along + 1].map(|at| Cell::new(at, line))
        };
        if regions[one].min(regions[other]) == 0 {
            let region = regions[one].max(regions[other]);
            (regions[one], regions[other]) = (region, region);
        }
    }
    let mut order = Vec::new();
    for region in regions.values_mut() {
        order.extend(Some(*region).filter(|region| !order.contains(region)));
        *region = order.iter().position(|seen| seen == region).unwrap() as u8;
    }
    starbattle::Draft::new(regions, 1 + random.below(size / 4)).validate().unwrap().to_text()
}

/// Each puzzle with its file in each format that can hold it. A table is left out where solving could be slow.
fn files() -> impl Iterator<Item = (String, &'static str, String)> {
    let makers = [any_sudoku, any_star_battle, any_skyscrapers].into_iter().zip([
        "sudoku",
        "starbattle",
        "skyscrapers",
    ]);
    makers.flat_map(|(make, name)| {
        let info = kinds().iter().find(|info| info.kind.name == name).unwrap();
        (0..CASES).flat_map(move |index| {
            let puzzle = make(&mut Random::new(info.kind.name, 1, index));
            info.formats.iter().filter_map(move |format| {
                let file =
                    (format.name != "csv" || puzzle.len() < 100).then(|| written(&puzzle, format.name))?;
                let file = file.inspect_err(|&code| assert_eq!(code, Code::Unsupported)).ok()?;
                Some((puzzle.clone(), format.name, file))
            })
        })
    })
}

#[test]
fn what_is_written_reads_back() {
    let mut formats = std::collections::BTreeSet::new();
    for (puzzle, format, file) in files() {
        // Bare digits may also be a puzzle of another kind.
        let mut request = Request::new(Verb::Read);
        request.kind = format.starts_with("sd").then(|| "sudoku".to_owned());
        let answers = Engine::new().answers(&request, file.as_bytes()).unwrap();
        let read: Vec<_> =
            answers.iter().map(|answer| answer.facts.get("puzzle").and_then(|text| text.as_str())).collect();
        assert_eq!(read, [Some(puzzle.as_str())], "{file}");
        formats.insert((puzzle[..2].to_owned(), format));
    }
    assert_eq!(formats.len(), 11);
}

#[test]
fn a_damaged_file_gets_an_answer_or_a_harmless_message() {
    let (mut random, engine) = (Random::new("damage", 1, 0), Engine::new());
    for (_, _, file) in files() {
        for _ in 0..8 {
            let (at, mut damaged) = (random.below(file.len()), file.clone());
            let slip = *random.pick(&[
                "",
                "é",
                "/",
                ",",
                "\n",
                "\"",
                "-",
                "z",
                "999999999999999999999",
                "\x1b",
                "\t",
                "]",
            ]);
            damaged.replace_range(at..file.len().min(at + random.below(3)), slip);
            for answer in engine.answers(&Request::new(Verb::Read), damaged.as_bytes()).unwrap() {
                assert_eq!(answer.message.is_none(), answer.status == Status::Ok, "{damaged:?}");
                assert!(!answer.message.unwrap_or_default().contains(char::is_control), "{damaged:?}");
            }
        }
    }
}
