//! The `lianliankan` command, and the programs that it hands out, compiled and run for real.
#![cfg(unix)]

use crate::support::fixture;
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// A folder of one test's own, in which shell lines are run with the command on the path.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("command").join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// The exit code, and all that was printed.
    fn try_run(&self, line: &str) -> (i32, String) {
        let program = PathBuf::from(env!("CARGO_BIN_EXE_lianliankan"));
        let path = format!("{}:{}", program.parent().unwrap().display(), std::env::var("PATH").unwrap());
        let output =
            Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(&self.0).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
        )
    }

    #[track_caller]
    fn run(&self, line: &str) -> String {
        let (code, printed) = self.try_run(line);
        assert_eq!(code, 0, "{line}\n{printed}");
        printed
    }

    fn judge(&self, arguments: &str) -> Value {
        let (code, printed) = self.try_run(&format!("lianliankan judge --json {arguments}"));
        let result: Value = serde_json::from_str(&printed).expect(&printed);
        assert_eq!(code, i32::from(result["verdict"] != "accepted"));
        result
    }

    fn fill(&self, file: &str, code: &str) {
        let starter = fs::read_to_string(self.0.join(file)).unwrap();
        let gap = starter.lines().find(|line| line.contains("Your code here.")).unwrap();
        fs::write(self.0.join(file), starter.replace(gap, code)).unwrap();
    }
}

const WARNINGS: &str = "-Wall -Wextra -Wpedantic -Werror";

/// Untouched it earns nothing. Then, with `code` that says yes only if it has read the rule, the board and the
/// tiles aright and finds them twins, it gets just the blocked cases wrong.
fn try_starter(language: &str, file: &str, [build, run]: [&str; 2], code: &str) {
    let folder = Folder::new(language);
    folder.run(&format!("lianliankan cases {language} --out . && {build}"));
    let untouched = folder.judge(&format!("--time-limit 120 -- {run}"));
    assert_eq!(
        [&untouched["verdict"], &untouched["report"]["mark"], &untouched["report"]["right"]],
        [&Value::from("wrong_answer"), &0.into(), &30.into()]
    );

    folder.fill(file, code);
    folder.run(build);
    let filled = folder.judge(&format!("--time-limit 120 --no-ring --turns 3 --stones --yes-no -- {run}"));
    for score in filled["report"]["categories"].as_array().unwrap() {
        assert_eq!(
            score["right"],
            if score["name"] == "blocked" { 0.into() } else { score["count"].clone() },
            "{score}"
        );
    }
}

#[test]
fn the_cpp_starter_compiles_and_reads_the_cases() {
    let code = "if (!hasRing && mostTurns == 3 && board[a.row][a.col] == board[b.row][b.col]) return {a, b};";
    try_starter("cpp", "starter.cpp", [&format!("g++ -std=c++11 {WARNINGS} starter.cpp"), "./a.out"], code);
}

#[test]
fn the_c_starter_compiles_and_reads_the_cases() {
    let code = "path[0] = a, path[1] = b;
        if (!has_ring && most_turns == 3 && board[a.row][a.col] == board[b.row][b.col]) return 2;";
    try_starter("c", "starter.c", [&format!("gcc -std=c89 {WARNINGS} starter.c"), "./a.out"], code);
}

#[test]
fn the_java_starter_compiles_and_reads_the_cases() {
    let code =
        "if (!hasRing && mostTurns == 3 && board[a.row][a.col] == board[b.row][b.col]) return List.of(a, b);";
    try_starter("java", "Main.java", ["javac -Xlint:all -Werror Main.java", "java Main"], code);
}

#[test]
fn the_python_starter_runs_and_reads_the_cases() {
    let code =
        "    if not has_ring and most_turns == 3 and board[a[0]][a[1]] == board[b[0]][b[1]]: return [a, b]";
    try_starter(
        "python",
        "starter.py",
        ["python3 -W error -m py_compile starter.py", "python3 -W error starter.py"],
        code,
    );
}

#[test]
fn a_program_that_breaks_ties_its_own_way_is_accepted() {
    let folder = Folder::new("student");
    folder.run("lianliankan cases cpp --out .");
    folder.fill("starter.cpp", &fixture("lab/find-path.inc"));
    folder.run("g++ starter.cpp && lianliankan cases --count 500 | ./a.out > mine.txt");
    assert_ne!(folder.run("cat mine.txt"), folder.run("lianliankan cases answers --count 500"));
    assert!(
        folder
            .run("lianliankan check --count 500 mine.txt")
            .ends_with("Mark: 100 of 100. Right answers: 500 of 500.\n")
    );
}

#[test]
fn the_exported_checker_and_solution_agree_with_ours_under_each_rule() {
    let folder = Folder::new("plain");
    folder.run(&format!("lianliankan cases plain --out . && g++ -std=c++11 {WARNINGS} checker.cpp -o checker && g++ -std=c++11 {WARNINGS} solution.cpp"));
    for rule in ["", "--no-ring --stones", "--turns 1", "--turns any --stones", "--turns 3 --yes-no"] {
        assert_eq!(
            folder.judge(&format!("--time-limit 120 {rule} -- ./a.out"))["verdict"],
            "accepted",
            "{rule}"
        );
        folder.run(&format!(
            "lianliankan cases {rule} > in && lianliankan cases answers {rule} > ans && ./a.out < in > out"
        ));
        folder.run("./checker in out ans && ./checker in ans ans");
    }
    folder.run("printf 'lianliankan-cases 1 seed 0\\n1\\n2 3\\n1 2 1\\n0 0 0\\n0 0 0 2\\n' > in && echo 4 0 0 1 0 1 2 0 2 > ans");
    for (output, verdict) in [
        ("5 0 2 -1 2 -1 1 -1 0 0 0", "ok"),
        ("4 0 0\\n1 0\\n1 2\\n0 2", "ok"),
        ("0", "there is a path"),
        ("YES", "the path is required"),
        ("2 0 0 0 2", "runs through a tile"),
        ("4 0 0 2 0 2 2 0 2", "a shorter path"),
        ("5 0 0 1 0 1 3 0 3 0 2", "fewer turns"),
        ("4 0 0 -2 0 -2 2 0 2", "out of bounds"),
        ("4 0 0 1 0", "is not a count"),
        ("4 0 0 1 0 1 2 0 2\\n0", "more output"),
    ] {
        let (code, printed) = folder.try_run(&format!("printf '{output}\\n' > out && ./checker in out ans"));
        assert!(printed.contains(verdict) && code == i32::from(verdict != "ok"), "{output}: {printed}");
    }
}

#[test]
fn the_problem_packages_validators_accept_its_data_and_refuse_the_starter() {
    let folder = Folder::new("icpc");
    folder.run("lianliankan cases icpc --seed 424242 --stones --out .");
    folder.run("g++ input_validators/validate/*.cpp -o input & g++ output_validator/*.cpp -o output; wait");
    assert_eq!(folder.try_run("grep -r 424242 data statement attachments").0, 1);
    let each = |line: &str| {
        folder.run(&format!("for f in data/*/*.in; do {line}; echo $?; done 2>/dev/null | sort -u"))
    };
    assert_eq!(each("./input < $f"), "42\n");
    assert_eq!(each("sed '$s/$/ /' $f | ./input"), "43\n");
    assert_eq!(each("./output $f ${f%.in}.ans . < ${f%.in}.ans"), "42\n");
    assert_eq!(each("sed 's/.*/0/' ${f%.in}.ans | ./output $f ${f%.in}.ans ."), "43\n");
}

#[test]
fn a_program_is_stopped_at_each_limit_and_its_failure_is_told() {
    let folder = Folder::new("limits");
    assert_eq!(folder.judge("--time-limit 0.1 -- sleep 600")["verdict"], "time_limit");
    assert_eq!(folder.judge("--time-limit 600 --output-limit 1000 -- yes")["verdict"], "output_limit");
    let failed = folder.judge("--time-limit 600 -- sh -c 'lianliankan cases answers; exit 7'");
    assert_eq!(
        [&failed["verdict"], &failed["exit_code"], &failed["report"]["mark"]],
        [&Value::from("run_time_error"), &7.into(), &100.into()]
    );
    assert_eq!(folder.try_run("lianliankan judge -- ./missing").0, 2);
    assert!(folder.run("lianliankan judge --help").contains("no sandbox"));
}

#[test]
fn a_class_is_marked_against_hidden_cases() {
    let folder = Folder::new("class");
    let header = folder.run("lianliankan cases --hidden > cases.txt && head -n 1 cases.txt");
    assert_eq!(header, "lianliankan-cases 2 ring 1 turns 2 paths 1\n");
    folder.run("mkdir class && lianliankan cases answers --cases cases.txt > class/李雷.txt && yes 0 | head -n 100 > class/=x.txt");
    folder.run("printf 'PK\\003\\004' > class/z.docx && touch class/.DS_Store");
    let (code, csv) = folder.try_run("lianliankan check --cases cases.txt --csv class");
    let starts: Vec<_> =
        csv.lines().skip(1).map(|line| line.splitn(4, ',').take(3).collect::<Vec<_>>().join(",")).collect();
    assert_eq!((code, starts.join(" ").as_str()), (1, r#""'=x.txt",0,30 "z.docx",, "李雷.txt",100,100"#));
    assert!(
        folder
            .try_run("lianliankan cases --out class && lianliankan cases --out class")
            .1
            .contains("exists already")
    );
}

#[test]
fn a_folder_is_marked_by_student_however_it_is_named() {
    let folder = Folder::new("students");
    folder.run("mkdir -p .class/li/.vscode .class/wu && cd .class && lianliankan cases > li/cases.txt");
    folder.run(
        "cd .class && lianliankan cases answers > li/answers.txt && head -n 50 li/answers.txt > wu/out.txt",
    );
    folder.run("cd .class && touch li/main.cpp li/.vscode/tasks.json Makefile");
    for given in [".class", "./.class/", ".class/*", ".class/*/*"] {
        let (code, printed) = folder.try_run(&format!("lianliankan check {given}"));
        let rows = "100    100 of 100  li\n  0     50 of 100  wu: The answers end after case 50 of 100.";
        assert!(code == 1 && printed.starts_with(rows), "{given}: {printed}");
        assert!(
            printed.contains("Passed over: li/cases.txt\n") && printed.contains("Mean mark: 50.0."),
            "{printed}"
        );
    }
    let (_, printed) = folder.try_run("lianliankan check --json .class 2>/dev/null | head -n 1");
    let line: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!([&line["student"], &line["file"]], ["li", "li/answers.txt"]);
    for file in ["cases.txt", "main.cpp", "missing.txt"] {
        assert_eq!(folder.try_run(&format!("lianliankan check .class/li/{file}")).0, 2, "{file}");
    }
}

#[test]
fn a_starter_runs_as_its_first_line_says() {
    let folder = Folder::new("first-line");
    folder.run("lianliankan cases --seed 7 --out . && lianliankan cases python --seed 7 --out .");
    let starter = folder.run("head -n 1 starter.py");
    folder.run(starter.split_once(":  ").unwrap().1.trim_end().trim_end_matches('"'));
    assert_eq!(folder.run("cat answers.txt"), "0\n".repeat(100));
}

#[test]
fn solve_reads_boards_and_a_judges_input() {
    let folder = Folder::new("solve");
    assert!(folder.run("echo '1 2 2 1' | lianliankan solve -").contains("   2. "));
    assert!(
        folder.run("echo '1 x 1' | lianliankan solve - --stone x --no-ring").contains("cannot be cleared")
    );
    assert!(
        folder
            .run("printf 'X X\\nX X' | lianliankan solve - --empty ' ' --json")
            .contains(r#""board":[[24,0,24],[24,0,24]]"#)
    );
    assert_eq!(folder.run("printf '1 2\\n1 1\\n1\\n1 1 1 2\\n0 0' | lianliankan solve -"), "YES\n");
    let (code, printed) = folder.try_run("echo '1 O 1' > b.txt && lianliankan solve b.txt");
    assert!(code == 2 && printed.starts_with("b.txt: Line 1, column 3"), "{printed}");
}

#[test]
#[ignore = "`cargo xtask judges` installs the tools and runs it"]
fn real_judges_tools_accept_each_exported_problem() {
    for (index, rule) in ["", "--no-ring --turns any --stones", "--turns 3 --yes-no"].iter().enumerate() {
        let folder = Folder::new(&format!("judges{index}"));
        for (export, name) in [("icpc", "current"), ("icpc-legacy", "legacy"), ("plain", "plain")] {
            folder.run(&format!("lianliankan cases {export} --hidden {rule} --out {name}"));
        }
        let ran = folder.run("cd current && bt validate --no-bar && bt run --no-bar");
        assert!(ran.contains("AC") && ran.contains("WA"), "{ran}");
        // The statement is left out, since it takes LaTeX.
        let verified = folder.run("verifyproblem legacy --parts config data graders submissions validators");
        assert!(verified.contains("0 errors"), "{verified}");

        folder.run("cd plain && g++ checker.cpp -o checker && g++ solution.cpp -o right && g++ students/starter.cpp -o wrong");
        folder.run("cd plain && for f in data/*.ans; do mv $f ${f%.ans}.out; done");
        let test = |program| {
            folder.try_run(&format!("cd plain && oj test -d data --judge-command ./checker -c ./{program}"))
        };
        let [right, wrong] = ["right", "wrong"].map(test);
        assert!(right.0 == 0 && right.1.contains("10 cases"), "{}", right.1);
        assert!(wrong.0 == 1 && wrong.1.contains("0 AC / 10 cases"), "{}", wrong.1);
    }
}
