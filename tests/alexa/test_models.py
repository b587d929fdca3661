import copy
import json
import subprocess

import pytest

from sim.command import ROOT, run
from skill.alexa.intents import group_of
from skill.alexa.model import MOST_SAMPLES, build_model
from skill.alexa.model_rules import model_problems
from skill.language.folding import key_of
from skill.language.locale import Locale, all_locales
from skill.language.templates import SLOT
from skill.understanding.matcher import match
from skill.understanding.vocabulary import Vocabulary

# What Alexa takes for her built-in intents without being told. English comes from virtual-alexa.
# Amazon publishes no full list, so these are the plain words for each intent.
ALEXAS_OWN = {
    "de": {
        "Cancel": "abbrechen, abbreche, vergiss es",
        "Help": "hilfe, hilf mir, kannst du mir helfen",
        "Stop": "stopp, aufhören, hör auf",
        "Yes": "ja, ja bitte",
        "No": "nein, nein danke",
        "Next": "nächstes, überspringen",
        "Previous": "zurück, vorheriges",
        "Pause": "pause",
        "Resume": "fortsetzen, weiter",
        "Repeat": "wiederholen, wiederhole, nochmal",
        "StartOver": "von vorne, neustart, neu starten",
    },
    "fr": {
        "Cancel": "annule, annuler, laisse tomber",
        "Help": "aide, aide moi",
        "Stop": "stop, arrête",
        "Yes": "oui, d'accord",
        "No": "non, non merci",
        "Next": "suivant",
        "Previous": "précédent, retour",
        "Pause": "pause",
        "Resume": "reprends, continue",
        "Repeat": "répète",
        "StartOver": "recommence, redémarre",
    },
    "it": {
        "Cancel": "annulla, lascia stare",
        "Help": "aiuto, aiutami",
        "Stop": "stop, basta, ferma",
        "Yes": "sì, certo",
        "No": "no, no grazie",
        "Next": "avanti, prossimo, successivo",
        "Previous": "indietro, precedente",
        "Pause": "pausa",
        "Resume": "riprendi, continua",
        "Repeat": "ripeti",
        "StartOver": "ricomincia, riavvia",
    },
}
each_locale = pytest.mark.parametrize("locale", all_locales(), ids=lambda locale: locale.tag)


def built_in_utterances(language):
    if language != "en":
        table = ALEXAS_OWN.get(language, {})
        return {f"AMAZON.{name}Intent": said.split(", ") for name, said in table.items()}
    module = "virtual-alexa/lib/src/model/BuiltinUtterances"
    code = f"JSON.stringify(require('{module}').BuiltinUtterances.values())"
    folder = ROOT / "tests" / "tools"
    return json.loads(subprocess.check_output(["node", "-p", code], cwd=folder))


def language_model(locale):
    return build_model(locale)["interactionModel"]["languageModel"]


def test_the_committed_models_are_up_to_date():
    assert run("models", "--check", cwd=ROOT).returncode == 0


def test_another_invocation_name_is_one_flag_away_and_makes_the_models_stale(tmp_path):
    assert run("models", "--two-words", cwd=tmp_path).returncode == 0
    assert '"geister blitz"' in (tmp_path / "interaction_models/de-DE.json").read_text("utf-8")
    stale = run("models", "--check", "--invocation", "Spooky Cards", cwd=tmp_path)
    assert (stale.returncode, b"de-DE.json" in stale.stderr) == (1, True)
    assert run("models", "--invocation", "blitz 2", cwd=tmp_path).returncode == 2


@each_locale
def test_no_two_intents_share_an_utterance_with_alexas_own_included(locale):
    model = language_model(locale)
    types = {
        kind["name"]: [
            w for v in kind["values"] for w in (v["name"]["value"], *v["name"]["synonyms"])
        ]
        for kind in model["types"]
    }
    names = {intent["name"] for intent in model["intents"]}
    owners = {
        key_of(said): name
        for name, utterances in built_in_utterances(locale.language).items()
        for said in utterances
        if name in names
    }
    for intent in model["intents"]:
        assert len(intent["samples"]) <= MOST_SAMPLES
        values = {slot["name"]: types.get(slot["type"], ["7"]) for slot in intent.get("slots", ())}
        for sample in intent["samples"]:
            slots = SLOT.findall(sample)
            if len(slots) > 1:
                continue
            for value in values[slots[0]] if slots else [""]:
                said = SLOT.sub(value, sample)
                owner = owners.setdefault(key_of(said), intent["name"])
                assert owner == intent["name"], said


@each_locale
def test_alexas_own_words_mean_the_same_when_typed(locale):
    for name, utterances in built_in_utterances(locale.language).items():
        for said in utterances:
            if group_of(name) and (found := match(said, Vocabulary(locale))):
                assert found.group == group_of(name), said


@pytest.mark.parametrize(
    ("sample", "problem"),
    [
        ("grab 2 {grabbed}", "digits"),
        ("grab l'{grabbed}", "joined"),
        ("grab {nothing}", "undeclared"),
        ("{grabbed} {grabbed}", "repeated slot"),
        ("Help", "repeated sample"),
    ],
)
def test_amazons_rules_catch_a_bad_sample(sample, problem):
    model = copy.deepcopy(build_model(Locale("en")))
    assert model_problems(model) == []
    intents = model["interactionModel"]["languageModel"]["intents"]
    next(one for one in intents if one["name"] == "GrabIntent")["samples"].append(sample)
    (found,) = model_problems(model)
    assert problem in found
