//! What a file among a class's work is, going by its path. Paths have `/` between their parts.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An operating system's own, which nobody handed in.
    Litter,
    /// A tool's settings or history, such as `.vscode/`.
    Hidden,
    /// Source code, its input, and what comes with a project.
    Project,
    /// Work in a form that cannot be marked.
    Document,
    MayHoldAnswers,
}

const LITTER: &str = "__macosx .ds_store thumbs.db desktop.ini";
const TOOL_FOLDERS: &str = "__pycache__ node_modules cmakefiles";
const PROJECT_NAMES: &str = "readme makefile license cmakelists cmakecache requirements";
const PROJECT_ENDINGS: &str = "c cc cpp cxx h hpp java class jar py pyc ipynb js ts rs go cs kt sh bat exe o obj \
                               pdb ilk dll sln vcxproj filters user cbp dev iml xml toml cmake in md htm html";
const DOCUMENT_ENDINGS: &str = "doc docx wps rtf odt xls xlsx ppt pptx pdf png jpg jpeg rar 7z gz tar";
/// Names that tell what a file holds, and not whose it is.
const ANSWER_NAMES: &str = "answers answer ans output out results result 答案 输出 结果";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub fn kind(path: &str) -> Kind {
    let (stem, ending) = stem_and_ending(path);
    // Some course sites put the student's name and number first: `li_123_README.txt`.
    let own_name = stem.rsplit('_').next().unwrap_or(stem);
    match () {
        _ if path.split('/').any(|part| is_among(LITTER, part) || part.starts_with("._")) => Kind::Litter,
        _ if hidden_part(path).is_some() => Kind::Hidden,
        _ if is_among(PROJECT_ENDINGS, ending) || is_among(PROJECT_NAMES, own_name) => Kind::Project,
        _ if is_among(DOCUMENT_ENDINGS, ending) => Kind::Document,
        _ => Kind::MayHoldAnswers,
    }
}

/// The path as far as its first hidden folder or file.
pub fn hidden_part(path: &str) -> Option<&str> {
    let mut end = 0;
    for part in path.split_inclusive('/') {
        end += part.len();
        let name = part.trim_end_matches('/');
        if (name.starts_with('.') && name != "." && name != "..") || is_among(TOOL_FOLDERS, name) {
            return Some(&path[..end]);
        }
    }
    None
}

/// Whether it is called `answers.txt` or the like, so that only its folder tells whose it is.
pub fn has_plain_name(path: &str) -> bool {
    is_among(ANSWER_NAMES, stem_and_ending(path).0)
}

pub fn stem_and_ending(path: &str) -> (&str, &str) {
    let name = &path[folder(path).len()..];
    name.rsplit_once('.').unwrap_or((name, ""))
}

/// The path up to and with its last `/`.
pub fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The deepest folder that holds all of them.
pub fn common_folder<'a>(paths: impl Iterator<Item = &'a str>) -> &'a str {
    let narrow = |mut common: &'a str, path: &'a str| {
        while !path.starts_with(common) {
            common = folder(&common[..common.len() - 1]);
        }
        common
    };
    paths.map(folder).reduce(narrow).unwrap_or("")
}
