//! Takes Markdown and LaTeX off an answer.

/// Pairs that may stand round a whole answer.
const WRAPPERS: [&str; 3] = ["**", "`", "$"];

/// The answer as plain text. Markup that is not known here stays, and so makes it malformed.
pub(super) fn plain(passage: &str) -> String {
    let text = WRAPPERS.iter().fold(passage.trim(), |text, wrapper| {
        let inner = |text: &'_ str| Some(text.strip_prefix(wrapper)?.strip_suffix(wrapper)?.len());
        let length = inner(text).or_else(|| inner(text.strip_suffix('.')?));
        length.map_or(text, |length| &text[wrapper.len()..][..length])
    });
    let text: String = text.split_inclusive('\n').map(without_name).collect();
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text.as_str());
    while let Some(at) = rest.find(['\\', '{', '}', '&', '$', '^', '~', '`']) {
        plain += &rest[..at];
        let (meaning, after) = match rest.as_bytes()[at] {
            b'\\' => command(&rest[at..]),
            b'&' | b'~' => (" ", &rest[at + 1..]),
            _ => ("", &rest[at + 1..]),
        };
        plain += meaning;
        rest = after;
    }
    (plain + rest).trim().to_owned()
}

/// A line without the `Row 3:` or the `grid =` that it starts with.
pub(super) fn without_name(line: &str) -> &str {
    let after = |mark: &str, is_a_name: fn(&str) -> bool| {
        line.split_once(mark).filter(|(name, _)| is_a_name(name.trim()))
    };
    let is_a_row = |name: &str| {
        let number = name.trim_start_matches(['-', '*', ' ']).strip_prefix("Row ");
        number.is_some_and(|number| number.trim_end_matches('*').parse::<u8>().is_ok())
    };
    let is_a_variable =
        |name: &str| name.len() > 2 && name.bytes().all(|mark| matches!(mark, b'a'..=b'z' | b'_'));
    let row = after(":", is_a_row).map(|(_, rest)| rest.strip_prefix("** ").unwrap_or(rest));
    row.or(after("=", is_a_variable).map(|(_, rest)| rest)).unwrap_or(line)
}

/// What the LaTeX command at the start of a text stands for, and the text after it.
fn command(text: &str) -> (&str, &str) {
    let letters = text[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    let sign = text[1..].chars().next().map_or(0, char::len_utf8);
    let (whole, rest) = text.split_at(1 + letters.max(sign));
    let meaning = match &whole[1..] {
        // An array's second argument lays out its columns.
        "begin" if rest.starts_with("{array}") || rest.starts_with("{tabular}") => {
            return (" ", past_argument(past_argument(rest)));
        }
        "begin" | "end" | "cline" => return (" ", past_argument(rest)),
        "text" | "texttt" | "textbf" | "mathrm" | "mathtt" | "mathbf" | "left" | "right" | "!" => "",
        "\\" | "newline" => "\n",
        "hline" | "quad" | "qquad" | "to" | "rightarrow" | " " | "\n" | "," | ";" | ":" => " ",
        "[" | "]" | "(" | ")" => " ",
        "#" => "#",
        "cdot" => ".",
        "ast" | "star" => "*",
        "prime" => "'",
        _ => whole,
    };
    (meaning, rest)
}

fn past_argument(text: &str) -> &str {
    let argument = text.trim_start().strip_prefix('{');
    argument.map_or(text, |argument| argument.split_once('}').map_or("", |(_, rest)| rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_taken_off() {
        for (passage, expected) in [
            ("**1 2**.", "1 2"),
            ("**.. ...*", "**.. ...*"),
            (r"\[\begin{array}{|c|c|} \hline 1 & \# \\ \hline \end{array}\]", "1 #"),
            (r"\text{R}\,U^{\prime}", "R U'"),
            (r"\frac{1}{2} \é \", r"\frac12 \é \"),
        ] {
            assert_eq!(Vec::from_iter(plain(passage).split_whitespace()).join(" "), expected);
        }
    }
}
