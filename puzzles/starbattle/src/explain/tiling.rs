//! Two neighbouring lines as a row of 2×2 blocks, each of which has room for one star.

use unriddle_core::reasoning::Technique;
use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_csp::probing::Finding;
use unriddle_csp::tutor::Telling;

use super::cells::Cells;
use super::sky::{Found, Sky, State, emptying, together};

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

impl<const WORDS: usize> Sky<'_, WORDS> {
    /// The fewest blocks that cover the open cells of a line and the next, laid from one end.
    fn cover(
        &self,
        open: Cells<WORDS>,
        line: usize,
        is_backwards: bool,
    ) -> impl Iterator<Item = Cells<WORDS>> {
        let crossing = &self.units[if line < self.size { self.size } else { 0 }..][..self.size];
        let mut slices = (0..self.size)
            .map(move |index| open & crossing[if is_backwards { self.size - 1 - index } else { index }]);
        std::iter::from_fn(move || {
            Some(slices.find(|slice| !slice.is_empty())? | slices.next().unwrap_or(Cells::NONE))
        })
    }

    /// The open cells of a line and the next, and the stars that they need.
    fn pair(&self, state: &State<WORDS>, line: usize) -> (Cells<WORDS>, usize) {
        (state.open & (self.units[line] | self.units[line + 1]), state.needs(line) + state.needs(line + 1))
    }

    /// If there are just enough blocks, the cells that each star can be in: where the covers from both ends agree.
    fn tiles(&self, state: &State<WORDS>, line: usize) -> Option<Vec<Cells<WORDS>>> {
        let (open, needs) = self.pair(state, line);
        (self.cover(open, line, false).count() == needs).then(|| {
            let mut tiles: Vec<_> = self.cover(open, line, false).collect();
            tiles
                .iter_mut()
                .rev()
                .zip(self.cover(open, line, true))
                .for_each(|(tile, other)| *tile = *tile & other);
            tiles
        })
    }

    pub fn tiled(&self, state: &State<WORDS>, line: usize) -> Found<WORDS> {
        let (open, needs) = self.pair(state, line);
        match self.tiles(state, line) {
            Some(tiles) => together(
                tiles
                    .iter()
                    .map(|&tile| self.fit(state, tile, 1))
                    .chain([emptying(tiles.iter().fold(open, |rest, &tile| rest - tile))]),
            ),
            None if self.cover(open, line, false).count() < needs => Finding::Broken,
            None => Finding::Nothing,
        }
    }

    /// The first unit that tiles give all the stars that it needs, or more; how many; and what follows.
    fn tile_owner(&self, state: &State<WORDS>, line: usize) -> Option<(usize, usize, Found<WORDS>)> {
        let tiles = self.tiles(state, line)?;
        tiles
            .iter()
            .filter_map(|tile| tile.first())
            .flat_map(|cell| self.homes[cell].map(usize::from))
            .find_map(|unit| {
                let owned = tiles.iter().filter(|tile| tile.lies_in(self.units[unit]));
                let (count, rest) = owned.fold((0, state.open & self.units[unit]), |(count, rest), &tile| {
                    (count + 1, rest - tile)
                });
                match count.max(1).cmp(&state.needs(unit)) {
                    std::cmp::Ordering::Greater if count > 0 => Some((unit, count, Finding::Broken)),
                    std::cmp::Ordering::Equal if count > 0 && !rest.is_empty() => {
                        Some((unit, count, emptying(rest)))
                    }
                    _ => None,
                }
            })
    }

    pub fn tiles_counted(&self, state: &State<WORDS>, line: usize) -> Found<WORDS> {
        self.tile_owner(state, line).map_or(Finding::Nothing, |(_, _, found)| found)
    }

    pub fn tell_tiled(&self, state: &State<WORDS>, line: usize) -> Telling {
        let ((open, needs), lines) =
            (self.pair(state, line), self.say_lines(line / self.size, 0b11 << (line % self.size)));
        let blocks = self.cover(open, line, false).count();
        let mut reason = format!(
            "{lines} still need {}, and {} 2×2 {} all their open cells",
            self.say_stars(needs),
            number_word(blocks),
            agreeing(blocks, "block covers", "blocks cover")
        );
        if let Some(tiles) = self.tiles(state, line) {
            let mut tiles: Vec<_> = tiles.into_iter().map(|tile| self.cells(tile)).collect();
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
