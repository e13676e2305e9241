"""Answers Lianliankan test cases:  python3 starter.py < cases.txt > answers.txt"""

import sys


def find_path(board, a, b, has_ring, most_turns):
    """The ends and corners of the best path from a to b, or [] if the two tiles do not match.

    A cell is (row, col). On the board, 0 is empty, -1 is a stone, and any other number is a kind of tile.
    With a ring, paths may use row and column -1, and those just past the last. Take care: in Python,
    board[-1] is the last row.
    """
    # Your code here.
    return []


def main():
    header = sys.stdin.readline().split()
    rule = dict(zip(header[::2], header[1::2]))
    has_ring = rule.get("ring", "1") == "1"
    turns = rule.get("turns", "2")
    most_turns = 9999 if turns == "any" else int(turns)

    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        rows, cols = next(numbers), next(numbers)
        board = [[next(numbers) for _ in range(cols)] for _ in range(rows)]
        a = (next(numbers), next(numbers))
        b = (next(numbers), next(numbers))

        path = find_path(board, a, b, has_ring, most_turns)
        print(len(path), *(number for point in path for number in point))


if __name__ == "__main__":
    main()
