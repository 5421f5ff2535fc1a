//! New Calcudokus: a random square is cut into cages, which are cut afresh wherever the ladder sticks.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::{Grade, Rating, Style};
use unriddle_core::{Cell, Error, Generate, Grid, OutOfBudget, Parsed, Random, Search};
use unriddle_csp::deducing::{Saturate, Saturation};
use unriddle_csp::making::{Climb, Fit, Made, Offer, Target, persist, random_square};
use unriddle_csp::{GridPuzzle, first_solutions};
use unriddle_grid::{Board, Cage, Clue, Label, Operation, are_neighbours};

use super::{Calcudoku, GENRE};

/// Which operations the cages have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Operations {
    /// All four
    All,
    /// All four, with no signs on the labels
    Hidden,
    /// Only adding
    Add,
    /// Adding and subtracting
    AddSubtract,
    /// Multiplying and dividing
    MultiplyDivide,
}

/// Each of those as a form names it.
const OPERATIONS: [(&str, &str); 5] = [
    ("all", "+ − × ÷"),
    ("add", "+"),
    ("add-subtract", "+ −"),
    ("multiply-divide", "× ÷"),
    ("hidden", "Hidden"),
];

/// What Calcudoku is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = offers()))]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, from 3 to 9 (default: 6)
    #[schemars(extend("form" = {"rank": 1, "pattern": "{}×{}", "usual": "6"}))]
    pub size: Option<usize>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 2, "unset": "Any", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
    /// Which operations the cages have (default: all)
    #[schemars(extend("form" = {"rank": 3, "usual": "all", "presets": OPERATIONS}))]
    pub operations: Option<Operations>,
}

fn hardest(size: usize) -> Grade {
    match size {
        3 => Grade::Medium,
        4 | 5 => Grade::Expert,
        _ => Grade::Extreme,
    }
}

/// These may take many seconds, or there are only a handful.
fn is_rare(size: usize, grade: Grade, operations: &str) -> bool {
    match (operations, grade) {
        ("all", Grade::Extreme) => size > 6,
        (_, Grade::Extreme) | ("multiply-divide", Grade::Expert) => true,
        ("multiply-divide", Grade::Hard) => size > 4,
        ("all" | "hidden", Grade::Medium) => false,
        (_, Grade::Medium) => size == 3 || (operations == "multiply-divide" && size > 7),
        (_, Grade::Expert) => size > 7,
        (_, Grade::Easy | Grade::Hard) => false,
    }
}

fn offers() -> Vec<Offer> {
    let offer = |size, operations| {
        Offer::new(size, |grade| grade <= hardest(size) && !is_rare(size, grade, operations))
            .with("operations", &operations)
            .at_most((size == 3).then_some(40))
    };
    GENRE.boards.sizes.clone().flat_map(|size| OPERATIONS.map(|(name, _)| offer(size, name))).collect()
}

impl Generate for Calcudoku {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let (size, operations) = (settings.size.unwrap_or(6), settings.operations.unwrap_or(Operations::All));
        let noun = GENRE.new_puzzle(size, 3)?;
        let target =
            Target::new::<Self>(settings.grade, settings.rating.as_deref(), settings.technique.as_deref())?
                .steep_from(60);
        target.keep_to(hardest(size), &noun)?;
        let (blank, style) = (Grid::blank(size), Style::default());
        let mut saturation = Saturation::new(&GENRE, &blank, &style);
        let random = &mut target.stream(&[operations as usize], random);
        persist(
            target.patience(60_000 * (size as u64).pow(3)),
            || target.describe(&noun, []),
            search,
            |search| {
                let solution = random_square(size, random);
                let mut cutter =
                    Cutter { target: &target, operations, solution, cages: Vec::new(), vagueness: 0, random };
                cutter.attempt(&mut saturation, search)
            },
        )
    }
}

/// How a cutting compares with its target.
enum CutFit {
    Right(Made<Calcudoku>),
    TooEasy,
    /// With a cell at which the ladder sticks, or two solutions differ.
    TooHard(Cell),
}

/// What two numbers make, unless they do not divide.
fn of_pair(operation: Operation, low: u64, high: u64) -> Option<u64> {
    match operation {
        Operation::Sum => Some(low + high),
        Operation::Difference => Some(high - low),
        Operation::Product => Some(low * high),
        Operation::Quotient => high.is_multiple_of(low).then(|| high / low),
    }
}

/// A cell at which two solutions differ, in a puzzle that has one at least.
fn open_choice(puzzle: &Calcudoku, search: &mut Search<'_>) -> Result<Option<Cell>, OutOfBudget> {
    let found = first_solutions(2, |visit| puzzle.each_completion(&[], search, visit))?;
    Ok(found.get(1).and_then(|other| found[0].first_difference(other)))
}

/// A larger grid with vague labels all over has solutions without end, and is slow to solve.
const LARGEST_SMALL: usize = 7;
/// The sizes of cages to pick from. Those that take in a cell that was left alone come out larger.
const SIZES: [usize; 6] = [2, 2, 2, 2, 2, 3];

struct Cutter<'a> {
    target: &'a Target,
    operations: Operations,
    solution: Grid,
    cages: Vec<Cage>,
    /// How strongly new labels lean to those that can be made in several ways.
    vagueness: u32,
    random: &'a mut Random,
}

impl Cutter<'_> {
    fn attempt(
        &mut self,
        saturation: &mut Saturation<'_>,
        search: &mut Search<'_>,
    ) -> Result<Option<Made<Calcudoku>>, OutOfBudget> {
        self.vagueness = self.usual_vagueness();
        self.cut(self.solution.cells().collect());
        for _ in 0..self.solution.values().len() {
            match self.judge(saturation, search)? {
                CutFit::Right(made) => return Ok(Some(made)),
                CutFit::TooEasy if self.target.is_steep() => return self.climb(search),
                CutFit::TooEasy => self.recut_anywhere(),
                CutFit::TooHard(cell) => {
                    self.vagueness = self.usual_vagueness().min(1);
                    self.recut(cell);
                }
            }
        }
        Ok(None)
    }

    fn usual_vagueness(&self) -> u32 {
        let most = match self.solution.size() {
            ..=LARGEST_SMALL => 3,
            _ if self.operations == Operations::Hidden => 0,
            _ => 2,
        };
        [0, 1, 3, 3, 3][self.target.lowest.grade() as usize].min(most)
    }

    /// How many cages may be of one cell, which gives its number away.
    fn most_singles(&self) -> usize {
        let size = self.solution.size();
        match self.target.highest.grade() {
            Grade::Easy => size,
            Grade::Medium => size / 2,
            _ if self.target.lowest.grade() >= Grade::Expert => size / 6,
            _ => size / 3,
        }
    }

    fn puzzle(&self) -> Calcudoku {
        let clues = self.cages.iter().cloned().map(Clue::Cage).collect();
        Calcudoku(Board { givens: Grid::blank(self.solution.size()), clues }.sorted())
    }

    fn judge(
        &mut self,
        saturation: &mut Saturation<'_>,
        search: &mut Search<'_>,
    ) -> Result<CutFit, OutOfBudget> {
        let (puzzle, target) = (self.puzzle(), self.target);
        search.spend(10 * self.cages.len())?;
        // Where the labels say little, most cuttings have several solutions. In a small grid the solver finds that soonest.
        let is_solved_first = target.lowest.grade() >= Grade::Hard && puzzle.size() <= LARGEST_SMALL;
        if is_solved_first && let Some(cell) = open_choice(&puzzle, search)? {
            return Ok(CutFit::TooHard(cell));
        }
        saturation.load(&puzzle.0);
        saturation.start(puzzle.givens(), |_| true);
        let mut fit = target.quick_fit(saturation, search)?;
        if target.is_any() && !saturation.fills(Rating::MAX, None, search)? {
            fit = Some(Fit::TooHard);
        } else if fit.is_none()
            && !is_solved_first
            && let Some(cell) = open_choice(&puzzle, search)?
        {
            return Ok(CutFit::TooHard(cell));
        }
        Ok(match fit.map_or_else(|| target.fit(&puzzle, search), Ok)? {
            Fit::Right(difficulty) => CutFit::Right((puzzle, difficulty)),
            Fit::TooEasy => CutFit::TooEasy,
            Fit::TooHard => {
                let open: Vec<Cell> = saturation.open_cells().collect();
                CutFit::TooHard(if open.is_empty() { self.any_cell() } else { *self.random.pick(&open) })
            }
        })
    }

    /// Keeps the changes that make the solver work harder.
    fn climb(&mut self, search: &mut Search<'_>) -> Result<Option<Made<Calcudoku>>, OutOfBudget> {
        let mut climb = Climb::default();
        for _ in 0..20 * self.solution.values().len() {
            let before = self.cages.clone();
            self.recut_anywhere();
            let puzzle = self.puzzle();
            match climb.step(&puzzle, self.target, search)? {
                Some(Fit::Right(difficulty)) => return Ok(Some((puzzle, difficulty))),
                Some(Fit::TooEasy) => {}
                Some(Fit::TooHard) | None => self.cages = before,
            }
        }
        Ok(None)
    }

    fn any_cell(&mut self) -> Cell {
        Cell::nth(self.random.below(self.solution.values().len()), self.solution.size())
    }

    fn recut_anywhere(&mut self) {
        let cell = self.any_cell();
        self.vagueness = self.usual_vagueness();
        self.recut(cell);
    }

    /// Cuts afresh the cage of a cell together with one of its neighbours.
    fn recut(&mut self, cell: Cell) {
        let own =
            self.cages.iter().position(|cage| cage.cells.contains(&cell)).expect("each cell has a cage");
        let mut cells = self.cages.swap_remove(own).cells;
        let beside = self.cages_beside(&cells);
        if !beside.is_empty() {
            cells.append(&mut self.cages.swap_remove(*self.random.pick(&beside)).cells);
        }
        self.cut(cells);
    }

    fn cages_beside(&self, cells: &[Cell]) -> Vec<usize> {
        let touches =
            |cage: &Cage| cage.cells.iter().any(|&one| cells.iter().any(|&other| are_neighbours(one, other)));
        (0..self.cages.len()).filter(|&index| touches(&self.cages[index])).collect()
    }

    /// Grows cages until they cover some cells. A cell that is left alone joins a neighbour if there are too many such.
    fn cut(&mut self, mut free: Vec<Cell>) {
        self.random.shuffle(&mut free);
        while let Some(first) = free.pop() {
            let (mut cells, size) = (vec![first], *self.random.pick(&SIZES));
            while cells.len() < size
                && let Some(next) =
                    free.iter().position(|&one| cells.iter().any(|&other| are_neighbours(one, other)))
            {
                cells.push(free.swap_remove(next));
            }
            if cells.len() == 1
                && self.cages.iter().filter(|cage| cage.cells.len() == 1).count() >= self.most_singles()
            {
                let smallest =
                    self.cages_beside(&cells).into_iter().min_by_key(|&index| self.cages[index].cells.len());
                cells.extend(smallest.into_iter().flat_map(|index| self.cages.swap_remove(index).cells));
            }
            let label = self.label(&cells);
            self.cages.push(Cage { cells, label });
        }
    }

    /// Only a cage of two cells subtracts or divides, as in print.
    fn label(&mut self, cells: &[Cell]) -> Label {
        let values = || cells.iter().map(|&cell| u64::from(self.solution[cell]));
        let (low, high) = (values().min().unwrap_or(1), values().max().unwrap_or(1));
        if cells.len() == 1 {
            return Label { target: low, operation: None };
        }
        let (adds, multiplies) = match self.operations {
            Operations::All | Operations::Hidden => (true, true),
            Operations::Add | Operations::AddSubtract => (true, false),
            Operations::MultiplyDivide => (false, true),
        };
        let is_pair = cells.len() == 2 && self.operations != Operations::Add;
        let is_allowed = [adds, adds && is_pair, multiplies, multiplies && is_pair];
        let target = |operation: Operation| match operation {
            _ if cells.len() == 2 => of_pair(operation, low, high),
            Operation::Product => Some(values().product()),
            _ => Some(values().sum()),
        };
        let allowed = Operation::ALL.into_iter().filter(|&operation| is_allowed[operation as usize]);
        let options = allowed.filter_map(|operation| Some((operation, target(operation)?)));
        let weight = |(operation, target)| self.weight(operation, target, cells.len());
        let weights: Vec<usize> = options.clone().map(weight).collect();
        let mut weighted =
            options.zip(weights).flat_map(|(option, weight)| std::iter::repeat_n(option, weight));
        let choice = self.random.below(weighted.clone().count());
        let (operation, target) = weighted.nth(choice).expect("the choice is among them");
        Label { target, operation: Some(operation).filter(|_| self.operations != Operations::Hidden) }
    }

    /// How often a label is chosen.
    fn weight(&self, operation: Operation, target: u64, cells: usize) -> usize {
        // Few pairs divide, so those that do are given that sign more often.
        let usual = [2, 3, 2, 6][operation as usize];
        let size = self.solution.size() as u64;
        let makes = |&(low, high): &(u64, u64)| of_pair(operation, low, high) == Some(target);
        let ways = match (cells, operation) {
            (2, _) => (1..=size).flat_map(|high| (1..high).map(move |low| (low, high))).filter(makes).count(),
            (_, Operation::Sum) => 3,
            _ => 2,
        };
        usual * ways.min(3).pow(self.vagueness)
    }
}
