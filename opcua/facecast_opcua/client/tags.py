"""Finds the config's tags in a PLC, and takes their numbers out of its values."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from asyncua import ua

from facecast_opcua.address import Member
from facecast_opcua.client.browse_names import BrowseNames
from facecast_opcua.client.readings import explain_status, is_good, is_unknown, number_at
from facecast_opcua.client.session import PlcSession
from facecast_opcua.client.structures import Layout, StructureError, Types, decode
from facecast_opcua.errors import Words

_UNDECODABLE = Words(
    "it holds a structure that the PLC does not describe, or describes wrongly; "
    "expose the member as a tag of its own",
    "该变量是结构体，而 PLC 未提供其正确的类型定义；请将所需成员作为单独的变量开放",
)


@dataclass(slots=True)
class Source:
    """One variable of the PLC. An array or a structure may hold several of the config's tags."""

    node: ua.NodeId
    members: dict[str, Member] = field(default_factory=dict)
    """By signal or config key."""
    layout: Layout | None = None
    undecodable: bool = False

    def numbers(self, data: ua.DataValue) -> dict[str, float | Words]:
        """Each tag's number, or why it has none."""
        if not is_good(data):
            return dict.fromkeys(self.members, explain_status(data.StatusCode))
        try:
            whole, self.undecodable = decode(data.to_python(), self.layout), False
        except StructureError:
            self.undecodable = True
            return dict.fromkeys(self.members, _UNDECODABLE)
        return {name: number_at(whole, member) for name, member in self.members.items()}


@dataclass(slots=True)
class Found:
    sources: list[Source] = field(default_factory=list)
    values: list[ua.DataValue] = field(default_factory=list)
    """Of each source."""
    units: dict[str, str] = field(default_factory=dict)
    """Of the tags that declare one."""
    absent: dict[str, Words] = field(default_factory=dict)
    """Why each of the other tags cannot be used."""


async def find(session: PlcSession, tags: Mapping[str, str], names: BrowseNames) -> Found:
    """The sources come in the order of their first tags."""
    found, sources = Found(absent=await names.changed(session, tags)), dict[ua.NodeId, Source]()
    for name, text in tags.items():
        if name not in found.absent:
            node = session.resolve(text)
            sources.setdefault(node, Source(node)).members[name] = session.address(text).member
    types = Types(session)
    for source, data in zip(sources.values(), await session.read(list(sources)), strict=True):
        if is_unknown(data):
            found.absent |= {name: session.explain_missing(tags[name]) for name in source.members}
            continue
        if any(isinstance(step, str) for member in source.members.values() for step in member):
            source.layout = await types.of_tag(source.node)
        found.sources.append(source)
        found.values.append(data)
    units = await session.units([source.node for source in found.sources])
    for source, unit in zip(found.sources, units, strict=True):
        found.units |= dict.fromkeys(source.members if unit else (), unit)
    return found
