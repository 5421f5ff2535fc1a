//! The regions, sums and sizes that no Sudoku could have.

use unriddle_core::wording::{agreeing, counted, number_word};
use unriddle_core::{Code, Extent, Fault, Grid};
use unriddle_csp::rules::sums_instead_of;
use unriddle_grid::{Board, Boxes, Cage, Clue, Operation, cells_by_region};

use crate::rule::Rule;

pub(crate) fn no_such_size(size: usize) -> String {
    format!(
        "a Sudoku cannot be {size}×{size}: its side is from 4 to 25 and divides into boxes, as 6, 9 and 16 do"
    )
}

/// Why a grid of some size cannot have these boxes, if it cannot.
pub(crate) fn misfit(Boxes { rows, columns }: Boxes, size: usize) -> Option<String> {
    (rows < 2 || columns < 2 || rows.checked_mul(columns) != Some(size))
        .then(|| format!("a {size}×{size} Sudoku cannot have boxes of {rows}×{columns}"))
}

pub(crate) fn faults(board: &Board) -> Vec<Fault> {
    if let Some(message) = wrong_size(board).or_else(|| wrong_division(board)) {
        return vec![Code::Shape.fault(message)];
    }
    let mut faults = board.regions().map(region_faults).unwrap_or_default();
    faults.extend(board.cages().filter_map(|cage| cage_fault(cage, board.size())));
    if faults.is_empty() {
        faults.extend(wrong_total(board));
    }
    faults
}

fn wrong_size(board: &Board) -> Option<String> {
    let size = board.size();
    let rule = Rule::all_in(board).find(|rule| !rule.sizes().contains(&size))?;
    let most = Extent::from(*rule.sizes().end());
    let limit = match rule {
        Rule::Windoku => format!("only a {most} Sudoku can have windows"),
        Rule::Diagonal => format!("a Sudoku with diagonals goes up to {most}"),
        _ => format!("a {} Sudoku goes up to {most}", rule.name()),
    };
    Some(format!("the grid is {size}×{size}, and {limit}"))
}

/// A grid has boxes or regions, and only one set of them.
fn wrong_division(board: &Board) -> Option<String> {
    let size = board.size();
    let divisions = board.clues.iter().filter(|clue| matches!(clue, Clue::Boxes(_) | Clue::Regions(_)));
    match divisions.collect::<Vec<_>>()[..] {
        [] => Some(no_such_size(size)),
        [Clue::Boxes(boxes)] => misfit(*boxes, size),
        [Clue::Regions(regions)] => (regions.extent() != board.extent())
            .then(|| format!("the map of regions is {}, and the grid is {size}×{size}", regions.extent())),
        _ => Some("a Sudoku has one shape of box or one map of regions, and this has more".to_owned()),
    }
}

fn region_faults(letters: &Grid) -> Vec<Fault> {
    let (size, regions, mut faults) = (letters.size(), cells_by_region(letters), Vec::new());
    let loose: Vec<_> = letters.cells().filter(|&cell| !regions.contains_key(&letters[cell])).collect();
    if let Some(first) = loose.first() {
        let others = if loose.len() > 1 { format!(" and {} more", loose.len() - 1) } else { String::new() };
        let message = format!("{first}{others} {} in no region", agreeing(loose.len(), "is", "are"));
        return vec![Code::Shape.fault(message).in_cells(loose)];
    }
    if regions.len() != size {
        let count = counted(regions.len(), "region");
        faults.push(
            Code::Shape.fault(format!("the grid has {count}, and a {size}×{size} Sudoku needs {size}")),
        );
    }
    for (letter, cells) in regions {
        let name = format!("region {}, at {},", char::from(letter), cells[0]);
        if cells.len() != size {
            let message = format!("{name} has {}, and needs {size}", counted(cells.len(), "cell"));
            faults.push(Code::Shape.fault(message).in_cells(cells));
        }
    }
    faults
}

fn cage_fault(cage: &Cage, size: usize) -> Option<Fault> {
    let (name, count) = (cage.sum_name(), cage.cells.len());
    let fault = if cage.label.operation.is_some_and(|operation| operation != Operation::Sum) {
        Code::Shape.fault(format!("{name} is not a sum, as every cage of a killer Sudoku is"))
    } else if count > size {
        Code::Shape.fault(format!("{name} has {count} cells, and there are only {size} different numbers"))
    } else {
        let range = sums_instead_of(count, size, cage.label.target)?;
        Code::Rule.fault(match count {
            1 => format!("{name} cannot have that sum: its one cell holds {range}"),
            _ => {
                format!("{name} cannot have that sum: {} different numbers make {range}", number_word(count))
            }
        })
    };
    Some(fault.in_cells(cage.cells.iter().copied()))
}

fn wrong_total(board: &Board) -> Option<Fault> {
    let size = board.size();
    let (cells, total) = board
        .cages()
        .fold((0, 0), |(cells, total), cage| (cells + cage.cells.len(), total + cage.label.target));
    let needed = (size * size * (size + 1) / 2) as u64;
    (cells == size * size && total != needed).then(|| {
        Code::Rule.fault(format!(
            "the cages cover the grid and add up to {total}, but its numbers add up to {needed}, so a sum is wrong"
        ))
    })
}

#[cfg(test)]
mod tests {
    use unriddle_grid::text::draft;

    use crate::Sudoku;
    use crate::genre::BOARDS;

    #[test]
    fn a_region_may_be_in_pieces_and_is_then_shaded() {
        let split: Sudoku = "sudoku/regions ABBA ABBC DDCC DDCA/1.../..../..../....".parse().unwrap();
        let shapes = unriddle_core::Puzzle::draw(&split, None).shapes;
        assert!(
            shapes
                .iter()
                .any(|shape| matches!(shape, unriddle_scene::Shape::Shade(cells) if cells.len() == 4))
        );
    }

    #[test]
    fn a_fault_names_its_place_and_its_cause() {
        let rows = |sums: [u8; 4]| {
            let cage = |(row, sum)| format!("cage {sum} r{row}c1 r{row}c2/cage 5 r{row}c3 r{row}c4");
            Vec::from_iter((1..).zip(sums).map(cage)).join("/")
        };
        for (clues, expected) in [
            ("regions AAAB AABB CCDD CCDD", "region A, at r1c1, has 5 cells, and needs 4"),
            ("regions AABB AABB CCCC CCCC", "the grid has 3 regions"),
            (
                "cage 8 r2c2 r2c3",
                "the 8 cage at r2c2 cannot have that sum: two different numbers make from 3 to 7",
            ),
            ("cage 5 r2c2", "its one cell holds from 1 to 4"),
            ("cage 12 r1c1 r1c2 r1c3 r1c4 r2c4", "the 12 cage at r1c1 has 5 cells"),
            (&rows([5, 5, 6, 5]), "add up to 41, but its numbers add up to 40"),
        ] {
            let board = draft(&BOARDS, &format!("sudoku/{clues}/..../..../..../....")).unwrap();
            let error = Sudoku::from_board(board).unwrap_err();
            assert!(error.faults().iter().any(|fault| fault.to_string().contains(expected)), "{error}");
        }
    }
}
