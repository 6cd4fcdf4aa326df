"""The fields of Browse and TranslateBrowsePathsToNodeIds that asyncua does not look at."""

from dataclasses import replace

from asyncua import ua

from facecast_opcua.stack.address_space import AddressSpace

_Codes, _Mask = ua.StatusCodes, ua.BrowseResultMask
_FIELDS = {
    "ReferenceTypeId": _Mask.ReferenceTypeId,
    "IsForward": _Mask.IsForward,
    "NodeClass": _Mask.NodeClass,
    "BrowseName": _Mask.BrowseName,
    "DisplayName": _Mask.DisplayName,
    "TypeDefinition": _Mask.TypeDefinition,
}
_BLANK = ua.ReferenceDescription(IsForward=False)


def check_browse(space: AddressSpace, asked: ua.BrowseDescription) -> None:
    if asked.BrowseDirection is ua.BrowseDirection.Invalid:
        raise ua.UaStatusCodeError(_Codes.BadBrowseDirectionInvalid)
    kind = asked.ReferenceTypeId
    if not kind.is_null() and space.node_class(kind) != ua.NodeClass.ReferenceType:
        raise ua.UaStatusCodeError(_Codes.BadReferenceTypeIdInvalid)


def masked(references: list[ua.ReferenceDescription], mask: int) -> list[ua.ReferenceDescription]:
    """With only the fields that the client asked for."""
    blanks = {name: getattr(_BLANK, name) for name, bit in _FIELDS.items() if not mask & bit}
    return [replace(reference, **blanks) for reference in references] if blanks else references


def check_path(space: AddressSpace, path: ua.BrowsePath) -> None:
    if path.StartingNode not in space.nodes:
        raise ua.UaStatusCodeError(_Codes.BadNodeIdUnknown)
    if not path.RelativePath.Elements:
        raise ua.UaStatusCodeError(_Codes.BadNothingToDo)
    if not all(element.TargetName.Name for element in path.RelativePath.Elements):
        raise ua.UaStatusCodeError(_Codes.BadBrowseNameInvalid)
