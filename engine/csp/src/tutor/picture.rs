//! A position as a scene, with a step's premises and effects marked.

use std::collections::BTreeMap;

use unriddle_core::reasoning::Attempt;
use unriddle_core::{Cell, Extent, Grid, value_of};
use unriddle_grid::{Alphabet, cells_by_region};
use unriddle_scene::{Area, Ink, Relation, Rgb, Scene, Shape, Sign, Spot};

use super::{Effects, GridTutor, Logic, Rationale};

/// More arrows than this hide the board.
const MOST_ARROWS: usize = 30;
/// Behind the cells that a step reasons from, on a board with no colours of its own.
const AREA: Rgb = [255, 250, 205];
/// The same, where the board has shaded them.
const SHADED_AREA: Rgb = [228, 220, 160];

impl<L: Logic> GridTutor<'_, L> {
    /// `None` if the style has no pictures.
    pub(super) fn picture(
        &self,
        position: &Attempt,
        rationale: &Rationale,
        effects: &Effects,
    ) -> Option<Scene> {
        if !self.phrasing.style.has_pictures {
            return None;
        }
        let focus = [&rationale.area[..], &rationale.involved].concat();
        let mut scene = self.board.draw(self.puzzle.genre().boards, self.phrasing.style, &focus);
        scene.is_numbered = true;
        let (alphabet, mut inks) = (self.phrasing.alphabet, BTreeMap::new());
        inks.extend(rationale.marks.iter().map(|&(cell, value, ink)| ((cell, value), ink)));
        for &fact in &effects.eliminates {
            let is_supposed = inks.get(&fact) == Some(&Ink::Supposed);
            inks.insert(fact, if is_supposed { Ink::Refuted } else { Ink::Struck });
        }
        // A cell that was supposed empty keeps its cross, with the star that it turns out to hold in a corner.
        let mut corners = Vec::new();
        for &fact in &effects.places {
            match alphabet.mark().filter(|_| inks.get(&fact) == Some(&Ink::Denied)) {
                Some(sign) => {
                    let sign = match sign {
                        Sign::Queen => "♛",
                        Sign::Filled => "■",
                        _ => "★",
                    };
                    corners.push((fact.0, 2, sign.to_owned(), Ink::Found));
                }
                None => inks.extend([(fact, Ink::Found)]),
            }
        }
        for (number, cells) in (1usize..).zip(&rationale.groups) {
            corners.extend(cells.iter().map(|&cell| (cell, 0, number.to_string(), Ink::Premise)));
        }

        let marks = match alphabet {
            Alphabet::Marks(Sign::Filled) => shading(&mut scene, position, &inks),
            Alphabet::Marks(sign) => signs(&scene, position, &inks, sign),
            Alphabet::Numbers(_) => self.numbers(&scene, position, rationale, &inks),
            Alphabet::Bits | Alphabet::SunsAndMoons => self.either_value(&scene, position, &inks),
        };
        let mut marked = Grid::blank(Extent::new(scene.rows, scene.columns));
        for mark in &marks {
            if let Shape::Mark(cell, ..) | Shape::Text(cell, ..) = *mark {
                marked[cell] = 1;
            }
        }
        let is_marked = |&at: &Cell| marked[at] == 1;
        // A region whose letters all give way to marks keeps one in a corner.
        for (letter, cells) in self.board.regions().map(cells_by_region).unwrap_or_default() {
            let is_lettered = |&cell: &Cell| {
                scene
                    .shapes
                    .iter()
                    .any(|shape| matches!(shape, Shape::Text(at, _, Ink::Faint) if *at == scene.locate(cell)))
            };
            if cells.iter().all(|cell| is_marked(&scene.locate(*cell)) && is_lettered(cell)) {
                corners.push((cells[0], 6, char::from(letter).to_string(), Ink::Faint));
            }
        }
        scene.shapes.retain(|shape| !matches!(shape, Shape::Text(cell, ..) if is_marked(cell)));
        for shape in scene.shapes.iter_mut().filter(|_| alphabet.has_notes()) {
            if let Shape::Text(_, text, Ink::Given) = shape {
                *text = self.phrasing.style.spell(text.chars().find_map(value_of).unwrap_or(0));
            }
        }
        if !matches!(alphabet, Alphabet::Marks(Sign::Star | Sign::Queen)) {
            tint(&mut scene, &rationale.area);
        }
        scene.shapes.extend(marks);
        for (cell, slot, text, ink) in corners {
            scene.add(Shape::Note(Spot { cell: scene.locate(cell), slot, slots: 9 }, text, ink));
        }
        scene.add(Shape::Outline(rationale.area.iter().map(|&cell| scene.locate(cell)).collect()));
        rationale.keys.iter().for_each(|&place| scene.highlight(place));
        // The signs stand on the lines that outlines follow.
        let is_a_sign =
            |shape: &mut Shape| matches!(shape, Shape::Between(_, Relation::Same | Relation::Differ));
        let signs: Vec<Shape> = scene.shapes.extract_if(.., is_a_sign).collect();
        scene.shapes.extend(signs);
        Some(scene)
    }

    /// A cell with two possibilities has no notes, so what is denied of it shows as its other value.
    fn either_value(
        &self,
        scene: &Scene,
        position: &Attempt,
        inks: &BTreeMap<(Cell, u8), Ink>,
    ) -> Vec<Shape> {
        let shape = |cell: Cell| {
            let inked = || inks.range((cell, 0)..=(cell, u8::MAX)).map(|(&(_, value), &ink)| (value, ink));
            let entry = Some((position.entries[cell], Ink::Answer)).filter(|&(value, _)| value != 0);
            let (value, ink) =
                match inked().find(|&(_, ink)| ink == Ink::Found).or(entry).or(inked().next())? {
                    (value, Ink::Denied) => (3 - value, Ink::Supposed),
                    shown => shown,
                };
            Some(self.phrasing.alphabet.shape(scene.locate(cell), value, ink))
        };
        self.board.open_cells().filter_map(shape).collect()
    }

    fn numbers(
        &self,
        scene: &Scene,
        position: &Attempt,
        rationale: &Rationale,
        inks: &BTreeMap<(Cell, u8), Ink>,
    ) -> Vec<Shape> {
        let (style, slots) = (self.phrasing.style, self.phrasing.alphabet.largest());
        let spot = |(cell, value): (Cell, u8)| Spot { cell: scene.locate(cell), slot: value - 1, slots };
        let mut shapes = Vec::new();
        if rationale.arrows.len() + rationale.weak_arrows.len() <= MOST_ARROWS {
            shapes.extend(rationale.arrows.iter().map(|&[from, to]| Shape::Arrow(spot(from), spot(to))));
            shapes.extend(
                rationale.weak_arrows.iter().map(|&[from, to]| Shape::WeakArrow(spot(from), spot(to))),
            );
        }
        for cell in self.board.givens.cells() {
            let inked = || inks.range((cell, 0)..=(cell, u8::MAX)).map(|(&(_, value), &ink)| (value, ink));
            let entry = Some((position.entries[cell], Ink::Answer)).filter(|&(value, _)| value != 0);
            if let Some((value, ink)) = inked().find(|&(_, ink)| ink == Ink::Found).or(entry) {
                shapes.extend(
                    (value != self.board.givens[cell])
                        .then(|| Shape::Text(scene.locate(cell), style.spell(value), ink)),
                );
            } else if self.board.givens[cell] == 0 {
                let plain = position
                    .candidates(cell)
                    .into_iter()
                    .flatten()
                    .filter(|&value| rationale.shows_candidates && value <= slots);
                let mut notes = BTreeMap::new();
                notes.extend(plain.map(|value| (value, Ink::Faint)).chain(inked()));
                shapes.extend(
                    notes
                        .into_iter()
                        .map(|(value, ink)| Shape::Note(spot((cell, value)), style.spell(value), ink)),
                );
            }
        }
        shapes
    }
}

fn tint(scene: &mut Scene, area: &[Cell]) {
    let shaded = if let Some(Shape::Shade(cells)) = scene.shapes.first() { &cells[..] } else { &[] };
    let tint = |at: Cell| Shape::Tint(at.into(), if shaded.contains(&at) { SHADED_AREA } else { AREA });
    let tints: Vec<Shape> = area.iter().map(|&cell| tint(scene.locate(cell))).collect();
    let above = usize::from(!shaded.is_empty());
    scene.shapes.splice(above..above, tints);
}

/// The marks that a step speaks of. What was known before it goes into the scene in grey, behind the lines.
fn shading(scene: &mut Scene, position: &Attempt, inks: &BTreeMap<(Cell, u8), Ink>) -> Vec<Shape> {
    let (mut own, mut filled, mut crossed) = (Vec::new(), Vec::new(), Vec::new());
    for shape in signs(scene, position, inks, Sign::Filled) {
        match shape {
            Shape::Mark(cell, Sign::Filled, Ink::Answer) => filled.push(cell),
            Shape::Mark(cell, Sign::Cross, Ink::Faint) => crossed.push(cell),
            shape => own.push(shape),
        }
    }
    let known = [(filled, Sign::Filled), (crossed, Sign::Cross)];
    scene.shapes.splice(..0, known.map(|(cells, sign)| Shape::Marks(Area::joining(cells), sign, Ink::Faint)));
    own
}

fn signs(scene: &Scene, position: &Attempt, inks: &BTreeMap<(Cell, u8), Ink>, sign: Sign) -> Vec<Shape> {
    let shape = |cell: Cell| {
        let (sign, ink) = match inks.get(&(cell, 1)) {
            Some(&ink @ (Ink::Struck | Ink::Denied)) => (Sign::Cross, ink),
            Some(&ink) => (sign, ink),
            None if position.entries[cell] != 0 => (sign, Ink::Answer),
            None if position.candidates(cell)?.next().is_none() => (Sign::Cross, Ink::Faint),
            None => return None,
        };
        Some(Shape::Mark(scene.locate(cell), sign, ink))
    };
    position.entries.cells().filter_map(shape).collect()
}
