// Gerrymandering: try every subset of the districts as one constituency. The rest are the other.
import java.util.Scanner;

public class Main {
    static int n;
    static int[] people;
    static int[][] neighbours;

    static boolean has(int set, int district) {
        return (set >> district & 1) != 0;
    }

    // Returns `reached` with all that a walk from here finds without leaving `side`.
    static int walk(int district, int side, int reached) {
        reached |= 1 << district;
        for (int next : neighbours[district]) {
            if (has(side, next) && !has(reached, next)) reached = walk(next, side, reached);
        }
        return reached;
    }

    static boolean isConnected(int side) {
        return walk(Integer.numberOfTrailingZeros(side), side, 0) == side;
    }

    static int population(int side) {
        int sum = 0;
        for (int district = 0; district < n; district++) {
            if (has(side, district)) sum += people[district];
        }
        return sum;
    }

    static int leastDifference() {
        int all = (1 << n) - 1;
        int least = Integer.MAX_VALUE;
        for (int a = 1; a < all; a++) {
            int b = all - a;
            if (!isConnected(a) || !isConnected(b)) continue;
            least = Math.min(least, Math.abs(population(a) - population(b)));
        }
        return least == Integer.MAX_VALUE ? -1 : least;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        people = new int[n];
        for (int district = 0; district < n; district++) people[district] = in.nextInt();
        neighbours = new int[n][];
        for (int district = 0; district < n; district++) {
            int[] list = new int[in.nextInt()];
            for (int i = 0; i < list.length; i++) list[i] = in.nextInt() - 1;
            neighbours[district] = list;
        }
        System.out.println(leastDifference());
    }
}
