//! The tables that every search needs. They take 11 MB, and a moment to build.

use bytemuck::cast_slice;
use unriddle_core::{Clock, OutOfBudget};

use super::coordinates::{
    self, Coordinates, EIGHTS, FLIPS, ORDERS, SLICE_PLACES, SLICES, SUBGROUP, TWISTS, order_table, turn_table,
};
use super::in_parallel;
use super::lazy::{LazyTable, Source};
use super::memory::TableMemory;
use crate::pieces::{TURNED, TURNS, Turn};

const CHOICES: usize = SLICES / ORDERS;
/// The bytes of each field of [`SmallTables`], in order.
const LENGTHS: [usize; 11] = [
    2 * TURNS * SLICES,
    2 * TURNS * FLIPS,
    2 * TURNS * TWISTS,
    2 * TURNS * EIGHTS,
    2 * SUBGROUP.len() * EIGHTS,
    2 * SLICE_PLACES,
    CHOICES * FLIPS,
    CHOICES * TWISTS,
    FLIPS * TWISTS,
    ORDERS * EIGHTS,
    ORDERS * EIGHTS,
];

pub(super) struct SmallTables {
    pub slices: &'static [[u16; TURNS]],
    pub flips: &'static [[u16; TURNS]],
    pub twists: &'static [[u16; TURNS]],
    pub corners: &'static [[u16; TURNS]],
    /// Only for the subgroup's turns.
    pub edges: &'static [[u16; SUBGROUP.len()]],
    /// See [`coordinates::slices_by_places`].
    pub slices_by_places: &'static [u16],
    /// Distances from the subgroup, by the slice's places and one other coordinate, and by flip and twist.
    by_flip: &'static [u8],
    by_twist: &'static [u8],
    by_both: &'static [u8],
    /// Distances within the subgroup, by one order of eight and the slice's order.
    pub by_corners: &'static [u8],
    pub by_edges: &'static [u8],
}

impl SmallTables {
    pub fn get(clock: Clock<'_>) -> Result<&'static Self, OutOfBudget> {
        static LOADED: LazyTable<SmallTables> = LazyTable::new();
        let key = (format_args!("cube-2-small"), LENGTHS.iter().sum());
        LOADED.get(key, Source::Building, clock, || Self::build(clock), Self::of)?.ok_or(OutOfBudget)
    }

    fn of(mut bytes: &'static [u8]) -> Self {
        let mut fields = LENGTHS.map(|length| bytes.split_off(..length).unwrap_or_default()).into_iter();
        let mut next = || fields.next().unwrap_or_default();
        Self {
            slices: cast_slice(next()),
            flips: cast_slice(next()),
            twists: cast_slice(next()),
            corners: cast_slice(next()),
            edges: cast_slice(next()),
            slices_by_places: cast_slice(next()),
            by_flip: next(),
            by_twist: next(),
            by_both: next(),
            by_corners: next(),
            by_edges: next(),
        }
    }

    fn build(clock: Clock<'_>) -> Result<TableMemory, OutOfBudget> {
        let slices = turn_table(SLICES, coordinates::with_slice, coordinates::slice);
        let flips = turn_table(FLIPS, coordinates::with_flip, coordinates::flip);
        let twists = turn_table(TWISTS, coordinates::with_twist, coordinates::twist);
        let corners = order_table(TURNED.each_ref().map(|turn| &turn.corners.homes[..]));
        let edges = order_table(SUBGROUP.map(|turn| &TURNED[turn].edges.homes[..]));
        let choices: Vec<_> =
            slices.iter().step_by(ORDERS).map(|turned| turned.map(|slice| slice / ORDERS as u16)).collect();
        let within = |table: &[[u16; TURNS]]| {
            table.iter().map(|turned| SUBGROUP.map(|turn| turned[turn])).collect::<Vec<_>>()
        };
        let orders = within(&slices[..ORDERS]);
        let measured = in_parallel(5, |table| match table {
            0 => distances(&flips, &twists, clock),
            1 => distances(&choices, &flips, clock),
            2 => distances(&choices, &twists, clock),
            3 => distances(&within(&corners), &orders, clock),
            _ => distances(&edges, &orders, clock),
        });
        let measured = measured.into_iter().collect::<Result<Vec<_>, _>>()?;
        let slices_by_places = coordinates::slices_by_places();
        let turned = [
            cast_slice(&slices),
            cast_slice(&flips),
            cast_slice(&twists),
            cast_slice(&corners),
            cast_slice(&edges),
            cast_slice(&slices_by_places),
        ];
        let parts: Vec<&[u8]> =
            turned.into_iter().chain([1, 2, 0, 3, 4].map(|table| &measured[table][..])).collect();
        let mut table = TableMemory::new(LENGTHS.iter().sum());
        table.copy_from_slice(&parts.concat());
        Ok(table)
    }

    /// The coordinates after a turn. The distance is still that from before it.
    #[inline(always)]
    pub fn turned(&self, coords: Coordinates, turn: Turn) -> Coordinates {
        let [slice, flip, twist] = [coords.slice, coords.flip, coords.twist].map(usize::from);
        Coordinates {
            slice: self.slices[slice][turn],
            flip: self.flips[flip][turn],
            twist: self.twists[twist][turn],
            ..coords
        }
    }

    /// A lower bound of the distance from the subgroup, which is 0 only within it.
    #[inline(always)]
    pub fn bound(&self, coords: Coordinates) -> u8 {
        let [choice, flip, twist] =
            [coords.slice / ORDERS as u16, coords.flip, coords.twist].map(usize::from);
        self.by_flip[choice * FLIPS + flip]
            .max(self.by_twist[choice * TWISTS + twist])
            .max(self.by_both[flip * TWISTS + twist])
    }
}

/// How many turns each pair of two coordinates lies from (0, 0).
fn distances<const N: usize>(
    major: &[[u16; N]],
    minor: &[[u16; N]],
    clock: Clock<'_>,
) -> Result<Vec<u8>, OutOfBudget> {
    let mut distances = vec![u8::MAX; major.len() * minor.len()];
    distances[0] = 0;
    let (mut depth, mut unknown) = (0, distances.len() - 1);
    while unknown > 0 {
        clock.check()?;
        let is_sparse = unknown > distances.len() / 2;
        for (row, rows) in major.iter().enumerate() {
            for (index, columns) in (row * minor.len()..).zip(minor) {
                let mut neighbours =
                    (0..N).map(|turn| usize::from(rows[turn]) * minor.len() + usize::from(columns[turn]));
                if is_sparse && distances[index] == depth {
                    neighbours.for_each(|next| distances[next] = distances[next].min(depth + 1));
                } else if !is_sparse
                    && distances[index] == u8::MAX
                    && neighbours.any(|next| distances[next] == depth)
                {
                    distances[index] = depth + 1;
                }
            }
        }
        (depth, unknown) = (depth + 1, distances.iter().filter(|&&distance| distance == u8::MAX).count());
    }
    Ok(distances)
}
