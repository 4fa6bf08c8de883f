// says: cause:    TypeError
var btreeGameWinningMove = function (root, n, x) {
  let below;
  const count = (node) => {
    if (node.val < 0) return 0; // fails here
    const sizes = [count(node.left), count(node.right)];
    if (node.val === x) below = sizes;
    return sizes[0] + 1 + sizes[1];
  };
  count(root);
  return Math.max(...below, n - 1 - below[0] - below[1]) > n / 2;
};
