// Building Bridges 2: number the islands, list every bridge, and run Kruskal's method.
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int UNNUMBERED = -1;

    static class Bridge {
        int one, other, length;

        Bridge(int one, int other, int length) {
            this.one = one;
            this.other = other;
            this.length = length;
        }
    }

    static int rows, columns, islands;
    static int[][] chart; // An island's number, or 0 for sea.
    static List<Bridge> bridges = new ArrayList<>();

    static boolean holds(int r, int c, int value) {
        return 0 <= r && r < rows && 0 <= c && c < columns && chart[r][c] == value;
    }

    static void flood(int r, int c, int number) {
        if (!holds(r, c, UNNUMBERED)) return;
        chart[r][c] = number;
        flood(r - 1, c, number);
        flood(r + 1, c, number);
        flood(r, c - 1, number);
        flood(r, c + 1, number);
    }

    // Looking only down and right finds each bridge once.
    static void lookFrom(int r, int c, int dr, int dc) {
        int endR = r + dr, endC = c + dc, length = 0;
        for (; holds(endR, endC, 0); endR += dr, endC += dc) length++;
        if (endR < rows && endC < columns && length >= 2) {
            bridges.add(new Bridge(chart[r][c], chart[endR][endC], length));
        }
    }

    static int leastTotal() {
        int[] group = new int[islands + 1];
        for (int island = 1; island <= islands; island++) group[island] = island;
        bridges.sort(Comparator.comparingInt(bridge -> bridge.length));
        int total = 0, groups = islands;
        for (Bridge bridge : bridges) {
            int kept = group[bridge.one], merged = group[bridge.other];
            if (kept == merged) continue;
            for (int island = 1; island <= islands; island++) {
                if (group[island] == merged) group[island] = kept;
            }
            total += bridge.length;
            groups--;
        }
        return groups == 1 ? total : -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        columns = in.nextInt();
        chart = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) chart[r][c] = in.nextInt() == 1 ? UNNUMBERED : 0;
        }
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (chart[r][c] == UNNUMBERED) flood(r, c, ++islands);
            }
        }
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (chart[r][c] == 0) continue;
                lookFrom(r, c, 1, 0);
                lookFrom(r, c, 0, 1);
            }
        }
        System.out.println(leastTotal());
    }
}
