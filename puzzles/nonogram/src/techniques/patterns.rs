//! What each technique finds in a line.

use std::ops::Range;

use super::view::{Starts, View, around};
use super::why::{Room, Why};
use crate::marks::{Marks, Word, end_of, span, stretches};
use crate::rule::total;

/// New marks, and their reason.
pub(super) type Found = Option<(Marks, Why)>;

fn filling(filled: u128) -> Marks {
    Marks { filled, empty: 0 }
}

fn emptying(empty: u128) -> Marks {
    Marks { filled: 0, empty }
}

/// The cells that a run of at least some length covers, if it covers a group and stays within a gap.
fn spread(group: &Range<usize>, gap: &Range<usize>, length: usize) -> u128 {
    span(group.start.min(gap.end.saturating_sub(length))..group.end.max(gap.start + length).min(gap.end))
}

impl View<'_> {
    /// The use that marks the most open cells. Among those, a mirrored puzzle makes the same choice.
    fn best(&self, uses: impl IntoIterator<Item = (Marks, Why)>) -> Found {
        let new = uses.into_iter().map(|(marks, why)| (marks.within(self.open()), why));
        let standard = |cells: u128| if self.is_reversed { cells.reverse_bits() } else { cells };
        new.filter(|(marks, _)| marks.known() != 0)
            .min_by_key(|(marks, _)| ((!marks.known()).count(), standard(marks.known())))
    }

    fn groups(&self) -> impl Iterator<Item = Range<usize>> {
        stretches(self.loose)
    }

    pub fn empty_or_full(&self) -> Found {
        if self.runs.is_empty() {
            return self.best([(emptying(u128::MAX), Why::NoRuns)]);
        }
        if self.left.is_empty() || self.slack() > 0 {
            return None;
        }
        let starts = self.starts_avoiding(0);
        let filled = self.left.clone().fold(0, |all, index| all | span(self.reach(&starts, index)));
        self.best([(Marks { filled, empty: !filled }, Why::Full(self.left.clone(), self.part.clone()))])
    }

    pub fn finished_line(&self) -> Found {
        let is_finished = !self.runs.is_empty() && self.marks.filled.count() == total(self.runs);
        self.best(is_finished.then_some((emptying(u128::MAX), Why::FinishedLine)))
    }

    pub fn overlap(&self, room: Room) -> Found {
        let starts = match room {
            Room::Plain if self.longest() <= self.slack() => return None,
            Room::Plain => self.starts_avoiding(0),
            Room::BetweenCrosses => self.starts_avoiding(self.marks.empty),
            Room::AmongMarks => self.exact_starts(),
        };
        self.best(self.left.clone().filter(|&run| starts[run] != 0).map(|run| {
            let reach = self.reach(&starts, run);
            (
                filling(span(reach.end - self.run(run)..reach.start + self.run(run))),
                Why::Overlap { room, run, reach },
            )
        }))
    }

    pub fn edge(&self) -> Found {
        self.best(self.ends().filter_map(|end| {
            let length = self.run(end.run);
            let group = stretches(end.marks.filled).next().filter(|group| group.start <= length)?;
            let (earliest, latest) = (group.end.saturating_sub(length), group.start);
            let cells = |distances| span(self.seen_from(&end, distances));
            let after = if earliest == latest { cells(latest + length..latest + length + 1) } else { 0 };
            let marks = Marks { filled: cells(latest..length), empty: cells(0..earliest) | after };
            let (group, run, is_far) = (self.seen_from(&end, group), end.run, end.is_far);
            Some((marks, Why::Edge { run, group, is_far, part: self.part.clone() }))
        }))
    }

    pub fn finished_run(&self) -> Found {
        let finished = self.groups().filter(|group| group.len() == self.longest());
        self.best(finished.map(|group| (emptying(around(&group)), Why::FinishedRun(group))))
    }

    pub fn last_run(&self) -> Found {
        if self.unfinished != 1 || self.loose == 0 {
            return None;
        }
        let (cells, length) = (self.loose.lowest()..end_of(self.loose), self.longest());
        let reach = span(cells.end.saturating_sub(length)..self.length.min(cells.start + length));
        let marks = Marks { filled: span(cells), empty: !reach };
        self.best([(marks, Why::LastRun { length, filled: self.loose })])
    }

    pub fn small_gap(&self) -> Found {
        let shortest = (self.lengths != 0).then(|| self.lengths.lowest())?;
        let small =
            self.gaps().filter(|gap| gap.len() < shortest && span(gap.clone()) & self.marks.filled == 0);
        let gaps = small.fold(0, |all, gap| all | span(gap));
        let at_the_ends = self.ends().filter_map(|end| {
            let gap = self.seen_from(&end, 0..end.marks.empty.lowest());
            let why = Why::SmallEnd { run: end.run, gap: gap.clone(), is_far: end.is_far };
            (gap.len() < self.run(end.run)).then(|| (emptying(span(gap)), why))
        });
        self.best([(emptying(gaps), Why::SmallGaps { gaps, shortest })].into_iter().chain(at_the_ends))
    }

    pub fn splitting(&self) -> Found {
        let between = self.open() & self.loose << 1 & self.loose >> 1;
        self.best(between.places().filter_map(|cell| {
            let joined = stretches(self.loose | u128::only(cell)).find(|group| group.contains(&cell))?;
            let why = Why::Splitting { cell, joined: joined.len(), longest: self.longest() };
            (joined.len() > self.longest()).then_some((emptying(u128::only(cell)), why))
        }))
    }

    pub fn spreading(&self) -> Found {
        self.best(self.groups().filter_map(|group| {
            let lengths = Some(self.lengths & !u128::below(group.len())).filter(|&lengths| lengths != 0)?;
            let (gap, least) = (self.gap_at(group.start), lengths.lowest());
            Some((filling(spread(&group, &gap, least)), Why::Spreading { group, gap, least }))
        }))
    }

    pub fn joining(&self) -> Found {
        let starts = self.groups().nth(1).map(|_| self.starts_avoiding(self.marks.empty))?;
        self.best(self.groups().zip(self.groups().skip(1)).filter_map(|(one, other)| {
            let owners = self.owners(&starts, &one);
            let why = Why::Joining { run: owners.lowest(), filled: span(one.clone()) | span(other.clone()) };
            (owners.count() == 1 && owners == self.owners(&starts, &other))
                .then(|| (filling(span(one.end..other.start)), why))
        }))
    }

    pub fn out_of_reach(&self) -> Found {
        let starts = self.exact_starts();
        let reach = |run: usize| self.reach(&starts, run);
        let before = |run: usize| Some(run.checked_sub(1)?).filter(|run| self.left.contains(run));
        let between = (self.left.start..=self.left.end).filter(|_| !self.left.is_empty()).map(|next| {
            let [earlier, later] = [before(next), before(next + 1)];
            let cells = earlier.map_or(self.part.start, |run| reach(run).end)
                ..later.map_or(self.part.end, |run| reach(run).start);
            (emptying(span(cells.clone())), Why::OutOfReach { earlier, later, cells })
        });
        self.best(between.chain(self.gaps().filter_map(|gap| self.too_small(&starts, gap))))
    }

    /// Empties a gap that is too small for each run that can get to it.
    fn too_small(&self, starts: &Starts, gap: Range<usize>) -> Found {
        let is_near = |&run: &usize| span(self.reach(starts, run)) & span(gap.clone()) != 0;
        let runs = self.left.clone().filter(is_near).fold(0, |all: u64, run| all | 1 << run);
        (runs != 0 && runs.places().all(|run| self.run(run) > gap.len()))
            .then(|| (emptying(span(gap.clone())), Why::TooSmall { gap, runs }))
    }

    pub fn matching(&self) -> Found {
        let starts = self.exact_starts();
        self.best(self.groups().filter_map(|group| {
            let (runs, gap) = (self.owners(&starts, &group), self.gap_at(group.start));
            let lengths = runs.places().map(|run| self.run(run));
            let (least, most) = lengths.clone().min().zip(lengths.max())?;
            let empty = if most == group.len() { around(&group) } else { 0 };
            Some((Marks { filled: spread(&group, &gap, least), empty }, Why::Matching { group, gap, runs }))
        }))
    }
}
