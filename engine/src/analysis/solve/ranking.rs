//! Numbers the ways that the pieces can stand. Each group of like pieces is one digit: the rank of
//! its spots in the combinatorial number system. So moving any piece forward raises the number.

use std::ops::Range;

use itertools::Itertools;

use super::mirror;
use crate::model::{KindId, Seat, Spot, World};

/// The bits that a rank may take.
pub(super) const BITS: u32 = 40;

pub(super) struct Ranking {
    groups: Vec<Group>,
}

struct Group {
    pieces: Range<usize>,
    first: Spot,
    /// For the nth hindmost piece and each step of its route, what it adds to the digit.
    binomials: Vec<Vec<u64>>,
    radix: u64,
    /// What its digit is worth in the rank, and in that of the mirror image.
    scales: [u64; 2],
}

/// The owner and kind of each group, in the order of a state's pieces.
fn groups(world: &World) -> Vec<(Seat, KindId)> {
    let owners = world.start.iter().map(|&spot| world.spot_info(spot));
    owners.map(|info| (info.seat, info.kind)).dedup().collect()
}

/// The number of multisets of a group's spots, unless it is too large.
fn radix(world: &World, (seat, kind): (Seat, KindId)) -> Option<u64> {
    let spots = world.route(seat, kind).spots().len() as u64;
    let pieces = world.kinds[kind].count() as u64;
    (1..=pieces).try_fold(1u64, |ways, nth| Some(ways.checked_mul(spots + nth - 1)? / nth))
}

impl Ranking {
    pub fn fits(world: &World) -> bool {
        let mut groups = groups(world).into_iter();
        let ranks = groups.try_fold(1u64, |all, group| all.checked_mul(radix(world, group)?));
        ranks.is_some_and(|ranks| ranks <= 1 << BITS)
    }

    /// For a world that [fits](Ranking::fits).
    pub fn new(world: &World, has_images: bool) -> Self {
        let all = groups(world);
        let radix = |group| radix(world, group).unwrap_or(1);
        let scale = |own| all.iter().take_while(|&&it| it != own).map(|&it| radix(it)).product();
        let mut ranking = Self { groups: Vec::new() };
        for &(seat, kind) in &all {
            let (route, pieces) = (world.route(seat, kind), world.group(seat, Some(kind)));
            let is_swapped = has_images && seat != world.nobody();
            let image = if is_swapped { mirror::other(seat) } else { seat };
            let scales: [u64; 2] = [scale((seat, kind)), scale((image, kind))];
            let steps = (0..route.spots().len() as u64).collect_vec();
            let binomials = std::iter::successors(Some(steps), |row| Some(running_sums(row)));
            let binomials = binomials.take(pieces.len()).collect_vec();
            let (first, radix) = (route.reserve, radix((seat, kind)));
            ranking.groups.push(Group { pieces, first, binomials, radix, scales });
        }
        ranking
    }

    /// For each piece: the first spot of its route, and what each spot from there on adds to the
    /// rank and to that of the mirror image.
    pub fn terms(&self) -> impl Iterator<Item = (Spot, impl Iterator<Item = [u64; 2]>)> {
        self.groups.iter().flat_map(|group| {
            let scaled = |term: &u64| group.scales.map(|scale| scale * term);
            group.binomials.iter().map(move |row| (group.first, row.iter().map(scaled)))
        })
    }

    /// The spots that have this rank, or whose mirror image has.
    pub fn unrank(&self, rank: u64, is_mirrored: bool, spots: &mut [Spot]) {
        for group in &self.groups {
            let mut digit = rank / group.scales[usize::from(is_mirrored)] % group.radix;
            for (spot, row) in spots[group.pieces.clone()].iter_mut().zip(&group.binomials).rev() {
                let step = row.partition_point(|&term| term <= digit) - 1;
                digit -= row[step];
                *spot = Spot(group.first.0 + step as u16);
            }
        }
    }
}

fn running_sums(row: &[u64]) -> Vec<u64> {
    let add = |sum: &mut u64, term: &u64| {
        *sum += term;
        Some(*sum)
    };
    row.iter().scan(0, add).collect()
}
