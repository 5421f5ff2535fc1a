//! Editing cages and their labels.

use unriddle_core::wording::{agreeing, counted, list};
use unriddle_core::{Cell, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Scene, Shape};

use super::editor::{Editor, UNASSIGNED};
use super::position::Position;
use crate::{Board, Cage, Clue, Label, Operation, are_neighbours};

const UNLABELLED: Label = Label { target: 0, operation: None };
/// The word for each [`Operation`], and the keys for it beside its own two signs.
const OPERATIONS: [(&str, &str); 4] = [("Plus", "="), ("Minus", "_"), ("Times", "*X"), ("Divided by", "/")];

pub(super) struct Cages;

impl Editor for Cages {
    /// The keys are in the order of a pad with two rows.
    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        let key = |name: &str, label: &str| Tool::new(ToolKind::Key, name, label);
        let digit = |digit: u8| key(&format!("digit:{digit}"), &digit.to_string()).on([digit]);
        let [plus, minus, times, divided] = Operation::ALL.map(|operation| {
            let (word, keys) = OPERATIONS[operation as usize];
            let tool = key(&format!("operation:{}", operation.typed()), word).showing(operation.printed());
            tool.on([operation.typed(), operation.printed()]).on(keys.chars())
        });
        let mut tools = vec![Tool::new(ToolKind::Drag, "join", "Cage")];
        tools.extend([1, 2, 3, 4, 5].map(digit));
        tools.extend([plus, minus, key("back", "Backspace").showing('←').on(["Backspace"])]);
        tools.extend([6, 7, 8, 9, 0].map(digit));
        tools.extend([times, divided, key("operation:", "Hide the operation").showing('?').on(["?"])]);
        tools.extend([key("leave", "Take cell out").on(["."]), key("dissolve", "Erase cage").on(["Delete"])]);
        tools
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let Some(cell) = position.cell(at) else { return };
        let from = position.dragged_from(touch);
        let board = &mut position.board;
        match touch.parts().0 {
            "join" => from.into_iter().for_each(|from| join(board, from, cell)),
            "leave" => leave(board, cell),
            "dissolve" => {
                for cell in take(board, cell).cells {
                    board.givens[cell] = 0;
                    position.attempt.clear(cell);
                }
            }
            "digit" | "operation" | "back" => {
                let Cage { cells, label } = take(board, cell);
                put(board, Cage { cells, label: typed(label, touch) });
            }
            _ => {}
        }
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some(
            "Drag across cells to make a cage, then type its label. For a cage of one cell, tap it and type.",
        )
    }

    fn to_do(&self, board: &Board) -> Option<String> {
        if let Some(cage) = board.cages().find(|cage| cage.label == UNLABELLED) {
            return Some(format!("the cage at {} needs a label", cage.cells[0]));
        }
        let free = uncaged(board).count();
        (free > 0)
            .then(|| format!("{} {} in no cage yet", counted(free, "cell"), agreeing(free, "is", "are")))
    }

    /// Cells in no cage are shaded, or they would look like one more cage.
    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        for cell in uncaged(&position.board) {
            scene.shapes.insert(0, Shape::Tint(scene.locate(cell).into(), UNASSIGNED));
        }
    }

    fn describe(&self, board: &Board, at: Place) -> Option<String> {
        let cell = at.cell(board.size())?;
        let Some(Cage { cells, label }) = board.cages().find(|cage| cage.cells.contains(&cell)) else {
            return Some("in no cage".to_owned());
        };
        let name = match label.operation {
            _ if *label == UNLABELLED => "unlabelled cage".to_owned(),
            None => format!("cage {}", label.target),
            Some(operation) => {
                format!("cage {} {}", label.target, OPERATIONS[operation as usize].0.to_lowercase())
            }
        };
        let others = cells.iter().filter(|&&other| other != cell);
        Some(if cells.len() == 1 { name } else { format!("{name} with {}", list(others, "and")) })
    }
}

fn uncaged(board: &Board) -> impl Iterator<Item = Cell> {
    board.givens.cells().filter(|cell| board.cages().all(|cage| !cage.cells.contains(cell)))
}

/// A label after a key. A digit starts its number again, unless that number is being typed.
fn typed(Label { target, operation }: Label, touch: &Touch) -> Label {
    match touch.parts() {
        ("digit", digit) => {
            let goes_on = touch.after.as_ref().is_some_and(|key| key.starts_with("digit") || key == "back");
            let before = if goes_on { target } else { 0 };
            Label { target: format!("{before}{digit}").parse().unwrap_or(target), operation }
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
