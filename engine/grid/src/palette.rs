//! The colours of a puzzle's regions, and what the regions are called.

use std::collections::{BTreeMap, BTreeSet};

use unriddle_core::reasoning::Style;
use unriddle_core::wording::list;
use unriddle_core::{Cell, Grid};
use unriddle_scene::Rgb;

/// Light colours that a 256-colour terminal shows exactly.
const TINTS: [Rgb; 13] = [
    [255, 215, 215],
    [175, 215, 255],
    [255, 255, 175],
    [175, 255, 215],
    [215, 175, 255],
    [255, 215, 175],
    [215, 255, 255],
    [255, 175, 215],
    [215, 255, 175],
    [215, 215, 255],
    [215, 215, 175],
    [255, 215, 255],
    [175, 215, 215],
];

/// Uneven light on white paper gives two or three names. With this many, the regions are coloured.
const NAMES_IN_A_COLOURED_PICTURE: usize = 4;

/// Stands for the letter of a cell that the editor has not yet put in a region.
pub(crate) const NO_REGION: u8 = b'.';

/// A colour and a first cell for each region's letter.
pub struct Palette {
    regions: BTreeMap<u8, Region>,
    is_the_players: bool,
}

impl Palette {
    /// The colours of the player's picture if its regions have any, and otherwise our own.
    pub fn of(regions: &Grid, style: &Style) -> Self {
        let (size, regions) = (regions.size(), cells_by_region(regions));
        let median = |cells: &[Cell]| -> Rgb {
            std::array::from_fn(|channel| {
                let mut levels: Vec<u8> =
                    cells.iter().map(|cell| style.colours[cell.row * size + cell.column][channel]).collect();
                *levels.select_nth_unstable(cells.len() / 2).1
            })
        };
        let seen: Vec<Rgb> = regions
            .values()
            .filter(|_| style.colours.len() == size * size)
            .map(|cells| median(cells))
            .collect();
        let is_the_players = seen.iter().map(|&colour| hue_name(colour)).collect::<BTreeSet<_>>().len()
            >= NAMES_IN_A_COLOURED_PICTURE;
        let colours = if is_the_players { &seen[..] } else { &TINTS }.iter().cycle();
        let regions = regions
            .iter()
            .zip(colours)
            .map(|((&letter, cells), &colour)| (letter, Region::new(colour, cells)))
            .collect();
        Self { regions, is_the_players }
    }

    /// Whether the colours are those of the player's picture.
    pub fn is_the_players(&self) -> bool {
        self.is_the_players
    }

    /// The colour of a region that is on the board.
    pub fn colour(&self, letter: u8) -> Rgb {
        self.regions[&letter].colour
    }

    /// "region B", or by the player's colours, "the purple region".
    pub fn name(&self, letter: u8) -> String {
        match self.label(letter) {
            (letter, _) if !self.is_the_players => format!("region {letter}"),
            (colour, None) => format!("the {colour} region"),
            (colour, Some(first)) => format!("the {colour} region at {first}"),
        }
    }

    /// "regions A and C", or "the blue and red regions".
    pub fn names(&self, letters: impl IntoIterator<Item = u8>) -> String {
        let mut letters: Vec<u8> = letters.into_iter().collect();
        letters.sort_by_cached_key(|&letter| self.name(letter));
        let (labels, cells): (Vec<_>, Vec<_>) = letters.iter().map(|&letter| self.label(letter)).unzip();
        if letters.len() < 2 || cells.iter().any(Option::is_some) {
            list(letters.iter().map(|&letter| self.name(letter)), "and")
        } else if self.is_the_players {
            format!("the {} regions", list(labels, "and"))
        } else {
            format!("regions {}", list(labels, "and"))
        }
    }

    /// A region's letter or colour, with its first cell if no word tells it from the others of its hue.
    fn label(&self, letter: u8) -> (String, Option<Cell>) {
        if !self.is_the_players {
            return (char::from(letter).into(), None);
        }
        let own = &self.regions[&letter];
        let hue = hue_name(own.colour);
        let rivals: Vec<&Region> =
            self.regions.values().filter(|other| hue_name(other.colour) == hue).collect();
        if rivals.len() == 1 {
            return (hue.into(), None);
        }
        own.quality_among(rivals)
            .map_or((hue.into(), Some(own.first)), |word| (format!("{word} {hue}"), None))
    }
}

struct Region {
    colour: Rgb,
    first: Cell,
    /// The mean row and column of its cells, in tenths.
    centre: [i32; 2],
}

/// A way in which regions of one hue may differ.
struct Scale {
    measure: fn(&Region) -> i32,
    /// The least difference that is plain to see.
    clear: i32,
    /// For the most, for the least, and for a last one between them.
    words: [&'static str; 3],
}

const SCALES: [Scale; 4] = [
    Scale {
        measure: |region| {
            let [red, green, blue] = region.colour.map(i32::from);
            (3 * red + 6 * green + blue) / 10
        },
        clear: 20,
        words: ["light", "dark", "medium"],
    },
    Scale {
        measure: |region| {
            let [red, green, blue] = region.colour.map(i32::from);
            red.max(green).max(blue) - red.min(green).min(blue)
        },
        clear: 30,
        words: ["bright", "dull", "medium"],
    },
    Scale { measure: |region| region.centre[0], clear: 15, words: ["lower", "upper", "middle"] },
    Scale { measure: |region| region.centre[1], clear: 15, words: ["right", "left", "middle"] },
];

impl Region {
    fn new(colour: Rgb, cells: &[Cell]) -> Self {
        let mean =
            |along: fn(&Cell) -> usize| (10 * cells.iter().map(along).sum::<usize>() / cells.len()) as i32;
        Self { colour, first: cells[0], centre: [mean(|cell| cell.row), mean(|cell| cell.column)] }
    }

    /// A word that no other of some regions gets. Each scale in turn names those that stand out at its ends.
    fn quality_among(&self, mut unnamed: Vec<&Self>) -> Option<&'static str> {
        for Scale { measure, clear, words } in &SCALES {
            let word = |region: &Self| {
                let others = unnamed.iter().filter(|other| other.first != region.first);
                let mut leads = others.map(|other| measure(region) - measure(other));
                if leads.clone().all(|lead| lead >= *clear) {
                    Some(words[0])
                } else {
                    leads.all(|lead| lead <= -clear).then_some(words[1])
                }
            };
            if let Some(word) = word(self) {
                return Some(word);
            }
            unnamed = unnamed.iter().copied().filter(|region| word(region).is_none()).collect();
            if unnamed.len() == 1 {
                return Some(words[2]);
            }
        }
        None
    }
}

/// The cells of each region, by its letter.
pub fn cells_by_region(regions: &Grid) -> BTreeMap<u8, Vec<Cell>> {
    let mut cells: BTreeMap<u8, Vec<Cell>> = BTreeMap::new();
    regions.cells().for_each(|cell| cells.entry(regions[cell]).or_default().push(cell));
    cells.remove(&NO_REGION);
    cells
}

/// The everyday word for a colour.
fn hue_name(colour: Rgb) -> &'static str {
    let [red, green, blue] = colour.map(f32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = most - least;
    let sixths = match most {
        _ if chroma < 16.0 => {
            return if most > 240.0 {
                "white"
            } else if most > 60.0 {
                "grey"
            } else {
                "black"
            };
        }
        _ if most == red => (green - blue) / chroma,
        _ if most == green => 2.0 + (blue - red) / chroma,
        _ => 4.0 + (red - green) / chroma,
    };
    match (60.0 * sixths).rem_euclid(360.0) as u16 {
        16..62 if most < 200.0 || (chroma < 45.0 && most < 225.0) => "brown",
        16..44 => "orange",
        44..78 => "yellow",
        78..162 => "green",
        162..196 => "turquoise",
        196..250 => "blue",
        250..300 => "purple",
        300..345 => "pink",
        _ if least > 160.0 => "pink",
        _ => "red",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_colours_get_their_usual_names() {
        let colours = [
            [190, 160, 225],
            [255, 200, 145],
            [150, 190, 255],
            [180, 225, 160],
            [222, 222, 222],
            [255, 125, 95],
            [230, 243, 135],
            [185, 178, 158],
            [225, 160, 190],
            [165, 210, 215],
        ];
        assert_eq!(
            colours.map(hue_name),
            ["purple", "orange", "blue", "green", "grey", "red", "yellow", "brown", "pink", "turquoise"]
        );
    }

    #[test]
    fn regions_go_by_letter_unless_the_picture_has_colours() {
        let regions = Grid::from_values(b"AABBCAABBCDDDBCDEEECDEEEC".into()).unwrap();
        let names = |colours: [Rgb; 5]| {
            let mut style = Style::default();
            style.colours =
                regions.values().iter().map(|letter| colours[usize::from(letter - b'A')]).collect();
            [&b"A"[..], b"B", b"C", b"CA"]
                .map(|letters| Palette::of(&regions, &style).names(letters.iter().copied()))
        };
        assert_eq!(
            names([[250; 3], [200; 3], [230, 220, 200], [180; 3], [245; 3]]),
            ["region A", "region B", "region C", "regions A and C"]
        );
        assert_eq!(
            names([[150, 190, 255], [40, 60, 200], [255, 0, 0], [0, 255, 0], [255, 255, 0]]),
            [
                "the light blue region",
                "the dark blue region",
                "the red region",
                "the light blue and red regions"
            ]
        );
        assert_eq!(
            names([[0, 0, 255], [0, 0, 250], [255, 0, 0], [0, 255, 0], [255, 255, 0]])[3],
            "the left blue and red regions"
        );
    }

    #[test]
    fn three_purples_have_three_names() {
        let purples = [[176, 128, 251], [170, 123, 198], [194, 159, 246]];
        let regions = [0, 1, 2].map(|row| Region::new(purples[row], &[Cell::new(row, 0)]));
        let words = regions.each_ref().map(|region| region.quality_among(regions.iter().collect()));
        assert_eq!(words, [Some("bright"), Some("dull"), Some("light")]);
    }
}
