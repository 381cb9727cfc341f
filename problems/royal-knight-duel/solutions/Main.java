// Royal Knight Duel: first list everyone that an order would move, and only then move them.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int TRAP = 1;
    static final int WALL = 2;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int[][] ground; // It has a border of walls.
    static List<Knight> knights = new ArrayList<>();

    static class Knight {
        int top, left, height, width, health, damage;

        boolean hasFallen() {
            return damage >= health;
        }

        // How many cells of this kind the knight would cover after a step.
        int countAhead(int d, int kind) {
            int count = 0;
            for (int r = 0; r < height; r++) {
                for (int c = 0; c < width; c++) {
                    if (ground[top + DR[d] + r][left + DC[d] + c] == kind) count++;
                }
            }
            return count;
        }

        boolean runsInto(Knight other, int d) {
            int r = top + DR[d], c = left + DC[d];
            return r < other.top + other.height && other.top < r + height
                    && c < other.left + other.width && other.left < c + width;
        }
    }

    static void carryOut(Knight ordered, int d) {
        if (ordered.hasFallen()) return;
        List<Knight> chain = new ArrayList<>();
        chain.add(ordered);
        for (int at = 0; at < chain.size(); at++) {
            Knight mover = chain.get(at);
            if (mover.countAhead(d, WALL) > 0) return;
            for (Knight other : knights) {
                if (other.hasFallen() || !mover.runsInto(other, d)) continue;
                if (!chain.contains(other)) chain.add(other);
            }
        }
        for (Knight mover : chain) {
            if (mover != ordered) mover.damage += mover.countAhead(d, TRAP);
            mover.top += DR[d];
            mover.left += DC[d];
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt();
        int knightCount = in.nextInt();
        int orderCount = in.nextInt();
        ground = new int[side + 2][side + 2];
        for (int r = 0; r <= side + 1; r++) {
            for (int c = 0; c <= side + 1; c++) {
                boolean isInside = r >= 1 && r <= side && c >= 1 && c <= side;
                ground[r][c] = isInside ? in.nextInt() : WALL;
            }
        }
        for (int i = 0; i < knightCount; i++) {
            Knight knight = new Knight();
            knight.top = in.nextInt();
            knight.left = in.nextInt();
            knight.height = in.nextInt();
            knight.width = in.nextInt();
            knight.health = in.nextInt();
            knights.add(knight);
        }
        for (int i = 0; i < orderCount; i++) {
            Knight ordered = knights.get(in.nextInt() - 1);
            carryOut(ordered, in.nextInt());
        }
        int total = 0;
        for (Knight knight : knights) {
            if (!knight.hasFallen()) total += knight.damage;
        }
        System.out.println(total);
    }
}
