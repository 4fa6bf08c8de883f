import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.function.Function;

/** TopCoder's hidden code. */
final class StandInTopCoder {
    public static void main(String[] arguments) throws Throwable {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        try (PrintStream answers = new PrintStream(System.getenv("STAND_IN_ANSWERS"), "UTF-8")) {
            String line = input.readLine();
            if (line == null) {
                // The judge asks whether loading alone fails.
                Class.forName(ShufflingCardsDiv2.class.getName());
            }
            for (; line != null; line = input.readLine()) {
                String[] cards = line.substring(1, line.length() - 1).split(",");
                int[] deck = Arrays.stream(cards).mapToInt(Integer::parseInt).toArray();
                answers.print(applyAfresh(deck) + "\0");
            }
        }
    }

    /** A new class loader for each deck gives fresh statics. */
    @SuppressWarnings("unchecked")
    private static String applyAfresh(int[] deck) throws Exception {
        URL[] classes = {StandInTopCoder.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(classes, null)) {
            Object copy = loader.loadClass(Call.class.getName()).getConstructor().newInstance();
            return ((Function<int[], String>) copy).apply(deck);
        }
    }

    /** It is loaded for each deck, so it is small. */
    public static final class Call implements Function<int[], String> {
        @Override
        public String apply(int[] deck) {
            return new ShufflingCardsDiv2().shuffle(deck);
        }
    }
}
