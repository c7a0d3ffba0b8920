// 물통: public class Wrong { void main() }
package Graph.물통;

import java.util.*;

class Helper {
    static final String NOTE = "} public class Other {";
    static final char BRACE = '{';

    public static void main(String[] arguments) {
        System.out.println(NOTE);
    }
}

public final class Q2251_물통 {
    static int[] size = new int[3];
    static boolean[][] seen = new boolean[201][201];

    static void visit(int a, int b) {
        if (seen[a][b]) return;
        seen[a][b] = true;
        for (int move = 0; move < 9; move++) {
            int[] level = {a, b, size[2] - a - b};
            int amount = Math.min(level[move / 3], size[move % 3] - level[move % 3]);
            level[move / 3] -= amount;
            level[move % 3] += amount;
            visit(level[0], level[1]);
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int jug = 0; jug < 3; jug++) size[jug] = in.nextInt();
        visit(0, 0);
        for (int b = 200; b >= 0; b--) if (seen[0][b]) System.out.print(size[2] - b + " ");
    }
}
