// Array Rotation 4: choose the next rotation by recursion, so orders that start alike share work.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int[][] rotations;
    static boolean[] used;

    static int[][] rotated(int[][] before, int r, int c, int s) {
        int[][] after = new int[before.length][];
        for (int row = 0; row < before.length; row++) after[row] = before[row].clone();
        for (int ring = 1; ring <= s; ring++) {
            for (int i = -ring; i < ring; i++) {
                after[r - ring][c + i + 1] = before[r - ring][c + i];
                after[r + i + 1][c + ring] = before[r + i][c + ring];
                after[r + ring][c + i] = before[r + ring][c + i + 1];
                after[r + i][c - ring] = before[r + i + 1][c - ring];
            }
        }
        return after;
    }

    static int leastValue(int[][] array, int made) {
        int least = Integer.MAX_VALUE;
        if (made == rotations.length) {
            for (int[] row : array) least = Math.min(least, Arrays.stream(row).sum());
            return least;
        }
        for (int i = 0; i < rotations.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            int r = rotations[i][0] - 1, c = rotations[i][1] - 1, s = rotations[i][2];
            least = Math.min(least, leastValue(rotated(array, r, c, s), made + 1));
            used[i] = false;
        }
        return least;
    }

    static int[][] readTable(Scanner in, int rows, int columns) {
        int[][] table = new int[rows][columns];
        for (int[] row : table) {
            for (int c = 0; c < columns; c++) row[c] = in.nextInt();
        }
        return table;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        int[][] array = readTable(in, n, m);
        rotations = readTable(in, k, 3);
        used = new boolean[k];
        System.out.println(leastValue(array, 0));
    }
}
