"""Which model each task starts with: a named bundle, else the store's, else the starter."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from edge_agent.agent import Agent
from edge_agent.errors import Refusal
from edge_agent.models import bundle
from edge_agent.models.model import Model
from edge_agent.models.store import STARTERS, Roles, Store
from edge_agent.slot import Slot


@dataclass
class Choice:
    packed: dict[str, bytes] = field(default_factory=dict)
    """The bundle that each task serves."""

    named: list[str] = field(default_factory=list)
    """The tasks whose bundle was named on the command line."""

    problems: dict[str, str] = field(default_factory=dict)
    """By task, why it does not serve what it should."""


def _loaded(agent: Agent, path: Path, task: str | None = None) -> tuple[Slot, Model, bytes]:
    packed = bundle.read(path)
    model = bundle.unpack(packed, str(path))
    if task not in (None, model.manifest.task):
        raise Refusal(f"{path}: wrong task: the bundle is for {model.manifest.task}, not {task}")
    return agent.slot_for(model, str(path)), model, packed


def equip(agent: Agent, bundles: Sequence[Path] = (), store: Store | None = None) -> Choice:
    """Give each task its model. A bad named bundle is refused; a bad stored one is passed over."""
    choice = Choice()
    for path in bundles:
        slot, model, packed = _loaded(agent, path)
        if slot.model:
            raise Refusal(f"{path}: a second bundle for {slot.name}; name one for each task")
        slot.serve(model, probation=False)
        choice.packed[slot.name] = packed
        choice.named.append(slot.name)
    for slot in agent.slots.values():
        if not slot.model:
            _from_store(agent, slot, store, choice)
    return choice


def _from_store(agent: Agent, slot: Slot, store: Store | None, choice: Choice) -> None:
    problems = []

    def usable(path: Path) -> tuple[Model, bytes] | None:
        try:
            return _loaded(agent, path, slot.name)[1:]
        except (Refusal, OSError) as refusal:
            problems.append(str(refusal))
            return None

    def stored(name: str | None) -> tuple[Model, bytes] | None:
        return usable(store.path(name)) if store and name else None

    try:
        roles = store.roles().get(slot.name, Roles()) if store else Roles()
    except (Refusal, OSError) as refusal:
        roles = Roles()
        problems.append(str(refusal))
    active = stored(roles.active)
    # A probation that a restart cut short begins again.
    previous = stored(roles.previous) if roles.probation or not active else None
    if active and previous:
        slot.serve(previous[0], probation=False)
    if chosen := active or previous or usable(STARTERS / f"{slot.name}.zip"):
        slot.serve(chosen[0], probation=True)
        choice.packed[slot.name] = chosen[1]
    if shadow := stored(roles.shadow):
        slot.shadow(shadow[0])
    if problems:
        serving = f"serves {slot.model.name}" if slot.model else "has no model, so train one"
        choice.problems[slot.name] = f"{slot.name} {serving}: {'; '.join(problems)}"
