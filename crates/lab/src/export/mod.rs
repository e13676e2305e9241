//! What a teacher hands out or uploads: starters, a handout, and problems for online judges.

mod handout;
mod statement;

use super::suite::{Case, Settings, Suite};
use rules::hash::fnv1a;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    En,
    Zh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    /// The cases, as a program reads them
    Cases,
    /// The right answers
    Answers,
    /// The cases and their answers, as JSON
    Json,
    /// A starter in C++
    Cpp,
    /// A starter in C
    C,
    /// A starter in Java
    Java,
    /// A starter in Python
    Python,
    /// A one-page handout in English
    HandoutEn,
    /// A one-page handout in Chinese
    HandoutZh,
    /// An ICPC problem package, in version 2025-09 of the format
    Icpc,
    /// The same in the legacy format, which older judges take
    IcpcLegacy,
    /// Files of .in and .ans with a checker, for other judges
    Plain,
}

/// A path with `/` between its parts, and the text there.
pub type File = (String, String);

const STARTER: &str = include_str!("files/starter.cpp");
const STARTERS: [(&str, &str); 4] = [
    ("starter.cpp", STARTER),
    ("starter.c", include_str!("files/starter.c")),
    ("Main.java", include_str!("files/Main.java")),
    ("starter.py", include_str!("files/starter.py")),
];
const CHECKER: &str = include_str!("files/checker.cpp");
/// A judge runs the program once for each file of cases, so there are no more than this.
const MOST_FILES: usize = 20;

impl Export {
    pub fn files(self, suite: &Suite) -> Vec<File> {
        let one = |name: &str, text: &str| vec![(name.into(), text.into())];
        let cases = format!("cases-{}.txt", stem(suite));
        // A starter's first line says how to run it on the file of cases.
        let starter = |(name, text): (&str, &str)| one(name, &text.replace("cases.txt", &cases));
        match self {
            Self::Cases => one(&cases, &suite.cases_text()),
            Self::Answers => one(&format!("answers-{}.txt", stem(suite)), &suite.answers_text()),
            Self::Json => one(&format!("cases-{}.json", stem(suite)), &suite.json()),
            Self::Cpp => starter(STARTERS[0]),
            Self::C => starter(STARTERS[1]),
            Self::Java => starter(STARTERS[2]),
            Self::Python => starter(STARTERS[3]),
            Self::HandoutEn => one("handout.html", &handout::handout(suite, Language::En)),
            Self::HandoutZh => one("handout.zh-CN.html", &handout::handout(suite, Language::Zh)),
            Self::Icpc => icpc(suite, &CURRENT),
            Self::IcpcLegacy => icpc(suite, &LEGACY),
            Self::Plain => plain(suite),
        }
    }
}

fn stem(suite: &Suite) -> String {
    let seed = suite.seed.map_or("hidden".into(), |seed| format!("seed{seed}"));
    let (rows, cols) = suite.cases.first().map_or((0, 0), |case| (case.board.rows(), case.board.cols()));
    format!("{seed}-{rows}x{cols}-{}", suite.cases.len())
}

/// Two small cases under the suite's rule: one with a path that turns as often as any, and one with none.
fn sample(suite: &Suite) -> Suite {
    let (ring, turns, stones) = (suite.rule.ring, suite.rule.turns, suite.has_stones());
    let settings = Settings { seed: 0, count: 6, rows: 3, cols: 4, ring, turns, stones, paths: suite.paths };
    let cases = Suite::new(settings).map_or(Vec::new(), |small| small.cases);
    let turning = cases.iter().max_by_key(|case| case.path.as_ref().map(|path| path.turns()));
    let apart = cases.iter().find(|case| case.path.is_none());
    part(suite, turning.into_iter().chain(apart).cloned().collect())
}

fn part(suite: &Suite, cases: Vec<Case>) -> Suite {
    Suite { seed: None, cases, ..*suite }
}

fn in_and_ans(stem: &str, suite: &Suite) -> [File; 2] {
    [(format!("{stem}.in"), suite.cases_text()), (format!("{stem}.ans"), suite.answers_text())]
}

/// Each file has whole tens of cases, so that no constant answer passes one.
fn data(folder: &str, suite: &Suite) -> Vec<File> {
    let size = suite.cases.len().div_ceil(MOST_FILES).next_multiple_of(10);
    let parts = (1..).zip(suite.cases.chunks(size));
    parts
        .flat_map(|(number, cases)| in_and_ans(&format!("{folder}{number:02}"), &part(suite, cases.to_vec())))
        .collect()
}

/// The starters here name no download, since its name would give the seed away.
fn for_students(folder: &str, suite: &Suite) -> impl Iterator<Item = File> {
    let handouts = [Export::HandoutEn, Export::HandoutZh].into_iter().flat_map(|export| export.files(suite));
    let starters = STARTERS.map(|(name, text)| (name.into(), text.into()));
    handouts.chain(starters).map(move |(name, text)| (format!("{folder}{name}"), text))
}

/// The C++ starter with its gap filled.
fn solution() -> String {
    let gap = "// Your code here.\n    (void)board, (void)a, (void)b;\n    return {};\n";
    STARTER.replace(gap, include_str!("files/solution.inc"))
}

fn plain(suite: &Suite) -> Vec<File> {
    let programs = [("checker.cpp".into(), CHECKER.into()), ("solution.cpp".into(), solution())];
    data("data/", suite).into_iter().chain(programs).chain(for_students("students/", suite)).collect()
}

/// What differs between the versions of the problem package format. Some tools take only the one, and some the other.
struct PackageFormat {
    yaml: &'static str,
    statement: &'static str,
    checker: &'static str,
}

const CURRENT: PackageFormat = PackageFormat {
    yaml: "problem_format_version: 2025-09\ntype: pass-fail\nname:\n  en: Lianliankan\nlimits:\n  time_limit: 5.0\n",
    statement: "statement/problem.en.tex",
    checker: "output_validator/checker.cpp",
};

const LEGACY: PackageFormat = PackageFormat {
    yaml: "name: Lianliankan\nvalidation: custom\n",
    statement: "problem_statement/problem.en.tex",
    checker: "output_validators/checker/checker.cpp",
};

fn icpc(suite: &Suite, format: &PackageFormat) -> Vec<File> {
    let words = statement::statement(suite, Language::En);
    let [(_, task), (_, input), (_, output)] = &words.sections;
    let tex = format!(
        "\\problemname{{Lianliankan}}\n\n{task}\n\n\\section*{{Input}}\n{input}\n\n\\section*{{Output}}\n{output}\n"
    );
    let cases = suite.cases_text();
    let (high, low) = (fnv1a(cases.as_bytes()), fnv1a(suite.answers_text().as_bytes()));
    let uuid = format!(
        "{:08x}-{:04x}-8{:03x}-8{:03x}-{:012x}",
        high >> 32,
        high >> 16 & 0xffff,
        high & 0xfff,
        low >> 52,
        low << 16 >> 16
    );
    let fixed = [
        ("problem.yaml", format!("{}uuid: {uuid}\n", format.yaml)),
        (format.statement, tex),
        ("input_validators/validate/validate.cpp", include_str!("files/validate.cpp").into()),
        (format.checker, format!("#define ICPC\n{CHECKER}")),
        ("submissions/accepted/solution.cpp", solution()),
        ("submissions/wrong_answer/starter.cpp", STARTER.into()),
    ];
    let fixed = fixed.into_iter().map(|(name, text)| (name.into(), text));
    let data = in_and_ans("data/sample/1", &sample(suite)).into_iter().chain(data("data/secret/", suite));
    fixed.chain(data).chain(for_students("attachments/", suite)).collect()
}
