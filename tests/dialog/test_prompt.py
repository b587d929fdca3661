"""The prompt is worked out from the state alone, for one seat."""

from sim.talk import Talk
from skill.dialog.prompting import prompt_for
from skill.language.wording import Wording


def secrets_of(talk):
    prompts = (prompt_for(talk.session, seat) for seat in (0, 1, 2, None))
    return [Wording(talk.locale).text(prompt.private) for prompt in prompts]


def test_only_the_claimant_knows_the_look_and_only_a_voter_their_vote():
    talk = Talk("memory game expert game for three players", "next", "ready", "1 2 3")
    look, *others = secrets_of(talk)
    assert all(creature in look for creature in talk.session.state.game.hiding[:3])
    assert others == ["", "", ""]
    talk.say("two")
    talk.say("Panda wrong")
    assert secrets_of(talk) == [look, "“Wrong” from Panda.", "", ""]
    assert prompt_for(talk.session).awaited == {2}


def test_in_the_main_game_nobody_has_looked_while_the_tips_are_open():
    talk = Talk("memory game main game for three players", "next", "ready", "1 2 3")
    assert secrets_of(talk) == [""] * 4


def test_the_key_changes_with_the_card_and_the_player_but_not_with_an_aside():
    talk, keys = Talk("play for two players"), []
    for step in (lambda: None, lambda: talk.say("help"), talk.wrong, talk.right):
        step()
        keys.append(prompt_for(talk.session).key)
    assert [keys.index(key) for key in keys] == [0, 0, 2, 3]
