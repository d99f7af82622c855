//! Values that vary with an option, which are written `{ option: { value: ..., value: ... } }`.

use super::validate::fitting;
use super::{Content, Node, Shape};

impl Node {
    /// Whether it is written as a variation. A set of places may be a map too, but its keys never
    /// hold maps, so an option can be called `from` or `seats`.
    pub fn is_variation(&self) -> bool {
        self.entries().next().is_some() && self.entries().all(|(_, it)| it.node.map().is_some())
    }
}

/// Whether a value of this shape is a variation.
pub(crate) fn varies(shape: &Shape, node: &Node) -> bool {
    matches!(fitting(shape, node), Some(Shape::Varying { .. }))
}

/// Hands each variation of a valid document to `replace`, and says
/// whether it is of prose. A key whose variation is replaced by `~` is left out.
pub(crate) fn replace_variations(
    node: &mut Node,
    shape: &Shape,
    replace: &mut impl FnMut(&Node, bool) -> Node,
) {
    let shape = fitting(shape, node);
    match (shape, &mut node.value) {
        (Some(&Shape::Varying { is_prose, .. }), _) => *node = replace(node, is_prose),
        (Some(Shape::List(item)), Content::List(items)) => {
            items.iter_mut().for_each(|node| replace_variations(node, item, replace));
        }
        (Some(shape), Content::Map(map)) => map.retain(|name, entry| {
            if let Some(inner) = shape.at(name) {
                replace_variations(&mut entry.node, inner, replace);
            }
            !entry.node.is_removal()
        }),
        _ => {}
    }
}
