//! New mazes: mask the grid, carve a tree, braid it, and place the ends.

mod braid;
mod carver;
mod ends;
mod mask;
mod offers;
mod rows;
mod settings;
mod sizing;
mod split_mix;
mod squares;
mod stream;
#[cfg(test)]
mod tests;

use carver::{Carver, Cut};
use mask::Mask;
use rows::RowAlgorithm;
use serde_json::{Value, json};
pub use settings::{Ends, Settings};
use sizing::Sizing;
use split_mix::SplitMix;
use unriddle_core::reasoning::Grade;
use unriddle_core::{
    Cell, Code, Error, Exported, Generate, OutOfBudget, Parsed, Random, Search, facts, message, option,
    option_with,
};

use crate::amazeing::Config;
use crate::bits::Bits;
use crate::formats::chosen_ends;
use crate::grid::{AnyTiling, Tiling, on_tiling};
use crate::puzzle::misplaced;
use crate::{Algorithm, Maze, Side, Walls, grade};

/// A grade is given up after this many mazes, or this many cells in all.
const MOST_TRIES: usize = 300;
const MOST_CELLS_TRIED: usize = 20_000_000;

impl Generate for Maze {
    type Settings = Settings;

    const VERSION: u32 = 2;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        CarvingPlan::new(settings)?.make(random, search, None)
    }
}

/// Each wall that goes as a maze is made, as the `cells` on its two sides and its `line` of `[x, y]`.
pub fn cuts(settings: &Settings, random: &mut Random, search: &mut Search<'_>) -> Result<Vec<Value>, Error> {
    let mut log = Vec::new();
    let maze = CarvingPlan::new(settings)?.make(random, search, Some(&mut log))?.puzzle;
    let tiling = maze.walls.tiling();
    let cut = |(slot, side): Cut| {
        let line = tiling.edges(slot).into_iter().filter(|edge| edge.0 == side).flat_map(|edge| edge.1);
        let cells = [slot, tiling.across(slot, side)].map(|slot| tiling.cell(slot));
        json!({"cells": cells, "line": line.map(|at| [at.x, at.y]).collect::<Vec<_>>()})
    };
    Ok(log.into_iter().map(cut).collect())
}

/// A file of this format that is written as the maze is made, so that the maze is never held whole.
pub fn streamed(
    settings: &Settings,
    random: &mut Random,
    format: &str,
    search: &Search<'_>,
) -> Result<Exported, Error> {
    stream::rows(settings, SplitMix::new(random), format, search)
}

/// A new maze, and how it was made.
#[non_exhaustive]
pub struct Carving {
    /// The maze.
    pub made: Parsed<Maze>,
    /// The algorithm that the settings came to.
    pub algorithm: Algorithm,
    /// Each passage in the order of its carving, as a cell and one of its sides.
    pub passages: Vec<(Cell, Side)>,
}

impl Maze {
    /// As [`Generate::generate_with`], with what an animation needs.
    pub fn carve(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Carving, Error> {
        let (plan, mut log) = (CarvingPlan::new(settings)?, Vec::new());
        let (algorithm, made) = (plan.algorithm, plan.make(random, search, Some(&mut log))?);
        let tiling = made.puzzle.walls.tiling();
        let passages =
            log.into_iter().map(|(slot, side)| (tiling.cell(slot), tiling.name(slot, side))).collect();
        Ok(Carving { made, algorithm, passages })
    }
}

/// Settings or a config file, made sense of.
struct CarvingPlan<'a> {
    settings: &'a Settings,
    /// With the mask, and with no passage yet.
    walls: Walls,
    algorithm: Algorithm,
    braid: usize,
    fewest_loops: usize,
    ends: [Option<Cell>; 2],
    notes: Vec<String>,
}

impl<'a> CarvingPlan<'a> {
    fn new(settings: &'a Settings) -> Result<Self, Error> {
        if settings.stream {
            return Err(Code::Missing.error(message!(option("stream"), " writes a file")).with_advice(
                message!("give ", option_with("format", "hex"), ", or ", option_with("output", "FILE.hex")),
            ));
        }
        if let Some(config) = &settings.config {
            settings.only(&["config"], message!(option("config"), ", which settles that"))?;
            return Self::configured(settings, config.parse()?);
        }
        if settings.braid > 100 {
            return Err(Code::BadOption.error(message!(
                option("braid"),
                " is a share from 0 to 100, not ",
                settings.braid.to_string()
            )));
        }
        let ends = chosen_ends(&settings.from, &settings.to)?;
        let mask = settings.mask.as_ref().map(Mask::read).transpose()?;
        let mut walls =
            Walls::closed(settings.layout(mask.as_ref().and_then(Mask::size), settings.usual_cells())?);
        let notes = match mask {
            Some(mask) => mask.apply(&mut walls, settings.invert, ends)?,
            None if settings.invert => {
                return Err(Code::Missing.error(message!(option("invert"), " needs a ", option("mask"))));
            }
            None => Vec::new(),
        };
        // Wilson's mazes have more wrong turns, so a grade needs fewer cells.
        let algorithm = settings.algorithm.or(settings.grade.map(|_| Algorithm::Wilson)).unwrap_or_default();
        Ok(Self { settings, walls, algorithm, braid: settings.braid, fewest_loops: 0, ends, notes })
    }

    fn configured(settings: &'a Settings, config: Config) -> Result<Self, Error> {
        let (walls, note) = config.walls()?;
        let (braid, fewest_loops) = if config.is_perfect { (0, 0) } else { (100, 2) };
        let (algorithm, ends) =
            (settings.algorithm.unwrap_or(config.algorithm), [config.entry, config.exit].map(Some));
        let notes = config.warnings.into_iter().chain(note).collect();
        Ok(Self { settings, walls, algorithm, braid, fewest_loops, ends, notes })
    }

    fn make(
        mut self,
        random: &mut Random,
        search: &mut Search<'_>,
        mut log: Option<&mut Vec<Cut>>,
    ) -> Result<Parsed<Maze>, Error> {
        let mut members = self.walls.members();
        if members.count() < 2 {
            return Err(Code::Infeasible.error("a maze needs at least two cells, for its entry and its exit"));
        }
        let (placing, mut ratings) = (self.settings.placing(), Vec::new());
        Error::unless_empty(
            self.ends
                .iter()
                .zip(["entry", "exit"])
                .filter_map(|(&end, name)| misplaced(&self.walls, false, name, end?))
                .collect(),
        )?;
        let Settings { size, mask, grade, .. } = self.settings;
        let is_size_free = placing == Ends::Rim && size.is_none() && mask.is_none() && self.ends == [None; 2];
        let mut sizing = grade
            .filter(|_| is_size_free)
            .map(|grade| Sizing::new(grade, self.settings.usual_cells(), random));
        for _ in 0..(MOST_CELLS_TRIED / members.count()).clamp(1, MOST_TRIES) {
            log.iter_mut().for_each(|log| log.clear());
            let walls = self.carved(&members, SplitMix::new(random), search, log.as_deref_mut())?;
            let mut maze = ends::place(walls, self.ends, placing, search)?;
            if let Some(wanted) = self.settings.grade {
                if self.ends[1].is_none() && placing == Ends::Farthest {
                    maze = eased(maze, wanted, search)?;
                }
                let rating = grade::measures(&maze, search)?.rating;
                ratings.push(rating);
                if rating.grade() != wanted || sizing.as_ref().is_some_and(|sizing| !sizing.is_met_by(rating))
                {
                    if let Some(sizing) = &mut sizing {
                        sizing.adjust(rating);
                        self.walls = Walls::closed(self.settings.layout(None, sizing.cells)?);
                        members = self.walls.members();
                    }
                    continue;
                }
            }
            (maze.shows_distances, maze.shows_arrows) = (self.settings.distances, self.settings.arrows);
            let mut made = Parsed::from(maze);
            made.notes = self.notes.into_iter().map(Into::into).collect();
            made.facts = facts([("algorithm", json!(self.algorithm.to_string()))]);
            return Ok(made);
        }
        ratings.sort_unstable();
        let (wanted, [least, most]) =
            (self.settings.grade.unwrap_or(Grade::Easy), [0, ratings.len() - 1].map(|at| ratings[at]));
        let advice =
            if least.grade() < wanted { "make it larger" } else { "make it smaller, or leave its ends free" };
        let fault = format!(
            "no {wanted} maze came of these settings: {} tried were rated from {least} to {most}",
            ratings.len()
        );
        Err(Code::Infeasible.error(fault).with_advice(advice))
    }

    fn carved(
        &self,
        members: &Bits,
        rng: SplitMix,
        search: &mut Search<'_>,
        mut log: Option<&mut Vec<Cut>>,
    ) -> Result<Walls, Error> {
        let (mut walls, mut rng) = (self.walls.clone(), rng);
        let passages = &mut walls.passages;
        let rule = RowAlgorithm::of(self.algorithm, self.walls.columns());
        if self.algorithm.needs_squares() {
            let AnyTiling::Square(tiling) = &self.walls.layout else {
                let fault = format!(
                    "{} needs straight rows and columns, which a {} grid lacks",
                    self.algorithm,
                    self.walls.grid()
                );
                return Err(Code::Conflict.error(fault).with_advice(message!(
                    "use ",
                    option_with("grid", "square"),
                    ", or another algorithm"
                )));
            };
            let mut carver =
                Carver { tiling, passages, members, rng, log: log.as_deref_mut(), search, steps: 0 };
            match rule {
                Some(rule) => carver.by_rows(rule)?,
                None => carver.division()?,
            }
            self.walls.has_mask().then(|| carver.fit_to_mask()).transpose()?;
            rng = carver.rng;
        }
        let has_loops = on_tiling!(&self.walls.layout, |tiling| {
            self.carve_anywhere(Carver { tiling, passages, members, rng, log, search, steps: 0 })?
        });
        if has_loops {
            Ok(walls)
        } else {
            Err(Code::Infeasible.error("the maze is too small for the two loops that PERFECT=False needs"))
        }
    }

    /// Returns whether there was room for the loops.
    fn carve_anywhere(&self, mut carver: Carver<'_, '_, impl Tiling>) -> Result<bool, OutOfBudget> {
        match self.algorithm {
            Algorithm::Backtracker => carver.backtracker()?,
            Algorithm::Prim => carver.prim()?,
            Algorithm::Kruskal => carver.kruskal()?,
            Algorithm::Wilson => carver.wilson()?,
            Algorithm::AldousBroder => carver.aldous_broder()?,
            Algorithm::HuntAndKill => carver.hunt_and_kill()?,
            Algorithm::GrowingTree => carver.growing_tree()?,
            Algorithm::Eller | Algorithm::Division | Algorithm::Sidewinder | Algorithm::BinaryTree => {}
        }
        let square = self.walls.layout.square();
        (self.braid > 0).then(|| carver.braid(self.braid, square)).transpose()?;
        Ok(self.fewest_loops == 0 || carver.add_loops(self.fewest_loops, square))
    }
}

/// Brings the exit of a maze that is too hard back along its route, no farther than it must.
fn eased(maze: Maze, wanted: Grade, search: &mut Search<'_>) -> Result<Maze, Error> {
    if grade::measures(&maze, search)?.rating.grade() <= wanted {
        return Ok(maze);
    }
    let route: Vec<Cell> = crate::solve::needed(&maze, search)?.cells().collect();
    let ending_at = |step: usize| Maze::checked(maze.walls.clone(), false, Some(route[0]), vec![route[step]]);
    let (mut easy, mut hard) = (1, route.len() - 1);
    while easy + 1 < hard {
        let middle = easy.midpoint(hard);
        *if grade::measures(&ending_at(middle)?, search)?.rating.grade() <= wanted {
            &mut easy
        } else {
            &mut hard
        } = middle;
    }
    ending_at(easy)
}
