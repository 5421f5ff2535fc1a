//! Writes a maze while it is made, from corner to corner, without ever holding more than a row.

use std::io;

use unriddle_core::{Cell, Code, Error, Exported, Search, message, option};

use super::rows::{RowAlgorithm, RowCarver};
use super::split_mix::SplitMix;
use super::{Ends, Settings};
use crate::Algorithm;
use crate::formats::writer::{RowFormat, RowWriter};

const WIDEST: usize = 10_000_000;

pub(super) fn rows(
    settings: &Settings,
    rng: SplitMix,
    format: &str,
    search: &Search<'_>,
) -> Result<Exported, Error> {
    let allowed: &[&str] = if settings.ends == Some(Ends::Corners) { &["size", "ends"] } else { &["size"] };
    settings.only(allowed, option("stream"))?;
    let (columns, rows) = settings
        .asked_size()?
        .ok_or_else(|| Code::Missing.error(message!(option("stream"), " needs a ", option("size"))))?;
    if !(1..=WIDEST).contains(&columns) || rows == 0 || (columns, rows) == (1, 1) {
        return Err(Code::BadOption
            .error(format!("a streamed maze has at least two cells, and at most {WIDEST} in a row")));
    }
    let algorithm = settings.algorithm.unwrap_or(Algorithm::Eller);
    let rule = RowAlgorithm::of(algorithm, columns).ok_or_else(|| {
        Code::Conflict
            .error(format!("{algorithm} needs the whole maze at once"))
            .with_advice("stream eller, sidewinder or binary-tree")
    })?;
    let form = RowFormat::named(format)
        .ok_or_else(|| Code::Unsupported.error(format!("a maze cannot be streamed as {format}")))?;
    let (start, budget) = (RowCarver { rule, columns, rng }, search.clock().budget.clone());
    let mut exported = Exported::new(move |out| {
        let (mut making, mut search) = (start.clone(), Search::new(&budget));
        let writer =
            RowWriter { columns, rows, entry: Cell::new(0, 0), exits: &[Cell::new(rows - 1, columns - 1)] };
        writer.write(form, out, |number, row| {
            making.next(row, number + 1 == rows);
            search
                .spend(columns / 64 + 1)
                .map_err(|cause| io::Error::new(io::ErrorKind::TimedOut, cause.to_string()))
        })
    });
    let no_route = "The file has no route, which cannot be known until the maze is whole.";
    exported.notes.extend((form == RowFormat::Hex).then(|| no_route.into()));
    Ok(exported)
}
