//! Editing cages and their labels.

use unriddle_core::wording::{agreeing, counted, list};
use unriddle_core::{Cell, Facts, Place, facts};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Scene, Shape};

use super::editor::{Editor, UNASSIGNED, continued, digit, digits};
use super::marks::eraser;
use super::position::Position;
use crate::{Board, Cage, Clue, Label, Operation, are_neighbours};

/// The sum of all the digits.
pub(super) const LARGEST_SUM: u64 = 45;
/// The largest grid whose numbers are all digits.
pub(super) const LARGEST_WITH_SUMS: usize = 9;
pub(super) const UNLABELLED: Label = Label { target: 0, operation: None };
/// The word for each [`Operation`], and the keys for it beside its own two signs.
const OPERATIONS: [(&str, &str); 4] = [("Plus", "="), ("Minus", "_"), ("Times", "*X"), ("Divided by", "/")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cages {
    /// They cover the grid, and their labels have an operation.
    Arithmetic,
    /// They lie over a grid that has givens, and their labels are bare sums.
    Sums,
}

impl Editor for Cages {
    fn set(&self) -> &'static str {
        "Cages"
    }

    fn tools(&self, position: &Position<'_>) -> Vec<Tool> {
        let keys = match self {
            Self::Arithmetic => label_keys(),
            Self::Sums if position.board.size() > LARGEST_WITH_SUMS => return Vec::new(),
            Self::Sums => {
                digits().into_iter().chain([Tool { label: "Erase cage".to_owned(), ..eraser() }]).collect()
            }
        };
        let leave = Tool::new(ToolKind::Key, "leave", "Take cell out").on(["."]);
        [Tool::new(ToolKind::Drag, "join", "Cage"), leave].into_iter().chain(keys).collect()
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let Some(cell) = position.cell(at) else { return };
        let from = position.dragged_from(touch);
        let board = &mut position.board;
        match touch.parts().0 {
            "join" => from.into_iter().for_each(|from| join(board, from, cell)),
            "leave" => leave(board, cell),
            "erase" => drop(take(board, cell)),
            "dissolve" => {
                for cell in take(board, cell).cells {
                    board.givens[cell] = 0;
                    position.attempt.clear(cell);
                }
            }
            "digit" | "operation" | "back" => {
                let Cage { cells, label } = take(board, cell);
                let most = if *self == Self::Sums { LARGEST_SUM } else { u64::MAX };
                put(board, Cage { cells, label: typed(label, touch, most) });
            }
            _ => {}
        }
    }

    fn leads(&self, board: &Board) -> bool {
        *self == Self::Arithmetic || board.cages().next().is_some()
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some(match self {
            Self::Arithmetic => {
                "Drag across cells to make a cage, then type its label. For a cage of one cell, tap it and type."
            }
            Self::Sums => {
                "Drag across cells to make a cage, or from a cage to enlarge it. Then type its sum."
            }
        })
    }

    fn to_do(&self, board: &Board) -> Option<String> {
        let (noun, must_cover) = if *self == Self::Sums { ("sum", false) } else { ("label", true) };
        let unlabelled = board.cages().find(|cage| cage.label == UNLABELLED);
        let unlabelled = unlabelled.map(|cage| format!("the cage at {} needs a {noun}", cage.cells[0]));
        unlabelled.or_else(|| left_out(board).filter(|_| must_cover))
    }

    /// Where heavy lines part the cages, cells in none are shaded, or they would look like one more cage.
    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        for cell in uncaged(&position.board).filter(|_| *self == Self::Arithmetic) {
            scene.shapes.insert(0, Shape::Tint(scene.locate(cell).into(), UNASSIGNED));
        }
    }

    fn describe(&self, board: &Board) -> Vec<(Place, String)> {
        let mut all = Vec::new();
        for Cage { cells, label } in board.cages() {
            let name = match label.operation {
                _ if *label == UNLABELLED => "unlabelled cage".to_owned(),
                None => format!("cage {}", label.target),
                Some(operation) => {
                    format!("cage {} {}", label.target, OPERATIONS[operation as usize].0.to_lowercase())
                }
            };
            for &cell in cells {
                let others = list(cells.iter().filter(|&&other| other != cell), "and");
                all.push((
                    cell.into(),
                    if cells.len() == 1 { name.clone() } else { format!("{name} with {others}") },
                ));
            }
        }
        if self.leads(board) {
            all.extend(uncaged(board).map(|cell| (cell.into(), "in no cage".to_owned())));
        }
        all
    }

    /// Sums need not cover the grid, but in most puzzles they do.
    fn facts(&self, Position { board, .. }: &Position<'_>, _: &Scene) -> Facts {
        facts([("perhapsToDo", left_out(board).filter(|_| self.leads(board)).into())])
    }
}

/// The keys are in the order of a pad with two rows.
fn label_keys() -> Vec<Tool> {
    let key = |name: &str, label: &str| Tool::new(ToolKind::Key, name, label);
    let [plus, minus, times, divided] = Operation::ALL.map(|operation| {
        let (word, keys) = OPERATIONS[operation as usize];
        let tool = key(&format!("operation:{}", operation.typed()), word).showing(operation.printed());
        tool.on([operation.typed(), operation.printed()]).on(keys.chars())
    });
    let mut tools = digits().to_vec();
    tools.splice(5..5, [plus, minus, key("back", "Backspace").showing('←').on(["Backspace"])]);
    tools.extend([times, divided, key("operation:", "Hide the operation").showing('?').on(["?"])]);
    tools.push(key("dissolve", "Erase cage").on(["Delete"]));
    tools
}

fn left_out(board: &Board) -> Option<String> {
    let free = uncaged(board).count();
    (free > 0).then(|| format!("{} {} in no cage yet", counted(free, "cell"), agreeing(free, "is", "are")))
}

fn uncaged(board: &Board) -> impl Iterator<Item = Cell> {
    board.givens.cells().filter(|cell| board.cages().all(|cage| !cage.cells.contains(cell)))
}

/// A label after a key. A digit starts its number again, unless that number is being typed and has room.
fn typed(Label { target, operation }: Label, touch: &Touch, most: u64) -> Label {
    match touch.parts() {
        ("digit", _) => {
            let anew = digit(touch).map(u64::from);
            Label { target: continued(target, touch, most).or(anew).unwrap_or(target), operation }
        }
        ("operation", sign) => Label {
            target,
            operation: Operation::ALL.into_iter().find(|known| sign.starts_with(known.typed())),
        },
        _ if operation.is_some() => Label { target, operation: None },
        _ => Label { target: target / 10, operation },
    }
}

/// Takes a cell's cage off the board. A cell that is in none counts as a cage with no label.
fn take(board: &mut Board, cell: Cell) -> Cage {
    let holds = |clue: &mut Clue| matches!(clue, Clue::Cage(cage) if cage.cells.contains(&cell));
    match board.clues.extract_if(.., holds).next() {
        Some(Clue::Cage(cage)) => cage,
        _ => Cage { cells: vec![cell], label: UNLABELLED },
    }
}

/// Undoes [`take`].
fn put(board: &mut Board, cage: Cage) {
    if cage.cells.len() > 1 || cage.label != UNLABELLED {
        board.clues.push(Clue::Cage(cage));
    }
}

/// Moves a cell into the cage of `from`, if it lies beside that cage.
fn join(board: &mut Board, from: Cell, cell: Cell) {
    let mut cage = take(board, from);
    if !cage.cells.contains(&cell) && cage.cells.iter().any(|&own| are_neighbours(own, cell)) {
        leave(board, cell);
        cage.cells.push(cell);
    }
    put(board, cage);
}

/// Takes a cell out of its cage. If the rest falls into pieces, the first of them keeps the label.
fn leave(board: &mut Board, cell: Cell) {
    let Cage { cells: mut rest, mut label } = take(board, cell);
    rest.retain(|&other| other != cell);
    while !rest.is_empty() {
        let mut cells = vec![rest.remove(0)];
        while let Some(next) = rest.iter().position(|&to| cells.iter().any(|&from| are_neighbours(from, to)))
        {
            cells.push(rest.remove(next));
        }
        put(board, Cage { cells, label });
        label = UNLABELLED;
    }
}
