//! The programs that the project uses, and where each comes from.

use super::install::{self, Source, Source::*};
use crate::shell::{Execute, Shell, say};
use anyhow::{Result, bail};

pub struct Tool {
    program: &'static str,
    /// The oldest that will do.
    version: &'static str,
    /// Tried in order.
    sources: &'static [Source],
}

pub const WASM_OPT: Tool =
    Tool { program: "wasm-opt", version: "121", sources: &[Conda("binaryen=121"), Npm("binaryen@121.0.0")] };

pub const NODE: Tool = Tool { program: "node", version: "20.19", sources: &[Conda("nodejs=22")] };

pub const CARGO_FUZZ: Tool =
    Tool { program: "cargo-fuzz", version: "0.12", sources: &[Cargo("cargo-fuzz --debug")] };

pub const GECKODRIVER: Tool = Tool {
    program: "geckodriver",
    version: "0.36",
    sources: &[Conda("geckodriver"), Cargo("geckodriver --debug")],
};

pub const MKDOCS: Tool = Tool { program: "mkdocs", version: "1.5", sources: &[Conda("mkdocs")] };

pub const MDBOOK: Tool = Tool { program: "mdbook", version: "0.4", sources: &[Conda("mdbook")] };

pub const ACTIONLINT: Tool = Tool { program: "actionlint", version: "1.7", sources: &[Conda("actionlint")] };

impl Tool {
    /// Makes the tool available in the shell: from the path, from the cache folder, or by installing it.
    pub fn require(&self, shell: &mut Shell) -> Result<()> {
        if self.is_in(shell) {
            return Ok(());
        }
        let version = self.version;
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
        printed.is_some_and(|printed| self.allows(&printed))
    }

    fn allows(&self, printed: &str) -> bool {
        numbers(printed) >= numbers(self.version)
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
        assert!(WASM_OPT.allows("wasm-opt version 123 (version_123)"));
        assert!(!WASM_OPT.allows("wasm-opt version 99"));
        assert!(NODE.allows("v22.1.0"));
        assert!(!NODE.allows("v20.9.0"));
        assert!(!NODE.allows(""));
    }
}
