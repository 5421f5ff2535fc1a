//! The pieces of a line: a spreadsheet's fields, or words.

use std::ops::Range;

/// What parts the fields of a row, in one country or another.
pub const SEPARATORS: &[char] = &[',', ';'];

/// A field without the space and the quotes around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field<'a> {
    /// How many bytes of the line come before it.
    pub start: usize,
    /// What it holds.
    pub text: &'a str,
}

/// Cuts a line at each separator that is not between quotes. Every separator is one byte long.
pub fn fields<'a>(line: &'a str, separators: &'a [char]) -> impl Iterator<Item = Field<'a>> {
    let (mut is_quoted, mut next) = (false, 0);
    let ends_a_field = move |character: char| {
        is_quoted ^= character == '"';
        !is_quoted && separators.contains(&character)
    };
    line.split(ends_a_field).map(move |whole| {
        let start = next;
        next += whole.len() + 1;
        let (trimmed, start) = (whole.trim(), start + whole.len() - whole.trim_start().len());
        match trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inner) => {
                Field { start: start + 1 + inner.len() - inner.trim_start().len(), text: inner.trim() }
            }
            None => Field { start, text: trimmed },
        }
    })
}

impl Field<'_> {
    /// Where it lies in its line.
    pub fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// The places of the pieces of a text between some marks.
pub fn tokens(text: &str, is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = Range<usize>> {
    let start = |token: &str| token.as_ptr().addr() - text.as_ptr().addr();
    text.split(is_gap)
        .filter(|token| !token.is_empty())
        .map(move |token| start(token)..start(token) + token.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_hold_a_field_together() {
        let line = r#"é, " b,c ";;d"#;
        let found: Vec<_> =
            fields(line, SEPARATORS).map(|field| (&line[field.bytes()], field.text)).collect();
        assert_eq!(found, ["é", "b,c", "", "d"].map(|text| (text, text)));
    }
}
