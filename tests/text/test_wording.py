# ruff: noqa: RUF001
"""No sentence uses a word that players found hard to follow. docs/languages.md has the terms."""

import re
from pathlib import Path

import pytest

from tools.catalogue import files

ROOT = Path(__file__).parents[2]

# Each pattern, and what to say in its place.
RETIRED = {
    "en": {
        r"(?<!> )\bstock\b": "deck",
        r"(?<!discard )\bpiles?\b": "discard pile",
        r"\bdecks\b|second deck": "packs",
        r"\blift(s|ed|ing)?\b": "select",
        r"\bchips?\b": "suggested play",
        r"\bbust\b|\b(go|goes|went) out\b|\b(is|are) out\b": "eliminated",
        r"\bsheds?\b": "get rid of",
        r"on offer": "can be taken",
        r"\bstood\b|how it lies": "successful, the order",
        r"(risk|odds) of a catch": "chance of being caught",
        r"(?<!-)\baids?\b": "assists",
        r"\binviter\b|holds? (a|this|the) table|take it up": "host, hosts, resume",
        r"\bcompany\b|next seat": "opponents, next player",
        r"\b(cloth|madder|umber)s?\b": "table colour, red, brown",
        r"\bmend\b|passed over": "fix, skipped",
        r"points lost": "cost, since losing points is good",
        r"\w'\w": "a curly apostrophe",
    },
    "he": {
        r"[א-ת]/[א-ת]": "a sentence that needs no gender",
        r"(?<![א-ת])[ובלמכש]־?\{(name|names|caller|catcher|winner)\}": "של or אל before a name",
        r"תו?פ[וי]?ס(?!יק| מקום| כיסא| אותו מקום)": "עשה אסף, חטף אסף",
        r"(?<![א-ת])[הלמבו]?סט(ים)?(?![א-ת])": "זוג, שלישייה",
        r"נו?חת(?!ך)|נחיתה על|[ית]נחית": "הגיע בדיוק",
        r"מושב|תיעוד|נשרף|להרים": "כיסא, קובץ, נפסל, לסמן",
        r"יד (קצרה|ארוכה)|מבוי סתום|כשזה פועל|מהלך ה?יקר": "words that are not English ones",
        r"מתוך (משחק|סיבוב|ניצחון) אחד": "a sentence of its own for one",
    },
    "ne": {
        r"झ्याप": "{call_word}",
        r"थुप्रो|किसिम|साँचो|शुद्धता|गोलाप्रथा|समाताइ": "the words that players use",
        r"(?<![-\u0900-\u097f])(सेट(?!िङ|अप)|उठाउ)": "जोडी, छान्नु",
        r"(सानो|ठूलो|छोटो|बराबर|कम) हात(?!मा)|हात (देखा|घटा|गनि)": "अंक, तास or पत्ती",
    },
}


def sentences(code):
    """Leaves out the search's synonyms, and the few sentences that are about the name Jhyap."""
    for entry in files.read(ROOT / files.FOLDER / f"{'he' if code == 'en' else code}.po"):
        if "option_search" in entry.occurrences[0][0] or (code == "ne" and "Jhyap" in entry.msgid):
            continue
        english = re.sub(r"\{\w+\}", "", f"{entry.msgid} {entry.msgid_plural}")
        yield from [english] if code == "en" else files.forms_of(entry)


@pytest.mark.parametrize("code", RETIRED)
def test_no_sentence_uses_a_retired_word(code):
    found = [
        f"{sentence}: say {better}"
        for sentence in sentences(code)
        for retired, better in RETIRED[code].items()
        if re.search(retired, sentence, re.IGNORECASE)
    ]
    assert not found, "\n".join(found)


def test_two_days_hours_or_weeks_are_a_word_of_their_own_in_hebrew():
    counted = re.compile(r"\{count\} (ימים|שעות|שבועות|חודשים|שנים|פעמים)")
    plurals = [files.forms_of(entry) for entry in files.read(ROOT / files.FOLDER / "he.po")]
    for_two = [forms[1] for forms in plurals if len(forms) == 3 and counted.search(forms[2])]
    assert for_two and [form for form in for_two if counted.search(form)] == []
