// Checks a program's answers to Lianliankan test cases. Any best path is right, so diff will not do.
//
//   g++ -O2 checker.cpp -o checker
//   ./checker INPUT OUTPUT ANSWER             exits with 0 if OUTPUT is right, and with 1 if not
//
// With ICPC defined it is the output validator of a problem package:
//
//   ./checker INPUT ANSWER FEEDBACK_DIR < OUTPUT      exits with 42 or 43
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

typedef pair<int, int> Cell;  // row and column
typedef pair<int, int> Cost;  // turns and length

struct Case {
    int rows, cols;
    vector<vector<int>> board;
    Cell a, b;
};

// A bare yes connects, and has no points.
struct Answer {
    bool connects;
    vector<Cell> points;
};

bool hasRing = true, requiresPaths = true;

// Words may be divided by any white space, as judges expect of a checker.
bool read(istream& in, Answer& answer) {
    string word;
    if (!(in >> word)) return false;
    for (char& letter : word) letter = static_cast<char>(toupper(static_cast<unsigned char>(letter)));
    answer = {word != "NO" && word != "0", {}};
    if (word == "YES" || word == "NO" || word == "1") return true;
    int count = word.size() < 5 ? atoi(word.c_str()) : -1;
    if (count < 0 || word != to_string(count)) return false;
    answer.points.resize(count);
    for (Cell& point : answer.points)
        if (!(in >> point.first >> point.second)) return false;
    return true;
}

// Follows a path cell by cell. Gives what is wrong with it, or nothing.
string walk(const Case& test, const vector<Cell>& points, Cost& cost) {
    if (points.empty()) return "the path is required";
    Cell at = points.front(), goal = points.back(), heading(0, 0);
    if (!(at == test.a && goal == test.b) && !(at == test.b && goal == test.a))
        return "the path does not run between the two tiles";
    cost = Cost(-1, 0);
    int edge = hasRing;
    for (Cell to : points) {
        if (to.first < -edge || to.first >= test.rows + edge || to.second < -edge || to.second >= test.cols + edge)
            return "the path is out of bounds";
        if (to.first != at.first && to.second != at.second) return "a leg is neither horizontal nor vertical";
        while (at != to) {
            Cell step((to.first > at.first) - (to.first < at.first), (to.second > at.second) - (to.second < at.second));
            if (step == Cell(-heading.first, -heading.second)) return "the path doubles back";
            cost = Cost(cost.first + (step != heading), cost.second + 1);
            heading = step;
            at = Cell(at.first + step.first, at.second + step.second);
            bool isOnBoard = at.first >= 0 && at.first < test.rows && at.second >= 0 && at.second < test.cols;
            if (at != goal && isOnBoard && test.board[at.first][at.second] != 0)
                return "the path runs through a tile or a stone";
        }
    }
    return "";
}

// A fault in the judge's own files must not pass for a wrong answer.
void require(bool holds, const char* what) {
    if (holds) return;
    cerr << "Cannot check: " << what << endl;
    exit(3);
}

string check(istream& input, istream& output, istream& answers) {
    string line;
    int count = 0;
    require(getline(input, line) && input >> count, "the input is not a file of cases");
    hasRing = line.find("ring 0") == string::npos;
    requiresPaths = line.find("paths 0") == string::npos;

    for (int number = 1; number <= count; number++) {
        Case test;
        require(static_cast<bool>(input >> test.rows >> test.cols), "the input ends early");
        test.board.assign(test.rows, vector<int>(test.cols));
        for (auto& row : test.board)
            for (int& kind : row) input >> kind;
        input >> test.a.first >> test.a.second >> test.b.first >> test.b.second;

        Answer right, given;
        require(input && read(answers, right), "the answers do not fit the input");
        string label = "Case " + to_string(number) + ": ";
        if ((output >> ws).eof()) return label + "the output ends before it";
        if (!read(output, given)) return label + "the answer is not a count followed by that many rows and columns";
        if (given.connects != right.connects) return label + (right.connects ? "there is a path" : "there is no path");
        if (!right.connects || !requiresPaths) continue;

        Cost best, cost;
        require(walk(test, right.points, best).empty(), "an answer is not a path");
        string fault = walk(test, given.points, cost);
        if (!fault.empty()) return label + fault;
        require(cost >= best, "the output has a better path than the answers");
        if (cost.first > best.first) return label + "another path has fewer turns";
        if (cost.second > best.second) return label + "a shorter path has as few turns";
    }
    return output >> line ? "There is more output after the last case" : "";
}

int main(int argc, char** argv) {
    require(argc >= 4, "three files must be named");
    ifstream input(argv[1]);
#ifdef ICPC
    ifstream answers(argv[2]);
    string fault = check(input, cin, answers);
    if (!fault.empty()) ofstream(string(argv[3]) + "/judgemessage.txt") << fault << endl;
    return fault.empty() ? 42 : 43;
#else
    ifstream output(argv[2]), answers(argv[3]);
    string fault = check(input, output, answers);
    cerr << (fault.empty() ? "ok" : fault) << endl;
    return fault.empty() ? 0 : 1;
#endif
}
