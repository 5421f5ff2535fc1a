use unriddle_scene::{Area, Ink, Relation, Shape, Sign, Sums};

use super::*;

fn board() -> Scene {
    let mut scene = Scene::new(2, 2);
    scene.rule(Area::new(Cell::new(0, 0), 2, 2), |cell| cell.row);
    scene.text(Cell::new(0, 0), 1, Ink::Given);
    scene.text(Cell::new(1, 1), 2, Ink::Answer);
    scene
}

#[test]
fn plain_boards_bracket_their_givens() {
    let expected = ["┏━━━┯━━━┓", "┃[1]│   ┃", "┣━━━┿━━━┫", "┃   │ 2 ┃", "┗━━━┷━━━┛"];
    assert_eq!(terminal(&board(), false).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_numbered_board_names_its_rows_and_columns() {
    let mut scene = board();
    scene.is_numbered = true;
    let expected =
        ["    c1  c2", "   ┏━━━┯━━━┓", "r1 ┃[1]│   ┃", "   ┣━━━┿━━━┫", "r2 ┃   │ 2 ┃", "   ┗━━━┷━━━┛"];
    assert_eq!(terminal(&scene, false).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn coloured_boards_style_givens_and_answers_apart() {
    let text = terminal(&board(), true);
    assert!(text.contains("\x1b[0;1m 1 ") && text.contains("\x1b[0;38;5;33m 2 "));
}

#[test]
fn labels_have_a_line_of_their_own_and_widen_their_column() {
    let mut scene = board();
    scene.add(Shape::Label(Cell::new(0, 0), "3−".into()));
    scene.add(Shape::Label(Cell::new(1, 1), "362880×".into()));
    scene.add(Shape::Ring(Cell::new(1, 1)));
    let expected = [
        "┏━━━━━┯━━━━━━━┓",
        "┃3−   │       ┃",
        "┃ [1] │       ┃",
        "┣━━━━━┿━━━━━━━┫",
        "┃     │362880×┃",
        "┃     │  (2)  ┃",
        "┗━━━━━┷━━━━━━━┛",
    ];
    assert_eq!(terminal(&scene, false).lines().collect::<Vec<_>>(), expected);
    assert!(terminal(&scene, true).contains("48;5;203m362880×"), "a cell's tint lies behind its label too");
}

#[test]
fn signs_point_at_the_smaller_cell_and_no_highlight_passes_for_one() {
    let mut scene = Scene::new(2, 2);
    scene.add(Shape::Squares(Area::new(scene.origin, 2, 2)));
    for cells in [[0, 1], [1, 3], [3, 2], [2, 0]] {
        scene.add(Shape::Between(cells.map(|number| Cell::nth(number, 2)), Relation::Less));
    }
    scene.text(Cell::new(0, 0), 1, Ink::Answer);
    scene.highlight(Cell::new(0, 0));
    let expected = ["┌─────┬─────┐", "│ *1* <     │", "├─ ∨ ─┼─ ∧ ─┤", "│     >     │", "└─────┴─────┘"];
    assert_eq!(terminal(&scene, false).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn scenes_without_lines_are_dense() {
    let mut scene = Scene::new(1, 3);
    scene.add(Shape::Solid(vec![Cell::new(0, 0).into()]));
    scene.add(Shape::Route(vec![Cell::new(0, 2)]));
    assert_eq!(terminal(&scene, false), "██  ••\n");
}
