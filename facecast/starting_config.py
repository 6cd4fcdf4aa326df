"""A first config for a TBM, guessed from the names and units of its PLC's tags."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from edge_agent.core import units
from edge_agent.core.errors import Refusal
from edge_agent.core.files import write_atomically
from facecast_opcua.address import spell_member
from facecast_opcua.client.survey import Tag
from facecast_opcua.settings import PlcSettings

_SIGNALS = {
    "torque": ("kN·m", "torque|drehmoment|扭矩|转矩"),
    "thrust": ("kN", "thrust|(propel|advance).*force|vortriebskraft|推力"),
    "rpm": ("rpm", "rpm|(cutter|head).*(speed|rotation)|drehzahl|转速"),
    "advance_rate": ("mm/min", "(advance|propel|tunnell?ing).*(rate|speed)|(推进|掘进)速度"),
    "penetration": ("mm/rev", "penetration|贯入度"),
    "chainage": ("m", "chainage|stationing|里程|桩号"),
}
"""Each signal's unit, and what its tag tends to be called."""

_OPTIONAL = ("penetration", "chainage")
_SUMMED = ("torque", "thrust")
"""A PLC may hold these only by motor or by group of cylinders."""

_INDEX = re.compile(r"\[\d+\]")
_CONTROLS = {"counter": "sample.?count", "heartbeat": "heart.?beat|life.?bit|心跳"}
_NOT_MEASURED = re.compile(r"set|limit|max|min(imum|\b)|alarm|cmd|soll|设定|给定|[._]sp\b", re.I)
_OF_THE_HEAD = re.compile("cutter|head|total|刀盘|总", re.I)


def _convertible(unit: str, wanted: str) -> bool:
    try:
        return bool(units.factor(unit, wanted))
    except Refusal:
        return False


def _name(tag: Tag) -> str:
    identifier = tag.address.identifier
    if not isinstance(identifier, str):
        return tag.path
    return f"{identifier}.{spell_member(tag.address.member)}".rstrip(".")


def _is_element(tag: Tag) -> bool:
    return any(isinstance(step, int) for step in tag.address.member)


def _guess(tags: Sequence[Tag], pattern: str, unit: str = "", summed: bool = False) -> list[Tag]:
    """The likeliest tag, if any. Where `summed`, that may be all the elements of an array."""
    fitting = [
        tag
        for tag in tags
        if re.search(pattern, _name(tag), re.I)
        and not _NOT_MEASURED.search(_name(tag))
        and isinstance(tag.value, int | float | None)
        and not tag.kind.startswith("Structure")
        and (summed or not _is_element(tag))
        and not (unit and (tag.kind == "Boolean" or not _convertible(tag.unit or unit, unit)))
    ]
    fitting.sort(
        key=lambda t: (not _OF_THE_HEAD.search(_name(t)), _is_element(t), not t.unit, len(_name(t)))
    )
    if not (fitting and _is_element(fitting[0])):
        return fitting[:1]
    array = _INDEX.sub("", _name(fitting[0]))
    return [tag for tag in fitting if _is_element(tag) and _INDEX.sub("", _name(tag)) == array]


def _signal(
    name: str, unit: str, tags: Sequence[Tag], namespace: str
) -> tuple[list[str], list[str]]:
    """A signal's lines, and what is left to do about it."""
    parts = [f"{name}_{n + 1}" for n in range(len(tags))] if len(tags) > 1 else [name]
    nodes = [_quoted(tag.address.spell(namespace)) for tag in tags]
    lines = [f"  {p}: {{node: {node}, unit: {unit}}}" for p, node in zip(parts, nodes, strict=True)]
    todo, which = [], name
    if len(parts) > 1:
        which = f"{parts[0]} to {parts[-1]}"
        lines.insert(0, f"  {name}: {{expression: {' + '.join(parts)}, unit: {unit}}}")
        todo.append(
            f"{name} is the sum of {which}: remove elements that are not in use, "
            "and multiply by the gear ratio if there is one"
        )
    if not tags[0].unit:
        todo.append(f"{nodes[0]} declares no unit: set plc_unit of {which} if it is not {unit}")
    return lines, todo


def _quoted(text: object) -> str:
    """A JSON string is a YAML string too."""
    return json.dumps(str(text), ensure_ascii=not str(text).isprintable())


def write(
    path: Path,
    plc: PlcSettings,
    namespace: str,
    tags: Sequence[Tag],
    torque_limit: float | None,
    pki: Path,
) -> list[str]:
    """Write the file, and give what the engineer still has to do."""
    todo = []
    lines = [
        "# Guessed from the names of the PLC's tags: check every node and unit against the",
        "# machine's documents, then run `facecast check`. docs/config.md lists every key.",
        "period_s: 1",
        "",
        "plc:",
        f"  endpoint: {_quoted(plc.endpoint)}",
        f"  namespace: {_quoted(namespace)}",
    ]
    controls = {key: tag for key, words in _CONTROLS.items() for tag in _guess(tags, words)}
    lines += [f"  {key}: {_quoted(tag.address.spell(namespace))}" for key, tag in controls.items()]
    if not controls:
        todo.append("set plc.counter or plc.heartbeat, or a PLC in STOP will go unnoticed")
    if plc.security != "none":
        lines.append(f"  security: {plc.security}")
    if plc.user:
        key = "password_file" if plc.user.password_file else "password_credential"
        source = _quoted(getattr(plc.user, key))
        lines.append(f"  user: {{name: {_quoted(plc.user.name)}, {key}: {source}}}")
    if plc.allow_insecure:
        lines.append("  allow_insecure: true")
    lines += ["", "signals:"]
    for signal, (unit, words) in _SIGNALS.items():
        if found := _guess(tags, words, unit, summed=signal in _SUMMED):
            more_lines, more_todo = _signal(signal, unit, found, namespace)
            lines, todo = lines + more_lines, todo + more_todo
        elif signal not in _OPTIONAL:
            lines.append(f"  {signal}: {{unit: {unit}}}")
            todo.append(f"give signals.{signal} its node")
    lines += ["", "tasks:", "  cycle: {}"]
    if torque_limit:
        lines.append(f"  torque: {{limit: {torque_limit}}}")
    else:
        # A made-up limit would give warnings that look real.
        lines.append("  # torque: {limit: ...}")
        todo.append("for torque forecasts, add tasks.torque with the machine's limit in kN·m")
    if plc.security != "none":
        lines += ["", f"state_dir: {_quoted(pki.parent.absolute())}"]
    write_atomically(path, "\n".join([*lines, "", *(f"# To do: {t}" for t in todo), ""]).encode())
    return [f"wrote {path}; its nodes are guesses, so check them", *(f"to do: {t}" for t in todo)]
