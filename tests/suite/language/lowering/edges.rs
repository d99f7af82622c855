//! What random code seldom meets: the limits, and lists as the value of a rule.

use mehen::{Game, Settings};

use super::{Drive, is_lowered, load, play};

/// The first line of what the first move gives, which must be lowered and the same both ways.
#[track_caller]
fn verdict(code: &str) -> Result<(), String> {
    let (lowered, is_lowered) = play(code, true, &Settings::new());
    assert!(is_lowered, "{code}");
    assert_eq!(lowered, play(code, true, &Settings::new().interpreted()).0, "{code}");
    lowered[0].0.clone().map(drop)
}

#[test]
fn each_limit_falls_where_the_interpreter_has_it() {
    for (code, most, error) in [
        ("pot = sum_to(@);", 14, "more than 16 deep"),
        ("let l = []; for n in 0..@ { l.push(n); } pot = l.len();", 500, "limit of 500"),
        ("let l = []; for n in 0..@ { l.push([n]); } pot = l.len();", 250, "limit of 500"),
        ("let l = []; for n in 0..@ { l.push(mood); } pot = l.len();", 125, "limit of 500"),
        ("let t = \"\"; for n in 0..@ { t += mood; } pot = t.len();", 125, "limit of 500"),
    ] {
        let with = |size: i32| verdict(&code.replace('@', &size.to_string()));
        assert_eq!(with(most), Ok(()), "{code}");
        assert!(with(most + 1).unwrap_err().contains(error), "{code}");
    }
}

#[test]
fn long_lists_and_recursion_count_as_work() {
    for code in [
        "let l = []; for n in 0..450 { l.push(n); } for n in 0..300 { if -1 in l { pot = 1; } }",
        "let l = []; for n in 0..450 { l.push(n); } for n in 0..30000 { pot += 1; }",
        "for n in 0..200 { pot = fibonacci(13); }",
    ] {
        assert!(verdict(code).unwrap_err().contains("within 1000000 operations"), "{code}");
    }
}

#[test]
fn a_rule_may_give_a_number_a_range_or_a_list() {
    for (steps, landings) in [
        ("1..=2", "3 4"),
        ("roll..roll + 2", "5 6"),
        ("[roll, coins - 1]", "1 5"),
        ("if coins > 0 { 1 } else { [1, 2] }", "3 4"),
        ("if coins == 0 { 4 } else { 1..3 }", "6"),
        ("switch coins { 0 => 2..=3, 1 => [], _ => roll }", "4 5"),
        ("if coins == 0 { return 1..2; } [roll]", "3"),
        ("let l = []; for n in 1..=roll { if n != 2 { l.push(n); } } l", "3 5"),
    ] {
        for settings in [Settings::new(), Settings::new().interpreted()] {
            let rules =
                load(&format!("moves: {{ run: {{ steps: '{steps}' }} }}"), &settings).unwrap();
            assert!(is_lowered(&rules), "{steps}");
            let mut moves = Game::new(&rules, 0).unwrap().put(1, "2 home").moves_for(3);
            moves.sort();
            assert_eq!(moves.join(" ").replace("pawn 2-", ""), landings, "{steps}");
        }
    }
}

#[test]
fn a_mismatch_behind_a_list_is_an_error_only_if_it_is_reached() {
    let code =
        "let l = [1]; if l[0] == 2 { pot = awake + 1; } send(king, [\"home\", \"x\"][l[0] - 1]);";
    assert!(play(code, true, &Settings::new()).0[0].0.is_ok());
}
