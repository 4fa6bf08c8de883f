import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import standin.Site.*;

/** LeetCode's hidden code. It makes nodes by reflection, since their class may be the user's. */
final class StandInLeetCode {
    public static void main(String[] arguments) throws Throwable {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        Class.forName(Solution.class.getName()); // The judge asks whether loading alone fails.
        try (PrintStream answers = new PrintStream(System.getenv("STAND_IN_ANSWERS"), "UTF-8")) {
            for (String list = input.readLine(); list != null; list = input.readLine()) {
                Solution solution = new Solution();
                TreeNode root = (TreeNode) parseTree(list, solution);
                int n = Integer.parseInt(input.readLine());
                int x = Integer.parseInt(input.readLine());
                boolean verdict = solution.btreeGameWinningMove(root, n, x);
                answers.print(verdict + "\0");
            }
        }
    }

    private static Object parseTree(String list, Object solution) throws Exception {
        List<Object> parents = new ArrayList<>();
        String[] items = list.substring(1, list.length() - 1).split(",");
        for (int place = 0; place < items.length; place++) {
            if (!items[place].equals("null")) {
                Object node = create(TreeNode.class, solution);
                set(node, "val", Integer.parseInt(items[place]));
                // The k-th node has its children in places 2k + 1 and 2k + 2.
                if (place > 0) {
                    set(parents.get((place - 1) / 2), place % 2 == 1 ? "left" : "right", node);
                }
                parents.add(node);
            }
        }
        return parents.get(0);
    }

    /** Calls the shortest constructor with zeros and nulls. An inner class needs `outer`. */
    private static Object create(Class<?> type, Object outer) throws Exception {
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            shortest = other.getParameterCount() < shortest.getParameterCount() ? other : shortest;
        }
        List<Object> values = new ArrayList<>();
        for (Class<?> parameter : shortest.getParameterTypes()) {
            Object blank = parameter == int.class ? Integer.valueOf(0) : null;
            values.add(parameter.isInstance(outer) ? outer : blank);
        }
        shortest.setAccessible(true);
        return shortest.newInstance(values.toArray());
    }

    private static void set(Object node, String name, Object value) throws Exception {
        Field field = node.getClass().getDeclaredField(name);
        field.setAccessible(true);
        field.set(node, value);
    }
}
