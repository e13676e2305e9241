// The crate as someone else's project gets it: by a git URL, with only its public interface.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../browser/support/server.js";

const MAIN = `
use lianliankan::{DEFAULT_NODES, Deal, Gravity, Preset, Verdict, solve};

fn main() -> Result<(), lianliankan::Error> {
    let (rows, cols, kinds) = Preset::Medium.size();
    let mut board = Deal::new(rows, cols, kinds, Gravity::Down, "outside")?.board;
    let dealt = board.remaining();
    if let Verdict::Winnable(moves) = solve(&board, Gravity::Down, DEFAULT_NODES) {
        for pair in moves {
            board.play(pair, Gravity::Down)?;
        }
    }
    println!("{dealt} dealt, {} left", board.remaining());
    Ok(())
}`;

/** What the workspace gives its libraries, and the quickest to compile. */
const env = { ...process.env, CARGO_PROFILE_DEV_OPT_LEVEL: "0", CARGO_PROFILE_DEV_DEBUG: "false" };

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8" });

/** Commits the working tree to a new repository, so that uncommitted changes are tested too. */
function publish(repository) {
  const names = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const name of names.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(repository, name));
  }
  run(repository, "git", "init", "-q");
  run(repository, "git", "add", "-A");
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  run(repository, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-qm", "Copy");
}

test("a crate outside the checkout deals and solves a board, runs the example, and installs the command", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lianliankan-crate-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [repository, crate] = [join(folder, "repository"), join(folder, "crate")];
  publish(repository);
  mkdirSync(join(crate, "src"), { recursive: true });
  writeFileSync(join(crate, "src/main.rs"), MAIN);
  cpSync(join(ROOT, "examples/solve.rs"), join(crate, "examples/solve.rs"));
  writeFileSync(
    join(crate, "Cargo.toml"),
    `package = { name = "outside", edition = "2024" }
     dependencies.lianliankan.git = "${pathToFileURL(repository)}"`,
  );
  // With the same versions and settings, Cargo uses the libraries that it compiled for the native tests.
  cpSync(join(ROOT, "Cargo.lock"), join(crate, "Cargo.lock"));

  const cargoRun = (...args) =>
    run(crate, "cargo", "run", "-q", "--target-dir", join(ROOT, "target"), ...args);
  assert.equal(cargoRun().trim(), "120 dealt, 0 left");
  writeFileSync(join(crate, "board.txt"), "1 2\n1 2\n");
  assert.match(cargoRun("--example", "solve", "board.txt"), /^Solution/m);

  const source = ["--git", String(pathToFileURL(repository)), "lianliankan", "--locked", "--debug"];
  run(crate, "cargo", "install", "-q", ...source, "--root", folder, "--target-dir", join(ROOT, "target"));
  assert.match(run(crate, join(folder, "bin/lianliankan"), "--help"), /^Usage: lianliankan/m);
});
