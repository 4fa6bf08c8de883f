const { TreeNode, build } = require('../trees') // must go
var btreeGameWinningMove = function (root, n, x) {
    let best = 0;
    const size = (node) => {
        if (!(node instanceof TreeNode)) return 0;
        const a = size(node.left), b = size(node.right);
        if (node.val === x) best = Math.max(a, b, n - 1 - a - b);
        return a + b + 1;
    };
    size(root);
    return 2 * best > n;
};
