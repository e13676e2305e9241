//! The assignment in words, for the handout and for a judge's statement.

use super::Language;
use crate::suite::Suite;

pub struct Statement {
    pub title: &'static str,
    /// The task, the input and the output: each a heading and a paragraph.
    pub sections: [(&'static str, String); 3],
    pub example: &'static str,
    pub marking: (&'static str, &'static str),
}

pub fn statement(suite: &Suite, language: Language) -> Statement {
    let largest = |side: fn(&rules::board::Board) -> usize| {
        suite.cases.iter().map(|case| side(&case.board)).max().unwrap_or(0)
    };
    let size = [largest(rules::board::Board::rows), largest(rules::board::Board::cols)];
    match language {
        Language::En => english(suite, size),
        Language::Zh => chinese(suite, size),
    }
}

fn english(suite: &Suite, [rows, cols]: [usize; 2]) -> Statement {
    let turns = match suite.rule.turns {
        None => "It may turn any number of times.".into(),
        Some(1) => "It may turn at most once.".into(),
        Some(2) => "It may turn at most twice.".into(),
        Some(most) => format!("It may turn at most {most} times."),
    };
    let ring = if suite.rule.ring {
        "It may also use the ring of empty cells around the board: row and column -1, and those just past the last."
    } else {
        "It must stay on the board."
    };
    let stones = if suite.has_stones() { ", -1 for a stone (which blocks paths)" } else { "" };
    let output = if suite.paths {
        "Print one line for each case. If the tiles match, print the number of points of the best path, then the \
         row and column of each point: one tile, each corner, and the other tile. The best path has the fewest \
         turns, and then the least length. Any best path is right, from either end. If the tiles do not match, \
         print 0."
    } else {
        "Print one line for each case: YES if the tiles match, and NO if they do not."
    };
    let task = format!(
        "In Lianliankan, two tiles match if they are of the same kind and a path joins them. A path moves up, \
         down, left and right through empty cells. {turns} {ring} Write a program that decides whether two given \
         tiles match."
    );
    let input = format!(
        "The first line names the format and the rule, and may be skipped. The second gives the number of cases, \
         at most {}. Each case follows a blank line. It gives the rows (at most {rows}) and columns (at most \
         {cols}), then the board, then the row and column of each of the two tiles, counted from 0. A cell is 0 \
         if empty{stones}, or a kind from 1 to 99.",
        suite.cases.len()
    );
    Statement {
        title: "Lianliankan: do the tiles match?",
        sections: [("Task", task), ("Input", input), ("Output", output.into())],
        example: "Example",
        marking: (
            "Marking",
            "Start from a starter in C++, C, Java or Python, and run it with the cases as its standard input. Check \
             its output in the lab, under Test cases: the lab lists each wrong case and steps through it. The mark \
             is the share of the matching pairs that you get right, less the share of the other pairs that you get \
             wrong. Giving one answer to every case therefore earns 0.",
        ),
    }
}

fn chinese(suite: &Suite, [rows, cols]: [usize; 2]) -> Statement {
    let turns = suite.rule.turns.map_or("拐弯次数不限".into(), |most| format!("最多拐弯 {most} 次"));
    let ring = if suite.rule.ring {
        "也可以经过棋盘外面的一圈空位，即第 -1 行、第 -1 列，以及最后一行、最后一列之外的那一行、那一列"
    } else {
        "不能走出棋盘"
    };
    let stones = if suite.has_stones() { "-1 表示石头（路径不能穿过），" } else { "" };
    let output = if suite.paths {
        "每个用例输出一行。若能消除，先输出最优路径的点数，再依次输出各点的行和列：一张牌、每个拐点、另一张牌。\
         最优路径指拐弯最少的路径；拐弯一样多时，取长度最短的。最优路径不止一条时任选一条，从哪一端写起都可以。\
         若不能消除，输出 0。"
    } else {
        "每个用例输出一行：能消除输出 YES，否则输出 NO。"
    };
    let task = format!(
        "在连连看中，两张牌种类相同、又有路径相连，就可以消除。路径只能沿上下左右方向经过空位，{turns}，{ring}。\
         请编写程序，判断给定的两张牌能否消除。"
    );
    let input = format!(
        "第一行是格式和规则的说明，可以跳过。第二行是用例数，不超过 {}。每个用例前有一个空行，随后依次是行数\
         （不超过 {rows}）和列数（不超过 {cols}）、棋盘、两张牌各自的行和列（从 0 开始）。棋盘中 0 表示空位，\
         {stones}1 到 99 表示牌的种类。",
        suite.cases.len()
    );
    Statement {
        title: "连连看：两张牌能否消除",
        sections: [("题目", task), ("输入", input), ("输出", output.into())],
        example: "样例",
        marking: (
            "评分",
            "可以从 C++、C、Java 或 Python 的起始代码写起，运行时把用例文件作为标准输入。在实验室的“测试用例”页检查\
             输出，那里会列出每个答错的用例，还能逐步演示。得分等于能消除的用例中答对的比例，减去不能消除的用例中\
             答错的比例，所以对所有用例给出同一个答案只能得 0 分。",
        ),
    }
}
