// Codetree Bread: one BFS from a person's shop ranks both the camps and the four next steps.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    // A cell is row * WIDTH + column. The cells around the town are never open.
    static final int WIDTH = 17;
    static final int[] STEPS = {-WIDTH, -1, 1, WIDTH}; // Up, left, right and down.
    static final int FAR = 1000;

    static class Person {
        int shop, at;
    }

    static boolean[] open = new boolean[WIDTH * WIDTH];

    static List<Integer> neighbours(int cell) {
        List<Integer> cells = new ArrayList<>();
        for (int step : STEPS) cells.add(cell + step);
        return cells;
    }

    // The first of the places that have the shortest route to the shop.
    static int nearest(List<Integer> places, int shop) {
        int[] distance = new int[open.length];
        Arrays.fill(distance, FAR);
        distance[shop] = 0;
        Queue<Integer> waiting = new ArrayDeque<>();
        waiting.add(shop);
        while (!waiting.isEmpty()) {
            int cell = waiting.remove();
            for (int step : STEPS) {
                if (!open[cell + step] || distance[cell + step] != FAR) continue;
                distance[cell + step] = distance[cell] + 1;
                waiting.add(cell + step);
            }
        }
        int best = places.get(0);
        for (int place : places) {
            if (distance[place] < distance[best]) best = place;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        List<Integer> camps = new ArrayList<>();
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                open[r * WIDTH + c] = true;
                if (in.nextInt() == 1) camps.add(r * WIDTH + c);
            }
        }
        int minute = 0;
        List<Person> walking = new ArrayList<>();
        while (minute < m || !walking.isEmpty()) {
            minute++;
            for (Person person : walking) person.at = nearest(neighbours(person.at), person.shop);
            for (Person person : walking) {
                if (person.at == person.shop) open[person.shop] = false;
            }
            walking.removeIf(person -> person.at == person.shop);
            if (minute <= m) {
                Person person = new Person();
                person.shop = in.nextInt() * WIDTH + in.nextInt();
                person.at = nearest(camps, person.shop);
                open[person.at] = false;
                walking.add(person);
            }
        }
        System.out.println(minute);
    }
}
