//! Shares a long run of lines among the cores, and hands on the results in order.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;

/// The lines in one share of the work. Shares shrink towards the end of a run, so that the threads end together.
const SHARE: Range<usize> = 256..2048;

/// Looks for more work for a moment. A thread that sleeps is often woken on its waker's core, and shares it for long.
fn stay_awake() {
    let start = web_time::Instant::now();
    while start.elapsed().as_micros() < 1000 && rayon::yield_now() == Some(rayon::Yield::Idle) {}
}

/// Cuts a text of whole lines, which have about this length.
fn shares(mut rest: &[u8], length: usize, threads: usize) -> Vec<&[u8]> {
    let next = || {
        let lines = (rest.len() / length / (2 * threads - 1)).clamp(SHARE.start, SHARE.end);
        let last = rest.len().min(lines * length).checked_sub(1)?;
        rest.split_off(..last + 1 + rest[last..].iter().position(|&byte| byte == b'\n')?)
    };
    std::iter::from_fn(next).collect()
}

/// Gives each share to `answer`, and each result to `each`, from this thread.
///
/// This thread first does `meanwhile`, and then answers too, between handing on. So neither reading nor writing
/// keeps a core waiting.
pub(super) fn in_order<T: Send, B>(
    (text, length): (&[u8], usize),
    answer: impl Fn(&[u8]) -> Vec<T> + Sync,
    meanwhile: impl FnOnce(),
    mut each: impl FnMut(T) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let threads = rayon::current_num_threads();
    let (shares, taken) = (shares(text, length, threads), AtomicUsize::new(0));
    let work = || {
        let index = taken.fetch_add(1, Relaxed);
        Some((index, answer(shares.get(index)?)))
    };
    let (sender, finished) = mpsc::channel();
    rayon::in_place_scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads.min(shares.len()) - 1) {
            scope.spawn(move |_| {
                while work().is_some_and(|done| sender.send(done).is_ok()) {}
                rayon::spawn(stay_awake);
            });
        }
        meanwhile();
        let mut waiting = Vec::from_iter(shares.iter().map(|_| None));
        let flow = (0..shares.len()).try_for_each(|due| {
            while waiting[due].is_none() {
                let sent = finished.try_recv();
                let is_alone = matches!(sent, Err(mpsc::TryRecvError::Disconnected));
                match sent.ok().or_else(work) {
                    Some((index, answers)) => waiting[index] = Some(answers),
                    None if is_alone => panic!("a thread was lost with its share"),
                    None => std::thread::yield_now(),
                }
            }
            waiting[due].take().into_iter().flatten().try_for_each(&mut each)
        });
        taken.store(shares.len(), Relaxed);
        flow
    })
}
