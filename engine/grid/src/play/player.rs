//! The tools of play, and what the page shows of the rules beside the player's marks.

use serde_json::json;
use unriddle_core::{Cell, Facts, Grid, Place, facts};
use unriddle_play::{Target, Tool, ToolKind, Touch};
use unriddle_scene::Sign;

use super::editor::Editor;
use super::marks::{each_value, erase, mark, number_put, star_and_cross};
use super::position::Position;
use super::rules::Rules;
use crate::Domain;

pub(super) struct Player(pub Box<dyn Rules>);

impl Editor for Player {
    fn tools(&self, position: &Position<'_>) -> Vec<Tool> {
        let (entries, hint) = (position.entries(), Tool::new(ToolKind::Hint, "hint", "Write it in"));
        let left = |value: u8, total: usize| {
            Some(total.saturating_sub(entries.values().iter().filter(|&&entry| entry == value).count()))
        };
        let Some(sign) = position.sign() else {
            let keys = each_value(position, ToolKind::Key, "put").zip(1..);
            let keys = keys.map(|(key, value)| Tool { left: left(value, entries.size()), ..key });
            let fill = Tool::new(ToolKind::Button, "candidates", "Fill notes");
            return keys
                .chain([erase(), fill, hint])
                .chain(each_value(position, ToolKind::Note, "note"))
                .collect();
        };
        let [star, cross] = star_and_cross(sign);
        vec![
            Tool::new(ToolKind::Brush, "cycle", "Mark"),
            Tool { left: left(1, position.board.total()), ..star.on(["s", "q"]) },
            cross.on(["x"]),
            erase(),
            Tool::new(ToolKind::Button, "candidates", "Fill crosses"),
            hint,
        ]
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let cells = touch.also.iter().map(|&at| position.place(at)).chain([at]);
        let mut cells: Vec<Cell> = cells.filter_map(|place| position.cell(place)).collect();
        cells.retain(|&cell| position.board.givens[cell] == 0);
        let before = position.keeps_candidates().then(|| position.attempt.entries.clone());
        match (touch.parts(), &cells[..]) {
            (("candidates", _), _) => self.fill_in(position),
            (("hint", _), _) => self.write_in(position, touch),
            (("cycle", _), &[cell]) if touch.is_dragged || touch.starts_drag => {
                cross_along(position, touch, cell)
            }
            (("note", value), _) => note(position, &cells, value.parse().unwrap_or(0)),
            (("put", value), _) if !touch.also.is_empty() && position.sign().is_none() => {
                note(position, &cells, value.parse().unwrap_or(0));
            }
            _ => {
                for &cell in &cells {
                    mark(&mut position.attempt, touch, cell);
                    if number_put(touch).is_some() {
                        self.clear_from_peers(position, cell);
                    }
                }
            }
        }
        for (cell, old) in before.iter().flat_map(|before| cells.iter().map(|&cell| (cell, before[cell]))) {
            if old != 0 && old != position.attempt.entries[cell] {
                self.return_to_peers(position, cell, old);
            }
        }
    }

    fn advice(&self, position: &Position<'_>) -> Option<&'static str> {
        Some(match position.sign() {
            None => "Choose a cell, then a number. Drag across cells to note a number in them all.",
            Some(Sign::Queen) => "Tap once for a cross and twice for a queen. Drag to cross out many.",
            Some(_) => "Tap once for a cross and twice for a star. Drag to cross out many.",
        })
    }
}

impl Player {
    /// What the page highlights, with a value and the houses for each target. A cell with only notes or a cross is 0.
    pub fn highlights(&self, position: &Position<'_>, targets: &mut [Target]) -> Facts {
        let (entries, houses) = (position.entries(), self.0.houses());
        let clashes = self.0.clashes(&entries);
        let about = |target: &mut Target| {
            let Some(cell) = position.cell(target.place) else { return json!({"houses": []}) };
            let is_marked = entries[cell] != 0 || position.attempt.candidates(cell).is_some();
            let own: Vec<usize> = (0..houses.len()).filter(|&house| houses[house].contains(&cell)).collect();
            let clash = clashes.iter().find(|clash| clash.cells.contains(&cell));
            target.label.extend(clash.map(|clash| format!(", clash: {}", clash.text)));
            json!({"value": is_marked.then_some(entries[cell]), "houses": own, "clashes": clash.is_some()})
        };
        facts([("cells", targets.iter_mut().map(about).collect()), ("progress", json!(position.progress()))])
    }

    /// Notes the candidates of each empty cell, or crosses out what the marks forbid. Lists of candidates hold the
    /// player's eliminations, so they are only narrowed.
    fn fill_in(&self, position: &mut Position<'_>) {
        let (entries, narrows) = (position.entries(), position.keeps_candidates());
        for cell in position.empty_cells().collect::<Vec<_>>() {
            if position.sign().is_none() {
                let possible = self.0.options(&entries, cell);
                let kept = possible & notes(position, cell);
                set_notes(position, cell, if narrows && !kept.is_empty() { kept } else { possible });
            } else if self.0.forbids_a_mark(&entries, cell) {
                position.attempt.note(cell, []);
            }
        }
    }

    fn write_in(&self, position: &mut Position<'_>, touch: &Touch) {
        let (size, has_marks) = (position.board.size(), position.sign().is_some());
        let largest = if has_marks { 1 } else { size };
        let on_the_grid = |&[row, column, value]: &[usize; 3]| {
            (row.max(column) < size && (1..=largest).contains(&value))
                .then_some((Cell::new(row, column), value as u8))
        };
        // Notes count only if every cell has some, and without them the same hint would come again.
        let lacks_notes = position.empty_cells().any(|cell| position.attempt.candidates(cell).is_none());
        if !has_marks && lacks_notes && touch.places.is_empty() && !touch.eliminates.is_empty() {
            self.fill_in(position);
        }
        for (cell, value) in touch.eliminates.iter().filter_map(on_the_grid) {
            if has_marks {
                position.attempt.note(cell, []);
            } else {
                set_notes(position, cell, notes(position, cell) - Domain::only(value));
            }
        }
        for (cell, value) in touch.places.iter().filter_map(on_the_grid) {
            position.attempt.entries[cell] = value;
            self.clear_from_peers(position, cell);
        }
    }

    /// Takes a cell's number out of its peers' notes. A number that clashes is a slip, which should cost no notes.
    fn clear_from_peers(&self, position: &mut Position<'_>, cell: Cell) {
        let entries = position.entries();
        if position.sign().is_none() && self.0.candidates(&entries, cell).contains(entries[cell]) {
            for peer in self.0.peers(cell) {
                set_notes(position, peer, notes(position, peer) - Domain::only(entries[cell]));
            }
        }
    }

    /// Gives a number that was taken back to the peers that can have it again, or Check would blame their notes.
    fn return_to_peers(&self, position: &mut Position<'_>, cell: Cell, value: u8) {
        let entries = position.entries();
        let others = Grid::from_fn(entries.size(), |other| if other == cell { 0 } else { entries[other] });
        // One that clashed took no notes away.
        if self.0.candidates(&others, cell).contains(value) {
            for peer in self.0.peers(cell).filter(|&peer| self.0.candidates(&entries, peer).contains(value)) {
                set_notes(position, peer, notes(position, peer) | Domain::only(value));
            }
        }
    }
}

/// A drag that starts on a cross rubs crosses out, and any other makes them. Neither touches a star.
fn cross_along(position: &mut Position<'_>, touch: &Touch, cell: Cell) {
    let attempt = &position.attempt;
    let is_blank = |cell: Cell| attempt.entries[cell] == 0 && attempt.candidates(cell).is_none();
    let first = touch.from.and_then(|from| position.cell(position.place(from)));
    // By now the drag has changed its first cell.
    let crosses = if touch.starts_drag { is_blank(cell) } else { !first.is_some_and(is_blank) };
    match attempt.entries[cell] {
        0 if crosses => position.attempt.note(cell, []),
        0 => position.attempt.clear(cell),
        _ => {}
    }
}

/// Notes a value in some cells, or takes it away if they all have it. A note replaces an entry only in a lone cell.
fn note(position: &mut Position<'_>, cells: &[Cell], value: u8) {
    if let &[cell] = cells {
        position.attempt.entries[cell] = 0;
    }
    let open: Vec<Cell> = cells.iter().copied().filter(|&cell| position.attempt.entries[cell] == 0).collect();
    let is_everywhere = open.iter().all(|&cell| notes(position, cell).contains(value));
    for cell in open {
        let (noted, value) = (notes(position, cell), Domain::only(value));
        set_notes(position, cell, if is_everywhere { noted - value } else { noted | value });
    }
}

fn notes(position: &Position<'_>, cell: Cell) -> Domain {
    position.attempt.candidates(cell).into_iter().flatten().collect()
}

/// It leaves a cell with an entry alone.
fn set_notes(position: &mut Position<'_>, cell: Cell, values: Domain) {
    match position.attempt.entries[cell] {
        0 if values.is_empty() => position.attempt.clear(cell),
        0 => position.attempt.note(cell, values.values()),
        _ => {}
    }
}
