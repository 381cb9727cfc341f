// Ancient Ruin Exploration: try the 27 rotations in the order of the ties, and keep the first best.
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    static int[][] copyOf(int[][] board) {
        int[][] copy = new int[5][];
        for (int r = 0; r < 5; r++) copy[r] = board[r].clone();
        return copy;
    }

    static int[][] turned(int[][] board, int top, int left) {
        int[][] after = copyOf(board);
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 3; c++) after[top + c][left + 2 - r] = board[top + r][left + c];
        }
        return after;
    }

    // Empties the pieces of this kind that are joined to the cell, and counts them.
    static int clear(int[][] board, int r, int c, int kind) {
        if (r < 0 || r >= 5 || c < 0 || c >= 5 || board[r][c] != kind) return 0;
        board[r][c] = 0;
        return 1 + clear(board, r - 1, c, kind) + clear(board, r + 1, c, kind)
                + clear(board, r, c - 1, kind) + clear(board, r, c + 1, kind);
    }

    // Empties the cells of every relic, and returns their value.
    static int takeRelics(int[][] board) {
        int[][] unseen = copyOf(board);
        int value = 0;
        for (int r = 0; r < 5; r++) {
            for (int c = 0; c < 5; c++) {
                int kind = unseen[r][c];
                if (kind != 0 && clear(unseen, r, c, kind) >= 3) value += clear(board, r, c, kind);
            }
        }
        return value;
    }

    static void refill(int[][] board, Scanner wall) {
        for (int c = 0; c < 5; c++) {
            for (int r = 4; r >= 0; r--) {
                if (board[r][c] == 0) board[r][c] = wall.nextInt();
            }
        }
    }

    static int[][] bestRotated(int[][] board) {
        int[][] best = board;
        int bestValue = -1;
        for (int quarters = 1; quarters <= 3; quarters++) {
            for (int left = 0; left < 3; left++) {
                for (int top = 0; top < 3; top++) {
                    int[][] rotated = board;
                    for (int i = 0; i < quarters; i++) rotated = turned(rotated, top, left);
                    int value = takeRelics(copyOf(rotated));
                    if (value > bestValue) {
                        bestValue = value;
                        best = rotated;
                    }
                }
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int turns = in.nextInt();
        in.nextInt(); // The wall comes last, so its numbers are read as they are needed.
        int[][] board = new int[5][5];
        for (int[] row : board) {
            for (int c = 0; c < 5; c++) row[c] = in.nextInt();
        }
        StringJoiner values = new StringJoiner(" ");
        for (int turn = 0; turn < turns; turn++) {
            board = bestRotated(board);
            int gained = 0;
            for (int value = takeRelics(board); value > 0; value = takeRelics(board)) {
                gained += value;
                refill(board, in);
            }
            if (gained == 0) break;
            values.add(String.valueOf(gained));
        }
        System.out.println(values);
    }
}
