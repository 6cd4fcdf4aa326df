"""Model changes on a running agent: deploy, shadow, promote and roll back.

Each loads and stores off the loop, and only then swaps, between two samples. So a refusal or a
full disk leaves the old model serving.
"""

from msgspec.structs import replace

from edge_agent.agent import Agent
from edge_agent.errors import Refusal
from edge_agent.models import bundle
from edge_agent.models.choice import Choice
from edge_agent.models.model import Model
from edge_agent.models.store import Roles, Store, digest
from edge_agent.off_loop import OffLoop
from edge_agent.slot import Slot


class Deployment:
    def __init__(self, agent: Agent, store: Store, choice: Choice, off_loop: OffLoop) -> None:
        self._agent, self._store, self._choice, self._off_loop = agent, store, choice, off_loop

    async def deploy(self, packed: bytes, source: str, shadow: bool) -> str:
        model = await self._off_loop(bundle.unpack, packed, source)
        slot = self._agent.slot_for(model, source)
        if not shadow:
            return await self._serve(slot, model, packed, probation=True)
        if model.name == slot.model_name:
            raise Refusal(f"{source}: {model.name} is the model that {slot.name} serves already")
        roles = replace(await self._roles(slot), shadow=digest(packed))
        await self._off_loop(self._store.assign, slot.name, roles, [packed])
        slot.shadow(model)
        return f"{model.name} runs in shadow beside {slot.model_name or 'no model'} for {slot.name}"

    async def promote(self, task: str | None) -> str:
        slot, model, packed = await self._stored(task, "shadow", "deploy one with --shadow")
        return await self._serve(slot, model, packed, probation=True)

    async def rollback(self, task: str | None) -> str:
        slot, model, packed = await self._stored(task, "previous", "none has been replaced yet")
        return await self._serve(slot, model, packed, probation=False)

    async def drop_shadow(self, task: str | None) -> str:
        slot, _ = await self._holder(task, "shadow", "there is nothing to drop")
        roles = replace(await self._roles(slot), shadow=None)
        await self._off_loop(self._store.assign, slot.name, roles)
        slot.rivals.pop("shadow", None)
        return f"{slot.name} has no shadow model now, and still serves {slot.model_name}"

    async def roll_back_condemned(self, slot: Slot) -> str:
        """Unlike a rollback on request, this does not depend on the disk."""
        old = slot.rivals["replaced"].model
        try:
            return await self.rollback(slot.name)
        except (Refusal, OSError) as error:
            slot.serve(old, probation=False)
            self._choice.packed.pop(slot.name, None)
            problem = f"{slot.name} went back to {old.name}, but the store did not: {error}"
            self._choice.problems[slot.name] = problem
            return problem

    async def settle(self, slot: Slot) -> None:
        """Record that the serving model has passed its probation."""
        roles = replace(await self._roles(slot), probation=False)
        await self._off_loop(self._store.assign, slot.name, roles)

    async def _roles(self, slot: Slot) -> Roles:
        try:
            return (await self._off_loop(self._store.roles)).get(slot.name, Roles())
        except Refusal:  # Reported at start. The next change sets the index aside.
            return Roles()

    async def _holder(self, task: str | None, role: str, advice: str) -> tuple[Slot, str]:
        """The one slot whose store has a bundle in `role`, and that bundle's name."""
        slots = [slot for slot in self._agent.slots.values() if task in (None, slot.name)]
        found = [(s, name) for s in slots if (name := getattr(await self._roles(s), role))]
        if not found:
            raise Refusal(f"there is no {role} model{f' for {task}' if task else ''}: {advice}")
        if len(found) > 1:
            names = " and ".join(slot.name for slot, _ in found)
            raise Refusal(f"{names} each have a {role} model; name the task")
        return found[0]

    async def _stored(self, task: str | None, role: str, advice: str) -> tuple[Slot, Model, bytes]:
        slot, name = await self._holder(task, role, advice)
        source = f"the {role} {slot.name} model"
        packed = await self._off_loop(bundle.read, self._store.path(name))
        model = await self._off_loop(bundle.unpack, packed, source)
        return self._agent.slot_for(model, source), model, packed

    async def _serve(self, slot: Slot, model: Model, packed: bytes, probation: bool) -> str:
        old_name, roles = slot.model_name, await self._roles(slot)
        changes, bundles = model.name != old_name, [packed]
        # The outgoing bundle may be the starter, or have come from the command line.
        if changes and (outgoing := self._choice.packed.get(slot.name)):
            roles = replace(roles, previous=digest(outgoing), probation=probation)
            bundles.append(outgoing)
        if "shadow" in slot.rivals and slot.rivals["shadow"].model.name == model.name:
            roles = replace(roles, shadow=None)
        roles = replace(roles, active=digest(packed))
        await self._off_loop(self._store.assign, slot.name, roles, bundles)
        self._choice.packed[slot.name] = packed
        self._choice.problems.pop(slot.name, None)
        if not changes:
            return f"{slot.name} serves {model.name} already"
        slot.serve(model, probation)
        verdict = f"{slot.name} serves {model.name} in place of {old_name or 'no model'}"
        if slot.name in self._choice.named:
            verdict += ". The agent was started with --bundle, which wins again at its next start"
        return verdict
