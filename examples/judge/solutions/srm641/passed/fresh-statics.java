public class ShufflingCardsDiv2 {
    static int low;

    public String shuffle(int[] permutation) {
        int half = permutation.length / 2;
        System.out.println("Possible");
        for (int at = 0; at < 2 * half; at += 2) low += permutation[at] <= half ? 1 : 0;
        return low == (half + 1) / 2 ? "Possible" : "Impossible";
    }
}
