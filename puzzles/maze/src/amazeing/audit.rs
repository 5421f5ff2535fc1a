//! Lists every rule that an output file breaks.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;
use unriddle_core::reasoning::{Judgement, Verdict};
use unriddle_core::wording::{capitalised, counted, list};
use unriddle_core::{Cell, Error, Search, facts};
use unriddle_scene::Shape;

use super::coordinates::{cell_at, outside, xy};
use super::{Config, File, forty_two, legible, route};
use crate::solve::Flood;
use crate::wall_digit::{SEALED, SIDES};
use crate::{Walls, draw};

/// Violations of one rule beyond this many are counted, not listed, in words and in JSON.
const MOST_IN_WORDS: usize = 8;
const MOST_LISTED: usize = 1000;
const MOST_DEAD_ENDS: usize = 2;
const FEWEST_LOOPS: usize = 2;

#[derive(Serialize)]
struct Violation {
    rule: &'static str,
    /// The top left cell where the violation has no place.
    cell: Cell,
    cells: Vec<Cell>,
    message: String,
}

struct Audit<'a> {
    file: &'a File,
    walls: Walls,
    violations: Vec<Violation>,
    lines: Vec<String>,
    total: usize,
}

impl Audit<'_> {
    fn report<M: FnOnce() -> String>(
        &mut self,
        rule: &'static str,
        found: impl IntoIterator<Item = (Vec<Cell>, M)>,
    ) {
        let mut count = 0;
        for (cells, message) in found {
            count += 1;
            if count <= MOST_LISTED {
                let message = message();
                self.lines.extend((count <= MOST_IN_WORDS).then(|| format!("- {}.", capitalised(&message))));
                self.violations.push(Violation {
                    rule,
                    cell: cells.first().copied().unwrap_or(Cell::new(0, 0)),
                    cells,
                    message,
                });
            }
        }
        self.lines.extend(
            (count > MOST_IN_WORDS).then(|| format!("  And {} more like that.", count - MOST_IN_WORDS)),
        );
        self.total += count;
    }

    fn report_one(&mut self, rule: &'static str, cells: impl IntoIterator<Item = Cell>, message: String) {
        self.report(rule, [(cells.into_iter().collect(), || message)]);
    }

    fn ends(&mut self, config: Option<&Config>) -> [Option<Cell>; 2] {
        let File { columns, rows, .. } = *self.file;
        if let Some(config) = config.filter(|config| (config.width, config.height) != (columns, rows)) {
            let swapped =
                if (config.height, config.width) == (columns, rows) { ": they are swapped" } else { "" };
            let (width, height) = (config.width, config.height);
            self.report_one(
                "size",
                [],
                format!("the grid is {columns}×{rows}, but the config says {width}×{height}{swapped}"),
            );
        }
        let ends = [(0, "entry"), (1, "exit")].map(|(which, name)| {
            let Some(at) = self.file.ends[which] else {
                self.report_one("ends", [], format!("the line with the {name} is missing"));
                return None;
            };
            let cell = cell_at(at, columns, rows);
            match cell {
                None => self.report_one("ends", [], outside(name, at, columns, rows)),
                Some(cell) if self.file.digit(cell) == SEALED => {
                    self.report_one("ends", [cell], format!("the {name} {} is a sealed cell", xy(cell)))
                }
                Some(_) => {}
            }
            let (wanted, [x, y]) = (config.map(|config| [config.entry, config.exit][which]), at);
            if let Some(wanted) = wanted.filter(|wanted| xy(*wanted) != format!("{x},{y}")) {
                let swapped = if xy(wanted) == format!("{y},{x}") { ": x and y are swapped" } else { "" };
                self.report_one(
                    "ends",
                    cell,
                    format!("the {name} is {x},{y}, but the config says {}{swapped}", xy(wanted)),
                );
            }
            cell
        });
        if let Some(both) = ends[0].filter(|_| ends[0] == ends[1]) {
            self.report_one("ends", [both], format!("the entry and the exit are both {}", xy(both)));
        }
        ends
    }

    fn wall_rules(&mut self) {
        let file = self.file;
        let sides = file.cells().flat_map(|cell| [0, 1, 2, 3].map(|side| (cell, side)));
        let gaps =
            sides.filter(|&(cell, side)| !file.is_closed(cell, side) && file.beside(cell, side).is_none());
        self.report(
            "border",
            gaps.map(|(cell, side)| {
                (vec![cell], move || {
                    format!("the outer wall is open to the {} of {}", SIDES[side].2, xy(cell))
                })
            }),
        );
        self.report("agreement", file.disagreements().map(|(cells, message)| (cells.to_vec(), message)));
        let square = self.walls.layout.square().expect("the grid is square");
        let is_middle = |&cell: &Cell| {
            self.walls.slot(cell).is_some_and(|slot| square.is_open_area(&self.walls.passages, slot))
        };
        let areas: Vec<Cell> = file.cells().filter(is_middle).collect();
        self.report(
            "open-area",
            areas.into_iter().map(|cell| {
                (vec![cell], move || format!("the 3×3 cells around {} have no wall between them", xy(cell)))
            }),
        );
    }

    fn sealed_cells(&mut self) {
        let file = self.file;
        let cells: BTreeSet<Cell> = file.cells().filter(|&cell| file.digit(cell) == SEALED).collect();
        let glyphs = legible::forty_two(&cells);
        if glyphs.is_none() && forty_two::fits(file.columns, file.rows) {
            let fault = if cells.is_empty() {
                "there is no 42, though it fits".to_owned()
            } else {
                format!("no 42 can be read in the {}", counted(cells.len(), "sealed cell"))
            };
            return self.report_one("42", cells.into_iter().take(MOST_LISTED), fault);
        }
        let strays =
            cells.into_iter().filter(|cell| !glyphs.as_ref().is_some_and(|glyphs| glyphs.contains(cell)));
        self.report(
            "reachable",
            strays.map(|cell| {
                (vec![cell], move || format!("cell {} is sealed, but is no part of a 42", xy(cell)))
            }),
        );
    }

    /// Reports the parts that the entry is not in, and gives the number of loops.
    fn parts(&mut self, entry: Option<Cell>, search: &mut Search<'_>) -> Result<usize, Error> {
        let (tiling, mut unseen, mut parts) = (self.walls.tiling(), self.walls.members(), Vec::new());
        let (cells, mut from) = (unseen.count(), 0);
        let mut first = entry.and_then(|entry| self.walls.slot(entry));
        while let Some(start) = first.take().or_else(|| unseen.next(from).inspect(|&start| from = start)) {
            let size = self.walls.take_part(&mut unseen, start, |slot| self.walls.ways(slot)).len();
            search.spend(size)?;
            parts.push((tiling.cell(start), size));
        }
        let (loops, main) = (
            self.walls.passages.count() + parts.len() - cells,
            parts.first().map(|part| xy(part.0)).unwrap_or_default(),
        );
        let main = &main;
        let cut_off = |(cell, size): (Cell, usize)| {
            (vec![cell], move || {
                format!("an area of {} at {} cannot be reached from {main}", counted(size, "cell"), xy(cell))
            })
        };
        self.report("reachable", parts.into_iter().skip(1).map(cut_off));
        Ok(loops)
    }

    /// The rules of PERFECT=False, which make the maze a board for Pac-Man.
    fn board_rules(&mut self, loops: usize) {
        let File { columns, rows, .. } = *self.file;
        if loops < FEWEST_LOOPS {
            self.report_one(
                "loops",
                [],
                format!(
                    "a maze that is not perfect needs at least {FEWEST_LOOPS} loops, and this has {loops}"
                ),
            );
        }
        let is_sealed = |cell: &Cell| !self.walls.contains(*cell);
        let middle = |side: usize| [(side - 1) / 2, side / 2];
        let centre = middle(rows).map(|row| middle(columns).map(|column| Cell::new(row, column))).concat();
        let corners =
            [0, rows - 1].into_iter().flat_map(|row| [0, columns - 1].map(|column| Cell::new(row, column)));
        let mut blocked: Vec<_> = corners.filter(is_sealed).map(|cell| ("corner", cell)).collect();
        blocked.extend(centre.last().filter(|_| centre.iter().all(is_sealed)).map(|&cell| ("centre", cell)));
        let is_real_dead_end = |&cell: &Cell| {
            self.walls.open_sides(cell).count() == 1 && self.walls.neighbours(cell).count() > 1
        };
        let dead_ends: Vec<Cell> = self.walls.cells().filter(is_real_dead_end).collect();
        self.report(
            "corners",
            blocked.into_iter().map(|(name, cell)| {
                (vec![cell], move || format!("the {name} {} must be open, and is sealed", xy(cell)))
            }),
        );
        if dead_ends.len() > MOST_DEAD_ENDS {
            let (count, some) = (dead_ends.len(), list(dead_ends.iter().copied().take(3).map(xy), "and"));
            let fault = format!(
                "a maze that is not perfect may have {MOST_DEAD_ENDS} dead ends, and this has {count}, among them {some}"
            );
            self.report_one("dead-ends", dead_ends.into_iter().take(MOST_LISTED), fault);
        }
    }

    /// Gives the route as far as it can be followed.
    fn route(&mut self, ends: [Option<Cell>; 2], search: &mut Search<'_>) -> Result<Vec<Cell>, Error> {
        let Some(text) = &self.file.route else {
            self.report_one("route", [], "the line with the route is missing or empty".to_owned());
            return Ok(Vec::new());
        };
        if let Some(misreading) = route::misreading(self.file) {
            self.report_one("route", ends[0], misreading.to_owned());
            return Ok(Vec::new());
        }
        let [Some(entry), Some(exit)] = ends else { return Ok(Vec::new()) };
        let route::Followed { cells, fault } = route::follow(self.file, text, entry, exit);
        if let Some(fault) = fault {
            self.report_one("route", cells.last().copied(), fault);
        } else if let Some((entry, exit)) = self.walls.slot(entry).zip(self.walls.slot(exit)) {
            let mut flood = Flood::new(&self.walls, entry);
            flood.until(search, |flood, _| flood.trail.has(exit))?;
            let (moves, fewest) = (cells.len() - 1, flood.distance);
            if moves > fewest {
                self.report_one(
                    "route",
                    [],
                    format!("the route has {moves} moves, but the shortest has {fewest}"),
                );
            }
        }
        Ok(cells)
    }
}

pub(crate) fn audit(
    file: &File,
    config: Option<&Config>,
    search: &mut Search<'_>,
) -> Result<Judgement, Error> {
    let mut audit =
        Audit { file, walls: file.walls(&[])?, violations: Vec::new(), lines: Vec::new(), total: 0 };
    let ends = audit.ends(config);
    audit.wall_rules();
    audit.sealed_cells();
    let loops = audit.parts(ends[0], search)?;
    let is_perfect = config.map_or(loops == 0, |config| config.is_perfect);
    if !is_perfect {
        audit.board_rules(loops);
    } else if loops > 0 {
        audit.report_one("loops", [], format!("a perfect maze has no loops, and this has {loops}"));
    }
    let route = audit.route(ends, search)?;

    let Audit { violations, lines, total, .. } = audit;
    let mode = format!(
        "PERFECT={}{}",
        if is_perfect { "True" } else { "False" },
        if config.is_some() { "" } else { ", going by its loops" }
    );
    let (verdict, heading) = match total {
        0 => (Verdict::Complete, format!("The file keeps every rule of A-Maze-ing 2.2 for {mode}.")),
        _ => (
            Verdict::Mistaken,
            format!(
                "The file has {} under A-Maze-ing 2.2 for {mode}. Cells are x,y.",
                counted(total, "fault")
            ),
        ),
    };
    let warnings = file.deviations.iter().map(|deviation| format!("Warning: {deviation}"));
    let mut scene = draw::of_digits(file.columns, file.rows, |cell| file.digit(cell));
    scene.shapes.extend((route.len() > 1).then_some(Shape::Route(route)));
    ends.into_iter()
        .zip(draw::ENDS)
        .for_each(|(end, look)| end.into_iter().for_each(|end| draw::mark_end(&mut scene, end, look)));
    scene.shapes.extend(
        violations
            .iter()
            .flat_map(|violation| &violation.cells)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .copied()
            .map(Shape::Ring),
    );
    Ok(Judgement {
        verdict,
        summary: std::iter::once(heading).chain(lines).chain(warnings).collect::<Vec<_>>().join("\n"),
        facts: facts([
            ("mistakes", json!(violations)),
            ("warnings", json!(file.deviations)),
            ("perfect", is_perfect.into()),
            ("loops", loops.into()),
        ]),
        caption: format!("A-Maze-ing file, {}×{}", file.columns, file.rows),
        scene,
    })
}
