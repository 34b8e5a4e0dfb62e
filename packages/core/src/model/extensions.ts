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

/** Binary files that hold no program: media, documents, archives and data. */
export const ASSET_EXTENSIONS = wordSet(`
  ${[...MEDIA_EXTENSIONS].join(' ')} apng bmp tif tiff heic jxl icns cur tga dds ktx ktx2 exr hdr svgz eps
  psd ai xcf afdesign afphoto sketch fig aseprite lottie riv blend fbx glb stl usdz ttc pfb
  mp3 wav ogg oga opus flac aac m4a aif aiff caf mid midi wma m4v mkv avi ogv mpg mpeg wmv flv
  doc docx xls xlsx ppt pptx odt ods odp odg vsdx epub
  zip gz tgz bz2 xz zst br 7z rar tar gem whl nupkg
  mo qm car nib mmdb db sqlite sqlite3 dbf shp shx pbf mbtiles parquet avro orc arrow feather
  npy npz h5 hdf5 nc mat rds rda rdata onnx tflite safetensors gguf pcap ds_store
`);
