"""The rolls typed with an attack."""

from adjudicator.language.table_talk.orders import Attack
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.table.sitting import Sitting


class TypedDice:
    """They are handed out in the order in which they fall due."""

    def __init__(self, order: Attack) -> None:
        self.faces, self.ward_faces, self.amount = list(order.faces), list(order.ward_faces), order.amount

    def next(self) -> int | None:
        return self.faces.pop(0) if self.faces else None

    def damage(self) -> int | None:
        if self.amount is None:
            self.amount = self.next()
        return self.amount

    def report_unused(self, sitting: Sitting) -> None:
        if unused := [*self.faces, *self.ward_faces]:
            sitting.tell(f"No roll was due for the {in_a_row([str(face) for face in unused])}.")
