//! Adds to a plain ruleset what goes beyond "throw, then move one's own piece".

use rand::RngExt;
use serde_json::{Value, json};

use super::Writer;

impl Writer {
    pub(super) fn extend(&mut self, ruleset: &mut Value) {
        let ideas = [
            Self::choices,
            Self::others_pieces,
            Self::holds,
            Self::victims,
            Self::piece_counters,
            Self::diversions,
            Self::opening,
            Self::rounds,
            Self::scores,
        ];
        for idea in ideas {
            if self.rng.random_bool(0.4) {
                idea(self, ruleset);
            }
        }
    }

    /// Adds one of these rules, ahead of the others in its section.
    fn add(&mut self, ruleset: &mut Value, section: &str, choices: Value) {
        let mut rule = self.pick(choices);
        self.rules += 1;
        rule["text"] = json!("A rule.");
        if section == "moves" {
            rule["id"] = json!(format!("word{}", self.rules));
        }
        let mut rules = serde_json::Map::from_iter([(format!("rule{}", self.rules), rule)]);
        rules.extend(ruleset[section].as_object().cloned().unwrap_or_default());
        ruleset[section] = Value::Object(rules);
    }

    fn choices(&mut self, ruleset: &mut Value) {
        let own = json!([
            { "on": "turn", "when": "coins < 3", "do": "coins += 1", "then": "again" },
            { "on": "turn", "do": "flag = !flag", "optional": true },
            { "on": "turn", "piece": "pawn", "steps": 1, "optional": true },
            {
                "on": "turn", "piece": "pawn", "from": "reserve", "at": [3, 4, 6],
                "when": "pot < 3", "do": "pot += 1", "then": "end_turn",
            },
        ]);
        self.add(ruleset, "moves", own);
        if ruleset["players"] != 1 {
            let others = json!([
                { "on": "turn", "by": "next", "when": "coins > 0", "pay": { "coins": 1 } },
                { "on": "turn", "by": "others", "do": "pot += 1", "optional": true },
                { "by": "next", "piece": "pawn", "steps": "roll" },
                { "by": "others", "when": "roll > 1", "do": "coins += roll", "optional": true },
            ]);
            self.add(ruleset, "moves", others);
        }
    }

    fn others_pieces(&mut self, ruleset: &mut Value) {
        // A track that differs by seat is no use to a piece that has none.
        let count = self.rng.random_range(1..=2);
        ruleset["pieces"]["ghost"] = json!({ "shared": true, "count": count, "route": "back" });
        let moves = json!([
            { "piece": "ghost", "from": "in_play", "steps": "roll", "overshoot": "wrap" },
            { "piece": "ghost", "from": "in_play", "steps": "roll", "together": true },
            { "piece": "pawn", "whose": "enemy", "steps": "-roll" },
            { "piece": "pawn", "whose": "any", "steps": 1 },
        ]);
        self.add(ruleset, "moves", moves);
    }

    fn holds(&mut self, ruleset: &mut Value) {
        for _ in 0..2 {
            let meetings = json!([
                { "meets": "enemy", "then": "carry" },
                { "meets": "enemy", "by": ["landing", "passing"], "then": "carry" },
                { "meets": "any", "when": "other.holds == 0", "then": "carry", "do": "coins += 1" },
                { "meets": "enemy", "when": "other.friends(\"pawn\") == 0", "then": "pin" },
                { "at": "star", "then": "pin" },
            ]);
            self.add(ruleset, "meetings", meetings);
        }
        let events = json!([
            { "at": 5, "do": "release(piece)" },
            { "piece": "pawn", "when": "roll == 1", "do": "for it in prisoners(piece) { advance(it, -1) }" },
            { "do": "for it in pieces(\"pawn\", \"board\") { if it.held { coins += it.enemies(\"any\") } }" },
        ]);
        self.add(ruleset, "events", events);
    }

    fn victims(&mut self, ruleset: &mut Value) {
        let meetings = json!([
            { "victims": "one", "then": "swap" },
            { "victims": "one", "by": ["landing", "passing"], "then": "send_back" },
            { "victims": "one", "meets": "enemy", "then": "capture", "do": "coins += 1" },
        ]);
        self.add(ruleset, "meetings", meetings);
    }

    fn piece_counters(&mut self, ruleset: &mut Value) {
        ruleset["counters"]["laps"] = json!({ "of": "pawn" });
        ruleset["counters"]["awake"] = json!({ "of": self.kinds, "start": false, "shown": false });
        let events = json!([
            { "piece": "pawn", "when": "roll > 1", "do": "piece.laps += 1", "shown": false },
            { "piece": "pawn", "do": "piece.awake = !piece.awake; piece.laps = [roll][0] % 2" },
        ]);
        self.add(ruleset, "events", events);
        self.add(
            ruleset,
            "vetoes",
            json!([{ "at": "star", "when": "piece.laps > 1 || piece.awake" }]),
        );
    }

    fn diversions(&mut self, ruleset: &mut Value) {
        ruleset["board"]["tracks"]["away"] = json!({ "from": self.spaces, "to": 1 });
        ruleset["pieces"]["pawn"]["diversions"] = json!("away");
        let event = json!([{ "piece": "pawn", "at": [5, 6], "do": "divert(piece, \"away\")" }]);
        self.add(ruleset, "events", event);
    }

    fn opening(&mut self, ruleset: &mut Value) {
        for _ in 0..2 {
            let rules = json!([
                { "most": "roll" },
                { "least": "roll", "when": "round == 1" },
                { "most": "seat > 1" },
                { "most": "coins" },
            ]);
            self.add(ruleset, "opening", rules);
        }
    }

    fn rounds(&mut self, ruleset: &mut Value) {
        ruleset["counters"]["won"] = json!({ "kept": true });
        ruleset["counters"]["turns"] = json!(0);
        self.add(ruleset, "events", json!([{ "do": "turns += 1" }]));
        let endings = json!([
            { "when": "turns > 4", "then": "new_round", "do": "won += 1" },
            { "when": "turns > 0 && count(\"pawn\", 6) > 0", "then": "new_round" },
        ]);
        self.add(ruleset, "endings", endings);
        self.add(ruleset, "endings", json!([{ "when": "won > 2 || round > 5" }]));
    }

    fn scores(&mut self, ruleset: &mut Value) {
        self.add(ruleset, "scores", json!([{ "sum": "coins + 2 * count(\"pawn\", \"home\")" }]));
    }
}
