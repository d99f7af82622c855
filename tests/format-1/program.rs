//! A program written against the first release. It uses every documented item.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::Path;

use mehen::sim::{Estimate, Report, Simulation};
use mehen::solve::{Odds, Solution, Solver};
use mehen::{
    Action, Bot, Edit, Error, Fault, Game, Kind, Library, Location, Move, Outcome, Piece, Record,
    Rule, RuleId, RuleOption, Ruleset, Settings, State, Step, Throw, Value, testing,
};

const DASH: &str = r#"format: 1
name: Dash
about: One lap.
board: ring
players: { min: 1, max: 2, default: 1 }
options: { bonus: { default: 0, help: Extra steps } }
pieces: { runner: { route: lap } }
counters: { moves: 0 }
dice: { text: One coin., faces: 2 }
moves:
  run: { text: Run., piece: runner, from: in_play, steps: roll + bonus, overshoot: stop, do: moves += 1 }
endings:
  won: { text: Home wins., when: runner.at("home") }
"#;
const RING: &str = "format: 1\nname: Ring\nlayout: { ring: 2 }\ntracks: { lap: [1] }\n";

fn library() -> Library {
    Library::new([("rules/dash.yaml", DASH), ("boards/ring.yaml", RING)])
}

fn dash() -> Result<Ruleset, Error> {
    library().load("dash", &Settings::new().players(2).board("ring").option("bonus", 0))
}

pub fn loads() -> Result<(), Error> {
    assert_eq!(library().rulesets().collect::<Vec<&str>>(), ["dash"]);
    let rules: Ruleset = dash()?;
    let range: RangeInclusive<usize> = rules.player_range();
    assert_eq!((rules.name(), rules.about(), rules.players(), range), ("Dash", "One lap.", 2, 1..=2));
    let option: &RuleOption = &rules.options()[0];
    assert_eq!((option.name(), option.help()), ("bonus", "Extra steps"));
    assert_eq!(option.value(), &Value::Number(0));
    assert_eq!(format!("{} {}", Value::Truth(true), Value::Word("a".into())), "true a");
    let rule: &Rule = rules.rules().iter().find(|rule| rule.name() == "run").unwrap();
    let Location { file, line, column, .. } = rule.location();
    assert_eq!((file.as_str(), line, column), ("rules/dash.yaml", 11, 3));
    assert!(rule.is_in_force() && rule.text() == "Run." && rules.warnings().is_empty());

    let flat = Library::default().load_text("flat.yaml", &rules.to_yaml(), &Settings::default())?;
    assert_eq!(flat.players(), 2);
    let slip = DASH.replace("roll + bonus", "roll + bonsu");
    let error: Error = library().load_text("slip.yaml", &slip, &Settings::new()).unwrap_err();
    let fault: &Fault = &error.faults()[0];
    assert!(!fault.is_warning() && fault.message().contains("bonsu"));
    assert!(fault.cure().unwrap().contains("bonus"));
    assert_eq!(fault.location().unwrap().to_string(), "slip.yaml:11:66");
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(boxed.to_string().contains("bonsu"));
    Ok(())
}

pub fn plays() -> Result<(), Error> {
    let rules = dash()?;
    let mut game: Game = Game::new(&rules, 7)?;
    let opening: State = game.state().clone();
    assert_eq!((opening.to_move(), opening.awaits_throw(), opening.is_over()), (Some(0), true, false));

    let step: &Step = game.throw_exactly(&[1])?;
    assert!(HashSet::from([opening]).contains(step.before()));
    let Action::Throw(throw) = step.action() else { panic!("it was a throw") };
    let throw: &Throw = throw;
    assert_eq!((throw.faces(), throw.score()), (&[1][..], 1));
    assert_eq!(game.rolls(), [1]);

    let bot: Bot = Bot::new("greedy", game.rules())?;
    let chosen: Move = bot.choose(&game)?.clone();
    let rule: RuleId = chosen.rule().unwrap();
    assert_eq!((bot.name(), chosen.id(), chosen.roll()), ("greedy", "runner reserve-1", 1));
    assert_eq!((rules.rule(rule).name(), game.moves()), ("run", &[chosen.clone()][..]));
    game.play(chosen.id())?;
    let piece: Piece<'_> = game.pieces().find(|piece| piece.seat() == 0).unwrap();
    let kind: &Kind = piece.kind();
    assert_eq!((piece.place(), piece.track(), piece.step()), ("1", Some("lap"), 1));
    assert_eq!((kind.name(), kind.plural(), kind.count()), ("runner", "runners", 1));
    assert_eq!(game.counter(0, "moves"), Some(Value::Number(1)));
    assert_eq!(game.undo(), Some(Action::Move(chosen)));

    let edits = vec![
        Edit::Pieces { seat: 1, kind: "runner".into(), places: vec!["1".into()] },
        Edit::Counter { seat: 1, name: "moves".into(), value: Value::Number(4) },
        Edit::Finished(vec![0]),
        Edit::Misses { seat: 0, turns: 1 },
        Edit::Turn(1),
    ];
    assert_eq!(edits[4].to_string().parse::<Edit>().ok(), Some(Edit::Turn(1)));
    assert_eq!(game.set_up(edits.clone())?.action(), &Action::SetUp(edits));
    game.throw()?;
    game.play("runner 1-home")?;
    let outcome: &Outcome = game.outcome().unwrap();
    assert_eq!((outcome.winners(), outcome.ranks()), (vec![1], &[2, 1][..]));
    assert_eq!(rules.rule(outcome.ending().unwrap()).name(), "won");
    assert_eq!((game.seed(), game.throws(), game.steps().len()), (7, 2, 4));
    Ok(())
}

pub fn measures() -> Result<(), Error> {
    let rules = dash()?;
    let solver = Solver::new(&rules).max_states(1000).max_megabytes(100).cap("moves", 1)?;
    let solution: Solution = solver.solve()?;
    let Odds { wins, ties, never_ends, mean_throws, .. } = solution.odds();
    let is_near = |a: f64, b: f64| (a - b).abs() < 1e-9;
    assert!(is_near(wins[0], 0.75) && is_near(ties + never_ends, 0.0));
    assert!(is_near(mean_throws.unwrap(), 1.75) && solution.states() > 2);
    let caps: Vec<(&str, u32, f64)> = solution.caps().collect();
    assert_eq!((caps[0].0, caps[0].1), ("moves", 1));

    let simulation = Simulation::new(&rules).games(1000).seed(1).threads(1).max_throws(10);
    let report: Report = simulation.bot(0, Bot::new("random", &rules)?).rotate(false).run()?;
    assert_eq!((report.games(), report.ties(), report.unfinished()), (1000, 0, 0));
    assert_eq!(report.wins(), report.wins_by_bot());
    let share: Estimate = report.share(report.wins()[0]).unwrap();
    let (low, high): (f64, f64) = share.interval();
    assert!(0.65 < low && low < share.value() && high < 0.85);
    assert!(is_near(report.length().unwrap().value(), report.throws() as f64 / 1000.0));
    Ok(())
}

pub fn saves_and_tests(samples: &Path, scratch: &Path) -> Result<(), Error> {
    let record: Record = Record::read(samples.join("caravan.mehen"))?;
    let game: &Game = record.game();
    assert_eq!((game.steps().len(), game.counter(0, "coins")), (54, Some(Value::Number(17))));
    Record::of(game).save(scratch.join("again.mehen"), false)?;
    assert_eq!(Record::read(scratch.join("again.mehen"))?.game().state(), game.state());
    assert_eq!(Record::from_text("text", &record.to_string())?.game().state(), game.state());

    let report: testing::Report = testing::run(&mehen::bundled(), &[samples.join("caravan.test.yaml")], "")?;
    assert!(report.passed() && report.is_fully_covered(), "{report}");

    let rules = mehen::bundled().load(samples.join("coil.yaml").to_str().unwrap(), &Settings::new())?;
    let snapshot = samples.join("snapshots/coil__a-whole-game.snap");
    let text: String = testing::playthrough(&Game::new(&rules, 1)?, &snapshot, 200)?;
    assert!(text.lines().count() > 100);
    assert!(std::fs::read_to_string(snapshot).unwrap().trim_end().ends_with(text.trim_end()));
    Ok(())
}
