"""Units as OPC UA states them: a display name, and a UNECE code where there is one."""

from asyncua import ua

_UNECE = "http://www.opcfoundation.org/UA/units/un/cefact"
_CODES = {
    "N·m": "NU",
    "kN·m": "B48",
    "MN·m": "B74",
    "N": "NEW",
    "kN": "B47",
    "MN": "B73",
    "rpm": "M46",
    "mm/min": "H81",
    "mm/s": "C16",
    "nm": "C45",
    "mm": "MMT",
    "m": "MTR",
    "W": "WTT",
    "kW": "KWT",
    "MW": "MAW",
    "kPa": "KPA",
    "MPa": "MPA",
    "bar": "BAR",
    "ms": "C26",
    "s": "SEC",
    "h": "HUR",
    "%": "P1",
    "°": "DD",
}
_IDS = {unit: int.from_bytes(code.encode()) for unit, code in _CODES.items()}
_UNITS = {number: unit for unit, number in _IDS.items()}


def to_eu_information(unit: str) -> ua.EUInformation:
    return ua.EUInformation(
        _UNECE, _IDS.get(unit, -1), ua.LocalizedText(unit), ua.LocalizedText(unit)
    )


def from_eu_information(information: object) -> str:
    """The unit by its UNECE code, or else by its display name, which may be translated."""
    if not isinstance(information, ua.EUInformation):
        return ""
    return _UNITS.get(information.UnitId) or (information.DisplayName.Text or "").strip()
