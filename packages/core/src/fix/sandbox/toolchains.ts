import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { baseVariables, type Environment, pickVariables } from '../../agents/environment.js';

/** How sandboxed commands find the person's compilers, runtimes and packages, all of them read-only. */
export interface Toolchains {
  folders: string[];
  /** For the sandbox's own home folder: by place within it, where a link there leads. */
  homeLinks: Record<string, string>;
  variables: Record<string, string>;
}

/** Folders that hold programs and no login. A whole ~/.cargo, ~/.gem or ~/.local/share would. */
const IN_HOME =
  `.nvm .fnm .nodenv .volta .bun/bin .pyenv .rbenv .rvm .rubies .gem/ruby .rustup .cargo/bin .goenv .jenv
  .jdks .sdkman/candidates .phpenv .asdf .tool-versions .config/mise/config.toml .local/bin .local/lib .local/pipx
  .local/share/fnm .local/share/gem/ruby .local/share/mise .local/share/pipx .local/share/uv/python .local/share/uv/tools
  .cache/ms-playwright Library/Caches/ms-playwright Library/Python`.split(/\s+/);

/** Programs that need the installation around them. */
const RUNTIMES =
  `node npm pnpm yarn bun deno python python3 pytest poetry uv go rustc java mvn gradle ruby php composer
  dotnet dart swift elixir cc cmake git`.split(/\s+/);

/** Their values are paths, or lists of them. */
const LOCATIONS =
  /^((JAVA|MAVEN|ANDROID|RUSTUP|GEM|VOLTA)_HOME|(DOTNET|PYENV|RBENV)_ROOT|NVM_DIR|(ASDF|MISE)_DATA_DIR|GOROOT|VIRTUAL_ENV|CONDA_PREFIX|(GEM|LD_LIBRARY|PKG_CONFIG)_PATH|SDKROOT)$/;
const CERTIFICATES = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/;
const PREFERENCES = /^(PATH|USER|LOGNAME|SHELL|TZ|LANG|LC_[A-Z]+|GOFLAGS|CC|CXX)$/;
/** Where tools write. In the sandbox these take their defaults, under its own home. */
const WRITABLE =
  /^(HOME|TMPDIR|XDG_(CACHE|CONFIG|DATA)_HOME|(GRADLE_USER|CARGO|PNPM)_HOME|GO(PATH|CACHE|MODCACHE))$/;

/** For commands outside a sandbox. A list of what to drop would miss a key under a name that nobody expected. */
export function toolchainVariables(environment: Environment): Record<string, string> {
  return Object.assign(
    {},
    ...[LOCATIONS, PREFERENCES, WRITABLE].map((names) => pickVariables(environment, names)),
  );
}

export function findToolchains(
  environment: Environment,
  homes: { real: string; sandbox: string },
  hasSetup: boolean,
): Toolchains {
  const locations = pickVariables(environment, LOCATIONS);
  const named = Object.values({ ...locations, ...pickVariables(environment, CERTIFICATES) })
    .flatMap((value) => value.split(':'))
    .filter(isAbsolute);
  const caches = packageCaches(environment, homes, hasSetup);
  const homeLinks = {
    ...Object.fromEntries(IN_HOME.map((place) => [place, join(homes.real, place)])),
    ...caches.homeLinks,
  };
  return {
    folders: [
      ...programFolders(environment).flatMap(withInstallations),
      ...named,
      ...Object.values(homeLinks),
    ],
    homeLinks,
    variables: { ...locations, ...pickVariables(environment, PREFERENCES), ...caches.variables },
  };
}

export function programFolders(environment: Environment): string[] {
  return (baseVariables(environment).PATH ?? '').split(':').filter(isAbsolute);
}

/** The folder above a `bin` comes along only for a runtime: above ~/.docker/bin or ~/.cargo/bin lie logins. */
function withInstallations(folder: string): string[] {
  const runtimes = RUNTIMES.map((name) => join(folder, name)).filter((path) => existsSync(path));
  if (runtimes.length === 0) return /(bin|shims)$/.test(basename(folder)) ? [folder] : [];
  const installations = [folder, ...runtimes.map((path) => dirname(realpathSync(path)))]
    .filter((path) => basename(path) === 'bin')
    .map((bin) => dirname(bin))
    .filter((prefix) => existsSync(join(prefix, 'lib')));
  return [folder, ...installations];
}

/**
 * Code in the sandbox must not change packages that the person's own builds will run. So each tool gets an empty
 * cache of its own, and reads the person's through its setting for a shared one.
 */
function packageCaches(
  environment: Environment,
  { real, sandbox }: { real: string; sandbox: string },
  hasSetup: boolean,
): Omit<Toolchains, 'folders'> {
  const { GOMODCACHE, GOPATH, CARGO_HOME, GRADLE_USER_HOME, NUGET_PACKAGES } = environment;
  const goModules = GOMODCACHE || join(GOPATH?.split(':')[0] || join(real, 'go'), 'pkg/mod');
  const cargo = CARGO_HOME || join(real, '.cargo');
  const shared = {
    '.shared/go': join(goModules, 'cache/download'),
    '.shared/maven': join(real, '.m2/repository'),
    '.shared/gradle/modules-2': join(GRADLE_USER_HOME || join(real, '.gradle'), 'caches/modules-2'),
    '.shared/nuget': NUGET_PACKAGES || join(real, '.nuget/packages'),
  };
  // Cargo, and Maven before 3.9, have no such setting. A set-up command needs theirs empty, to write to.
  const inPlace = {
    '.cargo/registry': join(cargo, 'registry'),
    '.cargo/git': join(cargo, 'git'),
    '.m2/repository': shared['.shared/maven'],
  };
  const link = (name: string): string => join(sandbox, '.shared', name);
  return {
    homeLinks: { ...shared, ...(hasSetup ? {} : inPlace) },
    variables: {
      GOPROXY: `${pathToFileURL(link('go'))},https://proxy.golang.org,direct`,
      // Java takes the home folder from the user's account, not from HOME.
      MAVEN_OPTS: `-Duser.home=${sandbox} -Dmaven.repo.local.tail=${link('maven')}`,
      GRADLE_USER_HOME: join(sandbox, '.gradle'),
      ...(existsSync(shared['.shared/gradle/modules-2']) && { GRADLE_RO_DEP_CACHE: link('gradle') }),
      ...(existsSync(shared['.shared/nuget']) && { NUGET_FALLBACK_PACKAGES: link('nuget') }),
    },
  };
}
