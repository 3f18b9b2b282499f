// Fonts and images, and the stylesheets that scripts import, as an app's own bundler would treat them.
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Loader, Plugin } from "esbuild";
import { expandAlias } from "./aliases.ts";
import { literally, mayRead, type Site } from "./site.ts";
import { STYLESHEET } from "./styles.ts";

const ASSETS = ["svg", "png", "jpg", "jpeg", "gif", "webp", "avif", "ico", "woff", "woff2", "ttf", "otf", "eot"];
export const ASSET_LOADERS = Object.fromEntries(ASSETS.map((name): [string, Loader] => [`.${name}`, "dataurl"]));

const ASSET_OR_ROOTED = new RegExp(`\\.(${ASSETS.join("|")})([?#].*)?$|^/`);

/** The file that a stylesheet's `url()` names. What is not there is left to the browser, as the bundlers leave it. */
export function urlsInStylesheets(site: Site): Plugin {
  return {
    name: "urls",
    setup(bundler) {
      bundler.onResolve({ filter: ASSET_OR_ROOTED, namespace: "file" }, (request) => (request.kind === "url-token" && request.importer ? find(request.path, request.resolveDir) : null));
      bundler.onResolve({ filter: /(?:)/, namespace: "shell" }, ({ path: url, kind }) => (kind === "url-token" ? find(url, site.app) : null));

      async function find(url: string, resolveDir: string) {
        const name = url.replace(/^~(?!\/)|[?#].*/g, "");
        const places = name.startsWith("/") ? [path.join(site.app, "public", name), path.join(site.app, name), name] : [name, ...expandAlias(site, name)];
        for (const place of /^([a-z]+:|$)/i.test(name) ? [] : places) {
          // oxlint-disable-next-line no-await-in-loop -- the first that is there counts
          const found = await bundler.resolve(place, { kind: "url-token", resolveDir });
          if (found.errors.length === 0 && path.extname(found.path) in ASSET_LOADERS && mayRead(site, found.path)) return { path: found.path };
        }
        return { external: true };
      }
    },
  };
}

/** The team's scripts may import the system's stylesheets, which the page has already, and an SVG as a component. */
export function importedAssets(site: Site): Plugin {
  const packaged = site.css.filter((sheet) => !path.isAbsolute(sheet)).map((sheet) => `|^${literally(sheet)}$`);
  const filter = new RegExp(`${STYLESHEET.source}|\\.css\\?url$|\\.svg(\\?react)?$${packaged.join("")}`);
  return {
    name: "imported-assets",
    setup(bundler) {
      bundler.onResolve({ filter, namespace: "file" }, async ({ path: specifier, kind, importer, resolveDir }) => {
        if (kind !== "import-statement" || !importer) return null;
        const [name = "", query] = specifier.split("?");
        const tried = await Promise.all([name, ...expandAlias(site, name)].map((place) => bundler.resolve(place, { kind, resolveDir })));
        const file = tried.find((found) => found.errors.length === 0 && mayRead(site, found.path))?.path;
        if (site.css.includes(name) || (file && site.css.includes(file))) return { path: "loaded", namespace: "stylesheet" };
        return file?.endsWith(".svg") ? { path: file, namespace: query ? "svg-component" : "svg" } : null;
      });
      bundler.onLoad({ filter: /./, namespace: "stylesheet" }, () => ({ contents: 'export default "";' }));
      for (const namespace of ["svg", "svg-component"]) {
        bundler.onLoad({ filter: /./, namespace }, ({ path: file }) => {
          const url = JSON.stringify(`data:image/svg+xml;base64,${readFileSync(file, "base64")}`);
          const contents = `export const ReactComponent = (props) => <svg {...props}><image href=${url} width="100%" height="100%" /></svg>;`;
          return { contents: `${contents} export default ${namespace === "svg" ? url : "ReactComponent"};`, loader: "jsx", resolveDir: site.app };
        });
      }
    },
  };
}
