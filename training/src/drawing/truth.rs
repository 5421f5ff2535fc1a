//! What was drawn where, for the models to learn.

use std::collections::{BTreeMap, BTreeSet};

use unriddle_core::{Cell, Place};
use unriddle_scene::geometry::Point;
use unriddle_vision::Frame;
use unriddle_vision::layout::{Between, Content, Feature, Zone};

/// One printed character. Lengths are in cells.
#[derive(Clone, Copy, Debug)]
pub struct Printed {
    /// Which.
    pub character: char,
    /// The middle of its advance, at half a capital's height.
    pub centre: Point,
    /// The height of a capital.
    pub height: f32,
    /// Whether it does not carry on a word.
    pub starts: bool,
}

/// All that a page shows. Two cells are in reading order.
#[derive(Clone, Debug, Default)]
pub struct Truth {
    /// The print.
    pub characters: Vec<Printed>,
    /// The blocks, and the places beside the board that have clues.
    pub zones: BTreeMap<Place, Zone>,
    /// The cells that are not blank.
    pub contents: BTreeMap<Place, Content>,
    /// Where each value stands.
    pub frames: BTreeMap<Place, Frame>,
    /// What else cells have.
    pub features: Vec<(Place, Feature)>,
    /// Whether so many cells have colours that none counts as shaded.
    pub is_colourful: bool,
    /// The lines that are seen to part boxes or regions.
    pub borders: BTreeSet<[Cell; 2]>,
    /// The lines that part cages with outlines or colours of their own.
    pub cages: BTreeSet<[Cell; 2]>,
    /// The signs between cells.
    pub signs: BTreeMap<[Cell; 2], Between>,
}
