// Baseball: play all 8! orders of the other players. The bases are bits, so a hit is a shift.
import java.util.Scanner;

public class Main {
    static int[][] results;
    static int[] order = new int[9]; // Slot 3 keeps player 0.
    static boolean[] placed = new boolean[9];

    static int play() {
        int score = 0, slot = 0;
        for (int[] inning : results) {
            int outs = 0;
            int bases = 0; // Bit b is a runner on base b, and bit 0 the batter.
            while (outs < 3) {
                int hit = inning[order[slot]];
                slot = slot == 8 ? 0 : slot + 1;
                if (hit == 0) {
                    outs++;
                    continue;
                }
                int moved = (bases | 1) << hit;
                score += Integer.bitCount(moved >> 4); // Those who got past third.
                bases = moved & 15;
            }
        }
        return score;
    }

    // The best score over all ways to fill the order from this slot on.
    static int bestFrom(int slot) {
        if (slot == 9) return play();
        if (slot == 3) return bestFrom(4);
        int best = 0;
        for (int player = 1; player < 9; player++) {
            if (placed[player]) continue;
            placed[player] = true;
            order[slot] = player;
            best = Math.max(best, bestFrom(slot + 1));
            placed[player] = false;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        results = new int[in.nextInt()][9];
        for (int[] inning : results) {
            for (int player = 0; player < 9; player++) inning[player] = in.nextInt();
        }
        System.out.println(bestFrom(0));
    }
}
