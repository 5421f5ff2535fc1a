//! The rules of a kind, whose words differ a little with the size of a puzzle.

use std::cmp::Reverse;

use unriddle_core::IndirectSort;

use super::entry::BookPuzzle;

/// The commonest form of these puzzles' rules, and a sentence on how each other form differs.
pub(super) fn of<'a>(entries: &[&'a BookPuzzle]) -> (&'a str, Vec<String>) {
    let mut forms: Vec<(&str, Vec<&str>)> = Vec::new();
    for BookPuzzle { rules, caption, .. } in entries {
        match forms.iter_mut().find(|(known, _)| known == rules) {
            Some((_, captions)) => captions.push(caption),
            None => forms.push((rules, vec![caption])),
        }
    }
    forms.indirect_sort_by_key(|(_, captions)| Reverse(captions.len()));
    let usual = forms.remove(0).0;
    let exception = |(rules, mut captions): (&str, Vec<&str>)| {
        captions.sort_unstable();
        captions.dedup();
        amendment(&captions.join(" and "), rules, usual)
    };
    (usual, forms.into_iter().filter_map(exception).collect())
}

/// Says which words of the usual rules change in some place, if any do.
pub(super) fn amendment(place: &str, rules: &str, usual: &str) -> Option<String> {
    let sentences =
        [rules, usual].map(|text| text.split_inclusive(". ").map(str::trim_end).collect::<Vec<_>>());
    let changes: Vec<String> = match sentences {
        [new, old] if new.len() == old.len() => {
            new.into_iter().zip(old).filter_map(|(new, old)| change(new, old)).collect()
        }
        _ => change(rules, usual).into_iter().collect(),
    };
    (!changes.is_empty()).then(|| format!("In {place}, read {}.", changes.join(", and ")))
}

/// The words that differ between two texts, if any do.
fn change(rules: &str, usual: &str) -> Option<String> {
    let [new, old] = [rules, usual].map(|text| text.split(' ').collect::<Vec<_>>());
    let start = new.iter().zip(&old).take_while(|(a, b)| a == b).count();
    let end = new[start..].iter().rev().zip(old[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    // Words before the change show where it is. One more is needed if it only adds or drops some.
    let context = if start + end == new.len().min(old.len()) { 3 } else { 2 };
    let phrase = |words: &[&str]| {
        words[start.saturating_sub(context)..words.len() - end]
            .join(" ")
            .trim_end_matches(['.', ','])
            .to_owned()
    };
    (new != old).then(|| format!("“{}” for “{}”", phrase(&new), phrase(&old)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amendment_quotes_only_what_changes() {
        let amended = |rules| amendment("this one", rules, "Use each of 1 to 9 once.");
        assert_eq!(amended("Use each of 1 to 9 once."), None);
        assert_eq!(amended("Use each of 1 to 6 once.").unwrap(), "In this one, read “1 to 6” for “1 to 9”.");
        let twice = amendment(
            "it",
            "Use 1 to 6 in each row of the grid. Then add them.",
            "Use 1 to 9 in each row of the grid. Then take them.",
        );
        assert_eq!(twice.unwrap(), "In it, read “1 to 6” for “1 to 9”, and “Then add” for “Then take”.");
        assert!(amended("Use each of 1 to 9 and A once.").unwrap().ends_with("“1 to 9 and A” for “1 to 9”."));
    }
}
