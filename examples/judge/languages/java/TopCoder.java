package standin;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/** TopCoder's hidden code. Usage: TopCoder CLASS ANSWERS, with decks on stdin. */
public final class TopCoder {
    private TopCoder() {}

    public static void main(String[] arguments) throws Throwable {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        try (PrintStream answers = new PrintStream(System.getenv("STAND_IN_ANSWERS"), "UTF-8")) {
            String line = input.readLine();
            if (line == null) {
                Class.forName(arguments[0]); // The judge asks whether loading alone fails.
            }
            for (; line != null; line = input.readLine()) {
                String[] cards = line.substring(1, line.length() - 1).split(",");
                int[] deck = Arrays.stream(cards).mapToInt(Integer::parseInt).toArray();
                answers.print(shuffle(arguments[0], deck) + "\0");
            }
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** A new class loader for each deck gives fresh statics. */
    private static Object shuffle(String name, int[] deck) throws Exception {
        URL[] classes = {TopCoder.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(classes, null)) {
            Class<?> solver = loader.loadClass(name);
            Constructor<?> constructor = solver.getDeclaredConstructor();
            Method method = solver.getDeclaredMethod("shuffle", int[].class);
            constructor.setAccessible(true);
            method.setAccessible(true);
            return method.invoke(constructor.newInstance(), (Object) deck);
        }
    }
}
