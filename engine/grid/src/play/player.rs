//! The tools of play.

use unriddle_core::{Cell, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Scene, Sign};

use super::editor::Editor;
use super::marks::{brushes, cycled, each_value, erase, mark, mark_along, number_put, star_and_cross};
use super::notes;
use super::position::Position;
use super::rules::Rules;
use super::runs::{dim_finished, finished_lines};
use crate::{Alphabet, Values};

pub(super) struct Player(pub Rules);

impl Editor for Player {
    fn tools(&self, position: &Position<'_>) -> Vec<Tool> {
        let (entries, alphabet) = (position.entries(), position.alphabet());
        let left = |value: u8, total: usize| {
            Some(total.saturating_sub(entries.values().iter().filter(|&&entry| entry == value).count()))
        };
        let fill = |label| Tool::new(ToolKind::Button, "candidates", label);
        let (cycle, keys) =
            (Tool::new(ToolKind::Brush, "cycle", "Mark"), each_value(position, ToolKind::Key, "put"));
        let mut tools: Vec<Tool> = match alphabet {
            Alphabet::Numbers(largest) => {
                let is_latin = matches!(position.kind.values, Values::Numbers);
                let counted =
                    |(key, value)| Tool { left: left(value, largest.into()).filter(|_| is_latin), ..key };
                let notes = each_value(position, ToolKind::Note, "note");
                keys.zip(1..).map(counted).chain([fill("Fill notes")]).chain(notes).collect()
            }
            Alphabet::Bits | Alphabet::SunsAndMoons => [cycle].into_iter().chain(keys).collect(),
            Alphabet::Marks(Sign::Filled) => brushes().into_iter().chain([fill("Add crosses")]).collect(),
            Alphabet::Marks(sign) => {
                let [star, cross] = star_and_cross(sign);
                let star = Tool { left: left(1, position.board.total()), ..star.on(["s", "q"]) };
                vec![cycle, star, cross.on(["x"]), fill("Fill crosses")]
            }
        };
        tools.extend([erase(alphabet), Tool::new(ToolKind::Hint, "hint", "Write it in")]);
        tools
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let chosen = touch.also.iter().map(|&at| position.place(at)).chain([at]);
        let cells: Vec<Cell> = chosen.filter_map(|place| position.open_cell(place)).collect();
        match position.alphabet() {
            _ if touch.tool == "hint" => self.write_in(position, touch),
            Alphabet::Numbers(_) => notes::apply(&self.0, position, touch, &cells),
            Alphabet::Marks(_) if touch.tool == "candidates" => self.cross_out(position),
            Alphabet::Marks(_) if touch.is_dragged || touch.starts_drag => mark_along(position, touch, at),
            Alphabet::Marks(_) => cells.iter().for_each(|&cell| mark(&mut position.attempt, touch, cell)),
            Alphabet::Bits | Alphabet::SunsAndMoons => {
                for cell in cells {
                    let entry = position.attempt.entries[cell];
                    let put = number_put(touch).map(|value| if value == entry { 0 } else { value });
                    position.attempt.entries[cell] = put.or(cycled(entry, touch)).unwrap_or(entry);
                }
            }
        }
    }

    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        dim_finished(position, scene);
    }

    fn advice(&self, position: &Position<'_>) -> Option<&'static str> {
        Some(match position.alphabet() {
            Alphabet::Numbers(_) => {
                "Choose a cell, then a number. Drag across cells to note a number in them all."
            }
            Alphabet::Bits => "Tap a cell once for 0, twice for 1, and again to clear it.",
            Alphabet::SunsAndMoons => "Tap a cell once for a sun, twice for a moon, and again to clear it.",
            Alphabet::Marks(Sign::Filled) => {
                "Tap a cell, or drag along a line. Start on a mark to rub out. Crosses are only for your own use."
            }
            Alphabet::Marks(Sign::Queen) => {
                "Tap once for a cross and twice for a queen. Drag to cross out many."
            }
            Alphabet::Marks(_) => "Tap once for a cross and twice for a star. Drag to cross out many.",
        })
    }
}

impl Player {
    /// A tap that cycles, and a drag that fills, pass through wrong positions which are not meant to be judged.
    pub fn has_finished(&self, position: &Position<'_>) -> bool {
        let [done, total] = position.progress();
        let must_be_right = matches!(position.kind.values, Values::Binary { .. } | Values::Shading);
        done == total && (!must_be_right || self.0.clashes(&position.entries(), true).is_empty())
    }

    /// Crosses out the rest of each line that has its runs, or else what the marks forbid.
    fn cross_out(&self, position: &mut Position<'_>) {
        let (mut entries, extent) = (position.entries(), position.board.extent());
        let cells: Vec<Cell> = if matches!(position.kind.values, Values::Shading) {
            finished_lines(position)
                .into_iter()
                .flat_map(|line| line.cells(extent))
                .filter(|&cell| entries[cell] == 0)
                .collect()
        } else {
            position.empty_cells().filter(|&cell| self.0.would_clash(&mut entries, cell, 1)).collect()
        };
        cells.into_iter().for_each(|cell| position.attempt.note(cell, []));
    }

    fn write_in(&self, position: &mut Position<'_>, touch: &Touch) {
        let (alphabet, blocked) = (position.alphabet(), position.board.blocked());
        let open = |&[row, column, number]: &[usize; 3]| {
            let cell = Cell::new(row, column);
            let is_open = blocked.extent().has(cell) && blocked[cell] == 0;
            Some((cell, alphabet.numbered(number)?)).filter(|_| is_open)
        };
        for (cell, value) in touch.eliminates.iter().filter_map(open) {
            match alphabet {
                Alphabet::Numbers(_) if touch.places.is_empty() => {
                    notes::rule_out(&self.0, position, cell, value)
                }
                Alphabet::Numbers(_) => notes::strike(position, cell, value),
                Alphabet::Marks(_) => position.attempt.note(cell, []),
                Alphabet::Bits | Alphabet::SunsAndMoons => position.attempt.entries[cell] = 3 - value,
            }
        }
        for (cell, value) in touch.places.iter().filter_map(open) {
            position.attempt.entries[cell] = value;
            if alphabet.has_notes() {
                notes::clear_from_peers(&self.0, position, cell);
            }
        }
    }
}
