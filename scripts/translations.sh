# shellcheck shell=bash
# Keeps the PO files in step with the texts in the sources.

template=build/gridcade.pot

# Sorted by the English and without line numbers, an entry stays as it is while the code around it changes.
po_layout=(--add-location=file --no-wrap)

extract_texts() {
  mkdir -p build
  find src web -name '*.[ch]pp' -o -name '*.js' | LC_ALL=C sort |
    xgettext --files-from=- --from-code=UTF-8 --keyword= --keyword=N_ --keyword=translate \
      --keyword=translate_plural:1,2 --add-comments=TRANSLATORS: --package-name=Gridcade "${po_layout[@]}" \
      --output="$template"
}

update_translations() {
  extract_texts
  local file
  for file in po/*.po; do
    # The template's date is left out, since it would change the file on every run.
    msgmerge --quiet --previous "$file" "$template" | grep -v '^"POT-Creation-Date:' |
      msgattrib --no-obsolete --sort-output "${po_layout[@]}" --output-file="$file.new"
    mv "$file.new" "$file"
  done
}

check_translations() {
  extract_texts || return
  local file failed=0
  # msgfmt is stricter about the syntax than the build is.
  for file in po/*.po; do msgfmt  --output-file=/dev/null "$file" || failed=1; done
  node scripts/check-translations.mjs "$template" po/*.po || failed=1
  return "$failed"
}
