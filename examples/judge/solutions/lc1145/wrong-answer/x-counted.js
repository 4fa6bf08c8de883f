// input bytes at most: 30
// the samples catch it
var btreeGameWinningMove = function (root, n, x) {
  let below;
  const count = (node) => {
    if (node === null) return 0;
    const sizes = [count(node.left), count(node.right)];
    if (node.val === x) below = sizes;
    return sizes[0] + 1 + sizes[1];
  };
  count(root);
  return Math.max(...below, n - below[0] - below[1]) > n / 2;
};
