//! An explanation as it is being written: statements, the rules behind them, and details.

use itertools::Itertools;

use super::voice::{Voice, capitalised, line_of};
use crate::rules::RuleId;
use crate::script::{Frame, inspect};
use crate::text::printable;

pub(super) struct Page<'a> {
    voice: Voice<'a>,
    lines: Vec<String>,
    /// The rules whose text has been given. Once is enough.
    quoted: Vec<RuleId>,
    /// The rule that details are now being given for.
    topic: Option<RuleId>,
}

impl<'a> Page<'a> {
    pub fn new(voice: Voice<'a>) -> Self {
        Self { voice, lines: Vec::new(), quoted: Vec::new(), topic: None }
    }

    pub fn line(&mut self, depth: usize, text: &str) {
        self.lines.push("  ".repeat(depth) + printable(text).replace('\n', " ").as_str());
    }

    pub fn say(&mut self, statement: impl AsRef<str>) {
        self.topic = None;
        self.line(0, statement.as_ref());
    }

    /// Something under a statement that no one rule is behind.
    pub fn remark(&mut self, remark: impl AsRef<str>) {
        self.topic = None;
        self.line(1, remark.as_ref());
    }

    pub fn cite(&mut self, id: RuleId) {
        if self.topic.replace(id) == Some(id) {
            return;
        }
        let rule = self.voice.rules.rule(id);
        let mut citation = format!("Rule `{}` ({})", rule.name(), line_of(&rule.location()));
        if !self.quoted.contains(&id) {
            self.quoted.push(id);
            citation += &format!(": {}", rule.text().split_whitespace().join(" "));
        }
        self.line(1, &citation);
    }

    /// A clause about the rule last cited.
    pub fn detail(&mut self, clause: &str) {
        self.line(2, &format!("{}.", capitalised(clause)));
    }

    /// What made a rule's `when` true or false, if it has one.
    pub fn condition(&mut self, rule: RuleId, frame: &Frame) {
        let Some(when) = self.voice.written(rule, "when") else { return };
        let findings = inspect::findings(when, frame);
        for (index, finding) in findings.iter().enumerate() {
            let is_opened = findings.get(index + 1).is_some_and(|next| next.depth > finding.depth);
            let end = if is_opened { ", because:" } else { "." };
            self.line(2 + finding.depth, &(self.voice.finding(finding) + end));
        }
    }

    pub fn into_text(self) -> String {
        self.lines.join("\n")
    }
}
