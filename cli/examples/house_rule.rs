//! Loads a variant, plays one game of it, and asks whether it is fair.
//!
//! Run it with `cargo run --release --example house_rule`.

use mehen::sim::Simulation;
use mehen::{Bot, Error, Game, Settings};

const VARIANT: &str = "
format: 1
name: Ur with a lucky four
extends: ur-finkel
events:
  lucky: { text: A 4 earns another throw., when: roll == 4, then: again }
";

fn main() -> Result<(), Error> {
    let settings = Settings::new().option("stones", 3);
    let rules = mehen::bundled().load_text("lucky.yaml", VARIANT, &settings)?;

    let bot = Bot::new("greedy", &rules)?;
    let mut game = Game::new(&rules, 1)?;
    while game.outcome().is_none() {
        if game.state().awaits_throw() {
            game.throw()?;
        } else {
            let id = bot.choose(&game)?.id().to_owned();
            game.play(&id)?;
        }
    }
    for seat in game.outcome().into_iter().flat_map(|outcome| outcome.winners()) {
        println!("Seat {} won after {} throws.", seat + 1, game.throws());
    }

    let report = Simulation::new(&rules).games(2_000).seed(1).run()?;
    if let Some(share) = report.share(report.wins()[0]) {
        let (low, high) = share.interval();
        println!("Seat 1 wins {:.0}% to {:.0}% of random games.", 100.0 * low, 100.0 * high);
    }
    Ok(())
}

#[test]
fn it_runs() -> Result<(), Error> {
    main()
}
