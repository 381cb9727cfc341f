// Paper Squares: the first uncovered 1 must be some square's top left corner, so try each size.
import java.util.Scanner;

public class Main {
    static final int SIDE = 10;
    static final int NO_COVER = 1000;

    static final boolean[][] UNCOVERED = new boolean[SIDE][SIDE];
    static final int[] STOCK = {0, 5, 5, 5, 5, 5}; // By size.
    static int fewest = NO_COVER;

    // Given that the next smaller square fits, only one more row and column need a look.
    static boolean canGrowTo(int r, int c, int size) {
        if (size > 5 || r + size > SIDE || c + size > SIDE) return false;
        for (int i = 0; i < size; i++) {
            if (!UNCOVERED[r + size - 1][c + i] || !UNCOVERED[r + i][c + size - 1]) return false;
        }
        return true;
    }

    // Pastes a square, or takes it off again.
    static void flip(int r, int c, int size) {
        for (int y = r; y < r + size; y++) {
            for (int x = c; x < c + size; x++) UNCOVERED[y][x] = !UNCOVERED[y][x];
        }
    }

    // Cells are numbered in reading order, and those before from need no more squares.
    static void cover(int from, int pasted) {
        if (pasted >= fewest) return;
        int place = from;
        while (place < SIDE * SIDE && !UNCOVERED[place / SIDE][place % SIDE]) place++;
        if (place == SIDE * SIDE) {
            fewest = pasted;
            return;
        }
        int r = place / SIDE, c = place % SIDE;
        int largest = 0;
        while (canGrowTo(r, c, largest + 1)) largest++;
        // Large squares first: a good cover found early cuts off more of the search.
        for (int size = largest; size >= 1; size--) {
            if (STOCK[size] == 0) continue;
            STOCK[size]--;
            flip(r, c, size);
            cover(place + size, pasted + 1);
            flip(r, c, size);
            STOCK[size]++;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (boolean[] row : UNCOVERED) {
            for (int c = 0; c < SIDE; c++) row[c] = in.nextInt() == 1;
        }
        cover(0, 0);
        System.out.println(fewest == NO_COVER ? -1 : fewest);
    }
}
