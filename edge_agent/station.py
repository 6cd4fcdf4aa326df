"""An agent with its state folder: its models, what it has learnt, and the changes made to both."""

import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from edge_agent.agent import Agent
from edge_agent.audit import audit
from edge_agent.errors import Refusal
from edge_agent.geology import Geology
from edge_agent.keeper import Keeper
from edge_agent.models import bundle
from edge_agent.models.choice import equip
from edge_agent.models.deployment import Deployment
from edge_agent.models.store import Store
from edge_agent.off_loop import OffLoop
from edge_agent.request import Request
from edge_agent.site import Site


class Station:
    """Its coroutines must run one at a time."""

    def __init__(
        self, site: Site, geology: Geology | None, bundles: Sequence[Path], off_loop: OffLoop
    ) -> None:
        """This loads models and reads files, so a running agent builds it off the loop."""
        self.agent = Agent(site, geology)
        self.keeper = Keeper(self.agent, site.state_dir, off_loop)
        store = Store(site.state_dir / "models")
        self.choice = equip(self.agent, bundles, store)
        self.keeper.load()
        self._deployment = Deployment(self.agent, store, self.choice, off_loop)
        self._off_loop = off_loop
        self._on_probation = self._probations()

    @property
    def problems(self) -> list[str]:
        return [*self.choice.problems.values(), *self.keeper.problems]

    def successor(self, site: Site, geology: Geology | None, bundles: Sequence[Path]) -> "Station":
        """The station for a reloaded config: this one, if all that the tasks see is the same."""
        old = self.agent.site
        same = all(getattr(site, key) == getattr(old, key) for key in Site.__struct_fields__)
        if same and pickle.dumps(geology) == pickle.dumps(self.agent.geology):
            return self
        # A named bundle that a deploy has since replaced does not come back.
        kept = [b for b in bundles if bundle.read(b) in self.choice.packed.values()]
        successor = Station(site, geology, kept, self._off_loop)
        for name in successor.agent.slots:
            had_model = name in self.agent.slots and self.agent.slots[name].model
            if had_model and name in successor.choice.problems.keys() - self.choice.problems.keys():
                raise Refusal(f"with it, {successor.choice.problems[name]}")
        return successor

    def _probations(self) -> set[str]:
        return {name for name, slot in self.agent.slots.items() if "replaced" in slot.rivals}

    async def audit(self, user: str, action: str, outcome: str) -> None:
        await self._off_loop(audit, self.agent.site.state_dir, user, action, outcome)

    async def change(self, request: Request, user: str) -> str:
        """Carry out a request and say what happened, or raise Refusal. Both are audited."""
        try:
            verdict = await self._carry_out(request)
        except (Refusal, OSError) as error:
            await self.audit(user, request.action, f"refused: {error}")
            raise Refusal(str(error)) from None
        self._on_probation = self._probations()
        await self.audit(user, request.action, verdict)
        return verdict

    async def _carry_out(self, request: Request) -> str:
        match request.action:
            case "promote":
                return await self._deployment.promote(request.subject)
            case "rollback":
                return await self._deployment.rollback(request.subject)
            case "drop-shadow":
                return await self._deployment.drop_shadow(request.subject)
            case "reset":
                return await self.keeper.reset(request.subject or "")
        shadow = request.action == "shadow"
        return await self._deployment.deploy(request.bundle, request.subject or "bundle", shadow)

    async def judge(self) -> list[dict[str, str]]:
        """Act on finished probations. Gives the new and old model of each automatic rollback."""
        rolled_back = []
        for slot in self.agent.slots.values():
            if slot.condemned:
                new = slot.model_name
                verdict = await self._deployment.roll_back_condemned(slot)
                await self.audit("the agent", "automatic rollback", verdict)
                rolled_back.append({"new": new, "old": slot.model_name})
            elif slot.name in self._on_probation and "replaced" not in slot.rivals:
                verdict = f"{slot.model_name} has passed"
                try:
                    await self._deployment.settle(slot)
                except OSError as error:
                    verdict += f", and will be tried again after a restart: {error}"
                await self.audit("the agent", "probation", verdict)
        self._on_probation = self._probations()
        return rolled_back

    def models(self) -> dict[str, dict[str, Any]]:
        """Each task's model, and how its rivals stand."""
        return {
            name: {
                "model": slot.model_name,
                **dict.fromkeys(("shadow", "replaced")),
                **{
                    role: {"model": rival.model.name, **vars(rival.trial.standing())}
                    for role, rival in slot.rivals.items()
                },
            }
            for name, slot in self.agent.slots.items()
        }
