import {
  CODE_EXTENSIONS,
  CONFIG_EXTENSIONS,
  MEDIA_EXTENSIONS,
  PROSE_EXTENSIONS,
  SCRIPT_EXTENSIONS,
  wordSet,
} from '../model/extensions.js';
import { folderPrefixes, type PathParts, wordsOf } from './path-parts.js';

const DOCS_FOLDER =
  /^(docs?|documentation|man|manual|guides?|wiki|adrs?|rfcs?|rfds?|licenses|changelog\.d)$|[-_]docs$|^docs[-_]/;
/** Prose in these is shipped, served or fed to a program. */
const SOURCE_FOLDERS = wordSet(`
  src source sources lib app pkg internal cmd include
  templates views static public wwwroot assets resources prompts skills
`);
const DOCUMENT_NAME =
  /^(readme|changelog|changes|history|news|release[-_]?notes|notes|todo|faq|install|upgrading|contributing|contributors|authors|maintainers|credits|thanks|code[-_]of[-_]conduct|security|(un)?licen[cs]e|copying|copyright|notice|patents)([-_.].*)?$/;
const REQUIREMENTS_NAME = /^(cmakelists|robots)\.txt$|(requirements|constraints).*\.(txt|in)$/;
const AGENT_INSTRUCTIONS =
  /(^|\/)((agents|claude|gemini|skill|copilot-instructions)(\.\w+)?\.md$|\.(claude|codex|cursor|agents)\/|\.github\/(instructions|prompts|agents|workflows)\/)/i;

function inDocsFolder({ folders }: PathParts): boolean {
  return folders.some((folder) => DOCS_FOLDER.test(folder));
}

/** Text written for people, wherever it lies. */
export function isProse(parts: PathParts): boolean {
  const { name, stem, extension } = parts;
  if (PROSE_EXTENSIONS.has(extension)) return true;
  if (REQUIREMENTS_NAME.test(name)) return false;
  if (extension === 'txt') return DOCUMENT_NAME.test(name) || inDocsFolder(parts);
  if (/^([1-9]|tex|puml|mmd)$/.test(extension)) return inDocsFolder(parts);
  // `INSTALL`, `ChangeLog` and `COPYING.LESSER` are documents, while `install` is a script.
  const hasNoType = extension === '' || /^(mit|apache|bsd|l?gpl|lesser)$/.test(extension);
  return hasNoType && /^[A-Z]|^(readme|licen[cs]e)$/.test(stem) && DOCUMENT_NAME.test(name);
}

/** Documentation outside source paths: changing it changes nothing that runs. */
export function isDocumentation(parts: PathParts): boolean {
  const illustration =
    MEDIA_EXTENSIONS.has(parts.extension) && (inDocsFolder(parts) || parts.folders[0] === '.github');
  if (!(illustration || isProse(parts)) || AGENT_INSTRUCTIONS.test(parts.path)) return false;
  // The outer folder decides: `docs/source` is documentation, and `src/docs` is not.
  const outer = parts.folders.find((folder) => DOCS_FOLDER.test(folder) || SOURCE_FOLDERS.has(folder));
  return outer === undefined || DOCS_FOLDER.test(outer);
}

/** Translated strings. Their files are named for the screens that show them, such as `lang/de/auth.php`. */
export function isTranslation({ folders, extension }: PathParts): boolean {
  return (
    /^(json|ya?ml|php|properties|pot?|ftl|xlf|xliff|arb|resx)$/.test(extension) &&
    folders.some((folder) => /^(lang|locales?|i18n|l10n|translations)$/.test(folder))
  );
}

const TEST_FOLDERS = wordSet(`
  testdata testing testsuite testutil testutils testhelpers testfixtures testcases e2e cypress playwright
  __mocks__ __snapshots__ __fixtures__ fuzz fuzzers fuzzing
`);
const NOT_A_TEST = /^(la|grea|con|pro|at|de|fas|shor|smar|ho?t|py|vi|speed|back|ab)tests?$/;
const TEST_EXTENSIONS = wordSet('t feature bats snap robot');

function isTestFolder(folder: string): boolean {
  if (TEST_FOLDERS.has(folder.toLowerCase())) return true;
  const words = wordsOf(folder);
  const last = words.at(-1) ?? '';
  if (/^(a ?b|speed) test/.test(words.join(' '))) return false;
  // Go joins words without a mark, as in `httptest`.
  return /^(tests?|e ?2 ?e)\b/.test(words.join(' ')) || (/tests?$/.test(last) && !NOT_A_TEST.test(last));
}

function hasTestName({ name, stem, extension, folders }: PathParts): boolean {
  if (TEST_EXTENSIONS.has(extension) || name.endsWith('.tftest.hcl')) return true;
  if (!CODE_EXTENSIONS.has(extension)) return false;
  // Deeper in a Python package, `test.py` is a library's support for its users' tests.
  if (stem === 'test') return extension !== 'py' || folders.length === 0;
  return (
    /^(tests|conftest|setupTests|tst_.*)$|^test[-_](util|helper|setup)|[-_.](unit)?tests?$|\.(test-d|spec|e2e|e2e-spec|cy)$|_SUITE$/.test(
      stem,
    ) ||
    (/^test[-_]/.test(stem) && /^(py|rb|c|cc|cpp|sh|lua|r)$/.test(extension)) ||
    (/[-_]spec$/.test(stem) && /^(rb|lua|cr|js|ts|exs|sh)$/.test(extension)) ||
    (/.(Tests?|TestCase)$|[a-z\d]IT$/.test(stem) &&
      /^(java|kt|scala|groovy|cs|fs|vb|php|swift|mm?|cpp|cc)$/.test(extension)) ||
    (/[a-z\d](Spec|Suite)$/.test(stem) && /^(scala|groovy|hs)$/.test(extension))
  );
}

export function isTest(parts: PathParts): boolean {
  // Maven and Gradle ship all of `src/main`, whatever its packages and classes are called.
  const [outside = '', shipped] = parts.path.split(/(?:^|\/)src\/main(\/)/);
  const folders = shipped ? outside.split('/') : outside.split('/').slice(0, -1);
  if (!shipped && hasTestName(parts)) return true;
  const first = folders.find(
    (folder) => isTestFolder(folder) || DOCS_FOLDER.test(folder) || folder === '.github',
  );
  if (first !== undefined) return isTestFolder(first);
  if (/^(fixtures|features\/(step_definitions|steps|support))\//.test(parts.path)) return true;
  // A `spec` folder holds either tests or specifications.
  const isSpecFolder = folders.some((folder) => /^specs?$/i.test(folder));
  const isSpecification =
    isProse(parts) || /^(go|proto)$/.test(parts.extension) || /openapi|swagger/.test(parts.name);
  return isSpecFolder && (folders.includes('fixtures') || !isSpecification);
}

const FRONTEND_EXTENSIONS = wordSet(`
  html htm xhtml css scss sass less styl jsx tsx vue svelte astro elm
  hbs handlebars ejs pug jade haml slim twig liquid njk jsp jspx tag cshtml razor aspx ascx heex leex gohtml templ phtml
  xaml axaml storyboard xib qml fxml
`);
const BROWSER_FOLDERS = wordSet(`
  frontend front-end ui webui web-ui webapp www wwwroot static public assets javascript javascripts
  components composables pages views layouts screens widgets styles theme themes
`);
const NATIVE_VIEW =
  /(View|ViewController|Screen)\.swift$|(Activity|Fragment|Screen)\.(kt|java)$|\/res\/(layout|menu|drawable)[^/]*\/|(\/(screens|widgets|pages|views|ui)\/.*|_(screen|page|widget|view))\.dart$|\.xaml\.cs$/;

export function isFrontend({ path, folders, name, stem, extension }: PathParts): boolean {
  if (FRONTEND_EXTENSIONS.has(extension) || /\.html?[.-]|\.blade\.php$/.test(name) || NATIVE_VIEW.test(path))
    return true;
  if (/^(erb|mustache|ftl|vm|tmpl|tpl|jinja2?)$/.test(extension)) {
    return (
      !/\.(te?xt|json|ya?ml|xml|conf)\./.test(name) &&
      folders.some((folder) => /^(views|layouts|web|webapp)$/.test(folder))
    );
  }
  const inBrowserFolder =
    folders.some((folder) => BROWSER_FOLDERS.has(folder)) ||
    /^((apps|packages)\/)?(client|web|resources\/[jt]s)\//.test(path);
  if (MEDIA_EXTENSIONS.has(extension)) return inBrowserFolder;
  if (!SCRIPT_EXTENSIONS.has(extension) || /\.config$/.test(stem) || /(^|\/)(pages|app)\/api\//.test(path))
    return false;
  return inBrowserFolder || /^use[A-Z]|\.(component|directive|stories)$/.test(stem);
}

const TOOL_FOLDERS = wordSet(
  'node_modules bower_components __generated__ __pycache__ __snapshots__ .yarn .next',
);
const GENERATED_NAME =
  /\.(lock|lockb|lockfile|snap)$|^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|package\.resolved|\.terraform\.lock\.hcl|go(\.work)?\.sum|(gradle|maven)-wrapper\.jar|(gradlew|mvnw)(\.bat|\.cmd)?)$|\.min\.(js|css)$|\.(js|css|ts)\.map$|\.pb(\.gw)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|rb|d\.ts)$|\.(g|freezed)\.dart$|\.(designer|g)\.cs$|\.generated\.\w+$|^zz_generated/;

/** Has a name that only a tool gives: a lockfile, an installed package, or a generator's output. */
export function hasGeneratedPath({ folders, name }: PathParts): boolean {
  return GENERATED_NAME.test(name) || folders.some((folder) => TOOL_FOLDERS.has(folder));
}

/*
 * The names below only suggest that code is not the project's own: a shop has vendors, and a cluster pods.
 * `change/origins.ts` looks for the proof.
 */

const FOREIGN_FOLDER = /(^|\/)(_?vendor(ed)?|(third|3rd)[-_]?party|pods|node_modules|bower_components)\/$/i;
const LIBRARY_FOLDER =
  /(^|\/)(libs?|librar(y|ies)|deps|dependencies|ext|extern(als?)?|contrib|includes?|plugins|static|public|assets|wwwroot|js)\/$/i;

/** Whether a folder, given with its closing slash, is named as if it held other projects' code. */
export function isNamedForeign(folder: string): boolean {
  return FOREIGN_FOLDER.test(folder);
}

/** Whether it is one into which people copy libraries, beside code of their own. */
export function mayHoldLibraries(folder: string): boolean {
  return isNamedForeign(folder) || LIBRARY_FOLDER.test(folder);
}

/** The outermost folder, or the file, that is named as if a generator wrote it. */
export function namedGenerated(path: string): string | undefined {
  const folder = folderPrefixes(path).find((each) => /(^|\/)(_*generated_*|dist)\/$/i.test(each));
  return folder ?? (/(_generated|[._]gen)\.\w+$/i.test(path) ? path : undefined);
}

/** As bundlers name their output: `main.3f2a1b9c.js`, `index-BxT4_q1z.js`. */
export function hasHashedName({ stem }: PathParts): boolean {
  const name = stem.replace(/\.(chunk|bundle)$/, '');
  return /(^|[.-])[\da-f]{8,64}$/.test(name) || /[.-](?![A-Z]?[a-z_-]+$)[\w-]{8}$/.test(name);
}

const CONFIG_NAME =
  /^(dockerfile|containerfile|(gnu)?makefile|justfile|gemfile|rakefile|podfile|procfile|pipfile|vagrantfile|jenkinsfile|caddyfile|codeowners)($|\.(?!go$|rs$|py$|[jt]s$))|^(go\.(mod|work)|setup\.py|noxfile\.py|mix\.exs|package\.swift|build\.zig|meson\.build|manifest\.in|(gulp|grunt)file\.js)$|\.(config|conf)\.[cm]?[jt]s$|\.gradle\.kts$/;

/** Settings, manifests and build descriptions, also those written in a programming language. */
export function isConfig({ path, name, extension }: PathParts): boolean {
  return (
    CONFIG_EXTENSIONS.has(extension) ||
    name.startsWith('.') ||
    CONFIG_NAME.test(name) ||
    REQUIREMENTS_NAME.test(name) ||
    AGENT_INSTRUCTIONS.test(path) ||
    /(^|\/)(docs?\/(source\/)?conf\.py|requirements\/[^/]+\.txt|config\/[^/]+\.exs)$/.test(path)
  );
}

/** These hold nothing that ships, at any depth outside a source folder. */
const SHOWCASE_FOLDER = /^(examples|samples|demos|bench(es|marks?)?)$/;
/** Deeper down, as in `com/example` or `agent/tools`, these are a product's own words. */
const TOOLING_FOLDER =
  /^(example|sample|demo|playgrounds?|scripts?|tools|tooling|devtools|hack|ci|xtask|buildsrc|build-(logic|support))$/;
const WORKSPACE_FOLDER = /^(packages|apps|crates|libs|modules|services)$/;
const TOOLING_NAME =
  /^((gnu)?makefile|justfile|rakefile|jenkinsfile|codeowners|noxfile\.py|(gulp|grunt)file\.js)$|\.(bench|stories)\.\w+$/;

/** Examples, benchmarks, a documentation site, and what builds and checks the project. */
export function isAuxiliary({ folders, name }: PathParts): boolean {
  const inProject = WORKSPACE_FOLDER.test(folders[0] ?? '') ? folders.slice(2) : folders;
  if (TOOLING_NAME.test(name) || TOOLING_FOLDER.test(inProject[0] ?? '')) return true;
  if (inProject.length === 0) return /^\.(?!env|htaccess)|\.config\.[cm]?[jt]s$/.test(name);
  const isAside = (folder: string): boolean =>
    folder.startsWith('.') || SHOWCASE_FOLDER.test(folder) || DOCS_FOLDER.test(folder);
  return isAside(folders.find((folder) => isAside(folder) || SOURCE_FOLDERS.has(folder)) ?? '');
}
