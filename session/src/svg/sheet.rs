//! One HTML page with all that a table needs: the board, the pieces, the throws and the rules.

use glam::DVec2;
use itertools::{Itertools, chain};
use mehen_engine::internal::{Dice, Section, counted, printable};
use mehen_engine::{Rule, Ruleset};
use minijinja::{Environment, Value, context};

use super::primitives::bounds;
use super::{document, pieces};
use crate::narration::dice::{
    dice_count, dice_in_use, distinct_throws, faces_sentence, gives_sentence, goes_by_faces,
    score_text, value_odds,
};
use crate::narration::{
    Chapter, background, line_up, listed, opening, piece_counts, section_title, shown_rules,
    spoken, terms,
};

/// More pieces than this would take pages to cut out.
const MOST_CUT_OUTS: usize = 150;

/// A size of paper: its name in CSS, and its width and height in millimetres.
pub struct Paper(pub &'static str, pub u32, pub u32);

/// `board` is SVG that this module has made.
pub fn sheet(rules: &Ruleset, board: String, paper: Paper) -> Result<String, minijinja::Error> {
    let Paper(size, width, height) = paper;
    let options = rules.options().iter().map(|option| {
        let help = option.help().trim_end_matches('.');
        context! { help => help, value => words(&spoken(option.value())) }
    });
    let background = background(rules).into_iter().map(|Chapter { title, rows, .. }| {
        let entries =
            rows.iter().map(|(name, text)| context! { name => words(name), text => text.as_str() });
        context! { title => title, entries => entries.collect_vec() }
    });
    let page = context! {
        size => size,
        width => width,
        height => height,
        name => rules.name(),
        about => rules.about(),
        board => Value::from_safe_string(board),
        needs => needs(rules),
        cut_outs => cut_outs(rules),
        throws => dice_in_use(rules).map(|(rule, dice)| throw(rule, dice)).collect_vec(),
        options => options.collect_vec(),
        sections => sections(rules),
        background => background.collect_vec(),
    };
    // A name that ends in `.html` has every value escaped.
    Environment::new().render_named_str("sheet.html", include_str!("sheet.html"), page)
}

fn words(name: &str) -> String {
    printable(name).replace('_', " ")
}

fn sections(rules: &Ruleset) -> Vec<Value> {
    let is_of_dice = |rule: &Rule| matches!(rule.section(), Section::Dice | Section::OtherDice);
    let groups = shown_rules(rules).filter(|rule| !is_of_dice(rule));
    let groups = groups.chunk_by(|rule| rule.section());
    let sections = groups.into_iter().map(|(section, group)| {
        let texts = group.map(|rule| rule.text().to_owned()).dedup().collect_vec();
        context! { title => section_title(rules, section, texts.len()), rules => texts }
    });
    let Chapter { title, rows, .. } = terms(rules);
    let texts = rows.into_iter().map(|(_, text)| text).collect_vec();
    let terms = (!texts.is_empty()).then(|| context! { title => title, rules => texts });
    terms.into_iter().chain(sections).collect()
}

fn needs(rules: &Ruleset) -> Vec<String> {
    let players = match (rules.players(), rules.player_range().into_inner()) {
        (players, (min, max)) if min == max => counted(players as u64, "player"),
        (players, (min, max)) => format!("{min} to {max} players; this sheet is for {players}"),
    };
    let kinds = piece_counts(rules, |kind| kind.count() > 0).into_iter();
    let pieces = kinds.zip([" for each player", ", owned by nobody"]);
    let pieces =
        pieces.filter(|(kinds, _)| !kinds.is_empty()).map(|(it, whose)| listed(it) + whose);
    let counters = chain!(rules.counters(), rules.piece_counters()).filter_map(|it| it.label());
    let tallies =
        listed(counters.chain(rules.can_start_a_round().then_some("rounds")).map(str::to_owned));
    let tallies = (!tallies.is_empty()).then(|| format!("Something to keep count with: {tallies}"));
    chain!([players], line_up(rules), pieces, dice_needed(rules), tallies, opening(rules)).collect()
}

fn cut_outs(rules: &Ruleset) -> Vec<Value> {
    let kinds = rules.kinds().iter().enumerate();
    let hand = kinds.flat_map(|(index, kind)| std::iter::repeat_n(index, kind.count()));
    let all = (0..rules.players()).map(Some).chain([None]).cartesian_product(hand);
    let all = all.filter(|&(seat, kind)| rules.kinds()[kind].is_shared() == seat.is_none());
    let all = all.collect_vec();
    let cut_out = |&(seat, kind): &(Option<usize>, usize)| {
        let art = pieces::token(rules, seat, kind, DVec2::ZERO, 0.45);
        let piece = document(rules.kinds()[kind].name(), bounds([DVec2::ZERO], 0.5), art);
        Value::from_safe_string(piece.to_string())
    };
    all.iter().filter(|_| all.len() <= MOST_CUT_OUTS).map(cut_out).collect()
}

/// The main dice, and any others that cannot be borrowed from them.
fn dice_needed(rules: &Ruleset) -> Vec<String> {
    let main = rules.dice();
    let is_borrowed = |dice: &Dice| {
        let mut spare = main.faces();
        dice.are_sticks() == main.are_sticks() && dice.faces().all(|die| spare.contains(&die))
    };
    let need = |dice: &Dice| match (dice.count(), dice.are_sticks()) {
        (1, true) => "1 two-sided stick or coin".to_owned(),
        (count, true) => format!("{count} two-sided sticks or coins"),
        _ => dice_count(dice),
    };
    let others = dice_in_use(rules).filter(|(_, dice)| !is_borrowed(dice));
    let others = others.map(|(rule, dice)| format!("{} ({})", need(dice), words(rule.name())));
    chain!([need(main)], others).collect()
}

/// A set of dice, with a row for each score or, where each die counts, for each value.
fn throw(rule: &Rule, dice: &Dice) -> Value {
    let by_faces = goes_by_faces(dice);
    let rows = if by_faces {
        let row = |(value, ways): (i64, u64)| (value.to_string(), String::new(), ways);
        value_odds(dice).into_iter().map(row).collect_vec()
    } else {
        let row = |(it, ways)| (score_text(dice, &it), marked_sides(dice, it.score()), ways);
        distinct_throws(dice).into_iter().map(row).collect()
    };
    let likeliest = rows.iter().map(|row| row.2).max().unwrap_or(1);
    let odds = rows.into_iter().map(|(score, marked, ways)| {
        let percent = 100.0 * ways as f64 / dice.ways() as f64;
        context! {
            score => score,
            marked => marked,
            ways => format!("{ways} in {}", dice.ways()),
            percent => if percent < 0.01 { "< 0.01".to_owned() } else { format!("{percent:.2}") },
            bar => format!("{:.0}", 100.0 * ways as f64 / likeliest as f64),
        }
    });
    let sentences = chain!([rule.text().to_owned()], faces_sentence(dice), gives_sentence(dice));
    context! {
        text => sentences.collect_vec().join(" "),
        sticks => dice.are_sticks() && !by_faces,
        heading => if by_faces { "Gives a" } else { "Score" },
        odds => odds.collect_vec(),
    }
}

/// How many sticks must land marked side up to make a score.
fn marked_sides(dice: &Dice, score: i64) -> String {
    let outcomes =
        (0..=dice.count()).map(|up| (0..dice.count()).map(|n| i64::from(n < up)).collect_vec());
    // A lone number would be taken for a score, so a single stick is read from its odds.
    let throws = match dice.count() {
        1 => dice.odds().map(|(throw, _)| throw).collect_vec(),
        _ => outcomes.filter_map(|faces| dice.throw_of(&faces).ok()).collect(),
    };
    let scoring = throws.iter().filter(|throw| throw.score() == score);
    scoring.map(|throw| throw.faces().iter().sum::<i64>()).join(" or ")
}
