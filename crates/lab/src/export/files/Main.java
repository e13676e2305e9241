// Answers Lianliankan test cases:  javac Main.java && java Main < cases.txt > answers.txt
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Cell {
        final int row, col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    // The rule, from the first line of the file.
    static boolean hasRing = true; // whether paths may use row and column -1, and those just past the last
    static int mostTurns = 2;

    // The ends and corners of the best path from a to b, or nothing if the two tiles do not match.
    // On the board, 0 is empty, -1 is a stone, and any other number is a kind of tile.
    static List<Cell> findPath(int[][] board, Cell a, Cell b) {
        List<Cell> path = new ArrayList<>();
        // Your code here.
        return path;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] header = in.nextLine().trim().split(" ");
        for (int at = 0; at + 1 < header.length; at += 2) {
            String value = header[at + 1];
            if (header[at].equals("ring")) hasRing = value.equals("1");
            if (header[at].equals("turns")) mostTurns = value.equals("any") ? 9999 : Integer.parseInt(value);
        }
        for (int count = in.nextInt(); count > 0; count--) {
            int rows = in.nextInt(), cols = in.nextInt();
            int[][] board = new int[rows][cols];
            for (int[] row : board)
                for (int col = 0; col < cols; col++) row[col] = in.nextInt();
            Cell a = new Cell(in.nextInt(), in.nextInt()), b = new Cell(in.nextInt(), in.nextInt());

            List<Cell> path = findPath(board, a, b);
            StringBuilder line = new StringBuilder().append(path.size());
            for (Cell point : path) line.append(' ').append(point.row).append(' ').append(point.col);
            System.out.println(line);
        }
    }
}
