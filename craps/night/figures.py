"""The figures of a night, for its sheet and its record."""

from dataclasses import dataclass, replace

from craps.casino.spot import Kind
from craps.night.night import Account, Night, Player
from craps.ranking import places


@dataclass(frozen=True, slots=True)
class Standing:
    """Bought − bet + won = worth."""

    number: int
    player: Player
    bought: int
    borrowed: int  # the part of that which came after the first buy-in
    account: Account
    worth: int
    place: int | None = None  # None for someone who has never staked anything

    @property
    def net(self) -> int:
        return self.worth - self.bought


def standings(night: Night) -> list[Standing]:
    """Best result first, and those with no place last. Buy-ins count against a result."""
    rules = night.table.rules
    everyone = [
        Standing(
            number,
            player,
            rules.buy_in + (player.buy_ins - 1) * rules.later_buy_in,
            (player.buy_ins - 1) * rules.later_buy_in,
            sum(player.accounts.values(), Account()),
            night.seat(number).worth,
        )
        for number, player in enumerate(night.players)
    ]
    # `usual` has the bets that last stood through a throw.
    staked = [each for each in everyone if each.player.usual or night.seat(each.number).bets]
    staked.sort(key=lambda each: -each.net)
    shared = zip(staked, places([each.net for each in staked]), strict=True)
    ranked = [replace(each, place=place) for each, place in shared]
    return ranked + [each for each in everyone if each not in staked]


def has_a_result(night: Night) -> bool:
    """Until some bet wins or loses, nobody has beaten anybody."""
    return any(account.bet for player in night.players for account in player.accounts.values())


def by_kind(night: Night) -> dict[Kind, Account]:
    """The whole table's result on each kind of bet that was decided."""
    totals = {
        kind: sum((p.accounts.get(kind.name, Account()) for p in night.players), Account())
        for kind in Kind
    }
    return {kind: account for kind, account in totals.items() if account.bet}
