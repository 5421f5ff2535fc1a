//! Finds the shape of a square board's boxes.

use unriddle_core::{Cell, IndirectSort};
use unriddle_grid::Boxes;
use unriddle_raster::stats::quantile;

use crate::{Border, GridScan};

/// Boxes show when their lines are this many times as heavy as the others.
const CLEAR: f32 = 1.35;

impl GridScan<'_> {
    /// Every shape that boxes could have, the squarest first.
    pub(crate) fn box_shapes(&self) -> Vec<Boxes> {
        let size = self.size();
        let heights = (2..=size / 2).filter(|&rows| size.is_multiple_of(rows));
        let mut shapes: Vec<Boxes> = heights.map(|rows| Boxes { rows, columns: size / rows }).collect();
        shapes.indirect_sort_by_key(|boxes| (boxes.rows.abs_diff(boxes.columns), boxes.rows));
        shapes
    }

    /// The shape that heavy lines or shading mark out.
    pub(crate) fn clear_boxes(&self) -> Option<Boxes> {
        *self.boxes.get_or_init(|| self.clearest_boxes())
    }

    fn clearest_boxes(&self) -> Option<Boxes> {
        let measures: [&dyn Fn(&Border) -> f32; 3] =
            [&|border| border.weight + 0.003, &|border| border.change + 6.0, &|border| {
                self.layout.edge(border.cells).border + 0.5
            }];
        let clarity = |boxes: Boxes| {
            let is_apart = |[one, other]: [Cell; 2]| boxes.number_of(one) != boxes.number_of(other);
            let ratio = |measure: &dyn Fn(&Border) -> f32, is_level: bool| {
                let lines =
                    self.borders().iter().filter(|it| (it.cells[0].row != it.cells[1].row) == is_level);
                let between = |apart: bool| lines.clone().filter(move |it| is_apart(it.cells) == apart);
                quantile(between(true).map(measure), 0.25) / quantile(between(false).map(measure), 0.75)
            };
            measures
                .map(|measure| ratio(measure, true).min(ratio(measure, false)))
                .into_iter()
                .fold(0.0, f32::max)
        };
        let shapes = self.box_shapes().into_iter().map(|boxes| (boxes, clarity(boxes)));
        shapes
            .filter(|(_, clarity)| *clarity > CLEAR)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(boxes, _)| boxes)
    }
}
