//! The kinds of fault.

use serde::Serialize;

/// What kind of thing is wrong, for programs to act on. Wording may change between releases, but codes are only added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// Text is not written in a form that can be read.
    Syntax,
    /// The text or picture holds no puzzle.
    NoPuzzle,
    /// The input can be taken in more than one way, or its kind cannot be told.
    Unclear,
    /// The puzzle has further rules, which are not solved.
    Variant,
    /// The puzzle's size or shape is impossible, or a part of it is lacking.
    Shape,
    /// The puzzle breaks a rule of its kind.
    Rule,
    /// An attempt or a solution is wrong, or is for another puzzle.
    Mistake,
    /// The puzzle is legal, but has no solution.
    Unsolvable,
    /// The puzzle has several solutions, where the job needs one.
    Ambiguous,
    /// A puzzle was seen in a picture or scan, but could not be read with confidence.
    Misread,
    /// A file is damaged, locked, or of a type that is not read.
    BadFile,
    /// A plan, a robot file or a maze's config is wrong.
    BadConfig,
    /// An option's value is wrong.
    BadOption,
    /// The verb or the kind has no such option.
    UnknownOption,
    /// The request lacks an option or an input that it needs.
    Missing,
    /// Options disagree with each other or with the input.
    Conflict,
    /// The verb or the format is not available for this puzzle.
    Unsupported,
    /// No puzzle or page can be made to these settings.
    Infeasible,
    /// A font is unusable or lacks a letter.
    Font,
    /// Something is larger than a fixed limit.
    Limit,
    /// Time ran out, or the work was cancelled. This says nothing against the input.
    Timeout,
    /// A file, a terminal or a port could not be read or written.
    Io,
    /// Unriddle itself failed.
    Internal,
}
