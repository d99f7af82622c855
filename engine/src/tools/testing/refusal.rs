//! The moves that a veto, a meeting or a jump forbids, and the check that a move said to be
//! refused is a move at all.

use crate::error::Fault;
use crate::play::{Game, Ply, Reason, Refusal, Table, Watcher};
use crate::rules::{Rule, RuleId, Ruleset};
use crate::script::Frame;
use crate::world::State;

struct Forbidden(Vec<(Ply, RuleId)>);

impl Watcher for Forbidden {
    const HEARS_REFUSALS: bool = true;

    fn refusal(&mut self, refusal: Refusal, _frame: &mut Frame) {
        if let Reason::Vetoed(rule) | Reason::Blocked(rule, _) | Reason::JumpFails(rule) =
            refusal.reason
        {
            self.0.push((refusal.ply, rule));
        }
    }
}

/// Each move that a rule forbids in a state, and that rule.
pub(super) fn forbidden(rules: &Ruleset, state: &State) -> Result<Vec<(Ply, RuleId)>, Fault> {
    let mut heard = Forbidden(Vec::new());
    Table::new(rules, state)?.list_moves(&mut heard)?;
    Ok(heard.0)
}

/// The rules that forbid the move with this id.
pub(super) fn forbidders<'g>(game: &'g Game, id: &str) -> Result<Vec<&'g Rule>, Fault> {
    let rules = game.rules();
    let is_meant = |ply: &Ply| {
        let start = if ply.has_piece() {
            let [from, to] = [ply.from, ply.to].map(|spot| rules.piece(spot));
            format!("{} {}-{}", from.kind().name(), from.place(), to.place())
        } else {
            rules.0.moves[usize::from(ply.rule)].word.clone().unwrap_or_default()
        };
        format!("{id} ").starts_with(&format!("{start} "))
    };
    let all = forbidden(rules, game.state())?.into_iter();
    Ok(all.filter(|(ply, _)| is_meant(ply)).map(|(_, rule)| rules.rule(rule)).collect())
}

/// A misspelt move is never legal, so expecting its refusal would prove nothing.
pub(super) fn check_spelling(rules: &Ruleset, id: &str) -> Result<(), Fault> {
    let world = rules.world();
    let mut words = id.split(' ');
    let first = words.next().unwrap_or("");
    // The document also has the moves that the options leave out of force.
    let own_words =
        || rules.0.document.section("moves").filter_map(|(_, rule)| rule.node.word("id"));
    if world.kind_named(first).is_ok() {
        let (from, to) = words.next().and_then(|way| way.split_once('-')).ok_or_else(|| {
            Fault::new(format!("`{id}` does not say from where to where"))
                .help(format!("write, for example, `{first} 3-5`"))
        })?;
        for name in [from, to] {
            world.place_named(name)?;
            let is_space = rules.board().spaces().iter().any(|space| space.name() == name);
            if !is_space && !["reserve", "home", "captured"].contains(&name) {
                let fault = Fault::new(format!("no move is written with `{name}`"));
                return Err(fault.help("name the space itself"));
            }
        }
    } else if first != "pass" && own_words().all(|word| word != first) {
        let kinds = rules.kinds().iter().map(|kind| kind.name());
        let fault = Fault::new(format!("no move begins with `{first}`"));
        return Err(fault.suggest(first, kinds.chain(own_words()).chain(["pass"])));
    }
    let is_known = |word: &str| {
        ["pay", "with", "from", "to", "off", "step", "by", "choice"].contains(&word)
            || word.split('+').all(|number| number.parse::<i64>().is_ok())
            || world.counter_named(word).is_ok()
            || world.place_named(word).is_ok()
            || own_words().any(|own| own == word)
    };
    match words.find(|word| !is_known(word)) {
        Some(word) => Err(Fault::new(format!("no move is written with `{word}`"))),
        None => Ok(()),
    }
}

/// Whether the mover has a piece where the move with this id begins, if it is a piece's move.
pub(super) fn has_its_piece(game: &Game, id: &str) -> bool {
    let (rules, state) = (game.rules(), game.state());
    let mut own = rules.pieces(state).filter(|piece| Some(piece.seat()) == state.to_move());
    id.split(' ').next().is_none_or(|first| rules.world().kind_named(first).is_err())
        || own.any(|piece| id.starts_with(&format!("{} {}-", piece.kind().name(), piece.place())))
}
