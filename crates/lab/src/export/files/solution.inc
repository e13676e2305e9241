// Straight rays reach each cell with the fewest legs, and then the least length.
    if (board[a.row][a.col] != board[b.row][b.col]) return {};
    int rows = board.size(), cols = board[0].size(), edge = hasRing;
    struct Way { int legs, length; Cell from; };
    vector<vector<Way>> ways(rows + 2, vector<Way>(cols + 2, Way{0, 0, a}));
    auto way = [&](Cell cell) -> Way& { return ways[cell.row + 1][cell.col + 1]; };
    vector<Cell> frontier = {a};
    for (int legs = 1; legs <= mostTurns + 1 && !way(b).legs && !frontier.empty(); legs++) {
        vector<Cell> reached;
        for (Cell from : frontier) {
            for (Cell step : {Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}}) {
                Cell at = from;
                for (int length = way(from).length + 1;; length++) {
                    at = {at.row + step.row, at.col + step.col};
                    if (at.row < -edge || at.row >= rows + edge || at.col < -edge || at.col >= cols + edge) break;
                    bool isGoal = at.row == b.row && at.col == b.col;
                    bool isOnBoard = at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
                    if (!isGoal && isOnBoard && board[at.row][at.col] != 0) break;
                    if (!way(at).legs) reached.push_back(at);
                    if (!way(at).legs || (way(at).legs == legs && length < way(at).length))
                        way(at) = {legs, length, from};
                    if (isGoal) break;
                }
            }
        }
        frontier = reached;
    }
    vector<Cell> path;
    if (way(b).legs) path.push_back(b);
    for (int legs = way(b).legs; legs > 0; legs--) path.push_back(way(path.back()).from);
    return path;
