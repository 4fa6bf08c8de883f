package standin;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.List;

/**
 * LeetCode's hidden code. Usage: LeetCode CLASS ANSWERS, with trees on stdin. It works by
 * reflection, since the solution may have a TreeNode of its own, even inside its class.
 */
public final class LeetCode {
    private LeetCode() {}

    public static class TreeNode {
        public int val;
        public TreeNode left;
        public TreeNode right;

        public TreeNode() {}

        public TreeNode(int val) {
            this.val = val;
        }

        public TreeNode(int val, TreeNode left, TreeNode right) {
            this.val = val;
            this.left = left;
            this.right = right;
        }
    }

    @SuppressWarnings("serial")
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        public Pair(K key, V value) {
            super(key, value);
        }
    }

    public static void main(String[] arguments) throws Throwable {
        Class<?> solver = Class.forName(arguments[0]);
        Method method = findMethod(solver);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        try (PrintStream answers = new PrintStream(System.getenv("STAND_IN_ANSWERS"), "UTF-8")) {
            for (String list = input.readLine(); list != null; list = input.readLine()) {
                Object solution = create(solver, null);
                Object root = parseTree(list, method.getParameterTypes()[0], solution);
                int n = Integer.parseInt(input.readLine());
                int x = Integer.parseInt(input.readLine());
                answers.print(method.invoke(solution, root, n, x) + "\0");
            }
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    private static Method findMethod(Class<?> solver) throws NoSuchMethodException {
        for (Method method : solver.getDeclaredMethods()) {
            boolean hasItsName = method.getName().equals("btreeGameWinningMove");
            if (hasItsName && method.getParameterCount() == 3) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(solver.getName() + ".btreeGameWinningMove(root, n, x)");
    }

    private static Object parseTree(String list, Class<?> type, Object solution) throws Exception {
        List<Object> parents = new ArrayList<>();
        String[] items = list.substring(1, list.length() - 1).split(",");
        for (int place = 0; place < items.length; place++) {
            if (!items[place].equals("null")) {
                Object node = create(type, solution);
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
