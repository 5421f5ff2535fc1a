//! The grid that a Sudoku's houses make.

use unriddle_core::Grid;
use unriddle_core::reasoning::Style;
use unriddle_csp::latin::{Latin, standard_houses};
use unriddle_csp::{Frame, Unit};

/// The sorts of house that ratings tell apart. Every named house counts as a box, whatever its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Row,
    Column,
    Box,
}

impl Sort {
    pub fn of(latin: &Latin<'_>, house: usize) -> Self {
        match house / latin.size {
            0 => Self::Row,
            1 => Self::Column,
            _ => Self::Box,
        }
    }
}

/// The grid in its standard frame, with values numbered as they first appear there.
pub(super) fn layout<'a>(givens: &'a Grid, houses: &[Unit], style: &'a Style) -> Latin<'a> {
    let frame = Frame::standard(givens.size(), |frame| {
        let shapes: Vec<_> = standard_houses(frame, houses).into_iter().map(|(cells, _)| cells).collect();
        (shapes, frame.relabelled(givens).0)
    });
    Latin::new(givens, frame, labels(givens, frame), houses, style)
}

/// The values as they first appear through a frame, and then those that are not given.
pub(super) fn labels(givens: &Grid, frame: Frame) -> Vec<u8> {
    let mut labels = frame.relabelled(givens).1;
    labels.extend((1..=givens.size() as u8).filter(|label| !givens.values().contains(label)));
    labels
}

/// Whether a named house is a rectangle of several rows and columns.
pub(super) fn is_box(latin: &Latin<'_>, house: usize) -> bool {
    let lines = latin.house(house).fold(0, |lines, cell| lines | latin.house_bits(cell));
    let [rows, columns] =
        [0, latin.size].map(|first| (lines >> first & ((1 << latin.size) - 1)).count_ones() as usize);
    rows * columns == latin.size && rows.min(columns) > 1
}

/// Whether its houses are just rows, columns and boxes.
pub(super) fn has_only_boxes(latin: &Latin<'_>) -> bool {
    latin.house_count() == 3 * latin.size
        && (2 * latin.size..3 * latin.size).all(|house| is_box(latin, house))
}
