// Maze Runner: keep the runners in a list, and try the squares in the order of the tie-breaks.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}; // Up and down come first.
    static final int[] DC = {0, 0, -1, 1};

    static class Cell {
        int r, c;

        Cell(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static class Square {
        int top, left, side;

        Square(int top, int left, int side) {
            this.top = top;
            this.left = left;
            this.side = side;
        }

        boolean holds(Cell at) {
            return top <= at.r && at.r < top + side && left <= at.c && at.c < left + side;
        }

        Cell turned(Cell at) {
            if (!holds(at)) return at;
            return new Cell(top + (at.c - left), left + side - 1 - (at.r - top));
        }
    }

    static int n, total;
    static int[][] wall;
    static List<Cell> runners = new ArrayList<>(); // Those who are still in the maze.
    static Cell exit;

    static int toExit(Cell at) {
        return Math.abs(at.r - exit.r) + Math.abs(at.c - exit.c);
    }

    // A cell that is nearer to the exit is never outside the maze.
    static Cell stepFrom(Cell at) {
        for (int d = 0; d < 4; d++) {
            Cell next = new Cell(at.r + DR[d], at.c + DC[d]);
            if (toExit(next) < toExit(at) && wall[next.r][next.c] == 0) return next;
        }
        return at;
    }

    static void walk() {
        List<Cell> staying = new ArrayList<>();
        for (Cell at : runners) {
            Cell next = stepFrom(at);
            total += toExit(at) - toExit(next);
            if (toExit(next) > 0) staying.add(next);
        }
        runners = staying;
    }

    static boolean qualifies(Square square) {
        if (!square.holds(exit)) return false;
        for (Cell at : runners) {
            if (square.holds(at)) return true;
        }
        return false;
    }

    static Square chooseSquare() {
        for (int side = 2; side < n; side++) {
            for (int top = 1; top + side - 1 <= n; top++) {
                for (int left = 1; left + side - 1 <= n; left++) {
                    Square square = new Square(top, left, side);
                    if (qualifies(square)) return square;
                }
            }
        }
        return new Square(1, 1, n);
    }

    static void turn(Square square) {
        int[][] after = new int[n + 1][n + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                Cell from = new Cell(r, c);
                Cell to = square.turned(from);
                after[to.r][to.c] = square.holds(from) ? Math.max(wall[r][c] - 1, 0) : wall[r][c];
            }
        }
        wall = after;
        for (int i = 0; i < runners.size(); i++) runners.set(i, square.turned(runners.get(i)));
        exit = square.turned(exit);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt(), seconds = in.nextInt();
        wall = new int[n + 1][n + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) wall[r][c] = in.nextInt();
        }
        for (int i = 0; i < m; i++) runners.add(new Cell(in.nextInt(), in.nextInt()));
        exit = new Cell(in.nextInt(), in.nextInt());
        for (int second = 1; second <= seconds; second++) {
            walk();
            if (runners.isEmpty()) break;
            turn(chooseSquare());
        }
        System.out.println(total);
        System.out.println(exit.r + " " + exit.c);
    }
}
