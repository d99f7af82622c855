//! Two games coded by hand, to show how fast random play can be with no rule language.
//!
//! Both have two players and the default options, and choose uniformly among distinct legal moves.
//! Each gives its number of throws, and how the first player fared against the second.

use std::cmp::Ordering;

/// `mehen-sticks` can lock for good.
const THROW_LIMIT: u64 = 20_000;

pub struct SplitMix(pub u64);

impl SplitMix {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }

    fn four_sticks(&mut self) -> u32 {
        (self.next() & 15).count_ones()
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Finkel's rules. Bit `s` is step `s` of a player's path; bit 0 stands for the reserve.
pub fn ur(rng: &mut SplitMix) -> (u64, Option<Ordering>) {
    const SHARED: u64 = 0x1fe0;
    const ROSETTES: u64 = 1 << 4 | 1 << 8 | 1 << 14;
    let (mut board, mut reserve, mut me, mut throws) = ([0u64; 2], [7; 2], 0, 0);
    loop {
        throws += 1;
        let roll = rng.four_sticks();
        let closed = board[me] | (board[1 - me] & 1 << 8);
        let targets = (board[me] | u64::from(reserve[me] > 0)) << roll & !closed & 0xfffe;
        if targets == 0 {
            me = 1 - me;
            continue;
        }
        let pick = rng.below(targets.count_ones() as usize);
        let to = 1 << bits(targets).nth(pick).unwrap();
        reserve[me] -= i32::from(to >> roll == 1);
        board[me] = (board[me] & !(to >> roll) | to) & 0x7ffe;
        if board[1 - me] & to & SHARED != 0 {
            board[1 - me] &= !to;
            reserve[1 - me] += 1;
        }
        if board[me] == 0 && reserve[me] == 0 {
            return (throws, Some(if me == 0 { Ordering::Greater } else { Ordering::Less }));
        }
        if to & ROSETTES == 0 {
            me = 1 - me;
        }
    }
}

#[derive(Clone, Copy)]
enum Move {
    Save,
    Enter,
    In(u32, u32),
    Out(u32, u32),
    Lion(u32),
}

#[derive(Clone, Copy)]
struct Seat {
    reserve: u32,
    at_head: u32,
    inbound: u64,
    outbound: u64,
    lion: u32,
    saved: u32,
    eaten: u32,
}

/// `mehen-sticks` on 63 spaces. With two players the tie-break can never decide.
pub fn mehen_sticks(rng: &mut SplitMix) -> (u64, Option<Ordering>) {
    const HEAD: u32 = 63;
    let start =
        Seat { reserve: 6, at_head: 0, inbound: 0, outbound: 0, lion: HEAD, saved: 0, eaten: 0 };
    let (mut me, mut you, mut left, mut throws) = (start, start, 12, 0);
    let mut moves = Vec::with_capacity(16);
    while left > 0 {
        if throws == THROW_LIMIT {
            return (throws, None);
        }
        let roll = [5, 1, 2, 3, 4][rng.four_sticks() as usize];
        let lions = (1 << me.lion | 1 << you.lion) & !(1 << HEAD);
        let no_lion = me.inbound | me.outbound | lions;
        let no_pawn = no_lion | you.inbound | you.outbound;
        moves.clear();
        if roll == 1 {
            moves.push(Move::Save);
            if me.reserve > 0 && no_pawn & 2 == 0 {
                moves.push(Move::Enter);
            }
        }
        let finishes = |distance| distance == roll || (distance == roll + 1 && me.saved > 0);
        for from in bits(me.inbound) {
            if finishes(HEAD - from) {
                moves.push(Move::In(from, HEAD));
            }
            if from + roll < HEAD && no_pawn >> (from + roll) & 1 == 0 {
                moves.push(Move::In(from, from + roll));
            }
        }
        if me.reserve == 0 && me.inbound == 0 {
            for from in bits(me.outbound | u64::from(me.at_head > 0) << HEAD) {
                if finishes(from - 1) {
                    moves.push(Move::Out(from, 1));
                }
                if from > roll + 1 && no_pawn >> (from - roll) & 1 == 0 {
                    moves.push(Move::Out(from, from - roll));
                }
            }
            for to in [me.lion.wrapping_sub(roll), me.lion + roll] {
                if (1..=HEAD).contains(&to) && no_lion >> to & 1 == 0 {
                    moves.push(Move::Lion(to));
                }
            }
        }
        match moves.get(rng.below(moves.len())).copied() {
            None => {}
            Some(Move::Save) => me.saved += 1,
            Some(Move::Enter) => {
                me.reserve -= 1;
                me.inbound |= 2;
            }
            Some(Move::In(from, to)) => {
                me.saved -= to - from - roll;
                me.at_head += u32::from(to == HEAD);
                me.inbound = (me.inbound & !(1 << from) | 1 << to) & !(1 << HEAD);
            }
            Some(Move::Out(from, to)) => {
                me.saved -= from - to - roll;
                me.at_head -= u32::from(from == HEAD);
                me.outbound = (me.outbound & !(1 << from) | 1 << to) & !2;
                left -= u32::from(to == 1);
            }
            Some(Move::Lion(to)) => {
                me.lion = to;
                if (you.inbound | you.outbound) >> to & 1 == 1 {
                    you.inbound &= !(1 << to);
                    you.outbound &= !(1 << to);
                    me.eaten += 1;
                    left -= 1;
                }
            }
        }
        std::mem::swap(&mut me, &mut you);
        throws += 1;
    }
    let (first, second) = if throws % 2 == 0 { (me, you) } else { (you, me) };
    (throws, Some(first.eaten.cmp(&second.eaten)))
}
