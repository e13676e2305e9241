//! The package managers, and the cache folder that they install into.

use crate::{
    files,
    shell::{Execute, Shell, say},
};
use anyhow::{Context, Result, ensure};
use std::{
    env,
    fs::{self, File},
    path::{self, Path, PathBuf},
};

/// A package manager, and the arguments that name a package to it.
pub enum Source {
    Conda(&'static str),
    Cargo(&'static str),
    Npm(&'static str),
    /// Into a virtual environment of its own.
    Pip(&'static str),
}

impl Source {
    pub fn install(&self, shell: &Shell, prefix: &Path) -> Result<()> {
        // Whatever an interrupted install left behind.
        files::remove_folder(prefix)?;
        let mut command = match self {
            Self::Conda(packages) => {
                let conda =
                    ["micromamba", "mamba", "conda"].into_iter().find(|name| shell.find(name).is_some());
                let conda = conda.context("neither micromamba nor conda is on the path")?;
                shell.command(&format!(
                    "{conda} create -y -q --override-channels -c conda-forge {packages} -p"
                ))
            }
            Self::Cargo(package) => {
                say("Compiling it, which takes a few minutes, once");
                let mut command = shell.command(&format!("cargo install --locked {package} --root"));
                command.env_remove("CARGO_TARGET_DIR");
                command
            }
            Self::Npm(package) => {
                shell.find("npm").context("npm is not on the path")?;
                fs::create_dir_all(prefix)?;
                shell.command(&format!("npm install --no-audit --no-fund {package} --prefix"))
            }
            Self::Pip(packages) => {
                shell.command("python3 -m venv").arg(prefix).run_aside()?;
                return shell
                    .with_prefix(prefix)
                    .command(&format!("pip install --quiet {packages}"))
                    .run_aside();
            }
        };
        command.arg(prefix).run_aside()
    }
}

fn update_apt(shell: &Shell, packages: &str) -> Result<()> {
    shell.find("apt-get").context("this system has no apt-get")?;
    let is_root = shell.command("id -u").probe().as_deref() == Some("0");
    ensure!(is_root, "`apt-get install {packages}` needs root");
    shell.command("apt-get update -qq").run_aside()
}

pub fn apt(shell: &Shell, packages: &str) -> Result<()> {
    update_apt(shell, packages)?;
    let mut install = shell.command(&format!("apt-get install -qq -y {packages}"));
    install.env("DEBIAN_FRONTEND", "noninteractive").run_aside()
}

/// Installs what a server's package needs, and only unpacks the package itself, which would start a service.
pub fn apt_without_service(shell: &Shell, package: &str, folder: &Path) -> Result<()> {
    update_apt(shell, package)?;
    files::remove_folder(folder)?;
    fs::create_dir_all(folder)?;
    shell.command("apt-get download -qq").arg(package).current_dir(folder).run_aside()?;
    let archive = files::ending_with(folder, ".deb")?.pop().context("apt-get downloaded nothing")?;
    let needs = shell.command("dpkg-deb --field").arg(&archive).arg("Depends").read()?;
    let mut install = shell.command("apt-get satisfy -qq -y");
    install.arg(needs.trim()).env("DEBIAN_FRONTEND", "noninteractive").run_aside()?;
    shell.command("dpkg-deb --extract").arg(&archive).arg(folder).run_aside()
}

/// Outside the checkout, so that every clone shares it.
pub fn cache_folder() -> Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let usual = || {
        let home = || Some(env::home_dir()?.join(".cache"));
        Some(
            variable("XDG_CACHE_HOME")
                .or_else(|| variable("LOCALAPPDATA"))
                .or_else(home)?
                .join("lianliankan"),
        )
    };
    let folder = variable("LIANLIANKAN_CACHE").or_else(usual);
    Ok(path::absolute(
        folder.context("there is no home folder: set LIANLIANKAN_CACHE to a folder for tools")?,
    )?)
}

/// Keeps other checkouts from installing into the same prefix until the file is dropped.
pub fn lock(prefix: &Path) -> Result<File> {
    let mut path = prefix.as_os_str().to_owned();
    path.push(".lock");
    files::write(&path, "").context("set LIANLIANKAN_CACHE to a folder that you can write to")?;
    let file = File::open(path)?;
    file.lock()?;
    Ok(file)
}
