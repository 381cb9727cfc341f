// Tree Eradication: one board of trees, and one of the last year in which each cell has herbicide.
import java.util.Scanner;

public class Main {
    static final int WALL = -1;
    static final int[][] SIDES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int[][] DIAGONALS = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

    static int n, reach, lasts, year;
    static int[][] trees, poisonedUntil;

    // Beyond the edge everything is a wall.
    static int at(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n ? trees[r][c] : WALL;
    }

    static boolean isFree(int r, int c) {
        return at(r, c) == 0 && poisonedUntil[r][c] < year;
    }

    // Growth never changes which cells have trees, so it needs no second board.
    static void grow() {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                for (int[] way : SIDES) {
                    if (trees[r][c] > 0 && at(r + way[0], c + way[1]) > 0) trees[r][c]++;
                }
            }
        }
    }

    static void breed() {
        int[][] next = new int[n][];
        for (int r = 0; r < n; r++) next[r] = trees[r].clone();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (trees[r][c] <= 0) continue;
                int freeCells = 0;
                for (int[] way : SIDES) {
                    if (isFree(r + way[0], c + way[1])) freeCells++;
                }
                for (int[] way : SIDES) {
                    int y = r + way[0], x = c + way[1];
                    if (isFree(y, x)) next[y][x] += trees[r][c] / freeCells;
                }
            }
        }
        trees = next;
    }

    static int wouldKill(int r, int c) {
        int sum = trees[r][c];
        for (int[] way : DIAGONALS) {
            for (int step = 1; step <= reach; step++) {
                int held = at(r + way[0] * step, c + way[1] * step);
                if (held <= 0) break;
                sum += held;
            }
        }
        return sum;
    }

    static void poison(int r, int c) {
        trees[r][c] = 0;
        poisonedUntil[r][c] = year + lasts;
    }

    static void spray(int r, int c) {
        poison(r, c);
        for (int[] way : DIAGONALS) {
            for (int step = 1; step <= reach; step++) {
                int y = r + way[0] * step, x = c + way[1] * step;
                int held = at(y, x);
                if (held != WALL) poison(y, x);
                if (held <= 0) break;
            }
        }
    }

    // Returns how many trees die.
    static int sprayBestCell() {
        int most = 0, bestR = 0, bestC = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int killed = trees[r][c] > 0 ? wouldKill(r, c) : 0;
                if (killed > most) { // Strictly more, so the first of equal cells stays.
                    most = killed;
                    bestR = r;
                    bestC = c;
                }
            }
        }
        if (most > 0) spray(bestR, bestC);
        return most;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int years = in.nextInt();
        reach = in.nextInt();
        lasts = in.nextInt();
        trees = new int[n][n];
        poisonedUntil = new int[n][n];
        for (int[] row : trees) {
            for (int c = 0; c < n; c++) row[c] = in.nextInt();
        }
        int total = 0;
        for (year = 1; year <= years; year++) {
            grow();
            breed();
            total += sprayBestCell();
        }
        System.out.println(total);
    }
}
