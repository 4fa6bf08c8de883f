package daily; // must go
import my.trees.*; // must go
import static my.Trees.TreeNode; // must go
import javafx.util.Pair; // must go
import java.math.*;
class Solution {
    List<Integer> regions = new ArrayList<>();
    int size(TreeNode node, int n, int x) {
        if (node == null) return 0;
        int l = size(node.left, n, x), r = size(node.right, n, x);
        if (node.val == x) regions.addAll(List.of(l, r, n - 1 - l - r));
        return l + r + 1;
    }
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        size(root, n, x);
        return Collections.max(regions) > new Pair<>(n, x).getKey() / BigInteger.TWO.intValue();
    }
}
