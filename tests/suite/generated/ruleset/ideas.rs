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
            Self::other_dice,
            Self::sides,
            Self::turn_counters,
            Self::late_vetoes,
        ];
        for idea in ideas {
            if self.rng.random_bool(0.4) {
                idea(self, ruleset);
            }
        }
    }

    /// These keep the move tables, so any ruleset may have them.
    pub(super) fn give_values(&mut self, ruleset: &mut Value) {
        let doubles = "if die(1) == die(2) { dice + [die(1)] } else { dice }";
        ruleset["dice"] = self.pick(json!([
            { "text": "Dice.", "faces": 3, "count": 2, "gives": doubles, "names": { "1": "ace" } },
            { "text": "Dice.", "unlike": [4, [1, 2, 2]], "gives": "dice" },
            { "text": "A die.", "faces": 4, "gives": "if roll == 4 { [4, 1] } else if roll == 3 { [] } else { roll }" },
        ]));
        match self.rng.random_range(0..6) {
            0 => {
                ruleset["moves"]["run"]["spends"] = self.pick(json!([[1, 2], "part"]));
                return;
            }
            1 => {
                let events = json!([
                    { "on": "throw", "when": "die(1) == 2", "then": "again" },
                    { "on": "throw", "when": "waiting().len() > 1 && 1 in waiting()", "do": "discard(1)" },
                    { "from": "reserve", "at": "star", "when": "coins < 2", "do": "coins += 1", "gives": 2 },
                ]);
                self.add(ruleset, "events", events);
            }
            // This is what the look-ahead has its quickest path for.
            2..5 => {
                let when = json!([
                    "count(\"pawn\", \"reserve\") < 3",
                    "count(\"any\", \"star\") < 2",
                    true
                ]);
                ruleset["moves"] = json!({
                    "enter": { "text": "T", "piece": "pawn", "from": "reserve", "steps": "roll" },
                    "run": { "text": "T", "piece": "pawn", "when": self.pick(when), "steps": "roll" },
                });
                ruleset["meetings"] = json!({
                    "wall": { "text": "T", "meets": "enemy", "when": "other.friends > 0", "then": "block" },
                    "hit": { "text": "T", "meets": "enemy", "then": "send_back" },
                });
                ruleset["endings"] =
                    json!({ "won": { "text": "T", "when": "all(\"pawn\", \"home\")" } });
                ruleset["pieces"]["pawn"]["count"] = json!(6);
                for section in ["jumps", "vetoes", "events"] {
                    ruleset[section] = json!({});
                }
            }
            _ => {}
        }
        // The interpreter looks ahead slowly, so the turns are kept short.
        ruleset["events"].as_object_mut().unwrap().retain(|_, event| event["then"] != "pool");
        if ruleset["moves"].get("enter").is_none() {
            ruleset["dice"] = json!({ "text": "Dice.", "faces": 3, "count": 2, "gives": "dice" });
            ruleset["moves"].as_object_mut().unwrap().retain(|_, it| it["then"] != "again");
            ruleset["events"]
                .as_object_mut()
                .unwrap()
                .retain(|_, it| it["then"] != "again" || it["on"] == "throw");
        }
        let obligations = json!([
            { "most": "roll" },
            { "most": "roll" },
            { "most": "roll" },
            { "least": "hits" },
            { "piece": "pawn", "from": "board", "at": "star", "when": "laps == 0", "most": "piece.behind" },
        ]);
        self.add(ruleset, "obligations", obligations);
        self.add(ruleset, "obligations", json!([{ "most": "spent" }]));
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
                { "on": "turn", "made_by": "next", "when": "coins > 0", "pay": { "coins": 1 } },
                { "on": "turn", "made_by": "others", "do": "pot += 1", "optional": true },
                { "made_by": "anyone", "piece": "pawn", "steps": "roll + 1" },
                { "made_by": "next", "piece": "pawn", "steps": "roll" },
                { "made_by": "others", "when": "roll > 1", "do": "coins += roll", "optional": true },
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
            { "do": "coins += total(\"held any\", \"board\")" },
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
        ruleset["counters"]["trips"] = json!({ "of": "pawn" });
        ruleset["counters"]["awake"] = json!({ "of": self.kinds, "start": false, "shown": false });
        let events = json!([
            { "piece": "pawn", "when": "roll > 1", "do": "piece.trips += 1", "shown": false },
            { "piece": "pawn", "do": "piece.awake = !piece.awake; piece.trips = [roll][0] % 2" },
        ]);
        self.add(ruleset, "events", events);
        self.add(
            ruleset,
            "vetoes",
            json!([
                { "at": "star", "when": "piece.trips > 1 || piece.awake" },
                { "at": "star", "when": "count(\"awake pawn\", \"board\") > 1" },
                { "from": "reserve", "when": "!all(\"awake any\", \"board\")" },
            ]),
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
        ruleset["counters"]["won"] = json!({ "lasts": "game" });
        ruleset["counters"]["turns"] = json!(0);
        self.add(ruleset, "events", json!([{ "do": "turns += 1" }]));
        let endings = json!([
            { "when": "turns > 4", "then": "new_round", "do": "won += 1" },
            { "when": "turns > 0 && count(\"pawn\", 6) > 0", "then": "new_round" },
        ]);
        self.add(ruleset, "endings", endings);
        self.add(ruleset, "endings", json!([{ "when": "won > 2 || round > 5" }]));
    }

    fn other_dice(&mut self, ruleset: &mut Value) {
        ruleset["other_dice"] = json!({ "big": { "text": "Dice.", "faces": 2, "count": 2 } });
        self.maybe(
            &mut ruleset["other_dice"]["big"],
            0.7,
            "when",
            json!(["coins > 1", "seat == 2"]),
        );
        let rules = json!([
            { "dice": "big", "most": "roll" },
            { "dice": "big", "first": "roll == 3", "played": true },
            { "dice": "big", "most": "roll", "played": ruleset["dice"].get("gives").is_some() },
        ]);
        self.add(ruleset, "opening", rules);
    }

    fn sides(&mut self, ruleset: &mut Value) {
        ruleset["sides"] = json!({ "text": "Sides.", "when": "true", "seats": [[1, 3], [2]] });
        let help = json!([{ "piece": "pawn", "whose": "partner", "when": "side == partner.side", "steps": 1 }]);
        self.add(ruleset, "moves", help);
        self.add(ruleset, "endings", json!([{ "when": "coins > 6", "points": "1 + seat" }]));
    }

    fn turn_counters(&mut self, ruleset: &mut Value) {
        let shared = self.rng.random_bool(0.5);
        ruleset["counters"]["thrown"] = json!({ "lasts": "turn", "shared": shared });
        let events = json!([
            { "on": "throw", "when": "thrown > 1", "then": "end_turn" },
            { "when": "thrown == 1 && roll == 2", "then": "again" },
        ]);
        self.add(ruleset, "events", events);
        self.add(ruleset, "events", json!([{ "on": "throw", "do": "thrown += 1" }]));
    }

    fn late_vetoes(&mut self, ruleset: &mut Value) {
        let vetoes = json!([
            { "afterwards": true, "when": "count(\"pawn\", \"star\") > 1" },
            { "afterwards": true, "piece": "pawn", "when": "hits > 0 && piece.ahead > 0" },
            { "afterwards": true, "from": "reserve", "when": "piece.friends > 0" },
        ]);
        self.add(ruleset, "vetoes", vetoes);
    }

    fn scores(&mut self, ruleset: &mut Value) {
        self.add(ruleset, "scores", json!([{ "means": "coins + 2 * count(\"pawn\", \"home\")" }]));
    }
}
