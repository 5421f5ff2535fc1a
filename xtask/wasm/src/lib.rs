//! The bulk Sudoku solver, over one buffer that its host fills and reads.

use std::sync::Mutex;

use unriddle_text::BulkAnswer;

const LINE: usize = 82;

static TEXT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes the buffer so long, and gives its place.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    let mut text = TEXT.lock().expect("there is one thread");
    text.resize(length, 0);
    text.as_mut_ptr()
}

/// Replaces each line of the buffer with its solution.
#[unsafe(no_mangle)]
pub extern "C" fn solve(most_lanes: usize) {
    for share in TEXT.lock().expect("there is one thread").chunks_mut(2048 * LINE) {
        if let [BulkAnswer::Solved { lines, .. }] =
            &unriddle_sudoku::solve_lines_within(most_lanes, share, LINE)[..]
        {
            share[..lines.len()].copy_from_slice(lines.as_bytes());
        }
    }
}
