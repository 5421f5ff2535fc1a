//! TOML as people type and paste it.

use crate::{decode, plain};

/// Makes the characters outside strings and comments plain, and drops a code fence. Lines keep their numbers.
///
/// Curly quotes become straight ones where they open and close a string.
pub fn settings(text: &str) -> String {
    let text = decode(text.as_bytes());
    let (mut tidy, mut rest) = (String::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let line =
            &rest[..if matches!(first, '#' | '`') { rest.find('\n').unwrap_or(rest.len()) } else { 0 }];
        let length = match first {
            '#' => keep(&mut tidy, line),
            '`' if line.starts_with("```") => line.len(),
            '"' | '\'' => keep(&mut tidy, &rest[..string_length(rest, first)]),
            '“' | '„' | '‘' => match after.find(|mark| mark == '\n' || plain(mark) == plain(first)) {
                Some(end) if !after[end..].starts_with('\n') => {
                    tidy.extend([plain(first)].into_iter().chain(after[..end].chars()).chain([plain(first)]));
                    first.len_utf8() + end + after[end..].chars().next().map_or(0, char::len_utf8)
                }
                _ => keep(&mut tidy, &rest[..first.len_utf8()]),
            },
            _ => {
                tidy.push(plain(first));
                first.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    tidy
}

fn keep(tidy: &mut String, text: &str) -> usize {
    tidy.push_str(text);
    text.len()
}

/// The bytes of the string that a text starts with, or all of them if it is not closed.
fn string_length(text: &str, quote: char) -> usize {
    let triple = quote.to_string().repeat(3);
    let fence = if text.starts_with(&triple) { &triple[..] } else { &triple[..1] };
    let mut marks = text.char_indices().skip(fence.len());
    while let Some((at, mark)) = marks.next() {
        if mark == '\\' && quote == '"' {
            marks.next();
        } else if text[at..].starts_with(fence) {
            // A long string may itself end in quotes.
            return if fence.len() == 1 {
                at + 1
            } else {
                text.len() - text[at..].trim_start_matches(quote).len()
            };
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_syntax_is_made_plain() {
        let typed = "```toml\ra\u{a0}= “Zoë’s”\r\nb = \"５\\\"’\" # it’s\nc = ５\nd = '''’\n'''\n```";
        assert_eq!(settings(typed), "\na = \"Zoë’s\"\nb = \"５\\\"’\" # it’s\nc = 5\nd = '''’\n'''\n");
    }
}
