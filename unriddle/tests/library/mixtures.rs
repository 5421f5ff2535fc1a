//! Several kinds, sizes and grades in one run.

use unriddle::{Code, Engine, Error, Request, Response, Verb};

fn made(kind: &str, size: Option<&str>, first: u64, count: u64) -> Result<Vec<Response>, Error> {
    let mut request = Request::new(Verb::Generate).with_kind(kind);
    request.options.extend(size.map(|size| ("size".to_owned(), size.into())));
    (request.seed, request.first, request.count) = (7, first, Some(count));
    Engine::new().answers(&request, b"")
}

#[test]
fn each_index_has_the_puzzle_of_its_component_in_the_shares_of_the_weights() {
    let mixture = "sudoku weight=3 maze size=5x5 weight=1.5 dice weight=0.5";
    let all = made(mixture, Some("4"), 0, 50).unwrap();
    for (component, kind, size, share) in [
        ("sudoku", "sudoku", Some("4"), 30),
        ("maze size=5x5", "maze", Some("5x5"), 15),
        ("dice", "dice", None, 5),
    ] {
        let own: Vec<_> = (0..).zip(&all).filter(|(_, it)| it.facts["component"] == component).collect();
        assert!(own.len().abs_diff(share) <= 2, "{component}: {}", own.len());
        for (index, mixed) in own {
            assert_eq!(mixed.line(), made(kind, size, index, 1).unwrap()[0].line());
        }
    }
    assert_eq!(made(mixture, Some("4"), 31, 1).unwrap()[0].facts, all[31].facts);
}

#[test]
fn a_bad_component_is_named_however_rare() {
    for (mixture, code, words) in [
        ("dice sudok", Code::BadOption, "'sudok' is not a kind"),
        ("dice maze weight=0", Code::BadOption, "in 'maze weight=0', weight must be"),
        ("dice maze weight=nan", Code::BadOption, "weight must be"),
        ("dice cube size=3", Code::UnknownOption, "cube has no option 'size'"),
        ("dice sudoku size=4 size=6", Code::Conflict, "size is given twice"),
        ("dice weight=1e9 sudoku size=big", Code::BadOption, "in 'sudoku size=big'"),
        (" ", Code::Missing, "needs a kind"),
    ] {
        let error = made(mixture, None, 0, 1).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(words), "{mixture}: {error}");
    }
    assert_eq!(made("dice cube", Some("4"), 0, 1).unwrap_err().code(), Code::UnknownOption);
}
