// Magical Forest Exploration: add three rows on top, and search from golem to golem.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 0, 1, 0}; // North, east, south, west: the input's numbers.
    static final int[] DC = {0, 1, 0, -1};
    static final int TOP = 3; // The forest's first row on the board.

    static class Golem {
        int r = 1, c, exit;
        int lastVisitor; // The number of the last spirit that came here.
    }

    static int rows, columns;
    static Golem[][] board;

    static boolean onBoard(int r, int c) {
        return 0 <= r && r < TOP + rows && 0 <= c && c < columns;
    }

    // Whether there is room for the arms of a golem with this centre.
    static boolean fits(int r, int c) {
        for (int arm = 0; arm < 4; arm++) {
            int armR = r + DR[arm], armC = c + DC[arm];
            if (!onBoard(armR, armC) || board[armR][armC] != null) return false;
        }
        return true;
    }

    // The side is 0 for straight down, -1 for a roll west and 1 for a roll east.
    static boolean move(Golem golem, int side) {
        if (!fits(golem.r, golem.c + side) || !fits(golem.r + 1, golem.c + side)) return false;
        golem.r++;
        golem.c += side;
        golem.exit = (golem.exit + side + 4) % 4;
        return true;
    }

    static int lowestRowFrom(Golem first, int spirit) {
        Queue<Golem> waiting = new ArrayDeque<>();
        waiting.add(first);
        first.lastVisitor = spirit;
        int lowest = 0;
        while (!waiting.isEmpty()) {
            Golem golem = waiting.poll();
            lowest = Math.max(lowest, golem.r + 1);
            for (int d = 0; d < 4; d++) {
                int r = golem.r + DR[golem.exit] + DR[d], c = golem.c + DC[golem.exit] + DC[d];
                Golem other = onBoard(r, c) ? board[r][c] : null;
                if (other == null || other.lastVisitor == spirit) continue;
                other.lastVisitor = spirit;
                waiting.add(other);
            }
        }
        return lowest - TOP + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        int k = in.nextInt(), total = 0;
        board = new Golem[TOP + rows][columns];
        for (int spirit = 1; spirit <= k; spirit++) {
            Golem golem = new Golem();
            golem.c = in.nextInt() - 1;
            golem.exit = in.nextInt();
            boolean moved = true;
            while (moved) moved = move(golem, 0) || move(golem, -1) || move(golem, 1);
            if (golem.r - 1 < TOP) {
                board = new Golem[TOP + rows][columns];
                continue;
            }
            board[golem.r][golem.c] = golem;
            for (int arm = 0; arm < 4; arm++) board[golem.r + DR[arm]][golem.c + DC[arm]] = golem;
            total += lowestRowFrom(golem, spirit);
        }
        System.out.println(total);
    }
}
