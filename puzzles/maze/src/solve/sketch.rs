//! Draws what a recorded search does, on the maze's own scene.

use unriddle_core::Change;
use unriddle_scene::{Free, Rgb, Shape};

use super::Task;
use crate::Route;
use crate::draw::course;
use crate::walls::named;

pub(super) use crate::draw::REACHED;

/// The tint of a cell that is in the stack or the queue.
pub(super) const LISTED: Rgb = [255, 221, 87];
pub(super) const ABANDONED: Rgb = [196, 196, 202];

impl Task<'_> {
    /// The ends keep their own tints.
    pub fn tint(&self, changes: &mut Vec<Change>, slot: usize, tint: Rgb) {
        if slot == self.entry || self.exits.contains(&slot) {
            return;
        }
        let walls = self.maze.walls();
        let patch = if walls.layout.square().is_some() {
            Shape::Tint(self.cell(slot).into(), tint)
        } else {
            let outline = walls.tiling().edges(slot).into_iter().flat_map(|edge| edge.1);
            Shape::Free(Free::Tint(outline.collect(), tint))
        };
        changes.push(Change::Draw(slot, vec![patch]));
    }

    /// Puts a cell in the stack or the queue, at this distance from the end that is taken next.
    pub fn list(&self, changes: &mut Vec<Change>, slot: usize, distance: usize) {
        changes.push(Change::Insert(distance, named(self.cell(slot))));
        self.tint(changes, slot, LISTED);
    }

    /// Takes the next cell, which is this one, from the stack or the queue.
    pub fn take(&self, changes: &mut Vec<Change>, slot: usize, tint: Rgb) {
        changes.push(Change::Remove(0));
        self.tint(changes, slot, tint);
    }

    /// Shows for one step the move between two cells.
    pub fn show_move(&self, changes: &mut Vec<Change>, from: usize, to: usize) {
        let line = course(self.maze.walls(), &[self.cell(from), self.cell(to)]);
        changes.push(Change::Flash(Shape::Free(Free::Route(line))));
    }

    pub fn show_route(&self, changes: &mut Vec<Change>, route: &Route) {
        let line = course(self.maze.walls(), &route.cells().collect::<Vec<_>>());
        changes.push(Change::Flash(Shape::Free(Free::Route(line))));
    }
}
