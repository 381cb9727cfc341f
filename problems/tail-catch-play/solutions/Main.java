// Tail Catch Play: list each track's cells from the head backwards. A move rotates that list.
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    // A cell is row * WIDTH + column, and the board has a border of zeros.
    static final int WIDTH = 22;
    static final int[] STEP = {1, -WIDTH, -1, WIDTH}; // The ball's way from each side.

    static class Team {
        List<Integer> track = new ArrayList<>(); // The people come first, and then the free cells.
        int size;
    }

    static int n;
    static int[] board = new int[WIDTH * WIDTH];
    static Team[] owner = new Team[WIDTH * WIDTH];

    static Team lineUp(int head) {
        Team team = new Team();
        int at = head;
        while (owner[at] == null) {
            owner[at] = team;
            team.track.add(at);
            if (board[at] == 3) team.size = team.track.size();
            for (int step : STEP) {
                int next = at + step;
                if (board[next] == 0 || owner[next] != null) continue;
                // The tail may be beside the head too.
                if (at == head && board[next] != 2) continue;
                at = next;
                break;
            }
        }
        return team;
    }

    // Rounds count from 0. Returns the points.
    static int throwBall(int round) {
        int side = round / n % 4, along = round % n;
        int[] rows = {1 + along, n, n - along, 1};
        int[] columns = {1, 1 + along, n, n - along};
        for (int flown = 0; flown < n; flown++) {
            int at = rows[side] * WIDTH + columns[side] + STEP[side] * flown;
            Team team = owner[at];
            if (team == null) continue;
            int place = team.track.indexOf(at) + 1;
            if (place > team.size) continue;
            Collections.reverse(team.track.subList(0, team.size));
            Collections.reverse(team.track.subList(team.size, team.track.size()));
            return place * place;
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        List<Team> teams = new ArrayList<>(in.nextInt());
        int k = in.nextInt();
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) board[r * WIDTH + c] = in.nextInt();
        }
        for (int cell = 0; cell < board.length; cell++) {
            if (board[cell] == 1) teams.add(lineUp(cell));
        }
        int score = 0;
        for (int round = 0; round < k; round++) {
            for (Team team : teams) Collections.rotate(team.track, 1);
            score += throwBall(round);
        }
        System.out.println(score);
    }
}
