// Accepts a file of Lianliankan test cases, exactly as it is written, with exit code 42.
#include <cstdlib>
#include <iostream>
#include <regex>
#include <string>
#include <vector>
using namespace std;

void require(bool holds, const char* what) {
    if (holds) return;
    cerr << "Expected " << what << endl;
    exit(43);
}

// A number in its shortest form, and the one character after it.
int number(int least, int most, char after) {
    string text;
    require(getline(cin, text, after) && !cin.eof(), "another number");
    int value = text.size() < 9 ? atoi(text.c_str()) : 0;
    require(text == to_string(value) && least <= value && value <= most, "a number within its limits");
    return value;
}

int main() {
    string header;
    getline(cin, header);
    regex form("lianliankan-cases 2 ring [01] turns ([1-9]|any) paths [01]");
    require(header.size() < 99 && regex_match(header, form), "the header");
    for (int count = number(1, 10000, '\n'); count > 0; count--) {
        require(cin.get() == '\n', "a blank line");
        int rows = number(1, 50, ' '), cols = number(1, 50, '\n');
        vector<int> board;
        for (int cell = 1; cell <= rows * cols; cell++) board.push_back(number(-1, 99, cell % cols ? ' ' : '\n'));
        int a = number(0, rows - 1, ' ') * cols;
        a += number(0, cols - 1, ' ');
        int b = number(0, rows - 1, ' ') * cols;
        b += number(0, cols - 1, '\n');
        require(a != b && board[a] > 0 && board[b] > 0, "two tiles");
    }
    require(cin.get() == EOF, "the end of the file");
    return 42;
}
