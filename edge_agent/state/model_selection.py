"""Which model each task starts with: a named bundle, else the store's, else the starter."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from edge_agent.core.errors import Refusal
from edge_agent.models import bundle
from edge_agent.models.model import Model
from edge_agent.runtime.agent import Agent
from edge_agent.runtime.task_runner import TaskRunner
from edge_agent.state.store import Roles, Store


@dataclass
class ModelSelection:
    packed: dict[str, bytes] = field(default_factory=dict)
    """The bundle that each task serves."""

    named: list[str] = field(default_factory=list)
    """The tasks whose bundle was named on the command line."""

    problems: dict[str, str] = field(default_factory=dict)
    """By task, why it does not serve what it should."""


def _loaded(agent: Agent, path: Path, task: str | None = None) -> tuple[TaskRunner, Model, bytes]:
    packed = bundle.read(path)
    model = bundle.unpack(packed, str(path))
    if task not in (None, model.manifest.task):
        raise Refusal(f"{path}: wrong task: the bundle is for {model.manifest.task}, not {task}")
    return agent.runner_for(model, str(path)), model, packed


def select_models(
    agent: Agent, bundles: Sequence[Path] = (), store: Store | None = None
) -> ModelSelection:
    """Give each task its model. A bad named bundle is refused; a bad stored one is passed over."""
    selection = ModelSelection()
    for path in bundles:
        runner, model, packed = _loaded(agent, path)
        if runner.model:
            raise Refusal(f"{path}: a second bundle for {runner.name}; name one for each task")
        runner.serve(model, probation=False)
        selection.packed[runner.name] = packed
        selection.named.append(runner.name)
    for runner in agent.runners.values():
        if not runner.model:
            _from_store(agent, runner, store, selection)
    return selection


def _from_store(
    agent: Agent, runner: TaskRunner, store: Store | None, selection: ModelSelection
) -> None:
    problems = []

    def usable(path: Path) -> tuple[Model, bytes] | None:
        try:
            return _loaded(agent, path, runner.name)[1:]
        except (Refusal, OSError) as refusal:
            problems.append(str(refusal))
            return None

    def stored(name: str | None) -> tuple[Model, bytes] | None:
        return usable(store.path(name)) if store and name else None

    try:
        roles = store.roles().get(runner.name, Roles()) if store else Roles()
    except (Refusal, OSError) as refusal:
        roles = Roles()
        problems.append(str(refusal))
    active = stored(roles.active)
    # A probation that a restart cut short begins again.
    previous = stored(roles.previous) if roles.probation or not active else None
    if active and previous:
        runner.serve(previous[0], probation=False)
    if chosen := active or previous or usable(bundle.STARTERS / f"{runner.name}.zip"):
        runner.serve(chosen[0], probation=True)
        selection.packed[runner.name] = chosen[1]
    if shadow := stored(roles.shadow):
        runner.shadow(shadow[0])
    if problems:
        serving = f"serves {runner.model.name}" if runner.model else "has no model, so train one"
        selection.problems[runner.name] = f"{runner.name} {serving}: {'; '.join(problems)}"
