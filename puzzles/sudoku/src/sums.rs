//! A killer's sums: its cages, and what the rule of 45 leaves of them. A set of cells is a word with a bit for each.

use unriddle_csp::probing::each_unit;

/// An area has no more boxes or regions than this. In a grid of nine, a larger one says what the rest of the grid does.
const MOST_JOINED: u32 = 4;

/// Some cells, less some others, make a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    pub plus: u128,
    pub minus: u128,
    pub total: i32,
    /// A bit for each house that it follows from. A cage has none.
    pub houses: u64,
    /// Whether `plus` lies outside those houses.
    pub is_outside: bool,
}

impl Sum {
    pub fn cage(cells: impl Iterator<Item = usize>, total: u64) -> Self {
        Self { plus: set_of(cells), minus: 0, total: total as i32, houses: 0, is_outside: false }
    }

    pub fn cells(&self) -> u128 {
        self.plus | self.minus
    }
}

pub(crate) fn set_of(cells: impl IntoIterator<Item = usize>) -> u128 {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}

/// What each house adds up to.
pub(crate) fn house_total(size: usize) -> i32 {
    (size * (size + 1) / 2) as i32
}

/// The innies, the outies and the difference of the two for each area, where `is_wanted`. Each comes once, from the
/// fewest houses. `houses` are the rows, the columns and then the others.
pub(crate) fn derived(
    size: usize,
    houses: &[u128],
    cages: &[Sum],
    is_wanted: impl Fn(&Sum) -> bool,
) -> Vec<Sum> {
    let mut sums = Vec::new();
    for (houses, area) in areas(size, houses) {
        let total = house_total(size) * houses.count_ones() as i32;
        // For innies, for the difference and for outies: the cells and the sum of the cages that are counted.
        let mut counted = [(0, 0); 3];
        for cage in cages.iter().filter(|cage| cage.plus & area != 0) {
            let (inside, outside) = (cage.plus & area, cage.plus & !area);
            let first =
                if outside == 0 { 0 } else { 1 + usize::from(outside.count_ones() >= inside.count_ones()) };
            counted[first] = (counted[first].0 | cage.plus, counted[first].1 + cage.total);
        }
        let (mut cells, mut made) = (0, 0);
        for (more, sum) in counted.into_iter().filter(|&(more, _)| more != 0) {
            (cells, made) = (cells | more, made + sum);
            let sum = match (area & !cells, cells & !area) {
                (0, plus @ 1..) => Sum { plus, minus: 0, total: made - total, houses, is_outside: true },
                (plus, minus) => Sum { plus, minus, total: total - made, houses, is_outside: false },
            };
            sums.extend(Some(sum).filter(|sum| (sum.plus != 0 || sum.total != 0) && is_wanted(sum)));
        }
    }
    let key = |sum: &Sum| (sum.plus.max(sum.minus), sum.plus.min(sum.minus), sum.total.abs());
    sums.sort_unstable_by_key(|sum| (key(sum), sum.houses.count_ones(), sum.houses));
    sums.dedup_by_key(|sum| key(sum));
    sums.retain(|sum| cages.iter().all(|cage| key(cage) != key(sum)));
    sums
}

/// Each run of lines, and each patch of other houses that touch but do not overlap, as its houses and its cells.
fn areas(size: usize, houses: &[u128]) -> Vec<(u64, u128)> {
    let mut areas = Vec::new();
    for first in 0..2 * size {
        let lines = (first..(first / size + 1) * size).take(size - 1);
        areas.extend(lines.scan((0, 0), |run, line| {
            *run = (run.0 | 1 << line, run.1 | houses[line]);
            Some(*run)
        }));
    }
    let (left, right) = (houses[size], houses[2 * size - 1]);
    let around = |area: u128| area << size | area >> size | (area & !right) << 1 | (area & !left) >> 1;
    let named = || (2 * size..houses.len()).map(|house| (1 << house, houses[house]));
    let mut patches: Vec<(u64, u128)> = named().collect();
    for _ in 1..MOST_JOINED {
        let grown = patches.iter().flat_map(|&(members, area)| {
            let beside = named().filter(move |&(_, cells)| cells & area == 0 && cells & around(area) != 0);
            beside.map(move |(house, cells)| (members | house, area | cells))
        });
        let mut grown: Vec<_> = grown.collect();
        grown.sort_unstable_by_key(|patch| patch.0);
        grown.dedup_by_key(|patch| patch.0);
        areas.append(&mut patches);
        patches = grown;
    }
    areas.append(&mut patches);
    areas
}

/// For each cell, the others that share one of some sets with it.
pub(crate) fn peers(area: usize, sets: impl Iterator<Item = u128>) -> Vec<u128> {
    let mut peers = vec![0; area];
    sets.for_each(|set| each_unit(set).for_each(|cell| peers[cell] |= set & !(1 << cell)));
    peers
}
