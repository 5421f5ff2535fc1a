//! Sharing tasks among the cores.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use unriddle_core::IndirectSort;

/// The results of tasks 0 to `count`, in order. Tasks are begun in that order too.
///
/// These are threads of its own. A `rayon` thread that waits takes up other puzzles, and could then need a table that
/// it is in the middle of building.
pub(crate) fn in_parallel<R: Send>(count: usize, task: impl Fn(usize) -> R + Sync) -> Vec<R> {
    let taken = AtomicUsize::new(0);
    let work = || {
        let next = || Some(taken.fetch_add(1, Relaxed)).filter(|&index| index < count);
        std::iter::from_fn(next).map(|index| (index, task(index))).collect::<Vec<_>>()
    };
    let mut results = std::thread::scope(|scope| {
        let helpers: Vec<_> =
            (1..rayon::current_num_threads().min(count)).map(|_| scope.spawn(work)).collect();
        let mut results = work();
        helpers.into_iter().for_each(|helper| {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        results
    });
    results.indirect_sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
