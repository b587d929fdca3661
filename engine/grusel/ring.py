"""The public ring of creatures, and the devils that stand on it."""

from dataclasses import dataclass, replace

from engine.grusel.rules import MOST_DEVILS
from engine.grusel.villa import Creature

FARTHEST_MOVE = 3


@dataclass(frozen=True)
class Ring:
    creatures: tuple[Creature, ...]  # left is the next entry, wrapping round
    sought: tuple[Creature, ...]  # those under a devil

    def __post_init__(self) -> None:
        # Ruling: 1 to 5 devils, and fewer than creatures, so that one can always move.
        if not 1 <= len(self.sought) <= MOST_DEVILS or not set(self.sought) < set(self.creatures):
            raise ValueError("there are 1 to 5 devils, and fewer than sliders")
        if len(set(self.sought)) < len(self.sought):
            raise ValueError("two devils stand on one creature")

    def shifted(self) -> "Ring":
        return replace(self, sought=tuple(self._beside(creature, 1) for creature in self.sought))

    def reachable_from(self, source: Creature) -> list[Creature]:
        """Ruling: a devil may pass another, which counts as a space, but not stop on one."""
        steps = [step * way for way in (1, -1) for step in range(1, FARTHEST_MOVE + 1)]
        near = dict.fromkeys(self._beside(source, step) for step in steps)
        return [creature for creature in near if creature not in self.sought]

    def moved(self, source: Creature, target: Creature) -> "Ring":
        return replace(self, sought=tuple(target if one is source else one for one in self.sought))

    def _beside(self, creature: Creature, steps: int) -> Creature:
        return self.creatures[(self.creatures.index(creature) + steps) % len(self.creatures)]
