//! The commands that show things, and change nothing.

use std::collections::HashMap;

use itertools::{Itertools, chain};
use mehen_engine::internal::{StepKind, nearest};

use crate::command::{GROUPS, all, named};
use crate::narration::one_line;
use crate::{Answer, Block, CommandError, Reply, Session};

pub fn help(topic: &str) -> Answer {
    let is_asked_for =
        |title: &str| title.to_lowercase().split(' ').next() == topic.split(' ').next();
    if topic.is_empty() {
        Ok(Block::Help.into())
    } else if topic == "all" {
        Ok(Reply::Say(GROUPS.iter().map(Block::Commands).collect()))
    } else if let Some(command) = named(topic.trim_end_matches('!')) {
        Ok(Block::Definition(command.usage(), None, vec![command.about.to_owned()]).into())
    } else if let Some(group) = GROUPS.iter().find(|group| is_asked_for(group.title)) {
        Ok(Block::Commands(group).into())
    } else {
        let nearest = nearest(topic, all().map(|command| command.name));
        let help = nearest.map(|name| format!("did you mean `help {name}`?"));
        Err(CommandError::new(format!("there is no command `{topic}`"))
            .help(help.unwrap_or("`help` lists them".to_owned())))
    }
}

impl Session {
    pub(super) fn rule(&self, name: &str) -> Answer {
        let rules = self.game.rules().rules();
        let wanted = name.split_whitespace().join("_").to_lowercase();
        let Some(rule) = rules.iter().find(|rule| rule.name().to_lowercase() == wanted) else {
            let nearest = nearest(&wanted, rules.iter().map(|rule| rule.name()));
            let help = nearest.map(|name| format!("did you mean `{name}`?"));
            return Err(CommandError::new(format!("there is no rule `{name}`"))
                .help(help.unwrap_or("`rules` alone gives them all".to_owned())));
        };
        let idle = (!rule.is_in_force()).then_some("These options leave it out of force.");
        let lines = [rule.text()].into_iter().chain(idle).map(one_line).collect();
        let [name, place] = [rule.name(), &rule.location().to_string()].map(one_line);
        Ok(Block::Definition(name, Some(place), lines).into())
    }

    pub(super) fn log(&self, count: usize) -> Reply {
        let (game, narrator) = (&self.game, self.narrator());
        // A paragraph has at most two steps, and the first may lack its throw.
        let steps = game.steps().len();
        let first = steps.saturating_sub(count.saturating_add(1).saturating_mul(2));
        let mut story = narrator.story(game, first..steps).collect_vec();
        let earlier = story.drain(..story.len().saturating_sub(count)).count();
        let more = if earlier == 0 { "" } else { " `log all` tells it from the start." };
        let heading = format!("Seed {}. Throws so far: {}.{more}", game.seed(), game.throws());
        let result = narrator.outcome(game);
        Reply::Say(chain!([heading], story, result).map(Block::Paragraph).collect())
    }

    pub(super) fn odds(&self) -> Reply {
        let (game, dice) = (&self.game, self.game.rules().dice());
        let thrown = game.steps_by_kind().filter_map(|(kind, steps)| match kind {
            StepKind::Throw { seat, score } => Some(((score, seat), steps.len())),
            _ => None,
        });
        let thrown: HashMap<_, _> = thrown.collect();
        let seats = || 0..game.rules().players();
        let percent = |part: u64, whole: u64| match whole {
            0 => "-".to_owned(),
            _ => format!("{:.1}%", 100.0 * part as f64 / whole as f64),
        };
        let mut header = ["Score", "Odds", "Chance", "Thrown", "Share"].map(str::to_owned).to_vec();
        header.extend(seats().map(|seat| format!("by {}", seat + 1)));
        let rows = dice.scores().map(|(score, ways)| {
            let by_seat = seats().map(|seat| thrown.get(&(score, seat)).copied().unwrap_or(0));
            let times: usize = by_seat.clone().sum();
            let mut row = vec![
                score.to_string(),
                format!("{ways}/{}", dice.ways()),
                percent(ways, dice.ways()),
                times.to_string(),
                percent(times as u64, game.throws()),
            ];
            row.extend(by_seat.map(|times| times.to_string()));
            row
        });
        let columns = header.len();
        Block::Table([header].into_iter().chain(rows).collect(), columns).into()
    }
}
