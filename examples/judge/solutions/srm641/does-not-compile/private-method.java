// says: cannot call `shuffle`. It wants `
public class ShufflingCardsDiv2 {
    private String shuffle(int[] permutation) { return "Possible"; }
}
