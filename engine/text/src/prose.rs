//! Tells the words that people put around a puzzle from its rows.

use crate::Line;

/// A longer run of letters is no word.
const LONGEST_WORD: usize = 20;
/// So much of a line is enough to tell what it says.
const SAMPLE: usize = 4 << 10;
/// Programs write these where they have no puzzle to give.
const PLACEHOLDERS: [&str; 9] =
    ["none", "invalid", "timeout", "multiple", "error", "null", "nan", "n/a", "#n/a"];

/// Whether a word is one of a list, which has spaces between them.
pub fn is_listed(list: &str, word: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

/// Whether some letters can be spoken. Moves such as `Rw` and rows such as `BBCD` cannot.
pub fn is_word(letters: &str) -> bool {
    let is_vowel = |letter: char| "aeiouy".contains(letter.to_ascii_lowercase());
    let is_short_word =
        letters.len() == 2 && letters.ends_with(|last: char| last.is_lowercase() && last != 'w');
    letters.chars().all(char::is_alphabetic)
        && (!letters.is_ascii()
            || (letters.contains(is_vowel) && (is_short_word || (3..=LONGEST_WORD).contains(&letters.len()))))
}

/// Whether a text has a word in it. The letters among a long run of cells make none.
pub fn has_word(text: &str) -> bool {
    let tokens = text[..text.floor_char_boundary(SAMPLE)].split([' ', '\t', ',', ';', '/', '_', '-', '=']);
    let tokens = tokens.filter(|token| !token.is_ascii() || token.len() <= 2 * LONGEST_WORD);
    let is_among_cells =
        |token: &str, word: &str| word.len() == 2 && token.contains(|mark: char| mark.is_ascii_digit());
    tokens.into_iter().any(|token| {
        token
            .split(|mark: char| !mark.is_alphabetic())
            .any(|word| !word.is_empty() && is_word(word) && !is_among_cells(token, word))
    })
}

impl Line {
    /// Its runs of letters and its runs of digits, in lower case.
    pub fn words(&self) -> Vec<String> {
        let characters: Vec<char> =
            self.text[..self.text.floor_char_boundary(SAMPLE)].to_lowercase().chars().collect();
        let class = |mark: &char| (mark.is_alphabetic(), mark.is_ascii_digit());
        let runs = characters.chunk_by(|one, next| class(one) == class(next));
        runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
    }

    /// Whether it starts as a comment does, or is the fence of a block of code.
    pub fn is_comment(&self) -> bool {
        ["#", "//", "```"].iter().any(|mark| self.text.starts_with(mark))
    }

    /// Whether the line reads as prose: it has a word, or it is a date, a number, or mere punctuation.
    ///
    /// A mistyped puzzle, such as `R U X` or a row with the wrong blanks, is none of those.
    pub(crate) fn is_prose(&self) -> bool {
        (has_word(&self.text)
            || self.is_date()
            || self.is_time()
            || self.is_size()
            || self.is_ruler_of_letters()
            || self.may_be_prose())
            && !self.is_placeholder()
            && !self.is_unknown_link()
            && self.text.len() <= 16 * SAMPLE
    }

    /// Whether it is no row, however much its characters look like cells.
    pub(crate) fn is_never_a_row(&self) -> bool {
        let tag = self.text.strip_prefix('[').and_then(|tag| tag.strip_suffix(']'));
        let is_tag = tag
            .is_some_and(|name| is_word(name.trim_start_matches('/')) && name.contains(char::is_lowercase));
        is_tag || self.is_size() || self.is_date() || self.is_time() || self.is_placeholder()
    }

    fn is_placeholder(&self) -> bool {
        PLACEHOLDERS.iter().any(|word| word.eq_ignore_ascii_case(&self.text))
    }

    /// Whether it starts with a size, as `10×10 2★` does. No row has one value twice.
    fn is_size(&self) -> bool {
        let size = self.text.split([' ', ',']).next().and_then(|size| size.split_once(['x', '×']));
        size.is_some_and(|(rows, columns)| rows == columns && matches!(rows.parse(), Ok(2..=99u8)))
    }

    fn is_time(&self) -> bool {
        self.text.len() <= 8
            && self.text.contains(':')
            && self.text.split(':').all(|part| part.parse::<u8>().is_ok())
    }

    /// Whether it could be a row, but also a word, a puzzle's number or a flourish. Only its neighbours tell.
    pub(crate) fn may_be_prose(&self) -> bool {
        if self.text.len() > SAMPLE || self.text.is_empty() {
            return false;
        }
        let bytes = self.text.as_bytes();
        let doubles = bytes.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let is_one_word = self.text.chars().all(char::is_alphabetic)
            && (is_word(&self.text) || bytes.len() <= 3)
            && doubles <= bytes.len().div_ceil(4)
            && !bytes.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]);
        let number =
            self.text.trim_start_matches(['(', '[', '#', '№', ' ']).trim_end_matches([')', ']', ':']);
        let number = number.strip_suffix('.').unwrap_or(number);
        let is_number = number.len() <= 4 && number.parse::<u16>().is_ok();
        let is_flourish = !self.text.contains(char::is_alphanumeric)
            && !self.is_brackets()
            && !self.text.contains([',', ';', '|']);
        is_one_word || is_number || is_flourish || self.is_jotting()
    }

    /// Whether it is a note that is made mostly of digits: a line of code, `r4c5=6`, `v1.2`, `1/2` or a phone number.
    fn is_jotting(&self) -> bool {
        let text = self.text.as_str();
        let are_numbers = |mark: char, lengths: std::ops::RangeInclusive<usize>| {
            text.contains(mark)
                && text.split(mark).all(|part| lengths.contains(&part.len()) && part.parse::<u16>().is_ok())
        };
        let has_a_name = text.len() <= 8
            && text.contains(|mark: char| mark.is_ascii_lowercase() && mark != 'x')
            && text.contains(|mark: char| mark.is_ascii_digit());
        let is_statement = text.contains('=') && (text.ends_with(';') || !text.contains(['[', '{']));
        is_statement
            || has_a_name
            || (text.len() <= 5 && are_numbers('/', 1..=2))
            || (text.len() > 11 && are_numbers('-', 3..=4))
    }

    /// Whether it names a grid's columns: `A B C D`, or `c1 c2 c3 c4`.
    fn is_ruler_of_letters(&self) -> bool {
        let words = self.words();
        let letters = words.iter().zip('a'..='z').all(|(word, letter)| word.chars().eq([letter]));
        let numbered = words.chunks(2).zip(1..).all(|(pair, number)| pair == ["c", &number.to_string()]);
        words.len() >= 4 && (letters || numbered)
    }

    /// A link by itself, with a number or a code in it, is likely a puzzle in a notation that we do not know.
    fn is_unknown_link(&self) -> bool {
        let path = self.text.split_once("://").and_then(|(_, rest)| rest.split_once('/'));
        !self.text.contains(' ')
            && path.is_some_and(|(_, path)| path.contains(|mark: char| mark.is_ascii_digit()))
    }

    /// Whether the line is three numbers of which one is a year, such as `12/03/2024`.
    pub(crate) fn is_date(&self) -> bool {
        // With dots, only the full form is sure to be no row of a grid.
        let numbers =
            || self.text.split(|mark| matches!(mark, '/' | '-') || (mark == '.' && self.text.len() == 10));
        let is_year =
            |number: &str| number.len() == 4 && ["19", "20"].iter().any(|start| number.starts_with(start));
        self.text.len() <= 10
            && numbers().count() == 3
            && numbers().all(|number| number.parse::<u16>().is_ok())
            && numbers().any(is_year)
            && numbers().any(|number| matches!(number.parse(), Ok(1..=12u8)))
    }
}
