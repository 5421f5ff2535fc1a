//! From characters to the texts that they may spell, and the labels of a board's cells.

use unriddle_core::{Cell, IndirectSort};
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Point, point};

use crate::GridScan;
use crate::layout::Feature;
use crate::lettering::{CHARACTERS, Character};
use crate::rectify::corner_of;

/// How many spellings of one clue are kept.
const BEAM: usize = 24;
/// The model is never believed to rule out a character, or a gap between two, more firmly than this.
const UNLIKELIEST: f32 = 2e-4;

/// Labels are enlarged more than other print, since only two dots tell one operation from another.
const LABEL_PIXELS: f32 = 16.5;

/// What some characters may spell, the likeliest first. Only those of the `alphabet` are used.
///
/// With a space in the alphabet, one is put between two numbers.
pub(crate) fn spellings(characters: &[Character], alphabet: &str) -> Vec<(String, f32)> {
    let mut beam = vec![(String::new(), 1.0)];
    for seen in characters {
        let starts =
            if alphabet.contains(' ') { seen.starts.clamp(UNLIKELIEST, 1.0 - UNLIKELIEST) } else { 0.0 };
        let known =
            CHARACTERS.into_iter().zip(seen.odds).filter(|(character, _)| alphabet.contains(*character));
        let mut steps = Vec::new();
        for (character, odds) in known.clone() {
            steps.push((character.to_string(), seen.presence * odds * (1.0 - starts)));
            steps.push((format!(" {character}"), seen.presence * odds * starts));
        }
        // Some other character is more likely a misread one of these than none.
        let strange = 1.0 - known.map(|(_, odds)| odds).sum::<f32>();
        steps.push((String::new(), 1.0 - seen.presence + 0.1 * strange + UNLIKELIEST));
        steps.retain(|(_, odds)| *odds > UNLIKELIEST / 10.0);
        let longer = beam.iter().flat_map(|(text, before): &(String, f32)| {
            steps
                .iter()
                .map(move |(step, odds)| (format!("{text}{step}").trim_start().to_owned(), before * odds))
        });
        beam = likeliest(longer, BEAM);
    }
    // A 1 is the likeliest digit to be lost, against a line or in the next digit.
    let lone = beam.iter().take(2).filter(|(text, _)| text.len() == 1 && !alphabet.contains(' '));
    let longer: Vec<_> = lone
        .flat_map(|(text, odds)| [format!("1{text}"), format!("{text}1")].map(|text| (text, 0.002 * odds)))
        .collect();
    likeliest(beam.into_iter().chain(longer), BEAM)
}

/// The likeliest few of some options, where those that are the same count together.
pub(crate) fn likeliest<T: PartialEq>(options: impl Iterator<Item = (T, f32)>, most: usize) -> Vec<(T, f32)> {
    let mut distinct: Vec<(T, f32)> = Vec::new();
    for (option, odds) in options {
        match distinct.iter_mut().find(|(known, _)| *known == option) {
            Some((_, total)) => *total += odds,
            None => distinct.push((option, odds)),
        }
    }
    distinct.indirect_sort_by(|a, b| b.1.total_cmp(&a.1));
    distinct.truncate(most);
    distinct
}

/// The usual height of the digits among some characters.
pub(crate) fn usual_height<'c>(characters: impl Iterator<Item = &'c Character>) -> f32 {
    quantile(characters.filter(|seen| seen.presence * seen.digit() > 0.5).map(|seen| seen.height), 0.5)
}

impl GridScan<'_> {
    /// The characters of the label in each cell that may have one.
    pub(crate) fn labels(&self) -> &[(Cell, Vec<Character>)] {
        self.labels.get_or_init(|| {
            let odds = |cell: &Cell| self.layout[*cell].has(Feature::Label);
            let mut cells: Vec<Cell> = self.extent().cells().filter(|cell| odds(cell) > 0.01).collect();
            cells.indirect_sort_by(|a, b| odds(b).total_cmp(&odds(a)));
            let top = |&cell: &Cell| [point(-0.12, -0.14), point(1.04, 0.54)].map(|at| corner_of(cell) + at);
            let mut found = self.characters(&cells.iter().map(top).collect::<Vec<_>>(), 0.19, LABEL_PIXELS);
            for (&cell, characters) in cells.iter().zip(&mut found) {
                characters.iter_mut().for_each(|seen| seen.centre = seen.centre - corner_of(cell));
                // Blurred dashes to either side of a line look like a row of digits.
                characters.retain(|seen| {
                    (0.1 * seen.height..0.97).contains(&seen.centre.x) && seen.centre.y > 0.4 * seen.height
                });
            }
            // A player's notes stand lower, or further in.
            let nearness = |seen: &&Character| ((seen.centre.y + 0.3 * seen.centre.x) * 1e3) as i32;
            let sure = cells.iter().zip(&found).filter(|(cell, _)| odds(cell) > 0.5);
            let firsts: Vec<&Character> = sure
                .filter_map(|(_, found)| found.iter().filter(|seen| seen.presence > 0.5).min_by_key(nearness))
                .collect();
            let line = quantile(firsts.iter().map(|seen| seen.centre.y), 0.5);
            let is_first = |seen: &&Character| (seen.centre.y - line).abs() < 0.05;
            let height = usual_height(found.iter().flatten().filter(is_first));
            cells
                .into_iter()
                .zip(found)
                .map(|(cell, found)| (cell, first_word(found, line, height)))
                .collect()
        })
    }

    /// Whether the labels are numbers, rather than letters that name regions.
    pub(crate) fn are_labels_numbers(&self) -> bool {
        let is_number = |label: &[Character]| label.iter().any(|seen| seen.presence * seen.digit() > 0.9);
        3 * self.labels().iter().filter(|(_, label)| is_number(label)).count() > self.labels().len()
    }

    /// The point up to which a cell's label reaches from its top left corner.
    pub(crate) fn label_reach(&self, cell: Cell) -> Option<Point> {
        let is_labelled = self.layout[cell].has(Feature::Label) > 0.5;
        let (_, label) = is_labelled.then(|| self.labels().iter().find(|(own, _)| *own == cell))??;
        label.last().map(|last| last.centre + point(0.6, 0.75) * last.height)
    }
}

/// The first characters of about this height that stand side by side at about this level.
fn first_word(mut characters: Vec<Character>, line: f32, height: f32) -> Vec<Character> {
    characters.retain(|seen| {
        (seen.centre.y - line).abs() < 0.3 * height + 0.06 && (0.65..1.5).contains(&(seen.height / height))
    });
    let first = characters.iter().position(|seen| seen.presence > 0.5).unwrap_or(0);
    let is_apart = |pair: &[Character]| {
        let are_digits = pair.iter().all(|seen| seen.digit() > 0.5);
        let gap = (pair[1].centre.x - pair[0].centre.x) / height;
        gap > match are_digits {
            true => {
                if pair[1].starts > 0.5 {
                    1.15
                } else {
                    1.9
                }
            }
            false => 2.5,
        }
    };
    let end =
        characters[first..].windows(2).position(is_apart).map_or(characters.len(), |gap| first + gap + 1);
    characters.truncate(end);
    characters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digit(odds: &[(usize, f32)], starts: f32) -> Character {
        let of = |digit| odds.iter().find(|(own, _)| *own == digit).map_or(0.0, |(_, odds)| *odds);
        Character {
            presence: 1.0,
            odds: std::array::from_fn(of),
            starts,
            centre: Point::default(),
            height: 1.0,
        }
    }

    #[test]
    fn spellings_weigh_each_character_and_each_gap() {
        let characters = [digit(&[(1, 1.0)], 1.0), digit(&[(3, 0.7), (8, 0.3)], 0.2)];
        let texts = |alphabet| spellings(&characters, alphabet).into_iter().map(|(text, _)| text);
        assert!(texts("138 ").take(4).eq(["13", "18", "1 3", "1 8"]));
        assert!(texts("18").take(2).eq(["18", "1"]));
    }
}
