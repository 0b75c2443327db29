"""The figures of a night, for its sheet and its record."""

from dataclasses import dataclass

from craps.casino.spot import Kind
from craps.night.night import Account, Night, Player


@dataclass(frozen=True, slots=True)
class Standing:
    """Bought − bet + won = worth."""

    number: int
    player: Player
    bought: int
    account: Account
    worth: int

    @property
    def net(self) -> int:
        return self.worth - self.bought


def standings(night: Night) -> list[Standing]:
    """Best result first. Buy-ins count against it."""
    each = (
        Standing(
            number,
            player,
            player.buy_ins * night.table.rules.buy_in,
            sum(player.accounts.values(), Account()),
            night.seat(number).worth,
        )
        for number, player in enumerate(night.players)
    )
    return sorted(each, key=lambda standing: -standing.net)


def by_kind(night: Night) -> dict[Kind, Account]:
    """The whole table's result on each kind of bet that was decided."""
    totals = {
        kind: sum((p.accounts.get(kind.name, Account()) for p in night.players), Account())
        for kind in Kind
    }
    return {kind: account for kind, account in totals.items() if account.bet}


def leaders(night: Night) -> list[Standing]:
    ranked = standings(night)
    return [each for each in ranked if each.net == ranked[0].net]
