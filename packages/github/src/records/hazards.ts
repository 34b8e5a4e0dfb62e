// What in a repository an RFD commit would harm: a site that is made from docs/, or a release that needs the tip.
import { posix } from 'node:path';
import type { Git } from '@ironworks/core/git/git.js';
import { listFiles } from '@ironworks/core/git/repository.js';

/** The texts of the files that tell, by their paths. */
export type SetUp = ReadonlyMap<string, string>;

interface Generator {
  name: string;
  /** Its config file, from the site's own folder on. */
  config: RegExp;
  /** The folder whose Markdown it builds, from the same place. */
  source: string;
  /** The setting that names another. */
  setting?: RegExp;
  /** Without this in its config, it reads no Markdown. */
  needs?: RegExp;
}

const GENERATORS: Generator[] = [
  {
    name: 'Jekyll',
    config: /_config\.(ya?ml|toml)$/,
    source: '.',
    setting: /^source\s*[:=]\s*["']?([\w./-]+)/m,
  },
  {
    name: 'Docusaurus',
    config: /docusaurus\.config\.\w+$/,
    source: 'docs',
    setting: /\bpath:\s*["'](\.\/?)["']/,
  },
  { name: 'Docusaurus', config: /siteConfig\.js$/, source: '../docs', needs: /headerLinks/ },
  { name: 'MkDocs', config: /mkdocs\.ya?ml$/, source: 'docs', setting: /^docs_dir:\s*["']?([\w./-]+)/m },
  { name: 'Zensical', config: /zensical\.toml$/, source: 'docs', setting: /^docs_dir\s*=\s*["']([\w./-]+)/m },
  {
    name: 'VitePress',
    config: /\.vitepress\/config[./][\w.]+$/,
    source: '.',
    setting: /\bsrcDir:\s*["']([\w./-]+)/,
  },
  { name: 'VuePress', config: /\.vuepress\/config\.\w+$/, source: '.' },
  { name: 'Rspress', config: /rspress\.config\.\w+$/, source: 'docs' },
  { name: 'dumi', config: /\.dumirc\.\w+$/, source: 'docs' },
  { name: 'Sphinx', config: /conf\.py$/, source: '.', needs: /myst|recommonmark|m2r|mdinclude|["']\.md["']/ },
  { name: 'MyST', config: /myst\.yml$/, source: '.' },
  { name: 'Quarto', config: /_quarto\.ya?ml$/, source: '.' },
  {
    name: 'Eleventy',
    config: /(\.eleventy|eleventy\.config)\.\w+$/,
    source: '.',
    setting: /\binput:\s*["']([\w./-]+)/,
  },
  {
    name: 'Hugo',
    config: /hugo\.(toml|ya?ml|json)$/,
    source: 'content',
    setting: /^contentDir\s*[:=]\s*["']?([\w./-]+)/im,
  },
  { name: 'DocFX', config: /docfx\.json$/, source: '.', needs: /\*\*\/?\*?\.(md|\{)/ },
  { name: 'Mintlify', config: /(mint|docs)\.json$/, source: '.', needs: /"navigation"/ },
  { name: 'Retype', config: /retype\.ya?ml$/, source: '.', setting: /^input:\s*["']?([\w./-]+)/m },
];

const CI_FILE =
  /^(\.(github\/workflows|circleci|buildkite)\/[^/]+\.ya?ml|\.github\/actions\/[^/]+\/action\.ya?ml|\.travis\.yml|\.gitlab-ci\.yml|azure-pipelines\.yml|Jenkinsfile)$/;
const HOST_FILE = /^(netlify\.toml|firebase\.json|vercel\.json|wrangler\.(toml|jsonc?))$/;
const SERVED_FILE = /^docs\/(index\.html|CNAME|\.nojekyll)$/;
const RELEASE_FILE = /(^|\/)(\.releaserc(\.\w+)?|release\.config\.[cm]?[jt]s)$/;
const OTHER_FILES = ['package.json', '.nojekyll'];
/** Deeper ones are fixtures and dependencies. */
const MOST_DEPTH = 4;

/** A step or a setting that hands docs/, or the whole checkout, to a host as it is. */
const UPLOADS_DOCS =
  /(?<![\w-])(publish([_-]dir)?|folder|build_dir|public|outputDirectory|directory)"?\s*[:=]\s*["']?(\.\/)?docs\/?["',]*\s*$|\b(publish([_-]dir)?|folder)\s*[:=]\s*["']?\.\/?["']?\s*$|\b(gh-pages|ghp-import|subtree push|s3 sync)\b.*[ =](\.\/)?docs\/?(\s|$)/im;

/** These skip the release, or fail it, when the branch has moved on since the commit that they were started for. */
const RELEASE_TOOLS =
  /semantic[-_]release|release-it\b|lerna (version|publish)(?! from-)|\bauto shipit|\bnx release|release:prepare|\bcargo release\b|standard-version|commit-and-tag-version|commitizen-action|conventional-changelog-action|gh-action-bump-version/;

export async function readSetUp(git: Git, commit: string): Promise<SetUp> {
  const telling = [CI_FILE, HOST_FILE, SERVED_FILE, RELEASE_FILE, ...GENERATORS.map(({ config }) => config)];
  const files = (await listFiles(git, commit)).filter(
    ({ path }) =>
      path.split('/').length <= MOST_DEPTH &&
      !/(^|\/)node_modules\//.test(path) &&
      (OTHER_FILES.includes(path) || telling.some((pattern) => pattern.test(path))),
  );
  const texts = await git.texts(files.map(({ blob }) => blob));
  return new Map(files.map(({ path }, index) => [path, withoutComments(texts[index] ?? '')]));
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(#|\/\/).*/gm, '');
}

/** The generator that would take RFDs for pages. What they quote of code is template syntax to most. */
export function siteBuiltFromDocs(setUp: SetUp): string | null {
  for (const [path, text] of setUp) {
    const generator = GENERATORS.find((each) => buildsDocs(each, path, text));
    if (generator) return `${generator.name} builds a site from docs/ (${path})`;
    if (CI_FILE.test(path) && text.includes('jekyll-build-pages')) return `Jekyll builds a site (${path})`;
  }
  return null;
}

function buildsDocs({ config, source, setting, needs }: Generator, path: string, text: string): boolean {
  const folder = path.replace(config, '');
  if (!/^$|\/$/.test(folder) || needs?.test(text) === false) return false;
  const outside = text.match(/(\.\.\/)+docs(?=\/?["'`\s])/g) ?? [];
  return [setting?.exec(text)?.[1] ?? source, ...outside].some((each) =>
    ['./', 'docs/'].includes(posix.join('.', folder, each, '/')),
  );
}

/** The sign that docs/ is served as it is. */
export function siteServedFromDocs(setUp: SetUp): string | null {
  const sign = [...setUp].find(
    ([path, text]) =>
      SERVED_FILE.test(path) || ((CI_FILE.test(path) || HOST_FILE.test(path)) && UPLOADS_DOCS.test(text)),
  );
  return sign ? `docs/ is served as a site (${sign[0]})` : null;
}

/** The tool that releases from CI. One that people run on their own machines starts from a fresh pull. */
export function releaseFromTip(setUp: SetUp): string | null {
  const manifest = setUp.get('package.json') ?? '';
  const scripts = [...manifest.matchAll(/"([^"\n]+)"\s*:\s*"((?:[^"\\\n]|\\.)*)"/g)].filter(
    ([, , line = '']) => RELEASE_TOOLS.test(line),
  );
  const reason = (tool: string, path: string): string =>
    `${tool} releases nothing once a commit has moved the branch (${path})`;
  for (const [path, text] of setUp) {
    // This one runs nowhere but in CI.
    if (RELEASE_FILE.test(path) || (path === 'package.json' && /["\s@]semantic-release\b/.test(text))) {
      return reason('semantic-release', path);
    }
    if (!CI_FILE.test(path)) continue;
    const called = new Set(
      [...text.matchAll(/\b(?:npm|pnpm|yarn|bun)(?: run)? ([\w:.-]+)/g)].map(([, name]) => name),
    );
    const commands = [text, ...scripts.flatMap(([, name, line]) => (called.has(name) ? line : []))];
    const tool = RELEASE_TOOLS.exec(commands.join('\n'))?.[0];
    if (tool !== undefined) return reason(tool, path);
  }
  return null;
}
