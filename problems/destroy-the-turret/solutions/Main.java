// Destroy the Turret: rank the turrets by one key, and find the laser's route by BFS.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Turret {
        int r, c, power, lastAttack;
    }

    // Right, down, left and up, as the laser prefers them, and then the diagonals.
    static final int[] DR = {0, 1, 0, -1, 1, 1, -1, -1};
    static final int[] DC = {1, 0, -1, 0, 1, -1, 1, -1};
    static final Comparator<Turret> WEAKEST_FIRST =
        Comparator.<Turret>comparingInt(turret -> turret.power)
            .thenComparingInt(turret -> -turret.lastAttack)
            .thenComparingInt(turret -> -(turret.r + turret.c))
            .thenComparingInt(turret -> -turret.c);

    static int n, m;
    static Turret[][] board;

    static Turret neighbour(Turret turret, int d) {
        return board[(turret.r + DR[d] + n) % n][(turret.c + DC[d] + m) % m];
    }

    // The turrets on the laser's way, or else those around the shell.
    static List<Turret> halfDamaged(Turret attacker, Turret target) {
        Turret[][] cameFrom = new Turret[n][m];
        cameFrom[attacker.r][attacker.c] = attacker;
        Queue<Turret> waiting = new ArrayDeque<>();
        for (waiting.add(attacker); !waiting.isEmpty(); waiting.remove()) {
            for (int d = 0; d < 4; d++) {
                Turret next = neighbour(waiting.peek(), d);
                if (next.power <= 0 || cameFrom[next.r][next.c] != null) continue;
                cameFrom[next.r][next.c] = waiting.peek();
                waiting.add(next);
            }
        }
        List<Turret> hit = new ArrayList<>();
        Turret last = cameFrom[target.r][target.c];
        if (last == null) {
            for (int d = 0; d < 8; d++) hit.add(neighbour(target, d));
            hit.remove(attacker);
        } else {
            for (Turret at = last; at != attacker; at = cameFrom[at.r][at.c]) hit.add(at);
        }
        return hit;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int rounds = in.nextInt();
        board = new Turret[n][m];
        List<Turret> standing = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                Turret turret = new Turret();
                turret.r = r;
                turret.c = c;
                turret.power = in.nextInt();
                board[r][c] = turret;
                if (turret.power > 0) standing.add(turret);
            }
        }
        for (int round = 1; round <= rounds && standing.size() > 1; round++) {
            Turret attacker = Collections.min(standing, WEAKEST_FIRST);
            Turret target = Collections.max(standing, WEAKEST_FIRST);
            attacker.power += n + m;
            attacker.lastAttack = round;
            List<Turret> grazed = halfDamaged(attacker, target);
            for (Turret turret : standing) {
                if (turret == target) {
                    turret.power -= attacker.power;
                } else if (grazed.contains(turret)) {
                    turret.power -= attacker.power / 2;
                } else if (turret != attacker) {
                    turret.power++;
                }
            }
            standing.removeIf(turret -> turret.power <= 0);
        }
        System.out.println(Collections.max(standing, WEAKEST_FIRST).power);
    }
}
