//! The ladder on random puzzles with jigsaw regions, diagonals and windows, held to the plain solver.

use std::collections::BTreeSet;

use unriddle_core::reasoning::{Attempt, Rating, Style};
use unriddle_core::{Budget, Cell, Grid, Random, Search};
use unriddle_csp::latin::Latin;
use unriddle_csp::rules::EachOnce;
use unriddle_csp::tutor::{Effects, Logic, Rationale};
use unriddle_csp::{Frame, Model, Unit, boxed, first_solutions};

use super::ANY_STEP;
use crate::Boxes;
use crate::explain::{Reasoner, chains, ladder};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Boxes,
    Jigsaw,
    Diagonals,
    Windows,
}

#[derive(Debug)]
struct Variant {
    givens: Grid,
    houses: Vec<Unit>,
    solution: Grid,
}

/// The first solutions, unless the plain solver is slow to list them.
fn solutions(givens: &Grid, houses: &[Unit], most: usize) -> Option<Vec<Grid>> {
    let (units, style) = (Unit::lines(givens.size()).chain(houses.iter().cloned()), Style::default());
    let model = Model::of_numbers(givens, boxed(units.map(|unit| EachOnce::new(unit, &style))).collect());
    let list = |search: &mut Search<'_>| first_solutions(most, |visit| model.each_solution(search, visit));
    Search::new(&Budget::unlimited()).within(5_000, list).unwrap()
}

/// Boxes that have traded cells with the same value. The ladder does not need them to stay in one piece.
fn jigsaw(boxes: Boxes, solution: &Grid, random: &mut Random) -> Vec<Unit> {
    let mut owners = Grid::from_fn(solution.size(), |cell| boxes.number_of(cell) as u8);
    let cells: Vec<Cell> = solution.cells().collect();
    for _ in 0..3 * cells.len() {
        let [a, b] = [*random.pick(&cells), *random.pick(&cells)];
        if solution[a] == solution[b] && a.row.abs_diff(b.row) + a.column.abs_diff(b.column) <= 4 {
            (owners[a], owners[b]) = (owners[b], owners[a]);
        }
    }
    let region = |owner: u8| {
        let cells = cells.iter().copied().filter(|&cell| owners[cell] == owner);
        Unit::new(format_args!("region {}", char::from(b'A' + owner)), cells)
    };
    (0..solution.size() as u8).map(region).collect()
}

/// Windoku's four, or in a small grid one anywhere.
fn windows(Boxes { rows, columns }: Boxes, random: &mut Random) -> Vec<Unit> {
    let corners = match rows * columns {
        9 => vec![(1, 1), (1, 5), (5, 1), (5, 5)],
        size => vec![(random.below(size - rows + 1), random.below(size - columns + 1))],
    };
    let window = |(top, left): (usize, usize)| {
        let cells = Cell::all(rows, columns).map(|cell| Cell::new(top + cell.row, left + cell.column));
        Unit::new(format_args!("the window at {}", Cell::new(top, left)), cells)
    };
    corners.into_iter().map(window).collect()
}

impl Variant {
    /// A puzzle with hardly a given to spare, if this try gives one.
    fn random(size: usize, shapes: &[Shape], random: &mut Random) -> Option<Self> {
        let (boxes, mut houses) = (Boxes::usual(size).unwrap(), Vec::new());
        if shapes.contains(&Shape::Diagonals) {
            houses.push(Unit::new("the falling diagonal", (0..size).map(|row| Cell::new(row, row))));
            houses
                .push(Unit::new("the rising diagonal", (0..size).map(|row| Cell::new(row, size - 1 - row))));
        }
        if shapes.contains(&Shape::Windows) {
            houses.extend(windows(boxes, random));
        }
        let (with_boxes, mut seeds) = ([houses.clone(), Unit::boxes(boxes)].concat(), Grid::blank(size));
        (1..size as u8 - 1).for_each(|value| seeds.values_mut()[random.below(size * size)] = value);
        let solution = solutions(&seeds, &with_boxes, 1)?.pop()?;
        if shapes.contains(&Shape::Boxes) {
            houses = with_boxes;
        }
        if shapes.contains(&Shape::Jigsaw) {
            houses.extend(jigsaw(boxes, &solution, random));
        }
        let (mut givens, mut cells) = (solution.clone(), solution.cells().collect::<Vec<_>>());
        random.shuffle(&mut cells);
        for cell in cells {
            givens[cell] = 0;
            if solutions(&givens, &houses, 2).is_none_or(|found| found.len() > 1) {
                givens[cell] = solution[cell];
            }
        }
        Some(Self { givens, houses, solution })
    }

    /// Takes every step to the end, checking each against its own premises and against the solution.
    fn explain(&self) -> Vec<(&'static str, Rating)> {
        let (style, budget, mut steps) = (Style::default(), Budget::unlimited(), Vec::new());
        let mut reasoner = Reasoner::with_houses(&self.givens, &self.houses, &[], &style);
        let mut board = reasoner.start(&Attempt::blank(self.givens.size()));
        while board.left > 0 {
            let step = reasoner.easiest(&board, ANY_STEP, &mut Search::new(&budget)).unwrap().unwrap();
            let (before, rationale) = (board.clone(), reasoner.tell(&step, &board));
            let reason = &rationale.reason;
            assert!(reasoner.apply(&step, &mut board) && board != before, "{reason}: {self:?}");
            let effects = Effects::between(
                &reasoner.position(&before),
                &reasoner.position(&board),
                unriddle_csp::Alphabet::Numbers(9),
            );
            for claim in effects.claims() {
                assert_eq!(self.solution[claim.cell] == claim.value, claim.holds, "{reason}: {self:?}");
                assert!(reasoner.follows(&step, &before, claim), "{claim:?} from {reason}: {self:?}");
            }
            assert!(!reason.contains("  ") && !reason.ends_with(' '), "a list is empty in: {reason}");
            assert!(
                step.rating >= step.technique.rating,
                "{} is rated too high: {reason}",
                step.technique.name
            );
            if step.rating < chains::NISHIO.rating {
                assert_skips_no_link(&reasoner.latin, &rationale, &effects);
            }
            steps.extend(
                step.general.into_iter().chain([step.technique]).map(|used| (used.name, step.rating)),
            );
        }
        assert_eq!(reasoner.position(&board).entries, self.solution);
        steps
    }

    /// The same puzzle held another way, with its houses listed in another order.
    fn turned(&self, frame: Frame) -> Self {
        let size = self.givens.size();
        let moved = |&cell: &Cell| Cell::nth(frame.number(cell), size);
        let read = |grid: &Grid| Grid::from_values(frame.read(grid).collect()).unwrap();
        let houses =
            self.houses.iter().rev().map(|house| Unit::new(&house.name, house.cells.iter().map(moved)));
        Self { givens: read(&self.givens), houses: houses.collect(), solution: read(&self.solution) }
    }
}

/// Each arrow joins candidates that exclude each other, in cells that the words name.
fn assert_skips_no_link(latin: &Latin<'_>, rationale: &Rationale, effects: &Effects) {
    let lines = rationale.proof.iter().map(|line| line.text.as_str());
    let words = lines.fold(latin.phrasing().sentence(&rationale.reason, effects), |all, line| all + line);
    for arrow in rationale.arrows.iter().chain(&rationale.weak_arrows) {
        let [from, to] = arrow.map(|(cell, value)| latin.candidate_of(cell, value));
        assert!(latin.shared_group(from, to).is_some(), "{arrow:?} is no link of: {words}");
        assert!(arrow.iter().all(|end| words.contains(&end.0.to_string())), "{arrow:?} is not in: {words}");
    }
}

const MIXES: [&[Shape]; 9] = {
    use Shape::{Boxes, Diagonals, Jigsaw, Windows};
    [
        &[],
        &[Diagonals],
        &[Jigsaw],
        &[Boxes, Diagonals],
        &[Boxes, Windows],
        &[Jigsaw, Diagonals],
        &[Jigsaw, Windows],
        &[Boxes, Diagonals, Windows],
        &[Boxes, Jigsaw, Diagonals, Windows],
    ]
};

/// Explains so many puzzles of each size for each mix of houses, and gives the techniques that were never needed.
fn unused_after(counts: [(usize, u64); 3]) -> BTreeSet<&'static str> {
    let mut unused: BTreeSet<_> = ladder::TECHNIQUES
        .iter()
        .filter(|technique| ladder::needs(technique).is_none())
        .map(|technique| technique.name)
        .collect();
    for (size, count) in counts {
        for (mix, shapes) in MIXES.into_iter().enumerate() {
            for index in 0..count {
                let random = &mut Random::new("houses", mix as u64, index);
                let variant = (0..200).find_map(|_| Variant::random(size, shapes, random));
                let variant = variant.unwrap_or_else(|| panic!("no {size}×{size} grid has {shapes:?}"));
                let steps = variant.explain();
                let frame = Frame::all(size).nth(1 + random.below(7)).unwrap();
                assert_eq!(variant.turned(frame).explain(), steps, "{variant:?}");
                unused.retain(|&name| steps.iter().all(|step| step.0 != name));
            }
        }
    }
    unused
}

#[test]
fn every_step_is_sound_and_a_turned_copy_takes_the_same() {
    let unused = unused_after([(4, 10), (6, 20), (9, 2)]);
    let rare = [
        "TUVWXYZ-wing",
        "X-cycle",
        "XY-chain",
        "finned swordfish",
        "hidden quad",
        "jellyfish",
        "nested forcing chain",
        "unique loop",
    ];
    assert!(unused.iter().all(|name| rare.contains(name)), "{unused:?}");
}

#[test]
#[ignore = "slow"]
fn many_more_puzzles_are_sound_and_need_nearly_every_technique() {
    let unused = unused_after([(4, 100), (6, 200), (9, 20)]);
    let rare = ["X-cycle", "finned swordfish", "hidden quad", "jellyfish", "nested forcing chain"];
    assert!(unused.iter().all(|name| rare.contains(name)), "{unused:?}");
}
