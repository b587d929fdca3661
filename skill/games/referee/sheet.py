"""The score sheet: who holds how many cards. Field names are part of the stored format."""

from typing import NamedTuple

MOST_CARDS = 200  # that can be named at once


class Win(NamedTuple):
    seat: int
    cards: int


class Sheet(NamedTuple):
    cards: tuple[int, ...] = ()  # by seat; empty until anybody is known
    jackpot: int = 0
    last_win: Win | None = None
    last_penalty: Win | None = None  # who paid how much, until the next card is won

    @property
    def is_blank(self) -> bool:
        return not any(self.cards) and not self.jackpot

    @property
    def leaders(self) -> list[int]:
        return [seat for seat, held in enumerate(self.cards) if 0 < held == max(self.cards)]

    def for_seats(self, count: int) -> "Sheet":
        return self._replace(cards=(*self.cards, *[0] * count)[:count])

    def holding(self, seat: int, count: int) -> "Sheet":
        return self._replace(cards=(*self.cards[:seat], max(count, 0), *self.cards[seat + 1 :]))

    def given(self, seat: int, count: int) -> "Sheet":
        richer = self.holding(seat, self.cards[seat] + count)
        return richer._replace(last_win=Win(seat, count), last_penalty=None)

    def won_by(self, seat: int) -> "Sheet":
        return self.given(seat, 1 + self.jackpot)._replace(jackpot=0)

    def paid_by(self, seat: int) -> "Sheet":
        paid = min(self.cards[seat], 1)
        poorer = self.holding(seat, self.cards[seat] - paid)
        return poorer._replace(jackpot=self.jackpot + paid, last_penalty=Win(seat, paid))

    def refunded(self, penalty: Win) -> "Sheet":
        richer = self.holding(penalty.seat, self.cards[penalty.seat] + penalty.cards)
        return richer._replace(jackpot=max(self.jackpot - penalty.cards, 0))

    def unclaimed(self) -> "Sheet":
        return self._replace(jackpot=self.jackpot + 1)

    def handed_to(self, seat: int, win: Win) -> "Sheet":
        return self.holding(win.seat, self.cards[win.seat] - win.cards).given(seat, win.cards)
