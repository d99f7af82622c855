//! Finds which side each seat plays for.

use itertools::Itertools;

use crate::diagnostics::Result;
use crate::limits;
use crate::model::Side;
use crate::script::Constants;
use crate::spec::{self, Optional};

/// By seat. Sides are numbered in the order of their first seats.
pub(super) fn build(
    sides: &Optional<spec::Sides>,
    players: usize,
    constants: &Constants<'_>,
) -> Result<Vec<Side>> {
    let alone = || (0..players).map(Side::new).collect();
    let Some(sides) = sides else { return Ok(alone()) };
    let mut lists = [None; limits::PLAYERS];
    for (list, seat) in
        sides.seats.iter().enumerate().flat_map(|(at, it)| it.iter().map(move |s| (at, s)))
    {
        let index = usize::try_from(seat.value.saturating_sub(1)).ok();
        let slot = index.and_then(|index| lists.get_mut(index)).ok_or_else(|| {
            seat.fault(format!("there is no seat {}", seat.value)).help("seats count from 1")
        })?;
        if slot.replace(list).is_some() {
            let fault = seat.fault(format!("seat {} is listed twice", seat.value));
            return Err(fault.help("put each seat on one side"));
        }
    }
    if !constants.holds(&sides.when)? {
        return Ok(alone());
    }
    if let Some(seat) = lists[..players].iter().position(Option::is_none) {
        let fault = sides.seats.span.fault(format!("seat {} is on no side", seat + 1));
        return Err(fault.help("add it to a list, or play with fewer players"));
    }
    let order = lists[..players].iter().unique().collect_vec();
    let side = |list| Side::new(order.iter().position(|it| *it == list).unwrap_or(0));
    Ok(lists[..players].iter().map(side).collect())
}
