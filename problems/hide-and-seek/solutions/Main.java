// Hide and Seek: list the steps of one lap, out and back. The seeker faces the next one.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int[] DR = {-1, 0, 1, 0}; // Up, right, down, left: the input's 1 and 2 fit.
    static final int[] DC = {0, 1, 0, -1};

    static class Runner {
        int r, c, d;
    }

    static StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n, seekerR, seekerC;
    static boolean[][] tree;
    static List<Runner> runners = new ArrayList<>();

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean inside(int r, int c) {
        return r >= 1 && r <= n && c >= 1 && c <= n;
    }

    static int[] stepsOfLap() {
        int wayOut = n * n - 1;
        int[] steps = new int[2 * wayOut];
        int taken = 0;
        for (int leg = 0; taken < wayOut; leg++) {
            for (int i = 0; i <= leg / 2 && taken < wayOut; i++) {
                steps[taken] = leg % 4;
                steps[steps.length - 1 - taken] = (leg + 2) % 4;
                taken++;
            }
        }
        return steps;
    }

    static void run(Runner runner) {
        if (Math.abs(runner.r - seekerR) + Math.abs(runner.c - seekerC) > 3) return;
        if (!inside(runner.r + DR[runner.d], runner.c + DC[runner.d])) {
            runner.d = (runner.d + 2) % 4;
        }
        int r = runner.r + DR[runner.d], c = runner.c + DC[runner.d];
        if (r == seekerR && c == seekerC) return;
        runner.r = r;
        runner.c = c;
    }

    // Returns how many runners are caught.
    static int look(int facing) {
        int before = runners.size();
        for (int ahead = 0; ahead < 3; ahead++) {
            int r = seekerR + DR[facing] * ahead, c = seekerC + DC[facing] * ahead;
            if (!inside(r, c) || tree[r][c]) continue;
            runners.removeIf(runner -> runner.r == r && runner.c == c);
        }
        return before - runners.size();
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        int m = nextInt(), h = nextInt(), k = nextInt();
        for (int i = 0; i < m; i++) {
            Runner runner = new Runner();
            runner.r = nextInt();
            runner.c = nextInt();
            runner.d = nextInt();
            runners.add(runner);
        }
        tree = new boolean[n + 1][n + 1];
        for (int i = 0; i < h; i++) {
            int r = nextInt(), c = nextInt();
            tree[r][c] = true;
        }
        int[] steps = stepsOfLap();
        seekerR = n / 2 + 1;
        seekerC = n / 2 + 1;
        int score = 0;
        for (int t = 1; t <= k; t++) {
            for (Runner runner : runners) run(runner);
            int step = steps[(t - 1) % steps.length];
            seekerR += DR[step];
            seekerC += DC[step];
            score += t * look(steps[t % steps.length]);
        }
        System.out.println(score);
    }
}
