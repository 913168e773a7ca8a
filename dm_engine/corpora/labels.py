"""What counts as one action in a corpus."""

from collections.abc import Iterable

from dm_engine.acts import Act


def action_label(acts: Iterable[Act]) -> str:
    """The sorted set of act(slot), without tasks or values."""
    return "+".join(sorted({f"{act.act}({act.slot or ''})" for act in acts}))
