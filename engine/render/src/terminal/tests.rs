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

fn lines(scene: &Scene) -> Vec<String> {
    terminal(scene, false).lines().map(str::to_owned).collect()
}

#[test]
fn a_cage_has_no_thin_lines_inside_and_a_gap_in_heavy_ones() {
    let mut scene = board();
    scene.add(Shape::Cage([0, 1, 2].map(|number| Cell::nth(number, 2)).into()));
    scene.add(Shape::Label(Cell::new(0, 0), "6".into()));
    let expected = [
        "┏━━━━━━━━━━━┓",
        "┃6          ┃",
        "┃ [1]       ┃",
        "┣━   ━┯━━━━━┫",
        "┃     │     ┃",
        "┃     │  2  ┃",
        "┗━━━━━┷━━━━━┛",
    ];
    assert_eq!(lines(&scene), expected);
}

#[test]
fn a_block_has_the_sum_down_before_the_sum_across() {
    let mut scene = Scene::new(1, 2);
    scene.add(Shape::Block(Cell::new(0, 0), Sums { down: Some(4), across: Some(17) }));
    scene.add(Shape::Block(Cell::new(0, 1), Sums::default()));
    assert_eq!(lines(&scene), ["░4\\17░░░░░"]);
}

#[test]
fn the_lengths_of_neighbouring_columns_do_not_run_together() {
    let mut scene = Scene::new(2, 3);
    scene.origin = Cell::new(1, 1);
    let runs = [(1, 3), (2, 12), (3, 1)];
    scene.shapes.extend(runs.map(|(number, length)| Shape::Run(Cell::nth(number, 3), length, Ink::Clue)));
    scene.add(Shape::Mark(Cell::new(1, 1), Sign::Filled, Ink::Answer));
    assert_eq!(lines(&scene), ["  │ 3  │", "  │  12│", "  ┢━━━━┪", "1 ┃██ ·┃", "  ┗━━━━┛"]);
}

#[test]
fn a_close_up_keeps_the_numbers_of_its_rows_and_columns() {
    let mut scene = Scene::new(20, 20);
    scene.is_numbered = true;
    scene.rule(Area::new(Cell::new(11, 4), 1, 1), |_| ());
    assert_eq!(lines(&scene), ["     c5", "    ┏━━━┓", "r12 ┃   ┃", "    ┗━━━┛"]);
}
