//! Connected components, by joining the runs of each row to those of the row above.

use std::ops::Range;

use unriddle_core::DisjointSets;

use crate::{Bounds, Plane};

/// Which pixels count as joined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connectivity {
    /// Those that share a side.
    Four,
    /// Those that share a corner too. Ink is joined so, or paper would slip through a thin slanting line.
    Eight,
}

/// Pixels side by side in one row.
#[derive(Clone)]
pub struct Run {
    /// Which row.
    pub row: usize,
    /// Which columns.
    pub columns: Range<usize>,
}

/// Pixels that are joined to each other.
#[derive(Clone)]
pub struct Component {
    /// In reading order.
    pub runs: Vec<Run>,
    /// The number of pixels.
    pub area: usize,
    /// The length of its boundary, inner ones included.
    pub perimeter: usize,
    /// Its bounding box.
    pub bounds: Bounds,
    /// The width of the plane that it lies in.
    stride: usize,
}

impl Component {
    /// Its indices in the plane, in rising order.
    #[inline]
    pub fn indices(&self) -> impl Iterator<Item = usize> + Clone {
        self.runs.iter().flat_map(|Run { row, columns }| {
            row * self.stride + columns.start..row * self.stride + columns.end
        })
    }

    /// Sets its pixels in a plane of the same size.
    pub fn paint<T: Copy>(&self, plane: &mut Plane<T>, value: T) {
        self.runs
            .iter()
            .for_each(|run| plane.values[run.row * self.stride..][run.columns.clone()].fill(value));
    }

    /// Its width, if it is a line.
    pub fn thickness(&self) -> f32 {
        2.0 * self.area as f32 / self.perimeter as f32
    }
}

impl<T: Copy> Plane<T> {
    /// The components of the pixels that `is_inside` accepts, in the reading order of their first pixels.
    ///
    /// Noise makes thousands, so only those that `is_wanted` accepts are given. It sees them without their runs.
    pub fn components(
        &self,
        connectivity: Connectivity,
        is_inside: impl Fn(T) -> bool,
        is_wanted: impl Fn(&Component) -> bool,
    ) -> Vec<Component> {
        let (mut labelling, mut ends) = (Labelling::default(), Vec::new());
        for row in 0..self.height {
            run_ends(self.row(row), &is_inside, &mut ends);
            labelling.add_row(row, &ends, connectivity);
        }
        labelling.finish(self.width, &is_wanted)
    }

    /// A plane of the same size that is true on some components.
    pub fn mask_of<'a>(&self, components: impl IntoIterator<Item = &'a Component>) -> Plane<bool> {
        let mut mask = Plane::filled(self.width, self.height, false);
        components.into_iter().for_each(|component| component.paint(&mut mask, true));
        mask
    }
}

/// The places in a row where a run starts, and where it ends. Found 64 pixels at a time.
fn run_ends<T: Copy>(row: &[T], is_inside: impl Fn(T) -> bool, found: &mut Vec<usize>) {
    found.clear();
    let mut carried = 0;
    for (word, values) in row.chunks(64).enumerate() {
        let mut flags = [0u8; 64];
        flags.iter_mut().zip(values).for_each(|(flag, &value)| *flag = u8::from(is_inside(value)));
        // The product gathers the lowest bit of each of eight bytes into the highest byte.
        let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let inside = flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight));
        let mut changes = inside ^ (inside << 1 | carried);
        while changes != 0 {
            found.push(64 * word + changes.trailing_zeros() as usize);
            changes &= changes - 1;
        }
        carried = inside >> 63;
    }
    found.extend((carried == 1).then_some(row.len()));
}

#[derive(Default)]
struct Labelling {
    /// Each run, with how many of its pixels have one of another run right above.
    runs: Vec<(Run, usize)>,
    sets: DisjointSets,
    /// The first run of the last row.
    above: usize,
}

impl Labelling {
    fn add_row(&mut self, row: usize, ends: &[usize], connectivity: Connectivity) {
        let (slack, first) = (usize::from(connectivity == Connectivity::Eight), self.runs.len());
        for &[start, end] in ends.as_chunks().0 {
            self.sets.push();
            while self.above < first && self.runs[self.above].0.columns.end + slack <= start {
                self.above += 1;
            }
            let mut covered = 0;
            for other in
                (self.above..first).take_while(|&other| self.runs[other].0.columns.start < end + slack)
            {
                let columns = &self.runs[other].0.columns;
                covered += (columns.start.max(start)..columns.end.min(end)).len();
                self.sets.join(other, self.runs.len());
            }
            self.runs.push((Run { row, columns: start..end }, covered));
        }
        self.above = first;
    }

    fn finish(mut self, stride: usize, is_wanted: &dyn Fn(&Component) -> bool) -> Vec<Component> {
        const UNLABELLED: u32 = u32::MAX;
        let (mut found, mut labels) = (Vec::new(), vec![UNLABELLED; self.runs.len()]);
        for (index, (Run { row, columns }, covered)) in self.runs.iter().enumerate() {
            let bounds = Bounds {
                x: columns.start as isize..columns.end as isize,
                y: *row as isize..*row as isize + 1,
            };
            let root = self.sets.root(index);
            if labels[root] == UNLABELLED {
                labels[root] = found.len() as u32;
                found.push(Component {
                    runs: Vec::new(),
                    area: 0,
                    perimeter: 0,
                    bounds: bounds.clone(),
                    stride,
                });
            }
            labels[index] = labels[root];
            let component = &mut found[labels[index] as usize];
            component.bounds = component.bounds.joined(&bounds);
            component.area += columns.len();
            component.perimeter += 2 + 2 * (columns.len() - covered);
        }
        let wanted: Vec<bool> = found.iter().map(is_wanted).collect();
        for ((run, _), label) in
            self.runs.into_iter().zip(labels).filter(|(_, label)| wanted[*label as usize])
        {
            found[label as usize].runs.push(run);
        }
        found.retain(|component| !component.runs.is_empty());
        found
    }
}

#[cfg(test)]
mod tests {
    use unriddle_core::Random;

    use super::*;

    /// Each component's indices and perimeter, by a flood fill.
    fn flooded(plane: &Plane<bool>, steps: usize) -> Vec<(Vec<usize>, usize)> {
        let distance = |a: usize, b: usize| {
            (a % plane.width).abs_diff(b % plane.width).pow(2)
                + (a / plane.width).abs_diff(b / plane.width).pow(2)
        };
        let (mut left, mut found) =
            (Vec::from_iter((0..plane.values.len()).filter(|&at| plane[at])), Vec::new());
        while !left.is_empty() {
            let (mut pixels, mut next) = (vec![left.remove(0)], 0);
            while let Some(&pixel) = pixels.get(next) {
                pixels.extend(left.extract_if(.., |other| distance(pixel, *other) <= steps));
                next += 1;
            }
            pixels.sort_unstable();
            let outer_sides = |&a: &usize| 4 - pixels.iter().filter(|&&b| distance(a, b) == 1).count();
            found.push((pixels.clone(), pixels.iter().map(outer_sides).sum()));
        }
        found
    }

    #[test]
    fn components_agree_with_a_flood_fill() {
        let mut random = Random::new("components", 0, 0);
        for (width, density) in [(0, 0.5), (1, 0.5), (7, 0.6), (63, 0.4), (64, 0.9), (65, 0.6), (128, 0.5)] {
            let plane = Plane::new(width, (0..6 * width).map(|_| random.chance(density)).collect());
            for (connectivity, steps) in [(Connectivity::Four, 1), (Connectivity::Eight, 2)] {
                let found = plane.components(connectivity, |is_set| is_set, |component| component.area != 2);
                let found: Vec<_> =
                    found.iter().map(|found| (found.indices().collect(), found.perimeter)).collect();
                let mut expected = flooded(&plane, steps);
                expected.retain(|(pixels, _)| pixels.len() != 2);
                assert_eq!(found, expected, "{width}");
            }
        }
    }
}
