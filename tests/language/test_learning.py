"""The learnt models, and the script that makes them."""

import json
from pathlib import Path
from random import Random

import pytest

from bench.phrases import rows_of
from sim.command import ROOT
from skill.language.folding import key_of
from skill.language.locale import Locale, all_languages
from skill.understanding.free.model import FILE_NAME, Head
from train.digest import digest_of
from train.fitting import fitted
from train.said import labelled


@pytest.mark.parametrize("language", all_languages())
def test_the_model_is_current(language):
    (path,) = Locale(language).files(FILE_NAME)
    stored = json.loads(Path(path).read_bytes())["digest"]
    assert stored == digest_of(Locale(language)), f"run python -m train {language}"


def test_the_sentences_that_are_reported_on_are_not_those_for_development():
    reported, tuned = (
        {key_of(row[2]) for row in rows_of(ROOT / "bench" / name) if len(row[2].split()) > 5}
        for name in ("sentences.tsv", "development.tsv")
    )
    assert len(reported) > 300
    assert len(reported & tuned) < len(reported) / 20  # two writers may think alike


def test_a_fitted_chance_is_how_often_the_label_is_right():
    rng, examples = Random(0), []
    for at in range(4000):
        word, share = rng.choice([("surely", 0.9), ("maybe", 0.5), ("hardly", 0.1)])
        examples.append(({word}, ["yes" if rng.random() < share else "no"], at % 4 == 0))
    head = Head(*fitted(examples, is_one_of=True))
    chances = [head.one_of({word})["yes"] for word in ("surely", "maybe", "hardly")]
    assert chances == pytest.approx([0.9, 0.5, 0.1], abs=0.05)


@pytest.mark.parametrize("marking", ["stopp", "set+colour"])
def test_a_label_that_does_not_exist_is_refused(marking):
    with pytest.raises(ValueError, match="not a valid"):
        labelled("any words", marking)
