//! Routes: the steps that one player's pieces of one kind can stand on.
//!
//! A route's spots are numbered in order: the reserve, the main line, home, the captured,
//! and then any branches. So most moves are an addition.

use super::places::{self, Symbol};
use super::{KindId, Seat, read_section};
use crate::diagnostics::{Diagnostics, Fault};
use crate::limits;
use crate::model::{Board, Role};
use crate::syntax::Node;

/// A place on one player's route for one kind of piece. It tells whose piece, which kind,
/// where, and which way it is going: see [`Ruleset::piece`](crate::Ruleset::piece).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(pub(crate) u16);

impl Spot {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The `space` of a spot that is not on the board. Real spaces count from 1 here, so that
/// a table by space can keep this entry and need no test.
pub(crate) const OFF_BOARD: u16 = 0;

/// What is known of a spot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpotInfo {
    /// A bit for each zone and area that holds it.
    pub marks: u64,
    /// One more than its index on the board, or [`OFF_BOARD`].
    pub space: u16,
    /// The name of its space or zone.
    pub place: Symbol,
    /// Steps from the reserve. On a branch, it is counted back from where the branch rejoins.
    pub step: i16,
    /// Which stretch of the route it is on. Home is on the last stretch of the main line.
    pub leg: u16,
    /// The board's area for that stretch.
    pub track: u8,
    pub seat: Seat,
    pub kind: KindId,
}

#[derive(Debug)]
pub(crate) struct Route {
    pub reserve: Spot,
    /// The last spot that stepping can reach: home, unless the piece never goes home.
    pub end: Spot,
    pub home: Spot,
    pub captured: Spot,
    /// One past its last spot.
    pub beyond: Spot,
    /// The space that counts as home, if one does.
    pub home_space: Option<u16>,
    pub branches: Vec<Branch>,
}

#[derive(Debug)]
pub(crate) struct Branch {
    pub track: u8,
    /// Without a fork on the route, only a jump or a `to` leads onto it.
    pub has_fork: bool,
    /// From its first space to where it rejoins, both included.
    pub spots: Vec<Spot>,
}

pub(super) fn build(
    document: &Node,
    board: &Board,
    players: usize,
    faults: &mut Diagnostics,
) -> Option<(Vec<Route>, Vec<SpotInfo>)> {
    let mut routes = Vec::new();
    let mut spot_infos = Vec::new();
    for seat in 0..players {
        let seating_index = board.seating_index(seat, players);
        let tags = faults.recover(tag_marks(board, seating_index))?;
        let mut kind = 0;
        routes.extend(read_section(document, "pieces", faults, |_, entry| {
            kind += 1;
            let (seat, kind) = (Seat::new(seat), KindId::new(kind - 1));
            RouteBuilder {
                board,
                seating_index,
                tags: &tags,
                spot_infos: &mut spot_infos,
                seat,
                kind,
            }
            .route(&entry.node)
        })?);
    }
    Some((routes, spot_infos))
}

/// The marks of the tags and links on each space, as one side sees them.
fn tag_marks(board: &Board, seating_index: usize) -> Result<Vec<u64>, Fault> {
    let mut marks = vec![places::ON_BOARD | places::IN_PLAY; board.spaces().len()];
    for (index, area) in board.areas.iter().enumerate().filter(|(_, area)| area.role != Role::Track)
    {
        for &space in area.spaces.for_seating(seating_index)? {
            marks[space] |= places::area_mark(index);
        }
    }
    Ok(marks)
}

impl Board {
    pub(crate) fn track_named(&self, node: &Node) -> Result<u8, Fault> {
        let name = node.text().trim();
        let mut tracks = (0..).zip(&self.areas).filter(|(_, area)| area.role == Role::Track);
        let known = tracks.clone().map(|(_, area)| &area.name);
        tracks.find(|(_, area)| area.name == name).map(|(index, _)| index).ok_or_else(|| {
            node.fault(format!("the board has no track `{name}`")).suggest(name, known)
        })
    }
}

struct RouteBuilder<'a> {
    board: &'a Board,
    seating_index: usize,
    tags: &'a [u64],
    spot_infos: &'a mut Vec<SpotInfo>,
    seat: Seat,
    kind: KindId,
}

impl<'a> RouteBuilder<'a> {
    fn route(&mut self, piece: &Node) -> Result<Route, Fault> {
        let reserve = self.zone(places::RESERVE, 0);
        let mut step = 0;
        for (leg, name) in (1..).zip(piece.list("route")) {
            let (track, spaces) = self.track(name)?;
            if step as usize + spaces.len() > limits::ROUTE {
                return Err(name.fault(format!("a route has at most {} steps", limits::ROUTE)));
            }
            for &space in spaces {
                step += 1;
                self.space(space, track, leg, step);
            }
        }
        let last = self.spot_infos[self.spot_infos.len() - 1];
        let home_space = (piece.word("home") == Some("last_space")).then_some(last.space);
        if home_space.is_some() {
            self.spot_infos.pop();
            step -= 1;
        }
        let home = self.zone(places::HOME, step + 1);
        self.spot_infos[home.index()] =
            SpotInfo { leg: last.leg, track: last.track, ..self.spot_infos[home.index()] };
        let captured = self.zone(places::CAPTURED, 0);
        let end = if piece.word("home") == Some("never") { Spot(home.0 - 1) } else { home };
        let mut route =
            Route { reserve, end, home, captured, beyond: home, home_space, branches: Vec::new() };
        for (leg, name) in (last.leg + 1..).zip(piece.list("branches")).take(limits::AREAS) {
            let branch = self.branch(name, leg, &route)?;
            route.branches.push(branch);
        }
        route.beyond = Spot(self.spot_infos.len() as u16);
        Ok(route)
    }

    fn track(&self, name: &Node) -> Result<(u8, &'a [usize]), Fault> {
        let track = self.board.track_named(name)?;
        let spaces = self.board.areas[usize::from(track)].spaces.for_seating(self.seating_index)?;
        let limit = limits::SPOTS;
        // Zones have footings too, but are not steps.
        let steps =
            || self.spot_infos.iter().filter(|spot_info| spot_info.space != OFF_BOARD).count();
        if self.spot_infos.len() + spaces.len() > limit && steps() + spaces.len() > limit {
            return Err(
                name.fault(format!("the routes of all players have more than {limit} steps"))
            );
        }
        Ok((track, spaces))
    }

    /// A space that the route already has is shared with it; the others are the branch's own.
    fn branch(&mut self, name: &Node, leg: u16, route: &Route) -> Result<Branch, Fault> {
        let (track, spaces) = self.track(name)?;
        let known = |layer: &Self, space: usize| {
            let mut spots = (route.reserve.0..layer.spot_infos.len() as u16).map(Spot);
            let found =
                spots.find(|spot| usize::from(layer.spot_infos[spot.index()].space) == space + 1);
            found.or(route
                .home_space
                .filter(|&home| usize::from(home) == space + 1)
                .map(|_| route.home))
        };
        let ends = [spaces[0], spaces[spaces.len() - 1]].map(|space| known(self, space));
        let [fork, Some(rejoin)] = ends else {
            return Err(name
                .fault(format!("the branch `{}` must end on the route", name.text()))
                .help("list the space where it joins the route last"));
        };
        let first_step = self.spot_infos[rejoin.index()].step - (spaces.len() as i16 - 1);
        let spots = (first_step..).zip(spaces).map(|(step, &space)| {
            known(self, space).unwrap_or_else(|| self.space(space, track, leg, step))
        });
        Ok(Branch { track, has_fork: fork.is_some(), spots: spots.collect() })
    }

    fn zone(&mut self, zone: Symbol, step: i16) -> Spot {
        let marks = places::zone_marks(zone);
        let (seat, kind) = (self.seat, self.kind);
        self.add(SpotInfo {
            marks,
            space: OFF_BOARD,
            place: zone,
            step,
            leg: 0,
            track: u8::MAX,
            seat,
            kind,
        })
    }

    fn space(&mut self, index: usize, track: u8, leg: u16, step: i16) -> Spot {
        let marks = self.tags[index] | places::area_mark(track.into());
        let (space, place) = (index as u16 + 1, Symbol::of_space(index));
        self.add(SpotInfo {
            marks,
            space,
            place,
            step,
            leg,
            track,
            seat: self.seat,
            kind: self.kind,
        })
    }

    fn add(&mut self, spot_info: SpotInfo) -> Spot {
        self.spot_infos.push(spot_info);
        Spot(self.spot_infos.len() as u16 - 1)
    }
}
