#!/usr/bin/env bash
# Brings the files in translations/ up to date with the code. New German and Chinese texts are left for Qt Linguist.
set -euo pipefail
cd "$(dirname "$0")/.."
collect() { /usr/lib/qt6/bin/lupdate -silent -locations none -no-obsolete -I . app model sim views "$@"; }
collect -disable-heuristic similartext -ts translations/railyard_{de,zh_CN}.ts

# English holds only the texts with a count: "link(s) are" gives "link is" and "links are".
file=translations/railyard_en.ts
rm -f "$file"
collect -pluralonly -source-language en -target-language en -ts "$file"
perl -0pi -e 's{<source>([^<]*)</source>\s*<translation type="unfinished">.*?</translation>}{
    my ($source, $one, $many) = ($1) x 3;
    $one =~ s/\(e?s\) are\b/ is/g;
    $one =~ s/\(e?s\) have\b/ has/g;
    $one =~ s/\(e?s\)//g;
    $many =~ s/\((e?s)\)/$1/g;
    "<source>$source</source>\n        <translation><numerusform>$one</numerusform><numerusform>$many</numerusform></translation>"
}gse' "$file"
