//! What a made-up picture shows, which is taken from the scene that the product itself would draw.

use unriddle_core::{Cell, Extent, Grid, Place, value_of};
use unriddle_scene::{Ink, Relation, Scene, Shape, Sums, Weight};
use unriddle_vision::Sign;
use unriddle_vision::layout::{Between, neighbours};

/// The ways in which boards are set out. Each has its own range of styles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Boxes, and numbers.
    Boxes,
    /// Regions of any shape.
    Regions,
    /// Regions that have labels.
    Cages,
    /// Clues around a plain grid.
    Margins,
    /// Signs between cells, which often stand apart.
    Gaps,
    /// Blocks with sums.
    Blocks,
    /// Two kinds of token.
    Tokens,
    /// Runs above the grid and to its left.
    Runs,
    /// A plain grid, of some other puzzle or of a table.
    Plain,
    /// Dots or walls in place of lines.
    Unruled,
}

/// Something in a cell, or beside the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Part of the puzzle. On a board of tokens, 0 and 1 stand for those.
    Given(Sign),
    /// The player's answer. On a board with runs, a star stands for a fill.
    Entry(Sign),
    /// The player's small candidates.
    Notes(Vec<u8>),
}

/// What a board has beyond its lines and its marks.
#[derive(Clone, Debug)]
pub enum Extra {
    /// An outline just inside each group of cells, or a colour for each.
    Cages(Grid),
    /// Small print in a cell's top left corner.
    Label(Cell, String),
    /// A line or a tint along each diagonal.
    Diagonals,
    /// Cells that are tinted, as 1.
    Shading(Grid),
    /// A cell that takes no value.
    Block(Cell, Sums),
    /// A sign between a cell and the next.
    Sign([Cell; 2], Between),
    /// The clue of the line that starts after a place.
    Runs(Place, Vec<u8>),
    /// A thermometer or an arrow through some cells.
    Path(Vec<Cell>),
    /// A wall between a cell and the next.
    Wall([Cell; 2]),
    /// A disc or a ring around a cell's number.
    Island(Cell),
    /// A word in a cell.
    Word(Cell, String),
    /// A character that is a picture.
    Picture(Cell, char),
}

/// A board with everything on it. It need not obey any rules.
#[derive(Clone, Debug)]
pub struct BoardSpec {
    /// How it is set out.
    pub family: Family,
    /// Each cell's box or region, from 0.
    pub groups: Grid,
    /// What stands in its cells and around them.
    pub marks: Vec<(Place, Mark)>,
    /// Its other clues.
    pub extras: Vec<Extra>,
}

impl BoardSpec {
    /// A puzzle's scene, with the answers of its solved scene as the player's entries.
    pub fn of(puzzle: &Scene, solved: &Scene) -> Self {
        let (area, origin) = (puzzle.board(), puzzle.origin);
        let place = |at: Cell| {
            Place::new(at.row as isize - origin.row as isize, at.column as isize - origin.column as isize)
        };
        let cell = |at: Cell| Cell::new(at.row - origin.row, at.column - origin.column);
        let groups = groups(puzzle, Extent::new(area.rows, area.columns));
        let mut board =
            Self { family: family(puzzle, solved, &groups), groups, marks: Vec::new(), extras: Vec::new() };
        let mut cages = Grid::blank(board.extent());
        for shape in &puzzle.shapes {
            match shape {
                Shape::Cage(cells) => {
                    let number = cages.values().iter().max().map_or(1, |last| last + 1);
                    cells.iter().for_each(|&at| cages[cell(at)] = number);
                }
                Shape::Label(at, text) => board.extras.push(Extra::Label(cell(*at), text.clone())),
                Shape::Diagonal([from, _]) if *from == origin => board.extras.push(Extra::Diagonals),
                Shape::Shade(cells) => {
                    let is_shaded = |own: Cell| cells.iter().any(|&at| cell(at) == own).into();
                    board.extras.push(Extra::Shading(Grid::from_fn(board.extent(), is_shaded)));
                }
                Shape::Block(at, sums) => board.extras.push(Extra::Block(cell(*at), *sums)),
                Shape::Between(cells, relation) => {
                    let [one, other] = cells.map(cell);
                    let sign = match relation {
                        Relation::Less => {
                            if one < other {
                                Between::Less
                            } else {
                                Between::Greater
                            }
                        }
                        Relation::Same => Between::Same,
                        Relation::Differ => Between::Differ,
                    };
                    board.extras.push(Extra::Sign([one.min(other), one.max(other)], sign));
                }
                Shape::Run(at, length, _) => {
                    let Place { row, column } = place(*at);
                    let head = Place::new(row.max(-1), column.max(-1));
                    match board.extras.last_mut() {
                        Some(Extra::Runs(own, lengths)) if *own == head => lengths.push(*length),
                        _ => board.extras.push(Extra::Runs(head, vec![*length])),
                    }
                }
                _ => {}
            }
        }
        board.extras.extend(cages.values().iter().any(|&cage| cage != 0).then_some(Extra::Cages(cages)));
        let mark =
            |sign: Sign, ink: Ink| if ink == Ink::Answer { Mark::Entry(sign) } else { Mark::Given(sign) };
        for shape in &solved.shapes {
            match shape {
                Shape::Text(at, text, ink) if *ink != Ink::Faint => {
                    let number = text.chars().next().and_then(value_of).unwrap_or(0);
                    board.marks.push((place(*at), mark(Sign::Number(number), *ink)));
                }
                Shape::Mark(at, sign, ink) => board.marks.push((place(*at), mark(glyph(*sign), *ink))),
                Shape::Marks(areas, sign, ink) => {
                    let cells = areas.iter().flat_map(|area| area.cells());
                    board.marks.extend(cells.map(|at| (place(at), mark(glyph(*sign), *ink))));
                }
                _ => {}
            }
        }
        board
    }

    /// A board with nothing on it.
    pub fn empty(family: Family, groups: Grid) -> Self {
        Self { family, groups, marks: Vec::new(), extras: Vec::new() }
    }

    /// The number of rows and the number of columns.
    pub fn extent(&self) -> Extent {
        self.groups.extent()
    }

    /// What stands in a place.
    pub fn mark(&self, place: impl Into<Place>) -> Option<&Mark> {
        let place = place.into();
        self.marks.iter().find(|(at, _)| *at == place).map(|(_, mark)| mark)
    }

    /// Whether it has labels or sums.
    pub fn has_small_print(&self) -> bool {
        self.family == Family::Blocks || self.extras.iter().any(|extra| matches!(extra, Extra::Label(..)))
    }

    /// Whether it has signs between cells.
    pub fn has_signs(&self) -> bool {
        self.extras.iter().any(|extra| matches!(extra, Extra::Sign(..)))
    }

    /// The most numbers that stand above a column, and beside a row.
    pub(super) fn longest_clues(&self) -> [usize; 2] {
        let length = |is_row: bool| {
            let own = self.extras.iter().filter_map(|extra| match extra {
                Extra::Runs(head, lengths) if (head.column < 0) == is_row => Some(lengths.len()),
                _ => None,
            });
            own.max().unwrap_or(0)
        };
        [false, true].map(length)
    }
}

fn glyph(sign: unriddle_scene::Sign) -> Sign {
    match sign {
        unriddle_scene::Sign::Sun => Sign::Number(0),
        unriddle_scene::Sign::Moon => Sign::Number(1),
        unriddle_scene::Sign::Cross => Sign::Cross,
        _ => Sign::Star,
    }
}

/// The pieces that a scene's heavy lines part, numbered in the order in which they are met.
fn groups(scene: &Scene, extent: Extent) -> Grid {
    let is_heavy = |[one, other]: [Cell; 2]| {
        let from = scene.locate(other);
        let to = Cell::new(
            from.row + usize::from(one.row == other.row),
            from.column + usize::from(one.row != other.row),
        );
        scene.shapes.iter().any(|shape| match shape {
            Shape::Rule(start, end, Weight::Heavy) => {
                start.row <= from.row
                    && start.column <= from.column
                    && end.row >= to.row
                    && end.column >= to.column
            }
            _ => false,
        })
    };
    let mut firsts: Vec<usize> = (0..extent.area()).collect();
    for cells in neighbours(extent).filter(|&cells| !is_heavy(cells)) {
        let [one, other] = cells.map(|cell| firsts[cell.row * extent.columns + cell.column]);
        firsts.iter_mut().filter(|first| **first == one.max(other)).for_each(|first| *first = one.min(other));
    }
    Grid::from_fn(extent, |cell| {
        (0..firsts[cell.row * extent.columns + cell.column]).filter(|&index| firsts[index] == index).count()
            as u8
    })
}

fn family(puzzle: &Scene, solved: &Scene, groups: &Grid) -> Family {
    let has = |test: fn(&Shape) -> bool| solved.shapes.iter().any(test);
    let has_tokens = has(|shape| match shape {
        Shape::Text(_, text, _) => text == "0",
        shape => matches!(shape, Shape::Mark(_, unriddle_scene::Sign::Sun, _)),
    });
    let is_straight = |[one, other]: [Cell; 2]| {
        let [first, second] = [one, other]
            .map(|at| if one.row == other.row { Cell::new(0, at.column) } else { Cell::new(at.row, 0) });
        (groups[one] == groups[other]) == (groups[first] == groups[second])
    };
    match () {
        () if puzzle.has_gaps() => Family::Gaps,
        () if puzzle.has_runs() => Family::Runs,
        () if puzzle.origin.row > 0 => Family::Margins,
        () if has_tokens => Family::Tokens,
        () if has(|shape| matches!(shape, Shape::Block(..))) => Family::Blocks,
        () if puzzle.has_labels() && !has(|shape| matches!(shape, Shape::Cage(_))) => Family::Cages,
        () if neighbours(groups.extent()).all(is_straight) => Family::Boxes,
        () => Family::Regions,
    }
}
