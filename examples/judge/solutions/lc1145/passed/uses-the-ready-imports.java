/** public class TreeNode { int val; } */
class Solution {
    int left, right;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        List<Pair<Integer, TreeNode>> pairs = Stream.of(new Pair<>(x, root)).collect(Collectors.toList());
        Supplier<TreeNode> top = () -> pairs.get(0).getValue();
        System.out.println(new TreeNode(1, new TreeNode(), new TreeNode(2)).val);
        count(top.get(), pairs.get(0).getKey());
        return Math.max(Math.max(left, right), n - 1 - left - right) > n / 2;
    }

    int count(TreeNode node, int x) {
        if (node == null) return 0;
        int a = count(node.left, x), b = count(node.right, x);
        if (node.val == x) {
            left = a;
            right = b;
        }
        return a + 1 + b;
    }
}
