//! Feeds the lines of a table to the CSV parser as they arrive.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::{Line, limits};

pub(super) const MOST_COLUMNS: usize = 4096;

/// The library's parser, and the row that it has read so far. A field in quotes may go on for several lines.
pub(super) struct Parser {
    reader: Reader,
    /// The first line of an unfinished row.
    pub first: Option<Line>,
    bytes: Vec<u8>,
    length: usize,
    ends: Vec<usize>,
    count: usize,
}

impl Parser {
    pub fn new(separator: char) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator as u8).build();
        Self { reader, first: None, bytes: Vec::new(), length: 0, ends: vec![0; MOST_COLUMNS + 1], count: 0 }
    }

    /// Gives the row's first line once the row is whole, and fails with it if the row is too long.
    pub fn push(&mut self, lead: &str, line: Line) -> Result<Option<Line>, Line> {
        if self.first.is_none() {
            (self.length, self.count) = (0, 0);
        }
        let (size, mut is_whole) = (self.length + lead.len() + line.typed().len() + 2, false);
        if size > limits::LONGEST_LINE {
            return Err(self.first.take().unwrap_or(line));
        }
        self.bytes.resize(size.max(self.bytes.len()), 0);
        for mut input in [lead, line.typed(), "\n"].map(str::as_bytes) {
            while !input.is_empty() {
                // Fields beyond the last that may have a heading share one place.
                self.count = self.count.min(MOST_COLUMNS);
                let (result, read, written, ended) = self.reader.read_record(
                    input,
                    &mut self.bytes[self.length..],
                    &mut self.ends[self.count..],
                );
                (input, self.length, self.count) =
                    (&input[read..], self.length + written, self.count + ended);
                is_whole = result == ReadRecordResult::Record;
            }
        }
        self.first.get_or_insert(line);
        Ok(self.first.take_if(|_| is_whole))
    }

    pub fn has_fields_beyond(&self, columns: usize) -> bool {
        (columns..self.count).any(|column| !self.field(column).trim().is_empty())
    }

    /// Empty where the row is too short to have it.
    pub fn field(&self, column: usize) -> &str {
        let ends = &self.ends[..self.count.min(MOST_COLUMNS)];
        let start = column.checked_sub(1).map_or(Some(&0), |before| ends.get(before));
        let bytes = start.zip(ends.get(column)).map(|(&start, &end)| &self.bytes[start..end]);
        bytes.and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default()
    }
}
