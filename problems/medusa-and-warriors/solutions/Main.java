// Medusa and the Warriors: distances from the park give the route, and shadows pass outwards.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}; // Up, down, left, right.
    static final int[] DC = {0, 0, -1, 1};
    static final int[][] STEP_ORDERS = {{0, 1, 2, 3}, {2, 3, 0, 1}};

    static class Gaze {
        boolean[][] seen = new boolean[n][n];
        int stones;
    }

    static StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n, medusaR, medusaC;
    static int[][] crowd; // How many warriors each cell holds.

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean inside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n;
    }

    static int toMedusa(int r, int c) {
        return Math.abs(r - medusaR) + Math.abs(c - medusaC);
    }

    static int[][] distancesTo(int parkR, int parkC, boolean[][] road) {
        int[][] distances = new int[n][n];
        for (int[] row : distances) Arrays.fill(row, -1);
        distances[parkR][parkC] = 0;
        ArrayDeque<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {parkR, parkC});
        while (!waiting.isEmpty()) {
            int[] at = waiting.poll();
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DR[d], c = at[1] + DC[d];
                if (!inside(r, c) || !road[r][c] || distances[r][c] != -1) continue;
                distances[r][c] = distances[at[0]][at[1]] + 1;
                waiting.add(new int[] {r, c});
            }
        }
        return distances;
    }

    static void walk(int[][] toPark) {
        for (int d = 0; d < 4; d++) {
            int r = medusaR + DR[d], c = medusaC + DC[d];
            if (inside(r, c) && toPark[r][c] == toPark[medusaR][medusaC] - 1) {
                medusaR = r;
                medusaC = c;
                return;
            }
        }
    }

    // (DC[d], DR[d]) is a step sideways.
    static Gaze look(int d) {
        Gaze gaze = new Gaze();
        boolean[] hidden = new boolean[2 * n + 1]; // In the current line, at n + aside.
        for (int depth = 1; inside(medusaR + DR[d] * depth, medusaC + DC[d] * depth); depth++) {
            boolean[] hiddenNext = new boolean[2 * n + 1];
            for (int aside = -depth; aside <= depth; aside++) {
                int r = medusaR + DR[d] * depth + DC[d] * aside;
                int c = medusaC + DC[d] * depth + DR[d] * aside;
                if (!inside(r, c)) continue;
                if (!hidden[n + aside]) {
                    gaze.seen[r][c] = true;
                    if (crowd[r][c] == 0) continue;
                    gaze.stones += crowd[r][c];
                }
                hiddenNext[n + aside] = true;
                hiddenNext[n + aside + Integer.signum(aside)] = true;
            }
            hidden = hiddenNext;
        }
        return gaze;
    }

    // Everyone who is not stone takes one step. Returns how many did.
    static int march(int[] order, boolean[][] seen) {
        int[][] after = new int[n][n];
        int steps = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (crowd[r][c] == 0) continue;
                int toR = r, toC = c;
                for (int d : order) {
                    boolean nearer = toMedusa(r + DR[d], c + DC[d]) < toMedusa(r, c);
                    if (seen[r][c] || !nearer || seen[r + DR[d]][c + DC[d]]) continue;
                    toR += DR[d];
                    toC += DC[d];
                    steps += crowd[r][c];
                    break;
                }
                after[toR][toC] += crowd[r][c];
            }
        }
        crowd = after;
        return steps;
    }

    static String playTurn() {
        crowd[medusaR][medusaC] = 0;
        Gaze best = look(0);
        for (int d = 1; d < 4; d++) {
            Gaze gaze = look(d);
            if (gaze.stones > best.stones) best = gaze;
        }
        int steps = 0;
        for (int[] order : STEP_ORDERS) steps += march(order, best.seen);
        int attackers = crowd[medusaR][medusaC];
        crowd[medusaR][medusaC] = 0;
        return steps + " " + best.stones + " " + attackers;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        int m = nextInt();
        medusaR = nextInt();
        medusaC = nextInt();
        int parkR = nextInt(), parkC = nextInt();
        crowd = new int[n][n];
        for (int i = 0; i < m; i++) {
            int r = nextInt(), c = nextInt();
            crowd[r][c]++;
        }
        boolean[][] road = new boolean[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) road[r][c] = nextInt() == 0;
        }
        int[][] toPark = distancesTo(parkR, parkC, road);
        int turns = toPark[medusaR][medusaC];
        StringBuilder out = new StringBuilder();
        for (int turn = 1; turn < turns; turn++) {
            walk(toPark);
            out.append(playTurn()).append('\n');
        }
        System.out.println(out.append(turns == -1 ? -1 : 0));
    }
}
