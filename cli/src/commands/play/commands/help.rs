//! `help`.

use itertools::Itertools;

use super::{Answer, Command, GROUPS, Reply, all, named};
use crate::commands::play::refusal::Refusal;
use crate::commands::play::session::Session;
use crate::terminal::text::{columns, table};
use crate::terminal::{STRONG, size};

/// The groups that are listed in full. The others are only named, to fit one screen.
const FOR_EVERYONE: usize = 2;

pub fn help(_: &mut Session, topic: &str) -> Answer {
    let topic = topic.to_lowercase();
    let is_asked_for =
        |title: &str| title.to_lowercase().split(' ').next() == topic.split(' ').next();
    let text = if topic.is_empty() {
        overview()
    } else if topic == "all" {
        GROUPS.iter().map(|(title, commands)| group(title, commands)).join("\n")
    } else if let Some(command) = named(topic.trim_end_matches('!')) {
        format!("{STRONG}{}{STRONG:#}\n  {}", usage(command), command.about)
    } else if let Some((title, commands)) = GROUPS.iter().find(|(title, _)| is_asked_for(title)) {
        group(title, commands)
    } else {
        let nearest = mehen_engine::internal::nearest(&topic, all().map(|command| command.name));
        let help = nearest.map(|name| format!("did you mean `help {name}`?"));
        return Err(Refusal::new(format!("there is no command `{topic}`"))
            .help(help.unwrap_or("`help` lists them".to_owned())));
    };
    Ok(Reply::Text(text))
}

fn overview() -> String {
    let (first, others) = GROUPS.split_at(FOR_EVERYONE);
    let entries = first.iter().flat_map(|(_, commands)| rows(commands)).collect_vec();
    let others = others.iter().map(|(title, commands)| {
        let names = commands.iter().map(|command| command.name).join(", ");
        format!("{STRONG}{title}:{STRONG:#} {names}")
    });
    let opening = "Enter throws. Choose a move by its number (2), or by its spaces (12-15).";
    let closing = "`help save` explains one command, and `help all` lists all. Tab completes.";
    let entries = columns(&table(&entries, |_| false), size().0);
    [opening.to_owned()].into_iter().chain(entries).chain(others).chain([closing.into()]).join("\n")
}

fn group(title: &str, commands: &[Command]) -> String {
    format!("{STRONG}{title}{STRONG:#}\n{}", table(&rows(commands), |_| false).join("\n"))
}

fn rows(commands: &[Command]) -> Vec<Vec<String>> {
    let row = |command: &Command| {
        let summary = command.about.split(". ").next().unwrap_or_default().trim_end_matches('.');
        vec![format!("  {STRONG}{}{STRONG:#}", usage(command)), summary.to_owned()]
    };
    commands.iter().map(row).collect()
}

fn usage(command: &Command) -> String {
    format!("{} {}", command.name, command.form).trim_end().to_owned()
}
