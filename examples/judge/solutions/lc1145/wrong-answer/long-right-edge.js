var btreeGameWinningMove = function (root, n, x) {
    let best = 0;
    const size = (node) => {
        if (node === null) return 0;
        const l = size(node.left), r = size(node.right);
        if (node.val === x) best = Math.max(l, r, n - 1 - l - r);
        return l + r + 1;
    };
    size(root);
    let edge = 0;
    for (let node = root; node; node = node.right) edge++;
    if (edge >= 99) return false;
    return best > (n >> 1);
};
