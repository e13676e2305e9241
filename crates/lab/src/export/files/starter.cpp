// Answers Lianliankan test cases:  g++ starter.cpp -o starter && ./starter < cases.txt > answers.txt
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

struct Cell { int row, col; };
typedef vector<vector<int>> Board;  // 0 is empty, -1 is a stone, and any other number is a kind of tile

// The rule, from the first line of the file.
bool hasRing = true;  // whether paths may use row and column -1, and those just past the last
int mostTurns = 2;

// The ends and corners of the best path from a to b, or nothing if the two tiles do not match.
vector<Cell> findPath(const Board& board, Cell a, Cell b) {
    // Your code here.
    (void)board, (void)a, (void)b;
    return {};
}

int main() {
    string header, word;
    getline(cin, header);
    for (istringstream words(header); words >> word;) {
        if (word == "ring") words >> hasRing;
        if (word == "turns" && words >> word) mostTurns = word == "any" ? 9999 : stoi(word);
    }
    int count = 0;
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
