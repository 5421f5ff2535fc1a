//! The planner against a plain Dijkstra.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use unriddle_core::{Budget, Random};

use super::*;

struct Map {
    columns: usize,
    open: Vec<bool>,
}

impl Map {
    /// Scattered cells, bars and blocks, at sizes on both sides of a word's width.
    fn random(random: &mut Random) -> Self {
        let [rows, columns] = [(); 2].map(|()| *random.pick(&[1, 2, 7, 20, 40, 62, 63, 64, 65, 130]));
        let mut open = vec![true; rows * columns];
        let (longest, broadest) = *random.pick(&[(1, 1), (1, 1), (12, 1), (5, 5), (40, 2)]);
        let share = *random.pick(&[1, 5, 12, 25, 45]);
        for _ in 0..open.len() * share * 4 / 100 / ((longest + 1) * (broadest + 1)) {
            let mut size = [1 + random.below(longest), 1 + random.below(broadest)];
            random.shuffle(&mut size);
            let (top, left) = (random.below(rows), random.below(columns));
            for row in top..rows.min(top + size[0]) {
                open[row * columns..][left..columns.min(left + size[1])].fill(false);
            }
        }
        Self { columns, open }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    fn step(&self, from: Cell, to: Cell) -> Option<f64> {
        let is_open =
            |cell: Cell| cell.column < self.columns && self.open.get(self.index(cell)) == Some(&true);
        let cells = [from, to, Cell::new(from.row, to.column), Cell::new(to.row, from.column)];
        match (from.row.abs_diff(to.row), from.column.abs_diff(to.column)) {
            (0, 1) | (1, 0) => Some(1.0),
            (1, 1) => Some(SQRT_2),
            _ => None,
        }
        .filter(|_| cells.into_iter().all(is_open))
    }

    fn costs(&self, from: Cell) -> Vec<Option<f64>> {
        let mut costs = vec![None; self.open.len()];
        // The bits of positive numbers sort as the numbers do.
        let mut queue = BinaryHeap::from_iter(self.open[self.index(from)].then_some((Reverse(0), from)));
        while let Some((Reverse(bits), cell)) = queue.pop() {
            if costs[self.index(cell)].is_none() {
                costs[self.index(cell)] = Some(f64::from_bits(bits));
                for near in Cell::all(3, 3) {
                    let next = Cell::new(
                        (cell.row + near.row).saturating_sub(1),
                        (cell.column + near.column).saturating_sub(1),
                    );
                    queue.extend(
                        self.step(cell, next)
                            .map(|step| (Reverse((f64::from_bits(bits) + step).to_bits()), next)),
                    );
                }
            }
        }
        costs
    }
}

#[test]
fn costs_and_paths_match_dijkstra_however_much_is_prepared() {
    let budget = Budget::unlimited();
    let search = &mut Search::new(&budget);
    for seed in 0..200 {
        let random = &mut Random::new("octile", seed, 0);
        let map = Map::random(random);
        let mut planners = [1, 500, 5000, usize::MAX]
            .map(|queries| Planner::new(map.columns, &map.open, queries, search).unwrap());
        let mut cell = || Cell::nth(random.below(map.open.len()), map.columns);
        for _ in 0..3 {
            let from = cell();
            let costs = map.costs(from);
            for to in (0..20).map(|_| cell()).chain([from]) {
                let expected = costs[map.index(to)];
                for planner in &mut planners {
                    let path = planner.path(from, to, search).unwrap();
                    assert!(
                        path.iter().all(|path| (path[0], path[path.len() - 1]) == (from, to)),
                        "seed {seed}"
                    );
                    let walked = path
                        .map(|path| path.windows(2).map(|step| map.step(step[0], step[1]).unwrap()).sum());
                    for cost in [planner.cost(from, to, search).unwrap(), walked] {
                        let error = cost.unwrap_or(-1.0) - expected.unwrap_or(-1.0);
                        assert!(
                            error.abs() < 1e-9,
                            "seed {seed}, {from:?} to {to:?}: {cost:?}, not {expected:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn nothing_leads_off_the_map() {
    let budget = Budget::unlimited();
    let search = &mut Search::new(&budget);
    for (columns, open) in [(0, &[][..]), (2, &[true; 4])] {
        let mut planner = Planner::new(columns, open, 1000, search).unwrap();
        for to in [Cell::new(0, 2), Cell::new(2, 0), Cell::new(usize::MAX, usize::MAX)] {
            assert_eq!(planner.cost(Cell::new(0, 0), to, search), Ok(None));
        }
    }
}

#[test]
fn a_spent_budget_stops_it_and_spoils_nothing() {
    let open: Vec<bool> =
        Cell::all(200, 200).map(|cell| (cell.row * 7 + cell.column * cell.column) % 11 != 5).collect();
    let (whole, spent) = (Budget::unlimited(), Budget::unlimited());
    spent.cancel();
    assert!(Planner::new(200, &open, 1, &mut Search::new(&spent)).is_err());
    let mut planner = Planner::new(200, &open, 1, &mut Search::new(&whole)).unwrap();
    let (from, to) = (Cell::new(0, 0), Cell::new(199, 150));
    let cost = planner.cost(from, to, &mut Search::new(&whole)).unwrap().unwrap();
    let search = &mut Search::new(&spent);
    assert!((0..10_000).any(|_| planner.cost(to, from, search).is_err()));
    assert_eq!(planner.cost(from, to, &mut Search::new(&whole)), Ok(Some(cost)));
}
