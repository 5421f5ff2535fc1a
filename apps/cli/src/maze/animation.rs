//! The state of the interactive maze: what is carved, searched and shown so far.

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use unriddle::maze::{Algorithm, Carving, Method, Settings, Side, Walls};
use unriddle::{Action, Budget, Cell, Code, Error, Maze, Puzzle, Random, Search, Step};

use crate::report;

/// An animation takes about this many frames, however large the maze.
const FRAMES: usize = 150;
/// How long a frame lasts. One with few events has longer frames, so that each can be followed.
const FRAME: RangeInclusive<Duration> = Duration::from_millis(25)..=Duration::from_millis(200);
const METHODS: [(Method, &str); 5] = [
    (Method::Bfs, "breadth first"),
    (Method::Dfs, "depth first"),
    (Method::Astar, "A*"),
    (Method::Fill, "dead-end filling"),
    (Method::Wall, "wall following"),
];

/// What a search has made of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    None,
    Reached,
    Abandoned,
}

/// One change to what is shown.
enum Event {
    Open(Cell, Side),
    Visit(Cell, Visit),
}

/// How a new maze was made.
pub struct Origin {
    settings: Settings,
    pub seed: u64,
    pub index: u64,
    pub algorithm: Algorithm,
    carving: Vec<(Cell, Side)>,
}

pub struct Animation {
    pub origin: Option<Origin>,
    pub maze: Maze,
    pub notes: Vec<String>,
    /// The walls as far as they are carved.
    pub walls: Walls,
    /// For each cell, in reading order.
    pub visits: Vec<Visit>,
    pub route: Vec<Cell>,
    pub shows_route: bool,
    pub palette: usize,
    method: usize,
    /// What is still to be animated, last first, and how much of it goes into a frame.
    pending: Vec<Event>,
    pace: usize,
    pub frame: Duration,
    /// The cell that changed last, while an animation runs.
    pub busy: Option<Cell>,
}

impl Animation {
    /// A new maze.
    pub fn new(settings: Settings, seed: u64, index: u64, budget: &Budget) -> Result<Self, Error> {
        let Carving { made, algorithm, passages: carving, .. } =
            Maze::carve(&settings, &mut Random::new(Maze::KIND.name, seed, index), &mut Search::new(budget))?;
        let notes = made.notes.into_iter().map(|note| note.worded(&report::flag).into()).collect();
        let origin = Some(Origin { settings, seed, index, algorithm, carving });
        Ok(Self { origin, notes, ..Self::of(made.puzzle) })
    }

    /// A maze that was read.
    pub fn of(maze: Maze) -> Self {
        let (walls, route) =
            (maze.walls().clone(), maze.solve().solution().iter().flat_map(|route| route.cells()).collect());
        Self {
            origin: None,
            maze,
            notes: Vec::new(),
            visits: vec![Visit::None; walls.rows() * walls.columns()],
            walls,
            route,
            shows_route: false,
            palette: 0,
            method: 0,
            pending: Vec::new(),
            pace: 1,
            frame: *FRAME.start(),
            busy: None,
        }
    }

    /// The next maze of the seed, perhaps by the next algorithm, unless this one was read.
    pub fn next(&self, changes_algorithm: bool, budget: &Budget) -> Option<Result<Self, Error>> {
        let origin = self.origin.as_ref()?;
        let mut settings = origin.settings.clone();
        let mut later = Algorithm::ALL.iter().cycle().skip_while(|&&algorithm| algorithm != origin.algorithm);
        settings.algorithm = later.nth(changes_algorithm.into()).copied();
        let fresh = Self::new(settings, origin.seed, origin.index.wrapping_add(1), budget);
        let (shows_route, palette, method) = (self.shows_route, self.palette, self.method);
        Some(fresh.map(|fresh| Self { shows_route, palette, method, ..fresh }))
    }

    /// Fails for a method that has no steps to show.
    pub fn choose_method(&mut self, method: Method) -> Result<(), Error> {
        let refusal = || Code::Unsupported.error("--interactive cannot show a search in eight directions");
        self.method = METHODS.iter().position(|known| known.0 == method).ok_or_else(refusal)?;
        Ok(())
    }

    pub fn method(&self) -> &'static str {
        METHODS[self.method].1
    }

    pub fn change_method(&mut self) {
        self.method = (self.method + 1) % METHODS.len();
        self.search();
    }

    pub fn carve(&mut self) {
        let Some(carving) = self.origin.as_ref().map(|origin| origin.carving.clone()) else { return };
        self.start(carving.iter().map(|&(cell, side)| Event::Open(cell, side)).collect());
        for (cell, side) in carving {
            self.walls.close(cell, side).expect("it was carved");
        }
    }

    pub fn search(&mut self) {
        let mut events = Vec::new();
        let mut tracer = |step: Step| {
            let visit = if matches!(step.action, Action::Advance | Action::Solution) {
                Visit::Reached
            } else {
                Visit::Abandoned
            };
            events.extend(
                step.premises
                    .iter()
                    .filter_map(|place| place.cell(usize::MAX))
                    .map(|cell| Event::Visit(cell, visit)),
            );
            ControlFlow::Continue(())
        };
        let outcome = self.maze.solve_with(
            &METHODS[self.method].0.into(),
            &mut Search::new(&Budget::unlimited()).traced(&mut tracer),
        );
        self.route = outcome.solution().iter().flat_map(|route| route.cells()).collect();
        self.start(events);
        self.shows_route = true;
    }

    pub fn toggle_route(&mut self) {
        self.start(Vec::new());
        self.shows_route = !self.shows_route;
    }

    fn start(&mut self, mut events: Vec<Event>) {
        events.reverse();
        self.frame =
            (*FRAME.start() * (FRAMES / events.len().max(1)) as u32).clamp(*FRAME.start(), *FRAME.end());
        (self.walls, self.busy) = (self.maze.walls().clone(), None);
        (self.pace, self.pending) = (events.len().div_ceil(FRAMES), events);
        self.visits.fill(Visit::None);
    }

    pub fn is_animating(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Goes on by one frame.
    pub fn advance(&mut self) {
        for event in self.pending.drain(self.pending.len().saturating_sub(self.pace)..).rev() {
            let (Event::Open(cell, _) | Event::Visit(cell, _)) = event;
            match event {
                Event::Open(_, side) => self.walls.open(cell, side).expect("it was carved"),
                Event::Visit(_, visit) => self.visits[cell.row * self.walls.columns() + cell.column] = visit,
            }
            self.busy = Some(cell);
        }
        self.busy = self.busy.filter(|_| self.is_animating());
    }
}
