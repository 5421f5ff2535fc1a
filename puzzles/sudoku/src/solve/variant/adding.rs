//! What a sum rules out. The peers of every filled cell must have lost its value.

use unriddle_csp::latin::bits;
use unriddle_csp::rules::combinations;

use super::layout::{Addends, LONGEST, Layout};
use super::node::{Node, is_open};

/// The open cells of a sum.
struct Rest {
    cells: [u8; LONGEST + 1],
    /// What each may count as.
    values: [u16; LONGEST + 1],
    count: usize,
    /// How many of them, from the first, count as themselves.
    plus: usize,
    total: i32,
}

/// The values that make a total with one of these.
#[inline]
fn partners(values: u16, total: i32) -> u16 {
    (u32::from(values.reverse_bits()) << 15).unbounded_shr((32 - total) as u32) as u16
}

impl<const WORDS: usize> Layout<WORDS> {
    pub fn add_up(&self, node: &mut Node<WORDS>, sum: &Addends) -> Option<()> {
        let mut rest = self.rest(node, sum);
        match rest.count {
            0 => return (rest.total == 0).then_some(()),
            1 => rest.values[0] &= 1u16.unbounded_shl((rest.total - 1) as u32),
            _ if sum.are_distinct || self.are_distinct(&rest) => return self.combine(node, &rest),
            2 => {
                rest.values[0] &= partners(rest.values[1], rest.total);
                rest.values[1] &= partners(rest.values[0], rest.total);
            }
            _ => bound(&mut rest)?,
        }
        (0..rest.count).try_for_each(|index| {
            self.keep(node, rest.cells[index], self.counted(rest.values[index], index < rest.plus))
        })
    }

    #[inline]
    fn counted(&self, values: u16, is_plus: bool) -> u16 {
        if is_plus { values } else { partners(values, self.size as i32 + 1) }
    }

    #[inline]
    fn rest(&self, node: &Node<WORDS>, sum: &Addends) -> Rest {
        let mut rest =
            Rest { cells: [0; LONGEST + 1], values: [0; LONGEST + 1], count: 0, plus: 0, total: sum.total };
        let add = |rest: &mut Rest, cell: u8, values: u16| {
            (rest.cells[rest.count], rest.values[rest.count]) = (cell, values);
            rest.count += usize::from(is_open(values));
            rest.total -= if is_open(values) { 0 } else { values.trailing_zeros() as i32 + 1 };
        };
        let (plus, minus) = sum.cells.split_at(sum.plus);
        plus.iter().for_each(|&cell| add(&mut rest, cell, node.values[usize::from(cell)]));
        rest.plus = rest.count;
        minus
            .iter()
            .for_each(|&cell| add(&mut rest, cell, self.counted(node.values[usize::from(cell)], false)));
        rest
    }

    #[inline]
    fn are_distinct(&self, rest: &Rest) -> bool {
        let cells = &rest.cells[..rest.count];
        let sees_the_earlier = |index: usize| {
            cells[..index].iter().all(|&other| self.links[usize::from(cells[index])].peers.has(other))
        };
        rest.plus == rest.count && (1..rest.count).all(sees_the_earlier)
    }

    /// Keeps the values that some combination can use, and clears around those that every one needs.
    #[inline]
    fn combine(&self, node: &mut Node<WORDS>, rest: &Rest) -> Option<()> {
        let (cells, values) = (&rest.cells[..rest.count], &rest.values[..rest.count]);
        let (at_hand, twice) =
            values.iter().fold((0, 0), |(once, twice), own| (once | own, twice | once & own));
        let (mut usable, mut required) = ([0; LONGEST], at_hand);
        for set in combinations(rest.count, rest.total as usize) {
            let set = (set.to_bits() >> 1) as u16;
            if set & !at_hand != 0 {
                continue;
            }
            let (mut is_possible, mut taken) = (true, 0);
            let mut left = [0; LONGEST];
            for (left, own) in left.iter_mut().zip(values) {
                let (own, alone) = (own & set, own & set & !twice);
                *left = if alone == 0 { own } else { alone };
                let single = if is_open(*left) { 0 } else { *left };
                is_possible &= (own != 0) & !is_open(alone) & (taken & single == 0);
                taken |= single;
            }
            if is_possible {
                required &= set;
                for (usable, &left) in usable.iter_mut().zip(&left[..rest.count]) {
                    *usable |= if is_open(left) { left & !taken } else { left };
                }
            }
        }
        cells.iter().zip(usable).try_for_each(|(&cell, usable)| self.keep(node, cell, usable))?;
        bits(required.into()).try_for_each(|value| {
            let holders = cells.iter().zip(usable).filter(|(_, usable)| usable >> value & 1 == 1);
            let seen = holders.fold(node.open, |seen, (&cell, _)| seen & self.links[usize::from(cell)].peers);
            self.clear(node, seen, value)
        })
    }
}

/// Keeps each cell within what the least and the most of the others leave for it.
#[inline]
fn bound(rest: &mut Rest) -> Option<()> {
    let values = &mut rest.values[..rest.count];
    let [mut spare, mut short] = [rest.total, -rest.total];
    for own in &*values {
        spare -= own.trailing_zeros() as i32 + 1;
        short += 16 - own.leading_zeros() as i32;
    }
    let [spare, short] = [u32::try_from(spare).ok()?, u32::try_from(short).ok()?];
    for own in values {
        let (lowest, highest) = (own.trailing_zeros(), 15 - own.leading_zeros());
        *own &= !u16::MAX.unbounded_shl(lowest + spare + 1) & u16::MAX << highest.saturating_sub(short);
    }
    Some(())
}
