//! Whether a step follows from its premises, by trying every candidate. It shares no reasoning with the techniques.

use unriddle_csp::latin::{LatinBoard, bits};
use unriddle_csp::probing::each_unit;
use unriddle_csp::tutor::Claim;

use super::{Cages, Method, Probe};
use crate::sums::{Sum, house_total, set_of};

struct Premises<'a> {
    peers: &'a [u128],
    sums: Vec<Sum>,
    /// Cells of which one has a value.
    holders: Option<(u128, u8)>,
}

impl Cages<'_> {
    /// Whether a probe's premises prove a claim, or with no claim, a contradiction.
    pub fn proves(&self, probe: Probe, board: &LatinBoard, claim: Option<Claim>) -> bool {
        let grounds = self.find(probe, board).map(|found| found.grounds).unwrap_or_default();
        let other = grounds.partner.as_ref().and_then(|partner| partner.cage);
        let sums: Vec<Sum> = other.into_iter().chain([probe.sum]).map(|sum| self.sums[sum]).collect();
        let holders = grounds.value.filter(|_| probe.method != Method::Required).map(|value| {
            let group = self.latin.group(grounds.houses.ilog2() as usize, value);
            let members = self.latin.members(group, board.groups[group]);
            (set_of(members.map(|candidate| self.latin.split(candidate).0)), value as u8 + 1)
        });
        let beside =
            grounds.partner.map_or(0, |partner| partner.cells) | holders.map_or(0, |holders| holders.0);
        let cells = each_unit(sums.iter().fold(beside, |all, sum| all | sum.cells()));
        let mut open: Vec<(usize, u32)> =
            cells.filter(|&cell| board.filled[cell] == 0).map(|cell| (cell, board.groups[cell])).collect();
        if let Some(claim) = claim {
            let (cell, value) = self.latin.split(self.latin.candidate_of(claim.cell, claim.value));
            open.retain(|other| other.0 != cell);
            open.insert(0, (cell, board.groups[cell] & if claim.holds { !(1 << value) } else { 1 << value }));
        }
        sums.iter().all(|sum| self.is_derived_rightly(sum))
            && !Premises { peers: &self.peers, sums, holders }.can_hold(&open, &mut board.filled.clone())
    }

    /// Whether a sum is its houses less some whole cages, cell by cell and in total.
    fn is_derived_rightly(&self, sum: &Sum) -> bool {
        let way = if sum.is_outside { -1 } else { 1 };
        let mut weights = vec![0; self.latin.area()];
        let mut add = |cells: u128, weight: i32| each_unit(cells).for_each(|cell| weights[cell] += weight);
        each_unit(sum.houses.into()).for_each(|house| add(self.houses[house], 1));
        self.counted(sum).for_each(|cage| add(cage.plus, -1));
        add(sum.plus, -way);
        add(sum.minus, way);
        let made: i32 = self.counted(sum).map(|cage| cage.total).sum();
        let whole = house_total(self.latin.size) * sum.houses.count_ones() as i32;
        sum.houses == 0 || (weights.iter().all(|&weight| weight == 0) && whole - made == way * sum.total)
    }
}

impl Premises<'_> {
    fn can_hold(&self, open: &[(usize, u32)], values: &mut [u8]) -> bool {
        let made = |cells: u128, blank: u8| -> i32 {
            each_unit(cells).map(|cell| i32::from(if values[cell] == 0 { blank } else { values[cell] })).sum()
        };
        let is_in_reach = |sum: &Sum| {
            (made(sum.plus, 1) - made(sum.minus, 9)..=made(sum.plus, 9) - made(sum.minus, 1))
                .contains(&sum.total)
        };
        if !self.sums.iter().all(is_in_reach) {
            return false;
        }
        let Some((&(cell, candidates), later)) = open.split_first() else {
            return self
                .holders
                .is_none_or(|(cells, value)| each_unit(cells).any(|cell| values[cell] == value));
        };
        let taken = each_unit(self.peers[cell]).fold(0, |taken, peer| taken | 1 << values[peer]) >> 1;
        let can_hold = bits(candidates & !taken).any(|value| {
            values[cell] = value as u8 + 1;
            self.can_hold(later, values)
        });
        values[cell] = 0;
        can_hold
    }
}
