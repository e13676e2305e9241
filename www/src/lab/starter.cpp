// Answers Lianliankan test cases:  g++ starter.cpp -o starter && ./starter < cases.txt > answers.txt
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell { int row, col; };
typedef vector<vector<int>> Board;  // 0 is empty

// The ends and corners of the best path from a to b, or nothing if the two tiles do not match.
// The ring is at row and column -1, and just past the last row and column.
vector<Cell> findPath(const Board& board, Cell a, Cell b) {
    // Your code here.
    return {};
}

int main() {
    string header;
    getline(cin, header);
    int count;
    cin >> count;
    while (count--) {
        int rows, cols;
        cin >> rows >> cols;
        Board board(rows, vector<int>(cols));
        for (auto& row : board)
            for (int& kind : row) cin >> kind;
        Cell a, b;
        cin >> a.row >> a.col >> b.row >> b.col;

        vector<Cell> path = findPath(board, a, b);
        cout << path.size();
        for (Cell point : path) cout << ' ' << point.row << ' ' << point.col;
        cout << '\n';
    }
}
