//! The reasons of steps, in words. Runs are given by their index in the clue, and cells by their place in the line.

use std::ops::Range;

use unriddle_core::Cell;
use unriddle_core::wording::{agreeing, counted, list, number_word};
use unriddle_csp::tutor::in_stretches;

use crate::marks::{Marks, Word, end_of, span, stretches};
use crate::rule::{LineRule, named, total};

/// A reason spells out no more arrangements than this.
const MOST_SHOWN: usize = 4;
const LONGEST_SHOWN: usize = 30;

/// What limits the places of a run.
#[derive(Clone, Copy)]
pub(super) enum Room {
    Plain,
    BetweenCrosses,
    AmongMarks,
}

pub(super) enum Why {
    NoRuns,
    /// These runs just fill these cells.
    Full(Range<usize>, Range<usize>),
    FinishedLine,
    Overlap {
        room: Room,
        run: usize,
        reach: Range<usize>,
    },
    Edge {
        run: usize,
        group: Range<usize>,
        is_far: bool,
        part: Range<usize>,
    },
    FinishedRun(Range<usize>),
    LastRun {
        length: usize,
        filled: u128,
    },
    SmallGaps {
        gaps: u128,
        shortest: usize,
    },
    SmallEnd {
        run: usize,
        gap: Range<usize>,
        is_far: bool,
    },
    Splitting {
        cell: usize,
        joined: usize,
        longest: usize,
    },
    Spreading {
        group: Range<usize>,
        gap: Range<usize>,
        least: usize,
    },
    Joining {
        run: usize,
        filled: u128,
    },
    OutOfReach {
        earlier: Option<usize>,
        later: Option<usize>,
        cells: Range<usize>,
    },
    TooSmall {
        gap: Range<usize>,
        runs: u64,
    },
    Matching {
        group: Range<usize>,
        gap: Range<usize>,
        runs: u64,
    },
}

/// Words about one line.
#[derive(Clone, Copy)]
pub(crate) struct Telling<'a>(pub &'a LineRule);

impl Telling<'_> {
    fn cell(self, place: usize) -> Cell {
        self.0.cells[place]
    }

    fn cells(self, cells: u128) -> String {
        in_stretches(&Vec::from_iter(cells.places().map(|place| self.cell(place))))
    }

    fn range(self, cells: &Range<usize>) -> String {
        self.cells(span(cells.clone()))
    }

    /// "the run of 5", or "the second run of 2" where the line has several.
    fn run(self, index: usize) -> String {
        const ORDINALS: [&str; 9] =
            ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
        let (runs, length) = (&self.0.runs, self.0.runs[index]);
        let alike = |runs: &[u8]| runs.iter().filter(|&&run| run == length).count();
        match (alike(&runs[..index]), alike(&runs[index + 1..])) {
            (0, 0) => format!("the run of {length}"),
            (2.., 0) => format!("the last run of {length}"),
            (before, _) if before < ORDINALS.len() => format!("the {} run of {length}", ORDINALS[before]),
            _ => format!("run number {}, of {length},", index + 1),
        }
    }

    fn runs(self, indices: u64, conjunction: &str) -> String {
        list(indices.places().map(|index| self.run(index)), conjunction)
    }

    /// The way to an end of the line, and what lies that way from something.
    fn side(self, is_far: bool) -> [&'static str; 2] {
        [[["up", "above"], ["down", "below"]], [["left", "to the left of"], ["right", "to the right of"]]]
            [usize::from(self.0.line.is_row)][usize::from(is_far)]
    }

    /// That a run cannot pass the nearer end of a gap.
    fn wall(self, group: &Range<usize>, gap: &Range<usize>) -> String {
        let is_far = gap.end - group.end < group.start - gap.start;
        let beyond = if is_far { Some(gap.end) } else { gap.start.checked_sub(1) };
        match beyond.and_then(|place| self.0.cells.get(place)) {
            Some(cross) => format!("cannot pass the cross at {cross}"),
            None => "cannot pass the border".to_owned(),
        }
    }

    pub(super) fn reason(self, why: &Why) -> String {
        let LineRule { line, runs, cells: all } = self.0;
        match *why {
            Why::NoRuns => format!("{line} has no runs"),
            Why::Full(ref left, ref part) => {
                let room = if part.len() == all.len() {
                    line.to_string()
                } else {
                    format!("what is left of {line}")
                };
                let fills =
                    agreeing(left.len(), " just fills", ", with one cell between each two, just fill");
                format!("{}{fills} {room}", named(&runs[left.clone()]))
            }
            Why::FinishedLine => format!("{line} already has its {}", counted(total(runs), "filled cell")),
            Why::Overlap { room, run, ref reach } => self.overlap(room, run, reach),
            Why::Edge { run, ref group, is_far, ref part } => self.edge(run, group, is_far, part),
            Why::FinishedRun(ref group) => format!(
                "the run of {} at {} is complete, since no unfinished run of {line} is longer",
                group.len(),
                self.range(group)
            ),
            Why::LastRun { length, filled } => {
                format!(
                    "the run of {length} is the only one left in {line}, and it must cover {}",
                    self.cells(filled)
                )
            }
            Why::SmallGaps { gaps, shortest } => {
                let gap = agreeing(stretches(gaps).count(), "gap", "gaps");
                format!(
                    "every run that is left in {line} is at least {shortest} long, too long for the {gap} at {}",
                    self.cells(gaps)
                )
            }
            Why::SmallEnd { run, ref gap, is_far } => format!(
                "{} comes {} in what is left of {line}, and it is too long for the gap at {}",
                self.run(run),
                if is_far { "last" } else { "first" },
                self.range(gap)
            ),
            Why::Splitting { cell, joined, longest } => format!(
                "filling {} would make a run of {joined}, but no unfinished run of {line} is longer than {longest}",
                self.cell(cell)
            ),
            Why::Spreading { ref group, ref gap, least } => format!(
                "whichever run of {line} covers {}, it is at least {least} long, and it {}",
                self.range(group),
                self.wall(group, gap)
            ),
            Why::Joining { run, filled } => format!(
                "in {line}, only {} is long enough and near enough to cover {}",
                self.run(run),
                list(stretches(filled).map(|group| self.range(&group)), "or")
            ),
            Why::OutOfReach { earlier, later, ref cells } => {
                let ends = earlier.map(|run| {
                    format!("{} ends at {} at the latest", self.run(run), self.cell(cells.start - 1))
                });
                let starts = later.map(|run| {
                    format!("{} starts at {} at the earliest", self.run(run), self.cell(cells.end))
                });
                format!(
                    "to fit the marks of {line}, {}",
                    Vec::from_iter(ends.into_iter().chain(starts)).join(", and ")
                )
            }
            Why::TooSmall { ref gap, runs } => format!(
                "among the marks of {line}, only {} can get to the gap at {}, which is too small",
                self.runs(runs, "and"),
                self.range(gap)
            ),
            Why::Matching { ref group, ref gap, runs: owners } => {
                let is_whole = owners.places().all(|run| usize::from(runs[run]) == group.len());
                let end = if is_whole { "is then complete".to_owned() } else { self.wall(group, gap) };
                let (cells, owners) = (self.range(group), self.runs(owners, "or"));
                format!("among the marks of {line}, {cells} can belong only to {owners}, which {end}")
            }
        }
    }

    fn overlap(self, room: Room, index: usize, reach: &Range<usize>) -> String {
        let (line, run, length) = (self.0.line, self.run(index), usize::from(self.0.runs[index]));
        let limit = match room {
            Room::Plain if self.0.runs.len() == 1 => "it can go",
            Room::Plain => "the other runs allow",
            Room::BetweenCrosses => "the crosses allow",
            Room::AmongMarks => "the filled cells and crosses allow",
        };
        if reach.len() == length {
            return format!("the marks and the other runs of {line} leave only one place for {run}");
        }
        let [near, far] = [reach.start..reach.start + length, reach.end - length..reach.end]
            .map(|cells| self.range(&cells));
        let [[back, _], [on, _]] = [false, true].map(|is_far| self.side(is_far));
        format!(
            "pushed as far {back} as {limit}, {run} in {line} covers {near}. Pushed {on}, it covers {far}"
        )
    }

    fn edge(self, index: usize, group: &Range<usize>, is_far: bool, part: &Range<usize>) -> String {
        let (line, run) = (self.0.line, self.run(index));
        let (nearest, edge) = if is_far { (group.end - 1, part.end - 1) } else { (group.start, part.start) };
        if nearest == edge {
            let end = if is_far { "end" } else { "start" };
            return format!("{} is filled, and can only be the {end} of {run} in {line}", self.cell(edge));
        }
        let ([_, beside], cells) = (self.side(is_far), self.range(group));
        format!("{run} in {line} has no room {beside} {}, so it must cover {cells}", self.cell(nearest))
    }

    /// "r1c2 to r1c4 filled and r1c5 empty".
    pub fn marks(self, marks: Marks) -> String {
        let both =
            [(marks.filled, "filled"), (marks.empty, "empty")].into_iter().filter(|&(cells, _)| cells != 0);
        list(both.map(|(cells, word)| format!("{} {word}", self.cells(cells))), "and")
    }

    /// Why no arrangement fits some marks.
    pub fn misfit(self, marks: Marks) -> String {
        let LineRule { line, runs, cells } = self.0;
        let longest = runs.iter().copied().max().map_or(usize::MAX, usize::from);
        match stretches(marks.filled).find(|group| group.len() > longest) {
            Some(group) => {
                format!("{} make a run of {}, too long for {line}", self.range(&group), group.len())
            }
            None if marks.filled.count() > total(runs) => format!("{line} has too many filled cells"),
            None if cells.len() - marks.empty.count() < total(runs) => {
                format!("{line} has too many empty cells")
            }
            None => format!("{} cannot fit the marks of {line}", named(runs)),
        }
    }

    /// In how many ways the runs fit some marks, given the cells where each can start.
    pub fn arrangements(self, marks: Marks, starts: &[u128]) -> String {
        let LineRule { line, runs, cells } = self.0;
        if runs.is_empty() {
            return self.reason(&Why::NoRuns);
        }
        let subject = format!("{} {} the marks of {line}", named(runs), agreeing(runs.len(), "fits", "fit"));
        let mut ways = vec![0];
        for (&run, starts) in runs.iter().zip(starts) {
            let longer = |&way: &u128| {
                let skips_none = move |&start: &usize| span(end_of(way)..start) & marks.filled == 0;
                let later = (starts & !u128::below(end_of(way << 1))).places().take_while(skips_none);
                later.map(move |start| way | span(start..start + usize::from(run)))
            };
            // Each of these can be finished, so a few are enough to tell whether there are many.
            ways = ways.iter().flat_map(longer).take(MOST_SHOWN + 1).collect();
        }
        let drawn = |way: &u128| {
            String::from_iter((0..cells.len()).map(|place| if way.has(place) { '#' } else { '.' }))
        };
        match ways.len() {
            1 => format!("{subject} in only one way"),
            count if count > MOST_SHOWN => format!("however {subject}, some cells come out the same"),
            count if cells.len() > LONGEST_SHOWN => format!("{subject} in only {} ways", number_word(count)),
            count => format!(
                "{subject} in only {} ways ({})",
                number_word(count),
                list(ways.iter().map(drawn), "or")
            ),
        }
    }
}
