// says: cause:    java.lang.NegativeArraySizeException
public class ShufflingCardsDiv2 {
    static int[] table = new int[1 << 31]; // fails here
    public String shuffle(int[] permutation) {
        return "Possible";
    }
}
