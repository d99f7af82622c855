//! Compiles the named rules of a document, section by section.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::flow::always_level;
use super::plan::Planner;
use super::scope::Scope;
use super::{
    Announcement, CompiledRules, EventRule, Meeting, MeetingAction, Rule, RuleId, Section, Trigger,
};
use crate::diagnostics::{Diagnostics, Fault};
use crate::limits;
use crate::load::Resolved;
use crate::model::{Route, Spot, Symbol, World, check_word};
use crate::script::{Constants, Context, Expected, Expression, Program, Reachable, Var};
use crate::syntax::{Entry, Node};
use crate::text::printable;

/// What a rule knows once a piece's move has been worked out.
pub(super) const OF_A_MOVE: [Var; 5] = [Var::Roll, Var::Piece, Var::From, Var::To, Var::Steps];

pub(super) struct Compiler<'a> {
    program: &'a Arc<Program>,
    constants: &'a Constants<'a>,
    pub interpreted: bool,
    faults: &'a mut Diagnostics,
    rules: Vec<Rule>,
    reachable: Reachable,
}

/// The rule being compiled.
pub(super) struct RuleContext<'a> {
    pub id: RuleId,
    pub name: &'a str,
    pub entry: &'a Entry,
}

impl RuleContext<'_> {
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry.node.get(key)
    }

    /// Refuses the first of these keys that the rule has.
    pub fn refuse(&self, keys: &[&str], because: &str) -> Result<(), Fault> {
        match self.entry.node.entries().find(|(key, _)| keys.contains(key)) {
            Some((key, entry)) => {
                Err(entry.key.fault(format!("`{key}` has no meaning here: {because}")))
            }
            None => Ok(()),
        }
    }

    /// The one of these keys that the rule has, and its value.
    pub fn one_of(&self, keys: &[&str]) -> Result<(&str, &Node), Fault> {
        let mut given = self.entry.node.entries().filter(|(key, _)| keys.contains(key));
        let needs = format!("`{}` needs exactly one of `{}`", self.name, keys.join("`, `"));
        match (given.next(), given.next()) {
            (Some((key, entry)), None) => Ok((key, &entry.node)),
            (_, Some((_, extra))) => {
                Err(extra.key.fault(needs).help("remove an inherited key with `~`"))
            }
            _ => Err(self.entry.key.fault(needs)),
        }
    }
}

impl<'a> Compiler<'a> {
    pub fn new(
        program: &'a Arc<Program>,
        constants: &'a Constants<'a>,
        interpreted: bool,
        faults: &'a mut Diagnostics,
    ) -> Self {
        Self {
            program,
            constants,
            interpreted,
            faults,
            rules: Vec::new(),
            reachable: Reachable::default(),
        }
    }

    pub fn world(&self) -> &'a World {
        &self.program.world
    }

    pub fn recover<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        self.faults.recover(result)
    }

    pub fn report(&mut self, fault: Fault) {
        self.faults.add(fault);
    }

    /// What comes back is fit for play only if no fault has been noted.
    pub fn ruleset(mut self, resolved: Resolved, seats: [usize; 2]) -> Option<CompiledRules> {
        let Resolved { document, files, file_system, inherited_scripts } = resolved;
        self.name_rule(Section::Dice, "dice", document.map()?.get("dice")?);
        let (mut moves, disabled_moves) =
            self.partition_section(&document, Section::Moves, Self::move_rule);
        let jumps = self.section(&document, Section::Jumps, Self::jump);
        let meetings = self.section(&document, Section::Meetings, Self::meeting);
        let vetoes = self.section(&document, Section::Vetoes, Self::veto);
        let mut event_rules: [Vec<EventRule>; Trigger::COUNT] = Default::default();
        for event_rule in self.section(&document, Section::Events, Self::event_rule) {
            event_rules[event_rule.trigger as usize].push(event_rule);
        }
        let endings = self.section(&document, Section::Endings, Self::ending);
        let ranking = self.section(&document, Section::Ranking, Self::criterion);
        let announcements = document
            .section("terms")
            .filter_map(|(name, term)| self.announcement(name, term))
            .collect();

        for rule in &mut moves {
            rule.note_meetings(&meetings, self.world(), self.interpreted);
        }
        let planner = Planner {
            world: self.world(),
            moves: &moves,
            jumps: &jumps,
            meetings: &meetings,
            vetoes: &vetoes,
        };
        let [readings, notes, sources] =
            ["readings", "notes", "sources"].map(|key| self.texts(&document, key));
        // After a fault, the rule that calls a function may be missing.
        let mut warnings = match self.faults.count() {
            0 => self.program.unused_functions(
                &self.reachable,
                inherited_scripts,
                self.constants,
                self.faults,
            ),
            _ => Vec::new(),
        };
        let unranked = endings.iter().filter(|_| ranking.is_empty());
        warnings.extend(unranked.filter_map(|ending| always_level(ending, self.world().players)));
        Some(CompiledRules {
            name: printable(document.word("name")?),
            about: document.get("about").map(|about| self.prose(about)).unwrap_or_default(),
            seats,
            program: Arc::clone(self.program),
            plans: if self.interpreted { Vec::new() } else { planner.plans() },
            has_blocks: meetings.iter().any(|meeting| meeting.action == MeetingAction::Block),
            tries_every_move: self.interpreted,
            turns_are_plain: !self.interpreted
                && [Trigger::Skip, Trigger::Turn]
                    .iter()
                    .all(|&trigger| event_rules[trigger as usize].is_empty()),
            ending_dependencies: endings.iter().map(|ending| ending.when.depends_on).collect(),
            has_optional_moves: moves.iter().any(|rule| rule.is_optional),
            effects_shift_pieces: meetings.iter().any(Meeting::shifts_more)
                || self.reachable.moves_pieces(),
            warnings,
            rules: self.rules,
            moves,
            disabled_moves,
            jumps,
            meetings,
            vetoes,
            event_rules,
            endings,
            ranking,
            announcements,
            readings,
            notes,
            sources,
            document,
            files,
            file_system,
        })
    }

    /// Compiles every rule of a section, and gives those that are in force.
    fn section<T>(
        &mut self,
        document: &Node,
        section: Section,
        compile: fn(&mut Self, &RuleContext<'_>) -> Option<T>,
    ) -> Vec<T> {
        self.partition_section(document, section, compile).0
    }

    /// The rules of a section that are in force, and the others.
    fn partition_section<T>(
        &mut self,
        document: &Node,
        section: Section,
        compile: fn(&mut Self, &RuleContext<'_>) -> Option<T>,
    ) -> (Vec<T>, Vec<T>) {
        let (mut compiled, mut idle) = (Vec::new(), Vec::new());
        for (index, (name, entry)) in document.section(section.key()).enumerate() {
            if index == limits::ENTRIES {
                self.faults.add(
                    entry.key.fault(format!("a section has at most {} rules", limits::ENTRIES)),
                );
                break;
            }
            let id = self.name_rule(section, name, entry);
            let rule = compile(self, &RuleContext { id, name, entry });
            if self.rules[id.index()].is_in_force { &mut compiled } else { &mut idle }.extend(rule);
        }
        (compiled, idle)
    }

    fn name_rule(&mut self, section: Section, name: &str, entry: &Entry) -> RuleId {
        self.faults.recover(
            check_word(&name.replace('-', "_"), "a rule").map_err(|fault| fault.at(&entry.key)),
        );
        if let Some(twin) = self.rules.iter().find(|rule| rule.name == name) {
            let fault =
                entry.key.fault(format!("`{name}` is already a rule, in `{}`", twin.section.key()));
            self.faults.add(fault.help("every rule needs a name of its own"));
        }
        let id = RuleId(self.rules.len() as u16);
        let text = entry.node.get("text").map(|text| self.prose(text)).unwrap_or_default();
        let verb = entry.node.word("verb").map(printable);
        let span = entry.key.clone();
        self.rules.push(Rule {
            id,
            name: name.to_owned(),
            section,
            text,
            verb,
            span,
            is_in_force: true,
        });
        id
    }

    fn prose(&mut self, node: &Node) -> String {
        self.faults.recover(self.constants.prose(node)).unwrap_or_default()
    }

    fn texts(&mut self, document: &Node, key: &str) -> Vec<(String, String)> {
        document
            .section(key)
            .map(|(name, entry)| (printable(name), self.prose(&entry.node)))
            .collect()
    }

    fn announcement(&mut self, name: &str, term: &Entry) -> Option<Announcement> {
        let text = self.prose(term.node.get("tell")?);
        let context = Context { name: "a term with a `tell`".to_owned(), vars: Vec::new() };
        Some(Announcement {
            term: self.compile(&Node::from_text(name, &term.key), Expected::Truth, &context)?,
            text,
        })
    }

    fn compile(
        &mut self,
        node: &Node,
        expected: Expected,
        context: &Context,
    ) -> Option<Expression> {
        let expression = Expression::compile(
            self.program,
            node,
            expected,
            context,
            self.interpreted,
            self.faults,
        )?;
        self.reachable.include(&expression);
        Some(expression)
    }

    /// Compiles a value that stands under a key of a rule.
    pub fn expression(
        &mut self,
        rule: &RuleContext<'_>,
        key: &str,
        node: &Node,
        expected: Expected,
        vars: &[Var],
    ) -> Option<Expression> {
        self.compile(
            node,
            expected,
            &Context { name: format!("the `{key}` of `{}`", rule.name), vars: vars.to_vec() },
        )
    }

    /// A rule's `when`. If the options make it false, the rule is not in force.
    pub fn when(&mut self, rule: &RuleContext<'_>, vars: &[Var]) -> Option<Expression> {
        let when = self.expression(rule, "when", rule.get("when")?, Expected::Truth, vars)?;
        self.rules[rule.id.index()].is_in_force = !when.is_always_false();
        Some(when)
    }

    pub fn effect(&mut self, rule: &RuleContext<'_>, vars: &[Var]) -> Option<Expression> {
        self.expression(rule, "do", rule.get("do")?, Expected::Effect, vars)
    }

    /// A rule's `to`: the name of a place, or else Rhai. Pieces go there from `starts`.
    pub fn destination(
        &mut self,
        rule: &RuleContext<'_>,
        node: &Node,
        starts: &FixedBitSet,
        vars: &[Var],
    ) -> Option<Expression> {
        let text = node.text().trim();
        let is_word = check_word(text, "").is_ok() && !self.program.knows(text);
        let world = self.world();
        if let Ok(place) = world.place_named(text) {
            let first_start = |route: &Route| {
                (route.reserve.0..route.beyond.0).map(Spot).find(|s| starts.contains(s.index()))
            };
            let starts = world.routes.iter().filter_map(first_start);
            let (astray, sound): (Vec<Spot>, Vec<Spot>) =
                starts.partition(|&from| world.destination(from, place).is_none());
            // A `when` may keep the rule to the pieces that can go there.
            if let Some(&from) = astray.first()
                && (sound.is_empty() || rule.get("when").is_none())
            {
                return self.recover(Err(world.off_route(place, from).at(&node.span)));
            }
        }
        match world.place_named(text) {
            Ok(_) => self.expression(
                rule,
                "to",
                &Node::from_text(format!("\"{text}\""), &node.span),
                Expected::Place,
                vars,
            ),
            Err(fault) if is_word => self.recover(Err(fault.at(&node.span))),
            Err(_) => self.expression(rule, "to", node, Expected::Place, vars),
        }
    }

    pub fn scope(&mut self, rule: &RuleContext<'_>, usual_from: Option<Symbol>) -> Option<Scope> {
        self.faults.recover(Scope::read(&rule.entry.node, usual_from, self.world(), self.constants))
    }
}

/// What a rule that may also apply where no piece moves can count on knowing.
pub(super) fn known_to(rule: &RuleContext<'_>) -> Vec<Var> {
    let has_piece = Scope::KEYS.iter().any(|key| rule.get(key).is_some());
    if has_piece { OF_A_MOVE.to_vec() } else { vec![Var::Roll] }
}
