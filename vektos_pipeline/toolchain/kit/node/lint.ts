// The `oxlint` grader. It is given many runs at a time, because it takes a second to start.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { KIT, placeAfter, scriptsOf, spanOf, type Finding, type Run, type Site } from "./site.ts";

interface Diagnostic {
  code?: string;
  message: string;
  filename: string;
  labels: { span: { offset: number; length: number } }[];
}

export function lint(site: Site, runs: Run[]): Finding[][] {
  const findings = runs.map((): Finding[] => []);
  const scripts = runs.flatMap((run, index) => scriptsOf(run).map((file) => ({ index, file, text: run.texts[file]! })));
  if (scripts.length === 0) return findings;
  const folder = mkdtempSync(path.join(tmpdir(), "lint-"));
  try {
    // Under numbers, so that no file of a run is ever taken for a configuration.
    scripts.forEach(({ file, text }, number) => writeFileSync(path.join(folder, `${number}${extensionOf(file)}`), unsuppressed(text)));
    for (const diagnostic of runOxlint(site, folder)) {
      const script = scripts[Number.parseInt(path.basename(diagnostic.filename))];
      // Syntax errors have no rule. They are the compiler's to report.
      const rule = /^(react|react-hooks|panda)\((.+)\)$/.exec(diagnostic.code ?? "")?.[2];
      if (script && rule) findings[script.index]!.push(finding(script.file, script.text, rule, diagnostic));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return findings;
}

/** One comment must not hide ten findings. The length stays the same, and so do all places. */
function unsuppressed(text: string): string {
  return text.replaceAll("lint-disable", "lint_disable");
}

function extensionOf(file: string): string {
  return file.endsWith(".d.ts") ? ".d.ts" : file.endsWith(".js") ? ".jsx" : path.extname(file);
}

function runOxlint(site: Site, folder: string): Diagnostic[] {
  writeFileSync(path.join(folder, "config.json"), JSON.stringify(configFor(site)));
  const program = path.join(KIT, "node_modules/oxlint/bin/oxlint");
  const flags = ["--config=config.json", "--disable-nested-config", "--no-ignore", "--format=json"];
  const { stdout, stderr } = spawnSync(process.execPath, [program, ...flags, "."], { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  const report = stdout.search(/^\{\s*"diagnostics"/m);
  if (report < 0) throw new Error(`oxlint failed: ${(stdout || stderr).slice(0, 500)}`);
  return (JSON.parse(stdout.slice(report)) as { diagnostics: Diagnostic[] }).diagnostics;
}

function configFor(site: Site): object {
  const rules = JSON.parse(readFileSync(path.join(KIT, "lint-rules.json"), "utf8")) as Record<string, string>;
  const [panda] = site.panda_configs;
  const applicable = Object.keys(rules).filter((rule) => panda || !rule.startsWith("panda/"));
  return {
    plugins: ["react"],
    categories: { correctness: "off" },
    rules: Object.fromEntries(applicable.map((rule) => [rule, "error"])),
    jsPlugins: panda ? [path.join(KIT, "node/lint-plugin.ts")] : [],
    settings: { "@pandacss/configPath": panda && path.dirname(panda) },
  };
}

function finding(file: string, text: string, rule: string, { message, labels }: Diagnostic): Finding {
  const { offset = 0, length = 0 } = labels[0]?.span ?? {};
  const bytes = Buffer.from(text);
  const before = bytes.subarray(0, offset).toString();
  const value = bytes.subarray(offset, offset + length).toString();
  return { ...placeAfter(file, before), rule, message, value, span: spanOf(text, before.length, before.length + value.length) };
}
