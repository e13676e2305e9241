/* Answers Lianliankan test cases:  gcc starter.c -o starter && ./starter < cases.txt > answers.txt */
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 50

typedef struct { int row, col; } Cell;

int rows, cols;
int board[MAX_SIDE][MAX_SIDE]; /* 0 is empty, -1 is a stone, and any other number is a kind of tile */

/* The rule, from the first line of the file. */
int has_ring = 1; /* whether paths may use row and column -1, and those just past the last */
int most_turns = 2;

/* Puts the ends and corners of the best path from a to b in path, and returns how many there are:
   0 if the two tiles do not match. */
int find_path(Cell a, Cell b, Cell path[]) {
    /* Your code here. */
    (void)a, (void)b, (void)path;
    return 0;
}

int main(void) {
    static Cell path[(MAX_SIDE + 2) * (MAX_SIDE + 2)];
    char header[200];
    const char *found;
    int count, row, col, points, point;
    Cell a, b;

    if (!fgets(header, sizeof header, stdin) || scanf("%d", &count) != 1) return 1;
    if (strstr(header, "ring 0")) has_ring = 0;
    found = strstr(header, "turns");
    if (found && sscanf(found, "turns %d", &most_turns) != 1) most_turns = 9999;

    while (count--) {
        if (scanf("%d %d", &rows, &cols) != 2) return 1;
        for (row = 0; row < rows; row++)
            for (col = 0; col < cols; col++)
                if (scanf("%d", &board[row][col]) != 1) return 1;
        if (scanf("%d %d %d %d", &a.row, &a.col, &b.row, &b.col) != 4) return 1;

        points = find_path(a, b, path);
        printf("%d", points);
        for (point = 0; point < points; point++) printf(" %d %d", path[point].row, path[point].col);
        printf("\n");
    }
    return 0;
}
