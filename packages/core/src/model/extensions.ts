/** Lists of words read better than lists of quoted strings, and these modules hold many. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const SCRIPT_EXTENSIONS = wordSet('js mjs cjs jsx ts mts cts tsx coffee');

/** Code in a programming language. */
export const CODE_EXTENSIONS = wordSet(`
  ${[...SCRIPT_EXTENSIONS].join(' ')} vue svelte astro
  py pyi pyx rb rake php go rs zig nim cr java kt kts scala groovy clj cljs cljc cs fs vb swift m mm dart
  c h cc cpp cxx hh hpp hxx cu ino asm ex exs erl hrl gleam hs ml mli elm lua pl pm r jl f90 sol gd
  sh bash zsh fish ps1 psm1 bat cmd
`);

export const CONFIG_EXTENSIONS = wordSet(`
  json jsonc json5 yaml yml toml ini cfg conf config properties env xml plist editorconfig
  gradle sbt cmake mk bazel bzl nix tf tfvars hcl dockerfile gemspec podspec cabal
  csproj fsproj vbproj vcxproj sln props targets pbxproj xcconfig
`);

export const PROSE_EXTENSIONS = wordSet('md mdx markdown mdown rst adoc asciidoc textile org rdoc pod');

export const MEDIA_EXTENSIONS = wordSet(
  'png jpg jpeg gif webp avif ico svg pdf drawio mp4 webm mov woff woff2 ttf otf eot',
);
