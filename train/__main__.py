"""`python -m train [LANGUAGE ...]` writes each language's `learnt.json`."""

import json
import sys

from skill.language.locale import Locale, all_languages
from skill.understanding.free.model import FILE_NAME
from train.digest import digest_of
from train.fitting import fitted
from train.lessons import lessons

for language in sys.argv[1:] or all_languages():
    locale = Locale(language)
    lexicon, examples = lessons(locale)
    heads = {
        name: fitted(one, name in ("wish", "name", "number")) for name, one in examples.items()
    }
    stored = {"digest": digest_of(locale), "lexicon": lexicon, "heads": heads}
    path = locale.files("said")[0].with_name(FILE_NAME)
    path.write_text(
        json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8", newline="\n"
    )
    print(f"{path}: {len(examples['wish'])} clauses, {path.stat().st_size // 1000} kB")
