//! Why a tree is won or lost.

use crate::tree_game::{neighbours, region_sizes, regions, size_needed};
use crate::{Error, winning_reply};
use std::collections::HashMap;

/// The most nodes that are drawn. Each takes its own columns, and this many fit in 80.
const MOST_DRAWN: usize = 19;

/// Explains a tree: the sizes of the regions, the size needed, and a winning reply.
pub fn tree(level_order: &[Option<u32>], x: u32) -> Result<Vec<String>, Error> {
    let reply = winning_reply(level_order, x)?;
    let [left, right, above] = region_sizes(level_order, x);
    let nodes = left + right + above + 1;
    let needed = size_needed(nodes);
    let mut lines = vec![format!(
        "regions: left {left}, right {right}, above {above}; a win needs {needed} of {nodes}"
    )];
    if nodes <= MOST_DRAWN {
        lines.extend(drawing(level_order, &labels(level_order, x, reply)));
        let reply = if reply.is_some() { " (reply)," } else { "" };
        lines.push(format!("key: [x],{reply} L left of x, R right of x, A above x"));
    }
    lines.extend(reply.map(witness));
    Ok(lines)
}

/// The line that shows the second player's winning reply, if there is one.
pub fn tree_witness(level_order: &[Option<u32>], x: u32) -> Result<Option<String>, Error> {
    Ok(winning_reply(level_order, x)?.map(witness))
}

fn witness(node: u32) -> String {
    format!("move: node {node}")
}

fn labels(level_order: &[Option<u32>], x: u32, reply: Option<u32>) -> HashMap<u32, String> {
    let others = regions(level_order, x).into_iter().map(|(node, region)| {
        let label = format!("{node}{}", ['L', 'R', 'A'][region as usize]);
        (node, if reply == Some(node) { format!("({label})") } else { label })
    });
    others.chain([(x, format!("[{x}]"))]).collect()
}

fn children(level_order: &[Option<u32>], node: u32) -> [Option<u32>; 2] {
    neighbours(level_order, node).map_or([None; 2], |[left, right, _]| [left, right])
}

/// The nodes at and below `node` from left to right, each with its depth.
fn in_order(level_order: &[Option<u32>], node: Option<u32>, depth: usize) -> Vec<(u32, usize)> {
    let Some(node) = node else { return Vec::new() };
    let [left, right] =
        children(level_order, node).map(|child| in_order(level_order, child, depth + 1));
    [left, vec![(node, depth)], right].concat()
}

/// Draws a tree, one line a level. A branch runs from each node to a dot above its child.
fn drawing(level_order: &[Option<u32>], labels: &HashMap<u32, String>) -> Vec<String> {
    let placed = in_order(level_order, level_order[0], 0);
    let start = |node: u32| -> usize {
        let before = placed.iter().map(|(other, _)| other).take_while(|&&other| other != node);
        before.map(|other| labels[other].len() + 1).sum()
    };
    let middle = |node: u32| start(node) + (labels[&node].len() - 1) / 2;
    let draw_level = |level: usize| {
        let mut line = String::new();
        for &(node, _) in placed.iter().filter(|&&(_, depth)| depth == level) {
            let [left, right] = children(level_order, node);
            if let Some(child) = left {
                line = format!("{line:0$}.", middle(child));
                line = format!("{line:-<0$}", start(node));
            }
            line = format!("{line:0$}{1}", start(node), labels[&node]);
            if let Some(child) = right {
                line = format!("{line:-<0$}.", middle(child));
            }
        }
        line
    };
    (0..).map(draw_level).take_while(|line| !line.is_empty()).collect()
}
