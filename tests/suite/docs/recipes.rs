//! Each recipe does what its heading says, and the plain game does not.

use super::blocks;
use crate::support::{Folder, project_file};

/// A scenario for each recipe, in the order of the page.
const SCENARIOS: [&str; 37] = [
    "play: [throw 6, move], expect: { turn: 1 }",
    "play: [throw 2, legal: pass, pass, throw 1, legal: pawn reserve-1]",
    "play: [throw 2, legal: pass, pass, throw 6, legal: pawn reserve-1]",
    "position: { seat 1: { pawn: [2:outward, home*2] } }, play: [throw 5, legal: pawn 2-home]",
    "play: [throw 2 2, rolls: [2, 2, 2, 2], pawn reserve-2, pawn 2-4, pawn 4-6, pawn 6-8], expect: { turn: 2 }",
    "play: [throw 6, pawn reserve-6, legal: [pawn reserve-1, pawn 6-7]]",
    "play: [throw 5, pawn reserve-2, rolls: 3, pawn reserve-3], expect: { turn: 2 }",
    "play: throw 4, expect: { turn: 2, next: throw }",
    "play: [creep, throw 5, legal: pawn reserve-1, move, pass, throw 5, move, pass, throw 5, allowed: pawn 1-6]",
    "position: { seat 1: { pawn: [1:outward, home*2] }, seat 2: { pawn: 4 } },
     play: [throw 5, decides: 2, pawn 4-9], expect: { turn: 2 }",
    "play: [pawn reserve-6, pawn reserve-5, pawn reserve-1, pawn reserve-2], expect: { next: throw }",
    "play: [throw 2, throw 5], expect: { turn: 2, next: throw }",
    "position: { seat 1: { pawn: 14 }, seat 2: { pawn: 19 } },
     play: [throw 6, refused: pawn 14-20, wolf 20-19], expect: { seat 2: { pawn: reserve*3 } }",
    "position: { seat 2: { pawn: 5 } }, play: [throw 1, pawn 5-4 of 2], expect: { seat 2: { pawn: 4 } }",
    "position: { seat 1: { pawn: 5 } },
     play: [throw 5, pawn 5-10, throw 1, move, throw 2, legal: [pawn reserve-2, pawn 10-14]]",
    "position: { seat 1: { pawn: 5 } }, play: [throw 5, pawn 5-10, throw 1, move, throw 2, allowed: pawn 10-8]",
    "position: { seat 2: { pawn: 5 } }, play: [throw 5, move], expect: { seat 2: { pawn: 5 } }",
    "position: { seat 1: { pawn: 5 } }, play: [throw 5, legal: pawn 5-10]",
    "position: { seat 2: { pawn: 5 } }, play: [throw 5, move], expect: { seat 2: { pawn: 2 } }",
    "position: { seat 2: { pawn: 5 } }, play: [throw 5, move], expect: { turn: 1 }",
    "position: { seat 1: { pawn: 3 }, seat 2: { pawn: 5 } }, play: [throw 2, legal: pawn 3-5]",
    "players: 3, position: { seat 1: { pawn: 3 }, seat 2: { pawn: 5 }, seat 3: { pawn: 5 } },
     play: [throw 2, pawn 3-5 against 3], expect: { seat 2: { pawn: 5 }, seat 3: { pawn: reserve*3 } }",
    "position: { seat 2: { pawn: 5 } }, play: [throw 5, move, throw 1, legal: pawn reserve-1],
     expect: { seat 2: { pawn: 5 } }",
    "position: { seat 2: { pawn: 3 } }, play: [throw 5, move, throw 2, move, throw 1, pawn 5-6],
     expect: { seat 2: { pawn: [2, 6] }, stacks: none }",
    "position: { seat 1: { pawn: 3:outward }, seat 2: { pawn: 2 } },
     play: [throw 1, pawn 3-2, throw 6, move, throw 2, pawn 2-home], expect: { winners: 1 }",
    "position: { seat 1: { pawn: [11, 6:outward] } },
     play: [throw 3, legal: [pawn reserve-11, pawn 11-2, pawn 6-3]]",
    "play: [throw 2, pawn reserve-b2, throw 6, move, throw 1, allowed: pawn b2-b3]",
    "position: { seat 1: { pawn: 19, laps_run: 2 } }, play: [throw 3, pawn 19-2], expect: { winners: 1 }",
    "position: { seat 1: { pawn: 5 } }, play: [throw 4, allowed: pawn 5-6]",
    "position: { seat 1: { pawn: 5 } }, play: [throw 2, pawn 5-7, throw 1, move], expect: { turn: 2 }",
    "position: { seat 1: { coins: 1 } }, play: [throw 4, move],
     expect: { seat 1: { coins: 0 }, seat 2: { coins: 6 } }",
    "position: { seat 1: { pawn: 1:outward } }, play: [throw 1, pawn 1-home], expect: { winners: 1 }",
    "position: { seat 1: { turns: 200 }, seat 2: { pawn: [8, 9] } },
     play: [throw 1, move], expect: { winners: 2 }",
    "position: { seat 1: { pawn: [home, 5:outward, 20] } },
     play: [seat 1: { points: 4 }, throw 1, pawn 20-19], expect: { winners: 1 }",
    "position: { seat 1: { pawn: 1:outward }, seat 3: { pawn: home*2 } },
     play: [throw 1, pawn 1-home], expect: { winners: [1, 3] }",
    "position: { seat 1: { pawn: [1:outward, home*2] } }, play: [throw 1, move], expect: { points: [2, -2] }",
    "position: { seat 1: { pawn: 1:outward } }, play: [throw 1, pawn 1-home],
     expect: { round: 2, seat 1: { pawn: reserve*3, rounds_won: 1 } }",
];

#[test]
fn each_recipe_makes_its_difference() {
    let (rules, recipes) = (project_file("docs/rules.md"), project_file("docs/recipes.md"));
    let recipes = blocks(&recipes, "yaml");
    assert_eq!(recipes.len(), SCENARIOS.len());
    let folder = Folder::new();
    folder.write("race.yaml", blocks(&rules, "yaml")[0]);
    for (recipe, scenario) in recipes.iter().zip(SCENARIOS) {
        let test = format!("format: 1\nruleset: mine.yaml\nscenarios:\n  It: {{ {scenario} }}\n");
        folder.write("mine.test.yaml", test);
        folder.write("mine.yaml", format!("format: 1\nextends: race.yaml\n{recipe}"));
        folder.run(&["check", "mine.yaml", "--strict", "--games", "0"]).ok();
        for (changes, status) in [(*recipe, 0), ("", 1)] {
            folder.write("mine.yaml", format!("format: 1\nextends: race.yaml\n{changes}"));
            let run = folder.run(&["test"]);
            assert_eq!(run.status, status, "{changes}{scenario}\n{}{}", run.stdout, run.stderr);
        }
    }
}
