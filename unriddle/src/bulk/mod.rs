//! Answers long runs of lines that each hold one small puzzle, without parsing each by itself.

mod shares;
mod stencil;
mod wording;

use std::ops::ControlFlow;

pub use stencil::Stencil;
use unriddle_core::Facts;
use unriddle_text::{BulkAnswer, Format, LineShapes, Shapes, Surroundings};
use wording::Wanted;

use crate::Response;
use crate::catalogue::CATALOGUE;
use crate::verbs::Answerer;

/// With fewer lines than this, most lanes of a vector would stand idle.
const SHORTEST_RUN: usize = 16;
/// After so many puzzles the other lines are taken to be alike, since checking would keep the other threads waiting.
const CONVINCING_RUN: usize = 1024;

/// How a kind solves bare lines.
#[derive(Clone, Copy)]
pub(crate) struct BareLines {
    pub width: usize,
    pub solve: fn(&[u8], usize) -> Vec<BulkAnswer>,
    pub facts: fn(&str, Option<&str>) -> Facts,
}

impl BareLines {
    /// The bare line of each whole line of a text, and the length that it had. One with no puzzle gets no cells.
    fn gathered(self, mut text: &[u8], shapes: &mut LineShapes<'_>) -> (Vec<u8>, Vec<usize>) {
        let (mut bare, mut lengths) =
            (Vec::with_capacity(text.len()), Vec::with_capacity(text.len() / self.width));
        while let Some((length, cells)) = shapes.first_line(text) {
            match cells {
                Some(cells) if cells.len() == self.width => bare.extend_from_slice(cells),
                Some(rows) => rows
                    .chunks(self.width.isqrt() + 1)
                    .for_each(|row| bare.extend(row.strip_suffix(b"/").unwrap_or(row))),
                None => bare.resize(bare.len() + self.width, b'?'),
            }
            bare.push(b'\n');
            lengths.push(length);
            text = &text[length..];
        }
        (bare, lengths)
    }
}

/// Solves lines that are each an input of their own. Those that need more care are [`BulkAnswer::Left`].
#[doc(hidden)]
pub fn solve_each_line(text: &[u8]) -> Vec<BulkAnswer> {
    let formats: Vec<&dyn Format> = CATALOGUE.iter().map(|kind| kind.format()).collect();
    let bulk = CATALOGUE.iter().enumerate().find_map(|(place, kind)| Some((place, kind.bare_lines()?)));
    let (kind, bare) = bulk.expect("Sudokus are solved in bulk");
    let mut shapes = LineShapes::new((&formats, None), (kind, bare.width), None);
    (bare.solve)(&bare.gathered(text, &mut shapes).0, bare.width + 1)
}

/// What became of some consecutive lines.
pub(crate) enum Stretch {
    /// With either one response for them all, or one for each.
    Answered { lines: usize, bytes: usize, responses: Vec<Response> },
    /// One line, which the reader must see.
    Left { bytes: usize },
}

/// A query that can be answered in bulk.
#[derive(Clone, Copy)]
pub(crate) struct BulkQuery<'a> {
    answerer: Answerer<'a>,
    kind: usize,
    bare: BareLines,
    wanted: Wanted,
}

/// Whole lines, which are mostly puzzles.
pub(crate) struct LineRun<'t> {
    pub text: &'t [u8],
    pub surroundings: Surroundings,
    usual_length: usize,
    /// Those of its first lines, which each share would otherwise learn again.
    shapes: Shapes,
}

impl<'a> BulkQuery<'a> {
    pub fn of(answerer: Answerer<'a>) -> Option<Self> {
        let wanted = Wanted::of(answerer.query, answerer.context.detail)?;
        let (kind, bare) =
            answerer.context.candidates().find_map(|(place, kind)| Some((place, kind.bare_lines()?)))?;
        Some(Self { answerer, kind, bare, wanted })
    }

    pub fn shapes<'f>(self, formats: &'f [&'f dyn Format], surroundings: Surroundings) -> LineShapes<'f> {
        LineShapes::new(
            (formats, self.answerer.context.told),
            (self.kind, self.bare.width),
            Some(surroundings),
        )
    }

    /// Answers a run on all the cores. `meanwhile` is done while the others start.
    pub fn answer<B>(
        self,
        run: &LineRun<'_>,
        meanwhile: impl FnOnce(),
        each: impl FnMut(Stretch) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let answer = |share: &[u8]| self.answer_share(share, run);
        shares::in_order((run.text, run.usual_length), answer, meanwhile, each)
    }

    fn answer_share(self, text: &[u8], run: &LineRun<'_>) -> Vec<Stretch> {
        let formats: Vec<&dyn Format> =
            self.answerer.context.kinds.iter().map(|kind| kind.format()).collect();
        let mut shapes = self.shapes(&formats, run.surroundings.clone());
        shapes.known = run.shapes.clone();
        let (bare, lengths) = self.bare.gathered(text, &mut shapes);
        let (stride, name) = (self.bare.width + 1, CATALOGUE[self.kind].info().kind.name);
        let (mut stretches, mut done) = (Vec::new(), 0);
        let mut add = |lines: usize, solutions: Option<String>| {
            let (bytes, puzzles) =
                (lengths[done..done + lines].iter().sum(), &bare[done * stride..(done + lines) * stride]);
            let responses = solutions.map(|solutions| {
                self.wanted.responses(
                    (name, self.bare),
                    puzzles,
                    solutions,
                    self.answerer.query.takes_stencils,
                )
            });
            stretches.push(responses.map_or(Stretch::Left { bytes }, |responses| Stretch::Answered {
                lines,
                bytes,
                responses,
            }));
            done += lines;
        };
        for answer in (self.bare.solve)(&bare, stride) {
            match answer {
                BulkAnswer::Left => add(1, None),
                BulkAnswer::Solved { lines, puzzles }
                    if lines.len() + 1 == puzzles * stride || self.wanted == Wanted::Solutions =>
                {
                    add(puzzles, Some(lines));
                }
                // Only a bare line can say "multiple" and no more.
                BulkAnswer::Solved { lines, .. } => {
                    let is_unique = |line: &str| line.len() == self.bare.width;
                    for alike in Vec::from_iter(lines.lines())
                        .chunk_by(|one, other| is_unique(one) && is_unique(other))
                    {
                        add(alike.len(), is_unique(alike[0]).then(|| alike.join("\n")));
                    }
                }
            }
        }
        stretches
    }
}

impl<'t> LineRun<'t> {
    /// The lines of puzzles that a text starts with, if they are many.
    pub fn at_start_of(text: &'t [u8], shapes: &mut LineShapes<'_>) -> Option<Self> {
        let (mut lines, mut end) = (0, 0);
        while lines < CONVINCING_RUN
            && let Some((length, Some(_))) = shapes.first_line(&text[end..])
        {
            (lines, end) = (lines + 1, end + length);
        }
        let usual_length = (lines >= SHORTEST_RUN).then(|| end / lines)?;
        if lines == CONVINCING_RUN {
            end = text.iter().rposition(|&byte| byte == b'\n')? + 1;
        }
        Some(Self {
            text: &text[..end],
            surroundings: shapes.surroundings.clone()?,
            usual_length,
            shapes: shapes.known.clone(),
        })
    }
}
