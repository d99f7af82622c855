//! For a viewport too small for the board: a list of the spaces that hold pieces.

use itertools::Itertools;
use mehen_engine::internal::Layout;

use super::canvas::{Canvas, Text, places};
use super::marks::{FAINT, LEFT, STRONG, pointing, seat_style};
use super::scene::Scene;

pub fn picture(scene: &Scene) -> Canvas {
    let (width, height) = (scene.viewport.width, scene.viewport.height);
    let matters =
        |&space: &usize| !scene.piles[space].is_empty() || scene.last_move[0] == Some(space);
    let mut words = scene.listing(&(0..scene.count()).filter(matters).collect_vec());
    if words.is_empty() {
        let note = "No piece is on the board, which this window is too small to draw.";
        words.push(Text::new(note, FAINT));
    }
    let words = words.into_iter().map(|word| word.clipped(width)).collect_vec();
    let lines = (0..height).map(|y| (0..width, y)).collect_vec();

    let mut canvas = Canvas::default();
    if let Some(strip) = strip(scene).filter(|_| height > 1)
        && canvas.flow(&words, &lines[1..])
    {
        canvas.put(0, 0, &strip);
        return canvas;
    }
    let places = places(&words, &lines);
    for (word, &(x, y)) in words.iter().zip(&places) {
        canvas.put(x, y, word);
    }
    if let Some(&(x, y)) = places.last().filter(|_| places.len() < words.len()) {
        let more = format!("{:1$}", scene.marks.more, words[places.len() - 1].width());
        canvas.put(x, y, &Text::plain(more).clipped(width));
    }
    canvas
}

/// A spiral or a ring pulled straight, to scale, with each seat's number where its pieces are.
fn strip(scene: &Scene) -> Option<Text> {
    if !matches!(scene.rules.board().layout(), Layout::Spiral { .. } | Layout::Ring) {
        return None;
    }
    let [first, last] = [0, scene.count() - 1].map(|end| scene.name(end));
    let length = scene.viewport.width.checked_sub(first.width() + last.width() + 2)?;
    let length = length.min(scene.count());
    let column = |at: usize| {
        let piles = &scene.piles[at * scene.count() / length..(at + 1) * scene.count() / length];
        match piles.iter().flatten().map(|(_, piece)| piece.owner()).all_equal_value() {
            Ok(Some(seat @ ..9)) => Text::new(seat + 1, seat_style(seat).invert()),
            Ok(None) => {
                let (_, piece) = piles.iter().flatten().collect_vec()[0];
                scene.marks.token(scene.rules, *piece).clipped(1)
            }
            _ if piles.iter().all(Vec::is_empty) => pointing(scene.marks.thick, LEFT, FAINT),
            _ => Text::new(scene.marks.pile, STRONG.invert()),
        }
    };
    Some(Text::join([first, Text::join((0..length).map(column), ""), last], " "))
}
