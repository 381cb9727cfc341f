// Add Brackets: the value so far takes in either the next digit, or the next two in brackets.
import java.util.Scanner;

public class Main {
    static String text;

    static int digit(int at) {
        return text.charAt(at) - '0';
    }

    static long apply(long left, char sign, long right) {
        if (sign == '+') return left + right;
        if (sign == '-') return left - right;
        return left * right;
    }

    // `value` is that of everything before the operator at `at`. Brackets round the first operator
    // would change nothing, so they are not tried.
    static long largest(int at, long value) {
        if (at == text.length()) return value;
        char sign = text.charAt(at);
        long plain = largest(at + 2, apply(value, sign, digit(at + 1)));
        if (at + 4 > text.length()) return plain;
        long bracket = apply(digit(at + 1), text.charAt(at + 2), digit(at + 3));
        return Math.max(plain, largest(at + 4, apply(value, sign, bracket)));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.nextInt();
        text = in.next();
        System.out.println(largest(1, digit(0)));
    }
}
