//! What the page shows of the rules beside the player's marks.

use serde_json::{Value, json};
use unriddle_core::{Cell, Facts, Grid, facts};
use unriddle_play::Target;
use unriddle_scene::Scene;

use super::position::Position;
use super::rules::{Rules, Sum};
use super::runs::finished_lines;
use crate::{Domain, Line, Values};

/// For each target, its value, its houses and its sums. A cell with only notes or a cross is 0. What a target does not
/// have is left out, since a board may have ten thousand.
pub(super) fn of(rules: &Rules, position: &Position<'_>, scene: &Scene, targets: &mut [Target]) -> Facts {
    let entries = position.entries();
    let (lines, finished) =
        (Vec::from_iter(position.board.runs().map(|(line, _)| line)), finished_lines(position));
    let of_lines: Vec<Vec<Cell>> = lines.iter().map(|line| line.cells(entries.extent()).collect()).collect();
    let houses = memberships(&entries, of_lines.iter().map(Vec::as_slice).chain(rules.houses()));
    let sums = memberships(&entries, rules.sums.iter().map(|sum| &sum.cells[..]));
    let clashes = rules.clashes(&entries, false);
    let in_clashes = memberships(&entries, clashes.iter().map(|clash| &clash.cells[..]));
    // Where half of the cells are alike, picking them out would help nobody.
    let shows_equals = !matches!(position.kind.values, Values::Binary { .. } | Values::Shading);
    let about = |target: &mut Target| -> Value {
        let Some(cell) = position.cell(target.place) else {
            let Some(house) = lines.iter().position(|line| line.head() == target.place) else {
                return json!({"houses": []});
            };
            target.label.extend(finished.contains(&lines[house]).then_some(", finished"));
            return json!({"houses": [house], "area": clue_area(lines[house], scene)});
        };
        let (offset, entry) = (entries.offset(cell), entries[cell]);
        let mut keys = json!({"houses": houses[offset]});
        if entry != 0 || position.attempt.candidates(cell).is_some() {
            keys["value"] = entry.into();
        }
        if entry != 0 && shows_equals {
            keys["likeness"] = entry.into();
        }
        if !sums[offset].is_empty() {
            keys["sums"] = json!(sums[offset]);
        }
        if let Some(&clash) = in_clashes[offset].first() {
            target.label.extend([", clash: ", &clashes[clash].text]);
            keys["clashes"] = true.into();
        }
        keys
    };
    facts([
        ("cells", targets.iter_mut().map(about).collect()),
        ("sums", rules.sums.iter().map(|sum| combinations(sum, &entries)).collect()),
        ("progress", json!(position.progress())),
    ])
}

/// For each cell, the numbers of the groups that it is in.
fn memberships<'a>(grid: &Grid, groups: impl Iterator<Item = &'a [Cell]>) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new(); grid.extent().area()];
    for (number, cells) in groups.enumerate() {
        cells.iter().for_each(|&cell| all[grid.offset(cell)].push(number));
    }
    all
}

/// The place of a line's clue, which reaches to the edge of the scene, as `[x, y, width, height]`.
fn clue_area(line: Line, scene: &Scene) -> [usize; 4] {
    let Cell { row, column } = scene.locate(line.head());
    if line.is_row { [0, row, column + 1, 1] } else { [column, 0, 1, row + 1] }
}

/// The combinations that have all the digits which stand in a sum's cells.
fn combinations(Sum { name, cells, combinations }: &Sum, entries: &Grid) -> Value {
    let placed: Domain = cells.iter().map(|&cell| entries[cell]).filter(|&entry| entry != 0).collect();
    let left = combinations.iter().filter(|&&set| (placed - set).is_empty());
    let spelt = left.map(|set| Vec::from_iter(set.values().map(|digit| digit.to_string())).join("+"));
    json!({"name": name, "combinations": spelt.collect::<Vec<_>>()})
}
