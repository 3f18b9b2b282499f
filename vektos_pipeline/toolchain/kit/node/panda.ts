// A page's CSS under Panda: the system's own styles, and those that the run's source asks for.
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { registerHooks } from "node:module";
import path from "node:path";
import type { PandaContext } from "@pandacss/node";
import { once, SCRIPT, type Run, type Site } from "./site.ts";

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === "ts-evaluator"
      ? { url: new URL("no-evaluation.ts", import.meta.url).href, shortCircuit: true }
      : next(specifier, context),
});
const panda = await import("@pandacss/node");

const systemStylesFile = (site: Site) => path.join(site.root, "panda-styles.json");

function load(configPath: string, config: object = {}): Promise<PandaContext> {
  return panda.loadConfigAndCreateContext({ configPath, cwd: path.dirname(configPath), config: { logLevel: "silent", ...config } });
}

/** Writes each `styled-system` folder, and notes which styles the system's components use. */
export async function generate(site: Site): Promise<void> {
  for (const [index, configPath] of site.panda_configs.entries()) {
    const context = await load(configPath);
    await panda.codegen(context);
    if (index > 0) continue;
    context.parseFiles();
    writeFileSync(systemStylesFile(site), JSON.stringify(context.encoder.toJSON()));
    const generated = path.resolve(path.dirname(configPath), context.config.outdir);
    for (const link of ["node_modules/styled-system", "styled-system"].map((name) => path.join(site.app, name))) {
      if (!existsSync(link)) symlinkSync(generated, link);
    }
  }
}

const warmContext = once(async (site) => {
  const { conf } = await load(site.panda_configs[0]!, { include: [] });
  // With no disk to look at, following a run's imports cannot lead anywhere else.
  const context = new panda.PandaContext({ ...conf, tsconfig: { useInMemoryFileSystem: true } as object });
  context.config.cwd = site.app;
  return context;
});

export async function pandaCss(site: Site, run: Run): Promise<string> {
  const context = await warmContext(site);
  const encoder = context.encoder.clone().fromJSON(JSON.parse(readFileSync(systemStylesFile(site), "utf8")));
  const files = Object.keys(run.texts).filter((file) => SCRIPT.test(file)).sort();
  const paths = files.map((file) => context.project.addSourceFile(path.join(site.app, file), run.texts[file]!).getFilePath());
  try {
    for (const file of paths) context.parseFile(file, encoder);
  } finally {
    for (const file of paths) context.project.removeSourceFile(file);
  }
  const sheet = context.createSheet();
  context.appendLayerParams(sheet);
  context.appendBaselineCss(sheet);
  sheet.processDecoder(context.decoder.clone().collect(encoder));
  return context.getCss(sheet);
}
