//! The plain character for each of those that keyboards, word processors and other scripts put in its place.

/// The zero of each script whose ten digits lie in a row.
const ZEROS: [u32; 20] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0,
    0xf20, 0x1040, 0x1090, 0x17e0, 0x1810,
];
const HAN_DIGITS: [char; 10] = ['〇', '一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// One character gives one, so that columns stay as the editor counts them. Nothing becomes a slash, which breaks lines.
pub fn plain(character: char) -> char {
    let code = u32::from(character);
    let digit = |value: u32| char::from_digit(value, 10);
    match character {
        '\0'..='\x7f' | '／' => character,
        '！'..='～' => char::from_u32(code - 0xfee0).unwrap_or(character),
        '‘' | '’' | '′' | 'ʹ' | 'ʼ' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' | '─' | '━' | '═' | '┄' | '┈' => '-',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '┌'..='╋' | '╒'..='╰' => '+',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
        '،' | '、' => ',',
        '؛' => ';',
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => ' ',
        '\u{1d7ce}'..='\u{1d7ff}' => digit((code - 0x1d7ce) % 10).unwrap_or(character),
        _ if character.is_whitespace() => ' ',
        _ => {
            let in_a_row = ZEROS.iter().find_map(|&zero| digit(code.checked_sub(zero)?));
            let han = || digit(HAN_DIGITS.iter().position(|&han| han == character)? as u32);
            in_a_row.or_else(han).unwrap_or(character)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lookalikes_become_plain_and_letters_stay() {
        let folded: String = "５٧۹७𝟡三Ｒ’\u{a0}–┼é膘".chars().map(plain).collect();
        assert_eq!(folded, "579793R' -+é膘");
    }
}
