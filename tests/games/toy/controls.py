from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import say
from skill.games.controls import Button, Controls, Group


class CandleControls(Controls):
    def buttons(self, session, seat, locale):
        takes = [
            Button(f"take-{n}", say("choice-other", value=n), Heard(Intent.NUMBER, numbers=(n,)))
            for n in (1, 2)
        ]
        return [Group("take", say("ui-your-move"), takes)]

    def stand_in(self, session, seat):
        return Heard(Intent.NUMBER, numbers=(1,))


CONTROLS = CandleControls()
