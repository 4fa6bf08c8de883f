// says: 4 cards
// says: cause:    java.lang.ArrayIndexOutOfBoundsException
public class ShufflingCardsDiv2 {
    public String shuffle(int[] permutation) {
        System.out.println(permutation.length + " cards");
        return "" + permutation[permutation.length]; // fails here
    }
}
