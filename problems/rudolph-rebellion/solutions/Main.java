// Rudolph's Rebellion: a Santa is lifted off the board before it is put down anywhere.
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static class Santa {
        int r, c, score, wakesInTurn;
        boolean out;
    }

    static int side, turn, rudolphR, rudolphC;
    static Santa[] santas;
    static Santa[][] board;

    static boolean inside(int r, int c) {
        return r >= 1 && r <= side && c >= 1 && c <= side;
    }

    static int distance(int r, int c) {
        return (r - rudolphR) * (r - rudolphR) + (c - rudolphC) * (c - rudolphC);
    }

    // Moves a Santa to (r, c), from which any other is pushed on by (dr, dc).
    static void send(Santa santa, int r, int c, int dr, int dc) {
        board[santa.r][santa.c] = null;
        if (!inside(r, c)) {
            santa.out = true;
            return;
        }
        if (board[r][c] != null) send(board[r][c], r + dr, c + dc, dr, dc);
        board[r][c] = santa;
        santa.r = r;
        santa.c = c;
    }

    static void collide(Santa santa, int dr, int dc, int strength) {
        santa.score += strength;
        santa.wakesInTurn = turn + 2;
        send(santa, rudolphR + dr * strength, rudolphC + dc * strength, dr, dc);
    }

    static boolean isBetterPrey(Santa a, Santa b) {
        int toA = distance(a.r, a.c), toB = distance(b.r, b.c);
        if (toA != toB) return toA < toB;
        return a.r != b.r ? a.r > b.r : a.c > b.c;
    }

    static void moveRudolph(int strength) {
        Santa prey = null;
        for (Santa santa : santas) {
            if (!santa.out && (prey == null || isBetterPrey(santa, prey))) prey = santa;
        }
        if (prey == null) return;
        int dr = Integer.signum(prey.r - rudolphR), dc = Integer.signum(prey.c - rudolphC);
        rudolphR += dr;
        rudolphC += dc;
        if (distance(prey.r, prey.c) == 0) collide(prey, dr, dc, strength);
    }

    static void moveSanta(Santa santa, int strength) {
        int best = -1;
        int least = distance(santa.r, santa.c);
        for (int d = 0; d < 4; d++) {
            int r = santa.r + DR[d], c = santa.c + DC[d];
            if (!inside(r, c) || board[r][c] != null || distance(r, c) >= least) continue;
            best = d;
            least = distance(r, c);
        }
        if (best == -1) return;
        if (least == 0) {
            collide(santa, -DR[best], -DC[best], strength);
        } else {
            send(santa, santa.r + DR[best], santa.c + DC[best], DR[best], DC[best]);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        side = in.nextInt();
        int turns = in.nextInt();
        santas = new Santa[in.nextInt()];
        int rudolphStrength = in.nextInt();
        int santaStrength = in.nextInt();
        rudolphR = in.nextInt();
        rudolphC = in.nextInt();
        board = new Santa[side + 1][side + 1];
        for (int line = 0; line < santas.length; line++) {
            Santa santa = new Santa();
            santas[in.nextInt() - 1] = santa;
            santa.r = in.nextInt();
            santa.c = in.nextInt();
            board[santa.r][santa.c] = santa;
        }
        for (turn = 1; turn <= turns; turn++) {
            moveRudolph(rudolphStrength);
            for (Santa santa : santas) {
                if (!santa.out && santa.wakesInTurn <= turn) moveSanta(santa, santaStrength);
            }
            for (Santa santa : santas) {
                if (!santa.out) santa.score++;
            }
        }
        StringJoiner line = new StringJoiner(" ");
        for (Santa santa : santas) line.add(String.valueOf(santa.score));
        System.out.println(line);
    }
}
