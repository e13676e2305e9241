//! The programs that the project uses, and where each comes from.

use super::install::{self, Source, Source::*};
use crate::shell::{Run, Shell, say};
use anyhow::{Result, bail};

pub struct Tool {
    program: &'static str,
    version: Version,
    /// Tried in order.
    sources: &'static [Source],
}

enum Version {
    Exactly(&'static str),
    AtLeast(&'static str),
}

/// Must equal the version of the crate in Cargo.toml.
pub const WASM_BINDGEN: Tool = Tool {
    program: "wasm-bindgen",
    version: Version::Exactly("0.2.130"),
    sources: &[Cargo("wasm-bindgen-cli@0.2.130 --bin wasm-bindgen --debug")],
};

pub const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    version: Version::AtLeast("121"),
    sources: &[Conda("binaryen=121"), Npm("binaryen@121.0.0")],
};

pub const NODE: Tool =
    Tool { program: "node", version: Version::AtLeast("20.19"), sources: &[Conda("nodejs=22")] };

pub const CARGO_FUZZ: Tool = Tool {
    program: "cargo-fuzz",
    version: Version::AtLeast("0.12"),
    sources: &[Cargo("cargo-fuzz --debug")],
};

pub const GECKODRIVER: Tool = Tool {
    program: "geckodriver",
    version: Version::AtLeast("0.36"),
    sources: &[Conda("geckodriver"), Cargo("geckodriver --debug")],
};

pub const MKDOCS: Tool =
    Tool { program: "mkdocs", version: Version::AtLeast("1.4"), sources: &[Conda("mkdocs")] };

pub const MDBOOK: Tool =
    Tool { program: "mdbook", version: Version::AtLeast("0.4"), sources: &[Conda("mdbook")] };

pub const ACTIONLINT: Tool =
    Tool { program: "actionlint", version: Version::AtLeast("1.7"), sources: &[Conda("actionlint")] };

impl Tool {
    /// Makes the tool available in the shell: from the path, from the cache folder, or by installing it.
    pub fn require(&self, shell: &mut Shell) -> Result<()> {
        if self.is_in(shell) {
            return Ok(());
        }
        let (Version::Exactly(version) | Version::AtLeast(version)) = self.version;
        let prefix = install::cache_folder()?.join(format!("{}-{version}", self.program));
        let _lock = install::lock(&prefix)?;
        if !self.is_in(&shell.with_prefix(&prefix)) {
            say(format!("Installing {} in {}", self.program, prefix.display()));
            let mut failures = String::new();
            let installed = self.sources.iter().any(|source| {
                match source.install(shell, &prefix) {
                    Ok(()) if self.is_in(&shell.with_prefix(&prefix)) => return true,
                    Ok(()) => failures += "\n  - it was installed, but does not run",
                    Err(reason) => failures += &format!("\n  - {reason:#}"),
                }
                false
            });
            if !installed {
                bail!(
                    "cannot install {} {version}; put it on the path, or mend one of these:{failures}",
                    self.program
                );
            }
        }
        *shell = shell.with_prefix(&prefix);
        Ok(())
    }

    fn is_in(&self, shell: &Shell) -> bool {
        let printed = shell.command(self.program).arg("--version").env_remove("NO_COLOR").probe();
        printed.is_some_and(|printed| self.version.allows(&printed))
    }
}

impl Version {
    fn allows(&self, printed: &str) -> bool {
        match self {
            Self::Exactly(version) => numbers(printed) == numbers(version),
            Self::AtLeast(version) => numbers(printed) >= numbers(version),
        }
    }
}

/// The parts of the first dotted number in a text.
fn numbers(text: &str) -> Vec<u32> {
    let text = text.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let number =
        text.split(|letter: char| !letter.is_ascii_digit() && letter != '.').next().unwrap_or_default();
    number.split('.').filter_map(|part| part.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        assert!(WASM_OPT.version.allows("wasm-opt version 123 (version_123)"));
        assert!(!WASM_OPT.version.allows("wasm-opt version 99"));
        assert!(NODE.version.allows("v22.1.0"));
        assert!(!NODE.version.allows("v20.9.0"));
        assert!(!NODE.version.allows(""));
        assert!(!WASM_BINDGEN.version.allows("wasm-bindgen 0.2.1300"));
    }

    #[test]
    fn wasm_bindgen_equals_the_crate() {
        let lock = include_str!("../../../Cargo.lock");
        let (_, entry) = lock.split_once("name = \"wasm-bindgen\"").unwrap();
        assert!(WASM_BINDGEN.version.allows(entry));
    }
}
