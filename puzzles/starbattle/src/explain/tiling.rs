//! Two neighbouring lines as a row of 2×2 blocks, each of which has room for one star.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_csp::latin::bits;
use unriddle_csp::probing::Finding;
use unriddle_csp::tutor::Telling;

use super::cells::Cells;
use super::sky::{Found, Sky, State, emptying, together};
use crate::puzzle::LARGEST_SIZE;

pub(super) const TILING: Technique = Technique::new(
    "tiling",
    30,
    "A 2×2 block holds one star at most. If two neighbouring lines are covered by just as many blocks as they need stars, each block has one.",
);
pub(super) const TILE_COUNTING: Technique = Technique::new(
    "tile counting",
    33,
    "Blocks that each have a star, by tiling, lie in one row, column or region and give it all that it needs. The rest of it is empty.",
);

/// Where each of the fewest blocks that cover some places along a line starts, if they are laid from its start.
pub(super) fn block_starts(seats: u32) -> u32 {
    // Every other place of each run. Adding a run's first bit clears it, which picks out those that start evenly.
    const EVEN: u32 = 0x5555_5555;
    let even_runs = seats & !seats.wrapping_add(seats & !(seats << 1) & EVEN);
    even_runs & EVEN | seats & !even_runs & !EVEN
}

impl<const WORDS: usize> Sky<'_, WORDS> {
    /// The fewest blocks that cover the open cells of a line and the next.
    fn blocks_needed(&self, state: &State<WORDS>, line: usize) -> usize {
        block_starts(state.seats[line] | state.seats[line + 1]).count_ones() as usize
    }

    /// The open cells of a line and the next, and the stars that they need.
    fn pair(&self, state: &State<WORDS>, line: usize) -> (Cells<WORDS>, usize) {
        (state.open & (self.units[line] | self.units[line + 1]), state.needs(line) + state.needs(line + 1))
    }

    /// If there are just enough blocks, the cells that each star can be in: where the covers from both ends agree.
    fn tiles(&self, state: &State<WORDS>, line: usize) -> Option<impl Iterator<Item = Cells<WORDS>> + Clone> {
        let (open, needs) = self.pair(state, line);
        let (seats, crossing) = (state.seats[line] | state.seats[line + 1], usize::from(line < self.size));
        let starts = block_starts(seats);
        (starts.count_ones() as usize == needs).then(|| {
            let ends = block_starts(seats.reverse_bits()).reverse_bits();
            bits(starts).map(move |start| {
                open & self.run(crossing, start, start + (ends >> (start + 1) & 1) as usize)
            })
        })
    }

    pub fn tiled(&self, state: &State<WORDS>, line: usize) -> Found<WORDS> {
        let (open, needs) = self.pair(state, line);
        match self.tiles(state, line) {
            Some(tiles) => together(
                tiles
                    .clone()
                    .map(|tile| self.fit(state.open, tile, 1))
                    .chain([emptying(tiles.fold(open, |rest, tile| rest - tile))]),
            ),
            None if self.blocks_needed(state, line) < needs => Finding::Broken,
            None => Finding::Nothing,
        }
    }

    /// The first unit that tiles give all the stars that it needs, or more; how many; and what follows.
    fn tile_owner(&self, state: &State<WORDS>, line: usize) -> Option<(usize, usize, Found<WORDS>)> {
        let tiles = self.tiles(state, line)?;
        // For each unit, how many tiles lie in it.
        let mut counts = [0u8; 3 * LARGEST_SIZE];
        let mut firsts = [0; LARGEST_SIZE.div_ceil(2)];
        let mut length = 0;
        for (tile, first) in tiles.clone().filter_map(|tile| Some((tile, tile.first()?))) {
            for unit in self.homes[first].map(usize::from) {
                counts[unit] += u8::from(tile.lies_in(self.units[unit]));
            }
            (firsts[length], length) = (first, length + 1);
        }
        for &first in &firsts[..length] {
            for unit in self.homes[first].map(usize::from) {
                let count = usize::from(std::mem::take(&mut counts[unit]));
                if count > state.needs(unit) {
                    return Some((unit, count, Finding::Broken));
                } else if count == state.needs(unit) && count > 0 {
                    let owned = tiles.clone().filter(|tile| tile.lies_in(self.units[unit]));
                    let rest = owned.fold(state.open & self.units[unit], |rest, tile| rest - tile);
                    if !rest.is_empty() {
                        return Some((unit, count, emptying(rest)));
                    }
                }
            }
        }
        None
    }

    pub fn tiles_counted(&self, state: &State<WORDS>, line: usize) -> Found<WORDS> {
        self.tile_owner(state, line).map_or(Finding::Nothing, |(_, _, found)| found)
    }

    pub fn tell_tiled(&self, state: &State<WORDS>, line: usize) -> Telling {
        let ((_, needs), lines) =
            (self.pair(state, line), self.say_lines(line / self.size, 0b11 << (line % self.size)));
        let blocks = self.blocks_needed(state, line);
        let mut reason = format!(
            "{lines} still need {}, and {} 2×2 {} all their open cells",
            self.say_stars(needs),
            number_word(blocks),
            agreeing(blocks, "block covers", "blocks cover")
        );
        if let Some(tiles) = self.tiles(state, line) {
            let mut tiles: Vec<_> = tiles.map(|tile| self.cells(tile)).collect();
            tiles.sort_unstable();
            let places = tiles.iter().map(|tile| format!("one in {}", list(tile, "or")));
            reason += &format!(
                ". A block has room for just one, which puts {}",
                places.collect::<Vec<_>>().join("; ")
            );
        } else {
            reason += ", with room for only one in each";
        }
        Telling::new(lines, self.cells(self.units[line] | self.units[line + 1]), reason)
    }

    pub fn tell_tiles_counted(&self, state: &State<WORDS>, line: usize) -> Telling {
        let mut telling = self.tell_tiled(state, line);
        if let Some((unit, count, found)) = self.tile_owner(state, line) {
            let verdict = match (found, state.needs(unit)) {
                (Finding::Broken, 0) => "but it is full already".to_owned(),
                (Finding::Broken, needs) => format!("but it needs only {}", number_word(needs)),
                _ => "which is all it needs".to_owned(),
            };
            telling.reason +=
                &format!(". That gives {} {}, {verdict}", self.say_unit(unit), self.say_stars(count));
            telling.area = self.cells(self.units[line] | self.units[line + 1] | self.units[unit]);
        }
        telling
    }
}
