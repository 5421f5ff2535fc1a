//! The settings that a form offers for a new maze.

use serde_json::{Value, json};
use unriddle_core::reasoning::Grade;

use crate::Algorithm;
use crate::grid::Grid;

const SIZES: [&str; 6] = ["8x8", "12x12", "20x15", "30x30", "50x50", "100x100"];
const RINGS: [&str; 6] = ["5", "8", "12", "20", "30", "50"];

/// Each size with its label.
pub(super) fn sizes() -> Vec<(&'static str, String)> {
    let rings = RINGS.map(|rings| (rings, format!("{rings} rings")));
    SIZES.map(|size| (size, size.replace('x', "×"))).into_iter().chain(rings).collect()
}

/// A grade settles the rest, since few sizes and algorithms reach it.
pub(super) fn all() -> Vec<Value> {
    let of_grid = |grid: Grid| {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme];
        let algorithms = Algorithm::ALL.iter().filter(|one| grid == Grid::Square || !one.needs_squares());
        let sized = json!({
            "grid": [grid.to_string()],
            "grade": [""],
            "size": if grid == Grid::Circle { RINGS } else { SIZES },
            "algorithm": Vec::from_iter(algorithms.map(Algorithm::to_string)),
            "ends": ["farthest", "rim", "corners"],
        });
        [json!({"values": {"grid": [grid.to_string()], "grade": grades}}), json!({"values": sized})]
    };
    [Grid::Square, Grid::Hex, Grid::Circle].into_iter().flat_map(of_grid).collect()
}
