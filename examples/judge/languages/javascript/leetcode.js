// LeetCode's hidden code. Usage: node leetcode.js SOLUTION < TREES
"use strict";

const fs = require("fs");
const vm = require("vm");

/**
 * Not a class, since the site's is none.
 * @constructor
 * @param {number} [val]
 * @param {TreeNode | null} [left]
 * @param {TreeNode | null} [right]
 */
function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/**
 * @param {string} text
 * @param {typeof TreeNode} Node
 * @returns {TreeNode | null}
 */
function parseTree(text, Node) {
  /** @type {(number | null)[]} */
  const values = JSON.parse(text);
  const nodes = values.map((value) => (value === null ? null : new Node(value)));
  let next = 1;
  for (const node of nodes) {
    if (node === null) continue;
    node.left = nodes[next++] ?? null;
    node.right = nodes[next++] ?? null;
  }
  return nodes[0];
}

const [source] = process.argv.splice(2);
const words = fs.readFileSync(0, "utf8").match(/\S+/g) ?? [];
const answers = fs.openSync(process.env.STAND_IN_ANSWERS ?? "", "w");

// As a global, it is hidden by a TreeNode of the solution's own.
Object.assign(globalThis, { TreeNode });
const body = `${fs.readFileSync(source, "utf8")}\n;return [btreeGameWinningMove, TreeNode];`;
const load = vm.compileFunction(body, ["require", "module", "exports"], { filename: source });
const [btreeGameWinningMove, Node] = load(require, { exports: {} }, {});

for (let at = 0; at < words.length; at += 3) {
  const root = parseTree(words[at], Node);
  const verdict = btreeGameWinningMove(root, Number(words[at + 1]), Number(words[at + 2]));
  fs.writeSync(answers, `${JSON.stringify(verdict)}\0`);
}
