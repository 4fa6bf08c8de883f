// input bytes at most: 14
// the samples catch it
public class ShufflingCardsDiv2 {
    public String shuffle(int[] permutation) {
        int half = permutation.length / 2, low = 0;
        for (int at = 0; at < 2 * half; at += 2) low += permutation[at] <= half ? 1 : 0;
        return low == half / 2 ? "Possible" : "Impossible";
    }
}
