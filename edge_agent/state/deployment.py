"""Model changes on a running agent: deploy, shadow, promote and roll back.

Each loads and stores off the loop, and only then swaps, between two samples. So a refusal or a
full disk leaves the old model serving.
"""

from msgspec.structs import replace

from edge_agent.core.errors import Refusal
from edge_agent.models import bundle
from edge_agent.models.model import Model
from edge_agent.runtime.agent import Agent
from edge_agent.runtime.off_loop import OffLoop
from edge_agent.runtime.task_runner import TaskRunner
from edge_agent.state.model_selection import ModelSelection
from edge_agent.state.store import Roles, Store, digest


class Deployment:
    def __init__(
        self, agent: Agent, store: Store, selection: ModelSelection, off_loop: OffLoop
    ) -> None:
        self._agent, self._store, self._selection, self._off_loop = (
            agent,
            store,
            selection,
            off_loop,
        )

    async def deploy(self, packed: bytes, source: str, shadow: bool) -> str:
        model = await self._off_loop(bundle.unpack, packed, source)
        runner = self._agent.runner_for(model, source)
        if not shadow:
            return await self._serve(runner, model, packed, probation=True)
        if model.name == runner.model_name:
            raise Refusal(f"{source}: {model.name} is the model that {runner.name} serves already")
        roles = replace(await self._roles(runner), shadow=digest(packed))
        await self._off_loop(self._store.assign, runner.name, roles, [packed])
        runner.shadow(model)
        serving = runner.model_name or "no model"
        return f"{model.name} runs in shadow beside {serving} for {runner.name}"

    async def promote(self, task: str | None) -> str:
        runner, model, packed = await self._stored(task, "shadow", "deploy one with --shadow")
        return await self._serve(runner, model, packed, probation=True)

    async def rollback(self, task: str | None) -> str:
        runner, model, packed = await self._stored(task, "previous", "none has been replaced yet")
        return await self._serve(runner, model, packed, probation=False)

    async def drop_shadow(self, task: str | None) -> str:
        runner, _ = await self._holder(task, "shadow", "there is nothing to drop")
        roles = replace(await self._roles(runner), shadow=None)
        await self._off_loop(self._store.assign, runner.name, roles)
        runner.background.pop("shadow", None)
        return f"{runner.name} has no shadow model now, and still serves {runner.model_name}"

    async def roll_back_worse(self, runner: TaskRunner) -> str:
        """Unlike a rollback on request, this does not depend on the disk."""
        old = runner.background["replaced"].model
        try:
            return await self.rollback(runner.name)
        except (Refusal, OSError) as error:
            runner.serve(old, probation=False)
            self._selection.packed.pop(runner.name, None)
            problem = f"{runner.name} went back to {old.name}, but the store did not: {error}"
            self._selection.problems[runner.name] = problem
            return problem

    async def settle(self, runner: TaskRunner) -> None:
        """Record that the serving model has passed its probation."""
        roles = replace(await self._roles(runner), probation=False)
        await self._off_loop(self._store.assign, runner.name, roles)

    async def _roles(self, runner: TaskRunner) -> Roles:
        try:
            return (await self._off_loop(self._store.roles)).get(runner.name, Roles())
        except Refusal:  # Reported at start. The next change sets the index aside.
            return Roles()

    async def _holder(self, task: str | None, role: str, advice: str) -> tuple[TaskRunner, str]:
        """The one runner whose store has a bundle in `role`, and that bundle's name."""
        runners = [runner for runner in self._agent.runners.values() if task in (None, runner.name)]
        found = [(s, name) for s in runners if (name := getattr(await self._roles(s), role))]
        if not found:
            raise Refusal(f"there is no {role} model{f' for {task}' if task else ''}: {advice}")
        if len(found) > 1:
            names = " and ".join(runner.name for runner, _ in found)
            raise Refusal(f"{names} each have a {role} model; name the task")
        return found[0]

    async def _stored(
        self, task: str | None, role: str, advice: str
    ) -> tuple[TaskRunner, Model, bytes]:
        runner, name = await self._holder(task, role, advice)
        source = f"the {role} {runner.name} model"
        packed = await self._off_loop(bundle.read, self._store.path(name))
        model = await self._off_loop(bundle.unpack, packed, source)
        return self._agent.runner_for(model, source), model, packed

    async def _serve(self, runner: TaskRunner, model: Model, packed: bytes, probation: bool) -> str:
        old_name, roles = runner.model_name, await self._roles(runner)
        changes, bundles = model.name != old_name, [packed]
        # The outgoing bundle may be the starter, or have come from the command line.
        if changes and (outgoing := self._selection.packed.get(runner.name)):
            roles = replace(roles, previous=digest(outgoing), probation=probation)
            bundles.append(outgoing)
        if "shadow" in runner.background and runner.background["shadow"].model.name == model.name:
            roles = replace(roles, shadow=None)
        roles = replace(roles, active=digest(packed))
        await self._off_loop(self._store.assign, runner.name, roles, bundles)
        self._selection.packed[runner.name] = packed
        self._selection.problems.pop(runner.name, None)
        if not changes:
            return f"{runner.name} serves {model.name} already"
        runner.serve(model, probation)
        verdict = f"{runner.name} serves {model.name} in place of {old_name or 'no model'}"
        if runner.name in self._selection.named:
            verdict += ". The agent was started with --bundle, which wins again at its next start"
        return verdict
