// Artistry: a harmony has one equal part for each shared side, so add up the sides, not the pairs.
import java.util.Scanner;

public class Main {
    static final int[] DR = {0, 1, 0, -1}; // Right and down come first.
    static final int[] DC = {1, 0, -1, 0};

    static int n;
    static int[][] colour, group;

    static boolean isInside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n;
    }

    // Gives the cell's whole group this number, and returns its size.
    static int markGroup(int r, int c, int number) {
        group[r][c] = number;
        int size = 1;
        for (int way = 0; way < 4; way++) {
            int nr = r + DR[way], nc = c + DC[way];
            if (isInside(nr, nc) && group[nr][nc] == 0 && colour[nr][nc] == colour[r][c]) {
                size += markGroup(nr, nc, number);
            }
        }
        return size;
    }

    static int score() {
        group = new int[n][n];
        int[] sizes = new int[n * n + 1];
        int groups = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (group[r][c] != 0) continue;
                groups++;
                sizes[groups] = markGroup(r, c, groups);
            }
        }
        int sum = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                for (int way = 0; way < 2; way++) { // Right and down meet each side once.
                    int nr = r + DR[way], nc = c + DC[way];
                    if (!isInside(nr, nc) || group[r][c] == group[nr][nc]) continue;
                    int cells = sizes[group[r][c]] + sizes[group[nr][nc]];
                    sum += cells * colour[r][c] * colour[nr][nc];
                }
            }
        }
        return sum;
    }

    static int[][] rotated(int[][] before) {
        int[][] after = new int[n][n];
        int half = n / 2;
        for (int i = 0; i < n; i++) {
            after[half][i] = before[i][half];
            after[n - 1 - i][half] = before[half][i];
        }
        for (int top = 0; top < n; top += half + 1) {
            for (int left = 0; left < n; left += half + 1) {
                for (int r = 0; r < half; r++) {
                    for (int c = 0; c < half; c++) {
                        after[top + c][left + half - 1 - r] = before[top + r][left + c];
                    }
                }
            }
        }
        return after;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        colour = new int[n][n];
        for (int[] row : colour) {
            for (int c = 0; c < n; c++) row[c] = in.nextInt();
        }
        int total = score();
        for (int rotation = 0; rotation < 3; rotation++) {
            colour = rotated(colour);
            total += score();
        }
        System.out.println(total);
    }
}
