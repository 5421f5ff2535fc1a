//! Shares a long run of bare one-line puzzles among the cores.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;

use unriddle_text::BulkAnswer;

/// With fewer lines than this, most lanes of a vector would stand idle.
const SHORTEST_RUN: usize = 16;
/// After so many lines of one width the rest are taken to be alike, since checking would keep the other threads waiting.
const CONVINCING_RUN: usize = 1024;
/// The lines in one share of the work. Shares shrink towards the end of a run, so that the threads end together.
const SHARE: Range<usize> = 256..2048;

/// How a kind solves bare lines.
#[derive(Clone, Copy)]
pub(crate) struct BareLines {
    pub width: usize,
    pub solve: fn(&[u8], usize) -> Vec<BulkAnswer>,
}

/// Lines of one length.
pub(crate) struct LineRun<'a> {
    pub text: &'a [u8],
    /// The bytes of each, with its line end.
    pub stride: usize,
    solve: fn(&[u8], usize) -> Vec<BulkAnswer>,
}

/// Looks for more work for a moment. A thread that sleeps is often woken on its waker's core, and shares it for long.
fn stay_awake() {
    let start = web_time::Instant::now();
    while start.elapsed().as_micros() < 1000 && rayon::yield_now() == Some(rayon::Yield::Idle) {}
}

impl BareLines {
    /// The lines of the right width that a text starts with, if they are many.
    pub fn at_start_of(self, text: &[u8]) -> Option<LineRun<'_>> {
        let has_return = text.get(self.width) == Some(&b'\r');
        let stride = self.width + 1 + usize::from(has_return);
        let ends_there =
            |line: &&[u8]| line[stride - 1] == b'\n' && (line[stride - 2] == b'\r') == has_return;
        let lines = match text.chunks_exact(stride).take(CONVINCING_RUN).take_while(ends_there).count() {
            CONVINCING_RUN => text.len() / stride,
            lines => lines,
        };
        (lines >= SHORTEST_RUN).then(|| LineRun { text: &text[..lines * stride], stride, solve: self.solve })
    }
}

impl LineRun<'_> {
    /// Solves the lines, and hands on the results in order, from this thread.
    ///
    /// This thread first does `meanwhile`, and then solves too, between handing on. So neither reading nor writing
    /// keeps a core waiting.
    pub fn solve<B>(
        &self,
        meanwhile: impl FnOnce(),
        mut each: impl FnMut(BulkAnswer) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let threads = rayon::current_num_threads();
        let (shares, taken) = (self.shares(threads), AtomicUsize::new(0));
        let work = || {
            let index = taken.fetch_add(1, Relaxed);
            Some((index, (self.solve)(shares.get(index)?, self.stride)))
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
            let mut waiting = vec![None; shares.len()];
            let flow = (0..shares.len()).try_for_each(|due| {
                while waiting[due].is_none() {
                    let sent = finished.try_recv();
                    let is_alone = sent == Err(mpsc::TryRecvError::Disconnected);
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

    fn shares(&self, threads: usize) -> Vec<&[u8]> {
        let mut rest = self.text;
        let next = || {
            let lines = (rest.len() / self.stride / (2 * threads - 1)).clamp(SHARE.start, SHARE.end);
            rest.split_off(..rest.len().min(lines * self.stride)).filter(|share| !share.is_empty())
        };
        std::iter::from_fn(next).collect()
    }
}
