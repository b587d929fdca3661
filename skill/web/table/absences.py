"""Which players are away, and whether the game waits for them."""

from skill.web.table.state import Table


class Absences:
    def __init__(self, table: Table) -> None:
        """Whoever sat out before a restart is away until their page is seen."""
        owners = enumerate(table.owners)
        self.away = frozenset(owner for seat, owner in owners if seat in table.gone)
        self.excused = self.away  # the others have chosen to go on
        self._missed = frozenset[str]()  # the others have been told
        self.reminded_at: int | None = None  # the question for which somebody has taken long

    def follow(self, away: frozenset[str]) -> tuple[frozenset[str], frozenset[str]]:
        """Returns who is back, and which of those had been missed."""
        back, self.away = self.away - away, away
        missed = back & self._missed
        self.excused, self._missed = self.excused & away, self._missed & away
        return back, missed

    def seats(self, table: Table) -> frozenset[int]:
        """Also of those who have left the table."""
        here = {seat.owner for seat in table.seats} - self.away
        return frozenset(at for at, owner in enumerate(table.owners) if owner not in here)

    def present(self, table: Table) -> frozenset[int]:
        """The seats of those who are here, and in the game."""
        return frozenset(range(len(table.owners))) - self.seats(table) - table.gone

    def waiting(self, table: Table) -> frozenset[int]:
        """The seats of those who are here, and have nothing to do."""
        return self.present(table) - table.awaited

    def keeps_others_waiting(self, table: Table) -> bool:
        return bool(self.present(table) & table.awaited and self.waiting(table))

    def missing(self, table: Table) -> frozenset[int]:
        """The seats that have to move, if none of them is here."""
        return table.awaited if table.awaited <= self.seats(table) else frozenset()

    def are_waited_for(self, table: Table, is_card_open: bool) -> bool:
        """Neither a clock nor a race waits, and nothing waits for those who have left."""
        if table.prompt.due_in or (is_card_open and set(table.moved) - table.awaited):
            return False
        is_wanted = any(table.owners[seat] in self.away - self.excused for seat in table.awaited)
        return is_wanted and bool(self.missing(table))

    def excuse(self, table: Table) -> None:
        """Those who are awaited and away, until they are back."""
        self.excused |= self.away & {table.owners[seat] for seat in table.awaited}

    def newly_missed(self, table: Table) -> frozenset[int]:
        """Each is returned once for each absence."""
        seats = {seat for seat in self.missing(table) if table.owners[seat] not in self._missed}
        self._missed |= {table.owners[seat] for seat in seats}
        return frozenset(seats)
