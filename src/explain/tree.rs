//! Why a tree is won or lost.

use crate::tree_game::{neighbours, region_sizes, regions, size_needed};
use crate::{Error, winning_reply};
use std::collections::HashMap;

/// Each node takes its own columns, and this many fit in 80.
const MOST_DRAWN: usize = 19;

/// The sizes of the regions, the size needed, and a winning reply.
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
    lines.extend(reply.map(|node| format!("move: node {node}")));
    Ok(lines)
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

/// The nodes of each level, and all nodes from left to right.
fn layout(level_order: &[Option<u32>]) -> (Vec<Vec<u32>>, Vec<u32>) {
    let mut levels = Vec::new();
    let mut level = Vec::from_iter(level_order[0]);
    let mut left_to_right = level.clone();
    while !level.is_empty() {
        let between_children = |&node: &u32| match children(level_order, node) {
            [left, right] if level.contains(&node) => [left, Some(node), right],
            _ => [None, Some(node), None],
        };
        left_to_right = left_to_right.iter().flat_map(between_children).flatten().collect();
        let below = level.iter().flat_map(|&node| children(level_order, node)).flatten().collect();
        levels.push(std::mem::replace(&mut level, below));
    }
    (levels, left_to_right)
}

/// One line a level. A branch runs from each node to a dot above its child.
fn drawing(level_order: &[Option<u32>], labels: &HashMap<u32, String>) -> Vec<String> {
    let (levels, left_to_right) = layout(level_order);
    let start = |node: u32| -> usize {
        left_to_right.iter().take_while(|&&other| other != node).map(|n| labels[n].len() + 1).sum()
    };
    let middle = |node: u32| start(node) + (labels[&node].len() - 1) / 2;
    let draw_level = |level: &Vec<u32>| {
        let mut line = String::new();
        for &node in level {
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
    levels.iter().map(draw_level).collect()
}
