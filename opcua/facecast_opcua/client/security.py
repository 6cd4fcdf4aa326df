"""Chooses how to encrypt the link to the PLC, and explains why a connection failed."""

import asyncio
from collections.abc import Sequence

from asyncua import Client, ua
from asyncua.crypto import security_policies as policies

from facecast_opcua.errors import OpcUaError
from facecast_opcua.pki import Certificate, Identity, Pki

_STRONGEST_FIRST = (
    policies.SecurityPolicyAes256Sha256RsaPss,
    policies.SecurityPolicyAes128Sha256RsaOaep,
    policies.SecurityPolicyBasic256Sha256,
)
_OUR_CERTIFICATE = (
    "the PLC refuses Facecast's certificate; trust it in the PLC and check the PLC's clock "
    "(`facecast cert list` shows the file)"
)
_ENCRYPT = "the PLC does not offer this kind of connection; check plc.security, or --encrypt"
_LOGIN = "the PLC refuses the login; check plc.user and its password"
_ADVICE = {
    "BadCertificate": _OUR_CERTIFICATE,
    "BadSecurityChecksFailed": _OUR_CERTIFICATE,
    "BadSecurity": _ENCRYPT,
    "BadUserAccessDenied": _LOGIN,
    "BadIdentityToken": _LOGIN,
    "BadTooManySessions": "the PLC has no session free; close another client, or raise its limit",
}
"""By the start of a status code's name."""


async def secure(
    client: Client, endpoints: Sequence[ua.EndpointDescription], pki: Pki
) -> tuple[Identity, Certificate]:
    """Set `client` up for the PLC's strongest endpoint, if the PLC's certificate is trusted."""
    mode = ua.MessageSecurityMode.SignAndEncrypt
    offered = {e.SecurityPolicyUri: e for e in endpoints if e.SecurityMode == mode}
    if (policy := next((p for p in _STRONGEST_FIRST if p.URI in offered), None)) is None:
        raise OpcUaError(
            "the PLC offers no current encryption; enable Basic256Sha256 or an Aes policy "
            "with SignAndEncrypt in it"
        )
    identity = await asyncio.to_thread(pki.identity)
    try:
        peer = Certificate.parse(offered[policy.URI].ServerCertificate or b"")
    except ValueError:
        raise OpcUaError("the PLC's certificate cannot be read; make a new one in it") from None
    pki.verify(peer, "the PLC")
    if identity.certificate.lapse:
        raise OpcUaError(identity.problems[0])
    client.application_uri = identity.certificate.uri
    client.security_policy = policy(peer.parsed, identity.certificate.parsed, identity.key, mode)
    client.uaclient.set_security(client.security_policy)
    return identity, peer


def expiry_warnings(certificates: tuple[Identity, Certificate] | None) -> tuple[str, ...]:
    if certificates is None:
        return ()
    identity, peer = certificates
    advice = "renew it in the PLC, then trust the new one with `facecast cert trust`"
    theirs = (f"the PLC's certificate {peer.notice}; {advice}",) if peer.notice else ()
    return (*identity.problems, *theirs)


def explain(error: BaseException, endpoint: str) -> str:
    """The cause of a failed exchange with the PLC, and what to do."""
    if isinstance(error, OpcUaError):
        return str(error)
    if isinstance(error, ua.UaStatusCodeError):
        name = ua.StatusCode(error.code).name
        advice = next((text for start, text in _ADVICE.items() if name.startswith(start)), None)
        return f"{advice or 'the PLC ended the session; see its diagnostics'} ({name})"
    if "No matching endpoints" in str(error):
        return _ENCRYPT
    if isinstance(error, TimeoutError):
        return f"no answer from {endpoint}; check the network and that the PLC is on"
    if isinstance(error, OSError):
        return f"no connection to {endpoint}; check the address and that the PLC's server runs"
    return f"the PLC's answer cannot be used: {error!r}"
