# shellcheck shell=bash
# What a release hands out, made from dist/ and the native build. Each archive unpacks into one folder of its name.

package() {
  local site=gridcade-site tool
  tool=gridcade-tool-$(uname -sm | tr 'A-Z ' 'a-z-')
  rm -rf build/package
  cmake -E copy_directory dist "build/package/$site"
  cmake --install build/native --strip --prefix "$PWD/build/package/$tool" >/dev/null
  cmake -E chdir build/package cmake -E tar cf "../$site.zip" --format=zip "$site"
  cmake -E chdir build/package cmake -E tar czf "../$tool.tar.gz" "$tool"
  rm -rf build/package
  node scripts/one-file-page.mjs build/gridcade.html
  say "Made build/$site.zip, build/gridcade.html and build/$tool.tar.gz"
}
