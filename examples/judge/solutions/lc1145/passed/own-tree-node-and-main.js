class TreeNode { // must go
  constructor(val) {
    this.val = val;
  }
}

var btreeGameWinningMove = function (root, n, x) {
  let below;
  const count = (node) => {
    if (node === null) return 0;
    const sizes = [count(node.left), count(node.right)];
    if (node.val === x) below = sizes;
    return sizes[0] + 1 + sizes[1];
  };
  count(root);
  return Math.max(...below, n - 1 - below[0] - below[1]) > n / 2;
};

module.exports = { btreeGameWinningMove };
if (require.main === module) process.exit(1); // must go

function main() {} // must go
