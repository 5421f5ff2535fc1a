//! Counting arguments, such as "these 13 cells have only 12 values". Neither guessing nor learning ever finishes
//! proving a large one.

use crate::Domain;
use crate::latin::bits;

/// Removes what the lines of a Latin square rule out by any subset or fish. `None` means that there is no solution.
pub fn keep_latin(domains: &mut [Domain]) -> Option<()> {
    let size = domains.len().isqrt();
    for line in 0..size {
        keep_different(domains, (line * size..).take(size))?;
        keep_different(domains, (line..size * size).step_by(size))?;
    }
    for value in 1..=size as u8 {
        let columns =
            |row: &[Domain]| (0..size).map(|column| u32::from(row[column].contains(value)) << column).sum();
        let mut options: Vec<u32> = domains.chunks(size).map(columns).collect();
        keep_matchable(&mut options)?;
        for (row, columns) in domains.chunks_mut(size).zip(options) {
            bits(!columns)
                .take_while(|&column| column < size)
                .for_each(|column| row[column] = row[column] - Domain::only(value));
        }
    }
    Some(())
}

/// Likewise for some cells that hold each value once.
pub fn keep_different(domains: &mut [Domain], cells: impl Iterator<Item = usize> + Clone) -> Option<()> {
    let mut options: Vec<u32> = cells.clone().map(|cell| domains[cell].to_bits()).collect();
    keep_matchable(&mut options)?;
    cells.zip(options).for_each(|(cell, values)| domains[cell] = Domain::from_bits(values));
    Some(())
}

/// Gives each of up to 32 takers a different one of its options. Removes the options that no way to do that uses, or
/// gives `None` if there is no way. There must be as many options in all as takers.
fn keep_matchable(options: &mut [u32]) -> Option<()> {
    let mut owners = [None; 32];
    (0..options.len()).try_for_each(|taker| assign(options, taker, &mut owners, &mut 0).then_some(()))?;
    // An owner can give its option up for another if a ring of such moves leads back to it.
    let reach = closure(owners.map(|owner| owner.map_or(0, |owner| options[owner])));
    for (own, owner) in owners.into_iter().enumerate().filter_map(|(own, owner)| Some((own, owner?))) {
        options[owner] = bits(options[owner]).map(|other| (reach[other] >> own & 1) << other).sum();
    }
    Some(())
}

/// From where one step leads to where any number do.
fn closure(mut reach: [u32; 32]) -> [u32; 32] {
    for through in 0..32 {
        let onwards = reach[through];
        reach.iter_mut().filter(|reach| **reach >> through & 1 == 1).for_each(|reach| *reach |= onwards);
    }
    reach
}

/// Finds a taker an option, moving earlier takers on if need be.
fn assign(options: &[u32], taker: usize, owners: &mut [Option<usize>; 32], tried: &mut u32) -> bool {
    bits(options[taker]).any(|option| {
        let is_new = *tried >> option & 1 == 0;
        *tried |= 1 << option;
        let is_free = is_new && owners[option].is_none_or(|owner| assign(options, owner, owners, tried));
        owners[option] = if is_free { Some(taker) } else { owners[option] };
        is_free
    })
}

/// A square table is to be filled so that each row and column adds up to `total`, with no entry above its `room`.
/// Gives the columns that each row may have a share of, or `None` if there is no way.
pub fn shares(room: &[Vec<usize>], total: usize) -> Option<Vec<u32>> {
    let size = room.len();
    let mut table = Matching { room, taken: vec![vec![0; size]; size], spare: vec![total; size] };
    (0..size * total).try_for_each(|unit| table.add(unit / total, &mut 0).then_some(()))?;
    let columns = |is_in: &dyn Fn(usize) -> bool| {
        (0..size).map(|column| u32::from(is_in(column)) << column).sum::<u32>()
    };
    let row = |(taken, room): (&Vec<usize>, &Vec<usize>)| {
        [columns(&|at| taken[at] > 0), columns(&|at| taken[at] < room[at])]
    };
    let (rows, mut moves) = (table.taken.iter().zip(room).map(row).collect::<Vec<_>>(), [0; 32]);
    rows.iter().for_each(|&[used, free]| bits(used).for_each(|column| moves[column] |= free));
    let reach = closure(moves);
    Some(
        rows.into_iter()
            .map(|[used, free]| used | columns(&|at| free >> at & 1 == 1 && reach[at] & used != 0))
            .collect(),
    )
}

struct Matching<'a> {
    room: &'a [Vec<usize>],
    taken: Vec<Vec<usize>>,
    /// What each column still lacks.
    spare: Vec<usize>,
}

impl Matching<'_> {
    /// Adds one to a row, moving other rows' entries on if need be.
    fn add(&mut self, row: usize, tried: &mut u32) -> bool {
        let size = self.room.len();
        for column in 0..size {
            if *tried >> column & 1 == 1 || self.taken[row][column] == self.room[row][column] {
                continue;
            }
            *tried |= 1 << column;
            if self.spare[column] > 0 {
                self.spare[column] -= 1;
            } else if let Some(other) =
                (0..size).find(|&other| self.taken[other][column] > 0 && self.add(other, tried))
            {
                self.taken[other][column] -= 1;
            } else {
                continue;
            }
            self.taken[row][column] += 1;
            return true;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_that_others_need_are_removed() {
        let mut options = [0b0011, 0b0011, 0b1111, 0b1010];
        assert_eq!((keep_matchable(&mut options), options), (Some(()), [0b0011, 0b0011, 0b0100, 0b1000]));
        assert_eq!(keep_matchable(&mut [0b0011, 0b0011, 0b1111, 0b0011]), None);
    }

    #[test]
    fn a_table_is_shared_only_if_there_is_room() {
        assert_eq!(
            shares(&[vec![2, 2, 0], vec![2, 1, 0], vec![1, 1, 2]], 2),
            Some(vec![0b011, 0b011, 0b100])
        );
        assert_eq!(shares(&[vec![2, 2, 0], vec![2, 2, 0], vec![2, 2, 1]], 2), None);
    }
}
