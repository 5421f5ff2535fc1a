//! Proposes regions: from heavy borders, from colours, from both, and from the layout model.

mod merging;

use merging::{Merging, Piece};
use unriddle_core::{Cell, Grid, IndirectSort};
use unriddle_raster::stats::quantile;

use crate::layout::neighbours;
use crate::small_print::likeliest;
use crate::{Border, Colour, GridScan, Slot};

/// Differences smaller than these mean nothing: in a line's weight, between colours, and in the model's odds.
const LINE_NOISE: f32 = 0.004;
const COLOUR_NOISE: f32 = 2.0;
const MODEL_NOISE: f32 = 0.35;
/// A cell whose middle is this far from its rim in colour is covered by its mark.
const COVERED: f32 = 45.0;
/// What it costs to explain one cell's odd colour by the mouse. Two regions are seldom so alike.
const MOUSE: f32 = 3.0;
/// Under this margin, the last pieces that were joined or kept apart are in doubt.
pub(super) const CLEAR: f32 = 1.25;
/// With less evidence for regions than the first, a grid has none. With the second, it plainly has.
pub(super) const EVIDENCE: [f32; 2] = [1.15, 1.45];
/// A proposal with this margin is believed even if it is no proper puzzle.
pub(super) const CERTAIN: f32 = 2.0;

/// One way to part a board into as many regions as it has rows.
pub(super) struct Proposal {
    /// Numbered from 0 in the order in which they are first met.
    pub regions: Grid,
    /// How many times more unlike the likest two regions are than the most unlike parts of one.
    pub margin: f32,
    /// The best margin of a few regions more or fewer, which says whether the board has regions at all.
    pub evidence: f32,
    /// The cells that speak against it.
    pub misfits: Vec<Cell>,
    /// The cells that came nearest to being parted differently.
    pub weakest: Vec<Cell>,
}

/// The difference between each two neighbouring cells, by one measure.
struct Measure {
    links: Vec<(usize, usize, f32)>,
    noise: f32,
}

/// The proposals, the clearest first.
pub(super) fn proposals(board: &GridScan<'_>) -> Vec<Proposal> {
    let ground = |slot: &Slot| if (slot.rim - slot.paper).length() > COVERED { slot.rim } else { slot.paper };
    let (size, papers) = (board.size(), board.cells.iter().map(ground).collect::<Vec<_>>());
    let measure = |noise: f32, value: &dyn Fn(&Border, usize, usize) -> f32| {
        let link = |border: &Border| {
            let [a, b] = border.cells.map(|cell| cell.row * size + cell.column);
            (a, b, value(border, a, b))
        };
        Measure { links: board.borders().iter().map(link).collect(), noise }
    };
    let lines = measure(LINE_NOISE, &|border, _, _| border.weight);
    // Uneven light changes a colour from cell to cell, and a mark changes it beside the line. A region does both.
    let steps = measure(COLOUR_NOISE, &|border, a, b| border.change.min((papers[a] - papers[b]).length()));
    let learnt = measure(MODEL_NOISE, &|border, _, _| board.layout.edge(border.cells).border);
    let measures = [lines.against_its_surroundings(size), lines.with(&steps), lines, steps, learnt];

    let mut proposals = Vec::new();
    for measure in &measures {
        let merging = Merging::of(size * size, measure.links.iter().copied());
        proposals.push(measure.joined_up(&merging, size));
        // Pieces of one colour are one region, even where they do not touch.
        let margin = |count: usize| merging.margin(count, measure.noise);
        let count = (size + 1..3 * size).max_by(|&a, &b| margin(a).total_cmp(&margin(b))).unwrap_or(size);
        let is_colour_alone = std::ptr::eq(measure, &measures[3]);
        let (count, limit) = if is_colour_alone { (3 * size, f32::MAX) } else { (count, margin(count)) };
        proposals.push(by_colour(merging.pieces(count), &papers, size, limit));
    }
    proposals.indirect_sort_by(|a, b| b.margin.total_cmp(&a.margin));
    let mut distinct: Vec<Proposal> = Vec::new();
    for proposal in proposals {
        match distinct.iter_mut().find(|known| known.regions == proposal.regions) {
            // A cell is in doubt only if no clear measure accounts for it.
            Some(known) if proposal.margin > CLEAR => {
                known.misfits.retain(|cell| proposal.misfits.contains(cell))
            }
            Some(_) => {}
            None => distinct.push(proposal),
        }
    }
    distinct
}

/// The regions that come of joining cells across the faintest lines first, up to as many as the board has rows.
pub(super) fn of_equal_size(board: &GridScan<'_>) -> Option<Grid> {
    let size = board.size();
    let mut lines: Vec<[Cell; 2]> = neighbours(board.extent()).collect();
    lines.indirect_sort_by(|a, b| board.layout.edge(*a).border.total_cmp(&board.layout.edge(*b).border));
    let mut pieces: Vec<Piece> = (0..size * size).map(|cell| vec![cell]).collect();
    for cells in lines {
        let [one, other] =
            cells.map(|cell| pieces.iter().position(|it| it.contains(&(cell.row * size + cell.column))));
        let (one, other) = one.zip(other)?;
        if one != other && pieces[one].len() + pieces[other].len() <= size {
            let joining = pieces.remove(one.max(other));
            pieces[one.min(other)].extend(joining);
        }
    }
    (pieces.len() == size).then(|| numbered(&pieces, size))
}

/// The likeliest ways to move one cell into a neighbour's region, by the layout model's doubts about its lines.
pub(super) fn near_misses(board: &GridScan<'_>, regions: &Grid) -> Vec<(Cell, Grid)> {
    const MOST: usize = 8;
    const LEAST_ODDS: f32 = 0.004;
    let odds = |cell: Cell, region: u8| -> f32 {
        let of = |cells: [Cell; 2]| {
            let (border, other) = (board.layout.edge(cells).border, cells[usize::from(cells[0] == cell)]);
            if regions[other] == region { 1.0 - border } else { border }
        };
        neighbours(board.extent()).filter(|cells| cells.contains(&cell)).map(of).product()
    };
    let borders = neighbours(board.extent()).filter(|&[one, other]| regions[one] != regions[other]);
    let moves = borders.flat_map(|[one, other]| [(one, regions[other]), (other, regions[one])]);
    let weighed = moves.map(|(cell, to)| ((cell, to), odds(cell, to) / (odds(cell, regions[cell]) + 1e-6)));
    let moved = |((cell, to), _): ((Cell, u8), f32)| {
        (cell, Grid::from_fn(regions.extent(), |at| if at == cell { to } else { regions[at] }))
    };
    likeliest(weighed.filter(|(_, odds)| *odds > LEAST_ODDS), MOST).into_iter().map(moved).collect()
}

/// Numbered regions as a board has them, with a capital for each.
pub(super) fn lettered(regions: &Grid) -> Grid {
    Grid::from_fn(regions.extent(), |cell| b'A' + regions[cell])
}

/// The shorter side of the regions, if they are equal rectangles as a Sudoku's boxes are.
pub(super) fn rectangle(regions: &Grid) -> Option<usize> {
    let size = regions.size();
    let columns = regions.values()[..size].iter().take_while(|&&region| region == 0).count();
    let rows = size / columns;
    let is_in_its_box =
        |cell: Cell| usize::from(regions[cell]) == cell.row / rows * rows + cell.column / columns;
    regions.cells().all(is_in_its_box).then_some(rows.min(columns))
}

impl Measure {
    fn quantile(&self, share: f32) -> f32 {
        quantile(self.links.iter().map(|link| link.2), share) + self.noise
    }

    /// The sum of two measures, each as a share of its usual value between regions.
    fn with(&self, other: &Self) -> Self {
        let scales = [self, other].map(|measure| measure.quantile(0.85).max(6.0 * measure.noise).recip());
        let links = self
            .links
            .iter()
            .zip(&other.links)
            .map(|(&(a, b, one), two)| (a, b, one * scales[0] + two.2 * scales[1]));
        Self { links: links.collect(), noise: self.noise * scales[0] + other.noise * scales[1] }
    }

    /// Each line against the thin ones nearby that run the same way, since glare and shake weaken those alike.
    fn against_its_surroundings(&self, size: usize) -> Self {
        let mut weights = vec![[None; 2]; size * size];
        self.links.iter().for_each(|&(a, b, weight)| weights[a][usize::from(b == a + 1)] = Some(weight));
        let relative = |&(a, b, weight): &(usize, usize, f32)| {
            let [rows, columns] = [a / size, a % size].map(|at| at.saturating_sub(2)..(at + 3).min(size));
            let near = rows.flat_map(|row| columns.clone().map(move |column| row * size + column));
            (
                a,
                b,
                weight
                    / (quantile(near.filter_map(|cell| weights[cell][usize::from(b == a + 1)]), 0.2)
                        + 2.0 * self.noise),
            )
        };
        Self { links: self.links.iter().map(relative).collect(), noise: self.noise / self.quantile(0.2) }
    }

    /// The proposal in which each region is in one piece.
    fn joined_up(&self, merging: &Merging, size: usize) -> Proposal {
        let regions = numbered(&merging.pieces(size), size);
        let is_border = |&(a, b, _): &(usize, usize, f32)| regions.values()[a] != regions.values()[b];
        let usual = |border: bool| {
            quantile(self.links.iter().filter(|link| is_border(link) == border).map(|link| link.2), 0.5)
                + self.noise
        };
        let between = (usual(true) * usual(false)).sqrt();
        let leeway = (usual(true) / between).powf(0.3);
        let is_misfit = |link: &&(usize, usize, f32)| {
            if is_border(link) {
                link.2 + self.noise < between / leeway
            } else {
                link.2 + self.noise > between * leeway
            }
        };
        let counts = size.saturating_sub(2).max(3)..=size + 2;
        Proposal {
            margin: merging.margin(size, self.noise),
            evidence: counts.map(|count| merging.margin(count, self.noise)).fold(0.0, f32::max),
            misfits: self
                .links
                .iter()
                .filter(is_misfit)
                .flat_map(|&(a, b, _)| [a, b])
                .map(|cell| Cell::nth(cell, size))
                .collect(),
            weakest: [size, size + 1]
                .into_iter()
                .flat_map(|count| next_to_join(merging, count))
                .map(|cell| Cell::nth(cell, size))
                .collect(),
            regions,
        }
    }
}

/// A few cells of the smaller of the two pieces that are joined next.
fn next_to_join(merging: &Merging, count: usize) -> Piece {
    let (before, after) = (merging.pieces(count), merging.pieces(count - 1));
    let smaller = before.into_iter().filter(|piece| !after.contains(piece)).min_by_key(Vec::len);
    smaller.unwrap_or_default().into_iter().take(3).collect()
}

/// Joins the pieces that are most alike in colour until as many are left as the board has rows.
fn by_colour(mut pieces: Vec<Piece>, papers: &[Colour], size: usize, best_margin: f32) -> Proposal {
    let colour = |piece: &Piece| Colour::median(piece.iter().map(|&cell| papers[cell]));
    let touch = |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let mut colours: Vec<Colour> = pieces.iter().map(colour).collect();
    let (mut dearest, mut weakest) = (0.0f32, Vec::new());
    loop {
        let is_last = pieces.len() == size + 1;
        let cost = |(a, b): (usize, usize)| {
            let plain = (colours[a] - colours[b]).length();
            let may_be_hovered =
                is_last && pieces[a].len() == 1 && pieces[b].iter().any(|&cell| touch(cell, pieces[a][0]));
            if may_be_hovered {
                plain.min(MOUSE + unexplained_by_shade(colours[a], colours[b]))
            } else {
                plain
            }
        };
        let pairs =
            (0..pieces.len()).flat_map(|a| (0..pieces.len()).filter(move |&b| a != b).map(move |b| (a, b)));
        let (cost, (a, b)) = pairs
            .map(|pair| (cost(pair), pair))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .expect("a board has several rows");
        if pieces.len() <= size + 1 {
            weakest.extend(
                std::cmp::min_by_key(&pieces[a], &pieces[b], |piece| piece.len())
                    .iter()
                    .take(3)
                    .map(|&cell| Cell::nth(cell, size)),
            );
        }
        if pieces.len() == size {
            let margin = ((cost + COLOUR_NOISE) / (dearest + COLOUR_NOISE)).min(best_margin);
            return Proposal {
                regions: numbered(&pieces, size),
                margin,
                evidence: margin,
                misfits: Vec::new(),
                weakest,
            };
        }
        dearest = dearest.max(cost);
        let joining = std::mem::take(&mut pieces[a]);
        pieces[b].extend(joining);
        colours[b] = colour(&pieces[b]);
        pieces.remove(a);
        colours.remove(a);
    }
}

/// How far a colour is from being another under a veil of black or of white.
fn unexplained_by_shade(shaded: Colour, plain: Colour) -> f32 {
    let miss = |veil: Colour| {
        let towards = veil - plain;
        let share = ((shaded - plain).dot(towards) / towards.dot(towards).max(1.0)).clamp(0.0, 0.4);
        (shaded - plain - towards * share).length()
    };
    miss(Colour::grey(0.0)).min(miss(Colour::grey(255.0)) + MOUSE)
}

fn numbered(pieces: &[Piece], size: usize) -> Grid {
    let mut pieces: Vec<&Piece> = pieces.iter().collect();
    pieces.indirect_sort_by_key(|piece| piece.iter().min());
    let mut regions = Grid::blank(size);
    (0..)
        .zip(pieces)
        .for_each(|(number, piece)| piece.iter().for_each(|&cell| regions.values_mut()[cell] = number));
    regions
}
