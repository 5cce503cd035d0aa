//! What the reader's caller accepts.

use crate::board::Spec;

#[derive(Clone, Copy, Default)]
pub struct Wanted {
    /// The puzzle, which is otherwise recognised from the cells.
    pub spec: Option<&'static Spec>,
    /// The puzzle that wins where cells fit several equally and none is asked for.
    pub in_hand: Option<&'static Spec>,
    /// Whether a board must have its start and its marks.
    pub whole: bool,
    /// How many boards there may be after the first.
    pub more: usize,
    /// Whether the text is an array's rows joined by line feeds, with every character a cell.
    pub exact: bool,
}

impl Wanted {
    pub fn expected(self) -> Option<&'static Spec> {
        self.spec.or(self.in_hand)
    }

    /// The expected puzzle, if more digits than 0 and 1 are its cells.
    pub fn of_digits(self) -> Option<&'static Spec> {
        self.expected().filter(|spec| spec.is_cell(b'2'))
    }
}
