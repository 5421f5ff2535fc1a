//! The interactive maze as lines of text. Cells, walls and posts are square dots, and a character holds two of them.

use std::collections::HashSet;

use unriddle::Cell;
use unriddle::maze::Side;

use super::animation::{Animation, Origin, Visit};

/// Of the terminal's 256 colours: walls and the mask, in each palette.
const PALETTES: [[u8; 2]; 6] = [[252, 141], [39, 226], [71, 213], [214, 45], [204, 123], [141, 228]];
const FLOOR: u8 = 16;
const ROUTE: u8 = 231;
const REACHED: u8 = 24;
const ABANDONED: u8 = 238;
const BUSY: u8 = 201;
const ENDS: [u8; 2] = [46, 196];
/// The widest corridor, in dots. A wall is one dot thick.
const WIDEST: usize = 3;
const KEYS: &str = "n new  p path  c colours  g carve  s search  a algorithm  m method  q quit";
const KEYS_WITHOUT_MAKING: &str = "s search  m method  p path  c colours  q quit";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dot {
    Wall,
    Mask,
    Floor(Visit),
    Route,
    Busy,
    End(usize),
}

impl Dot {
    fn colour(self, palette: usize) -> u8 {
        match self {
            Self::Wall => PALETTES[palette % PALETTES.len()][0],
            Self::Mask => PALETTES[palette % PALETTES.len()][1],
            Self::Floor(Visit::None) => FLOOR,
            Self::Floor(Visit::Reached) => REACHED,
            Self::Floor(Visit::Abandoned) => ABANDONED,
            Self::Route => {
                if palette.is_multiple_of(PALETTES.len()) {
                    220
                } else {
                    ROUTE
                }
            }
            Self::Busy => BUSY,
            Self::End(which) => ENDS[which],
        }
    }

    /// Without colour, a dot is two characters.
    fn letters(self) -> &'static str {
        match self {
            Self::Wall => "██",
            Self::Mask => "▒▒",
            Self::Floor(Visit::None) => "  ",
            Self::Floor(Visit::Reached) => " ·",
            Self::Floor(Visit::Abandoned) => " x",
            Self::Route => "••",
            Self::Busy => "<>",
            Self::End(which) => ["S ", "E "][which],
        }
    }
}

pub struct Screen {
    pub columns: usize,
    pub lines: usize,
    pub has_colour: bool,
    /// The top left cell that is shown.
    pub scroll: Cell,
}

struct Dots<'a> {
    animation: &'a Animation,
    /// The route's cells and the passages between them, in doubled rows and columns.
    route: HashSet<Cell>,
    /// Whether walls are whole cells, so that nothing is drawn between cells.
    is_blocks: bool,
}

impl Dots<'_> {
    /// Cells lie in odd rows and columns.
    fn at(&self, Cell { row, column }: Cell) -> Dot {
        let Animation { walls, maze, visits, busy, .. } = self.animation;
        let (cell, is_outside) =
            (Cell::new(row / 2, column / 2), row / 2 == walls.rows() || column / 2 == walls.columns());
        let visit = |cell: Cell| visits[cell.row * walls.columns() + cell.column];
        let through = |side| walls.open_sides(cell).find(|way| way.0 == side).map(|way| way.1);
        let beyond = match (row % 2, column % 2) {
            (1, 1) if !walls.contains(cell) => return if self.is_blocks { Dot::Wall } else { Dot::Mask },
            (1, 1) if cell == maze.entry() => return Dot::End(0),
            (1, 1) if maze.exits().contains(&cell) => return Dot::End(1),
            (1, 1) if Some(cell) == *busy => return Dot::Busy,
            (1, 1) if self.is_blocks => Some(cell),
            (1, 1) => walls.open_sides(cell).next().map(|_| cell),
            (0, 0) => None,
            (0, _) => through(Side::North),
            _ => through(Side::West),
        };
        let mut around = [row.wrapping_sub(1) / 2, row / 2]
            .into_iter()
            .flat_map(|row| [column.wrapping_sub(1) / 2, column / 2].map(|column| Cell::new(row, column)));
        match beyond {
            None if row > 0 && column > 0 && !is_outside && around.all(|cell| !walls.contains(cell)) => {
                Dot::Mask
            }
            None => Dot::Wall,
            Some(_) if self.route.contains(&Cell::new(row, column)) => Dot::Route,
            Some(other) if visit(other) == visit(cell) => Dot::Floor(visit(cell)),
            Some(other) if [other, cell].map(visit).contains(&Visit::None) => Dot::Floor(Visit::None),
            Some(_) => Dot::Floor(Visit::Abandoned),
        }
    }
}

impl Screen {
    /// All the lines. The scroll is first pulled back to where the maze fills the screen.
    pub fn draw(&mut self, animation: &Animation) -> Vec<String> {
        let (columns, rows, lines) =
            (animation.walls.columns(), animation.walls.rows(), self.lines.saturating_sub(3));
        let (across, down) =
            if self.has_colour { (self.columns, 2 * lines) } else { (self.columns / 2, lines) };
        let is_blocks = animation.maze.is_matrix() && animation.origin.is_none();
        let wall = usize::from(!is_blocks);
        let fits =
            |width: &usize| columns * (width + wall) + wall <= across && rows * (width + wall) + wall <= down;
        let width = (1..=WIDEST).rfind(fits).filter(|_| self.has_colour).unwrap_or(1);
        let hidden =
            |cells: usize, dots: usize| cells.saturating_sub(dots.saturating_sub(wall) / (width + wall));
        self.scroll = Cell::new(
            self.scroll.row.min(hidden(rows, down)),
            self.scroll.column.min(hidden(columns, across)),
        );
        let doubled = |from: usize, cells: usize, dots: usize| -> Vec<usize> {
            (2 * from..=2 * cells)
                .flat_map(|at| std::iter::repeat_n(at, if at % 2 == 1 { width } else { wall }))
                .take(dots)
                .collect()
        };
        let (xs, ys) = (doubled(self.scroll.column, columns, across), doubled(self.scroll.row, rows, down));
        let pairs = animation.route.windows(2).filter(|_| animation.shows_route && !animation.is_animating());
        let route = pairs.flat_map(|pair| {
            [pair[0], pair[1]]
                .map(|other| Cell::new(pair[0].row + other.row + 1, pair[0].column + other.column + 1))
        });
        let dots = Dots { animation, route: route.collect(), is_blocks };
        let mut text: Vec<String> = match self.has_colour {
            true => ys.chunks(2).map(|pair| coloured(&dots, pair, &xs)).collect(),
            false => {
                ys.iter().map(|&y| xs.iter().map(|&x| dots.at(Cell::new(y, x)).letters()).collect()).collect()
            }
        };
        let scrolls = if hidden(rows, down) + hidden(columns, across) > 0 { "  (arrows scroll)" } else { "" };
        let (made, keys) = match &animation.origin {
            Some(Origin { algorithm, seed, index, .. }) => {
                (format!(" {algorithm}, seed {seed} #{index}"), KEYS)
            }
            None => (String::new(), KEYS_WITHOUT_MAKING),
        };
        let length = animation
            .route
            .len()
            .checked_sub(1)
            .map_or("no path".to_owned(), |steps| format!("{steps} steps"));
        let status = format!("{columns}×{rows}{made}, {length}, {}{scrolls}", animation.method());
        text.extend(
            [status, keys.to_owned(), animation.notes.join(" ")]
                .map(|line| line.chars().take(self.columns).collect()),
        );
        text
    }
}

/// One line, for one or two rows of dots.
fn coloured(dots: &Dots<'_>, rows: &[usize], columns: &[usize]) -> String {
    let colour = |row: usize, column: usize| dots.at(Cell::new(row, column)).colour(dots.animation.palette);
    let pairs: Vec<_> = columns
        .iter()
        .map(|&column| (colour(rows[0], column), rows.get(1).map(|&row| colour(row, column))))
        .collect();
    let run = |run: &[(u8, Option<u8>)]| {
        let below = run[0].1.map_or("49".to_owned(), |colour| format!("48;5;{colour}"));
        format!("\x1b[38;5;{};{below}m{}", run[0].0, "▀".repeat(run.len()))
    };
    pairs.chunk_by(PartialEq::eq).map(run).collect::<String>() + "\x1b[0m"
}

#[cfg(test)]
mod tests {
    use unriddle::Budget;
    use unriddle::maze::{Ends, Method, Settings};

    use super::*;

    #[test]
    fn the_route_and_both_animations_show_and_end_on_the_whole_maze() {
        let mut settings = Settings::default();
        (settings.size, settings.ends) = (Some("3x1".to_owned()), Some(Ends::Corners));
        let mut animation = Animation::new(settings, 1, 0, &Budget::unlimited()).unwrap();
        let middle = |animation: &Animation| {
            Screen { columns: 80, lines: 24, has_colour: false, scroll: Cell::new(9, 9) }
                .draw(animation)
                .remove(1)
        };
        let finish = |animation: &mut Animation| (0..10).for_each(|_| animation.advance());
        assert_eq!(middle(&animation), "██S       E ██");
        animation.carve();
        assert_eq!(middle(&animation), "██S ██████E ██");
        finish(&mut animation);
        assert_eq!(middle(&animation), "██S       E ██");
        animation.search();
        animation.advance();
        assert_eq!(middle(&animation), "██S   <>  E ██");
        finish(&mut animation);
        assert_eq!(middle(&animation), "██S ••••••E ██");
        animation.toggle_route();
        assert_eq!(middle(&animation), "██S       E ██");
    }

    #[test]
    fn a_matrix_that_was_read_is_shown_as_blocks_with_the_route_of_its_method() {
        let mut animation = Animation::of("maze/S01/0E1/001".parse().unwrap());
        animation.choose_method(Method::Dfs).unwrap();
        animation.search();
        (0..10).for_each(|_| animation.advance());
        let mut screen = Screen { columns: 80, lines: 24, has_colour: false, scroll: Cell::new(0, 0) };
        assert_eq!(screen.draw(&animation)[..4], ["S   ██", "••E ██", "••••██", "3×3, 4 steps, depth first"]);
    }
}
