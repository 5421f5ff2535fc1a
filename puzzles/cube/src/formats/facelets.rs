//! Facelets as letters or numbers, in either usual order, flat or drawn as a net.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, IndirectSort, Parsed, message, option_with};
use unriddle_text::{Block, Line};

use crate::Face::{B, D, F, L, R, U};
use crate::{Colour, Cube, Draft, Face};

/// No scramble is written with this many letters in a row.
pub(super) const FACELET_RUN: usize = 40;

const NET_ORDER: [Face; 6] = [U, L, F, R, B, D];
const NET_WIDTHS: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];

/// The order of the faces in a flat list of facelets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// up, right, front, down, left, back
    Urfdlb,
    /// up, left, front, right, back, down
    Net,
}

impl Order {
    fn faces(self) -> [Face; 6] {
        if self == Self::Net { NET_ORDER } else { Face::ALL }
    }

    /// From this order to that of [`Face::ALL`].
    pub(super) fn sorted<T: Copy>(self, items: &[T; 54]) -> [T; 54] {
        let place = |face: Face| self.faces().iter().position(|&other| other == face).unwrap_or(0);
        std::array::from_fn(|sticker| items[9 * place(Face::ALL[sticker / 9]) + sticker % 9])
    }
}

/// The characters of a line that are not punctuation, each with its index.
pub(super) fn symbols(line: &Line) -> impl Iterator<Item = (usize, char)> + Clone {
    line.marks().filter(|&(_, symbol)| !",;[](){}\"'".contains(symbol))
}

pub(super) fn is_a_net(rows: &[Line]) -> bool {
    rows.iter().map(|row| symbols(row).count()).eq(NET_WIDTHS)
}

/// Whether a line is as wide as some row of a net, and is all letters or all numbers that a net may have.
pub(super) fn fits_a_net(line: &Line) -> bool {
    let is_all =
        |alphabet: &str| symbols(line).all(|(_, symbol)| alphabet.contains(symbol.to_ascii_uppercase()));
    NET_WIDTHS.contains(&symbols(line).count())
        && !line.text.contains('\'')
        && (is_all("URFDLBWGYO") || is_all("012345"))
}

/// Whether there are at least `least` rows, and they are the first of a net.
pub(super) fn begins_a_net(rows: &[Line], least: usize) -> bool {
    (least..=NET_WIDTHS.len()).contains(&rows.len())
        && rows.iter().zip(NET_WIDTHS).all(|(row, width)| symbols(row).count() == width && fits_a_net(row))
}

/// The cube in a block. Where the order is not given, it is the one that makes a real cube.
pub(super) fn read(block: &Block, order: Option<Order>) -> Result<Parsed<Cube>, Error> {
    let all = || {
        block.lines().flat_map(|line| {
            symbols(line).map(move |(index, symbol)| (line, index, symbol.to_ascii_uppercase()))
        })
    };
    // R and B are both faces and colours, and mean the same colours as either.
    let count = |only: &str| all().filter(|(_, _, symbol)| only.contains(*symbol)).count();
    let alphabet = ["URFDLB", "WRGYOB", "012345"]
        .into_iter()
        .rev()
        .max_by_key(|alphabet| count(alphabet))
        .unwrap_or_default();
    let number = |(line, index, symbol): (&Line, usize, char)| {
        let advice = "use the faces URFDLB, the colours WRGYOB or the numbers 0 to 5, and only one of those";
        alphabet
            .find(symbol)
            .ok_or_else(|| line.fault(index, format!("{} is not a facelet: {advice}", quoted(symbol))))
    };
    let miscount = |all: Vec<usize>| {
        block
            .fault(format!("this has {}, but a cube has 54", counted(all.len(), "facelet")))
            .coded(Code::Shape)
    };
    let mut numbers: [usize; 54] =
        all().map(number).collect::<Result<Vec<_>, _>>()?.try_into().map_err(miscount)?;
    let is_drawn = is_a_net(&block.rows);
    if is_drawn {
        let rows = numbers;
        (0..36).for_each(|at| numbers[9 + at] = rows[9 + at % 9 / 3 * 12 + at / 9 * 3 + at % 3]);
    }

    let draft = |order: Order| {
        // Numbers stand for the usual colours of the faces in that order.
        let colour = |number: usize| {
            Colour::ALL[if alphabet == "012345" { order.faces()[number] as usize } else { number }]
        };
        Draft::new(order.sorted(&numbers).map(colour))
    };
    let is_named = |order: &Order| {
        alphabet == "URFDLB" && draft(*order).stickers.iter().skip(4).step_by(9).eq(&Colour::ALL)
    };
    let mut orders =
        if alphabet == "012345" { [Order::Net, Order::Urfdlb] } else { [Order::Urfdlb, Order::Net] };
    if let Some(order) = is_drawn.then_some(Order::Net).or(order).or(orders.into_iter().find(is_named)) {
        return draft(order).validate().map(Parsed::from);
    }
    orders.indirect_sort_by_key(|&order| !draft(order).has_usual_centres());
    match orders.map(|order| draft(order).validate()) {
        [Ok(one), Ok(other)] if one.facelets() != other.facelets() => Err(Error::from(
            block.fault("both orders of the faces give a real cube, and the two differ").coded(Code::Unclear),
        )
        .with_advice(message!(
            "say which with ",
            option_with("order", "urfdlb"),
            " or ",
            option_with("order", "net")
        ))),
        [Ok(cube), _] | [_, Ok(cube)] => Ok(cube.into()),
        [Err(one), Err(other)] => Err(if other.faults().len() < one.faults().len() { other } else { one }),
    }
}
