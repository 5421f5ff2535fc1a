//! How much text a board may have. The splitter asks about a whole block at each line, so this is tested first.

use unriddle_core::{Code, Error};
use unriddle_text::{Block, Line};

pub(super) struct Cap {
    pub lines: usize,
    pub bytes: usize,
}

impl Cap {
    pub fn holds(&self, lines: &[Line]) -> bool {
        lines.len() <= self.lines && lines.iter().map(|line| line.text.len()).sum::<usize>() <= self.bytes
    }

    pub fn expect(&self, block: &Block) -> Result<(), Error> {
        if self.holds(&block.rows) {
            return Ok(());
        }
        let (lines, size) = (self.lines, self.bytes >> 10);
        let message =
            format!("this puzzle's text is over {lines} lines or {size} KiB long, which is the limit");
        Err(block.fault(message).coded(Code::Limit).into())
    }
}
