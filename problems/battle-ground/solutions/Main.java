// Battle Ground: each cell knows its heap of guns, and who stands in it.
import java.util.Collections;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.StringJoiner;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static class Cell {
        final PriorityQueue<Integer> guns = new PriorityQueue<>(Collections.reverseOrder());
        int r, c;
        Player occupant;
    }

    static class Player {
        Cell at;
        int way, ability, gun, points;
    }

    static int n;
    static Cell[][] cells;

    // Null beyond the edge.
    static Cell ahead(Player player) {
        int r = player.at.r + DR[player.way], c = player.at.c + DC[player.way];
        return r >= 0 && r < n && c >= 0 && c < n ? cells[r][c] : null;
    }

    static void putGunDown(Player player) {
        if (player.gun > 0) player.at.guns.add(player.gun);
        player.gun = 0;
    }

    // The player takes its cell, and the best gun there.
    static void settle(Player player) {
        player.at.occupant = player;
        putGunDown(player);
        if (!player.at.guns.isEmpty()) player.gun = player.at.guns.poll();
    }

    static void fight(Player mover, Player other) {
        int margin = mover.ability + mover.gun - other.ability - other.gun;
        boolean moverWins = margin != 0 ? margin > 0 : mover.ability > other.ability;
        Player winner = moverWins ? mover : other;
        Player loser = moverWins ? other : mover;
        winner.points += Math.abs(margin);
        putGunDown(loser);
        while (ahead(loser) == null || ahead(loser).occupant != null) {
            loser.way = (loser.way + 1) % 4;
        }
        loser.at = ahead(loser);
        settle(loser);
        settle(winner);
    }

    static void takeTurn(Player player) {
        if (ahead(player) == null) player.way = (player.way + 2) % 4;
        player.at.occupant = null; // Before any fight, as the loser may come here.
        player.at = ahead(player);
        if (player.at.occupant == null) {
            settle(player);
        } else {
            fight(player, player.at.occupant);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        Player[] players = new Player[in.nextInt()];
        int rounds = in.nextInt();
        cells = new Cell[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                Cell cell = new Cell();
                cell.r = r;
                cell.c = c;
                int gun = in.nextInt();
                if (gun > 0) cell.guns.add(gun);
                cells[r][c] = cell;
            }
        }
        for (int id = 0; id < players.length; id++) {
            Player player = new Player();
            player.at = cells[in.nextInt() - 1][in.nextInt() - 1];
            player.way = in.nextInt();
            player.ability = in.nextInt();
            player.at.occupant = player;
            players[id] = player;
        }
        for (int round = 0; round < rounds; round++) {
            for (Player player : players) takeTurn(player);
        }
        StringJoiner points = new StringJoiner(" ");
        for (Player player : players) points.add(String.valueOf(player.points));
        System.out.println(points);
    }
}
