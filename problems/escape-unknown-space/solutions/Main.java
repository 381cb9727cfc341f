// Escape from the Unknown Space: note when each cell is covered, then one BFS over cube and floor.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {0, 0, 1, -1}; // East, west, south, north: also the side faces' order.
    static final int[] DC = {1, -1, 0, 0};
    static final int[] RIGHT_OF = {3, 2, 0, 1};

    static class Cell {
        int value;
        int covered = Integer.MAX_VALUE; // The turn in which an anomaly first covers it.
        int turn = -1;
        List<Cell> neighbours = new ArrayList<>();
    }

    static Scanner in = new Scanner(System.in);
    static Cell start;
    static int cubeR = -1, cubeC;

    static void join(Cell one, Cell other) {
        one.neighbours.add(other);
        other.neighbours.add(one);
    }

    static Cell[][] readFace(int side) {
        Cell[][] face = new Cell[side][side];
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                Cell cell = new Cell();
                face[r][c] = cell;
                cell.value = in.nextInt();
                if (r > 0) join(cell, face[r - 1][c]);
                if (c > 0) join(cell, face[r][c - 1]);
                if (cell.value == 2) start = cell;
                if (cell.value == 3 && cubeR < 0) {
                    cubeR = r;
                    cubeC = c;
                }
            }
        }
        return face;
    }

    static void joinFaces(Cell[][] floor, Cell[][][] sides, Cell[][] top) {
        int last = top.length - 1;
        for (int i = 0; i <= last; i++) {
            // The cell of the top that is above column i of each side face.
            int[][] rims = {{last - i, last}, {i, 0}, {last, i}, {0, last - i}};
            for (int d = 0; d < 4; d++) {
                int r = rims[d][0], c = rims[d][1];
                join(sides[d][0][i], top[r][c]);
                join(sides[d][last][i], floor[cubeR + r + DR[d]][cubeC + c + DC[d]]);
                join(sides[d][i][last], sides[RIGHT_OF[d]][i][0]);
            }
        }
    }

    static void readAnomaly(Cell[][] floor) {
        int r = in.nextInt(), c = in.nextInt(), d = in.nextInt(), v = in.nextInt();
        int n = floor.length;
        for (int turn = 0; r >= 0 && r < n && c >= 0 && c < n; turn += v) {
            if (floor[r][c].value != 0) break;
            floor[r][c].covered = Math.min(floor[r][c].covered, turn);
            r += DR[d];
            c += DC[d];
        }
    }

    static int escape() {
        ArrayDeque<Cell> waiting = new ArrayDeque<>();
        start.turn = 0;
        waiting.add(start);
        while (!waiting.isEmpty()) {
            Cell at = waiting.poll();
            if (at.value == 4) return at.turn;
            for (Cell to : at.neighbours) {
                if (to.turn != -1 || to.value == 1 || to.value == 3) continue;
                if (to.covered <= at.turn + 1) continue;
                to.turn = at.turn + 1;
                waiting.add(to);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        int n = in.nextInt(), m = in.nextInt(), anomalies = in.nextInt();
        Cell[][] floor = readFace(n);
        Cell[][][] sides = {readFace(m), readFace(m), readFace(m), readFace(m)};
        joinFaces(floor, sides, readFace(m));
        for (int i = 0; i < anomalies; i++) readAnomaly(floor);
        System.out.println(escape());
    }
}
