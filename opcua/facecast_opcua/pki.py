"""This installation's certificate, and the peers' certificates that it trusts or has refused."""

import hashlib
import ipaddress
import os
import secrets
import socket
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from facecast_opcua.errors import OpcUaError

LIFETIME_DAYS = 3_650
_NOTICE = timedelta(days=30)
_MAX_REJECTED = 50


@dataclass(frozen=True)
class Certificate:
    parsed: x509.Certificate

    @classmethod
    def parse(cls, data: bytes) -> "Certificate":
        """From PEM or DER. Of a chain, the first."""
        if b"-----BEGIN" in data:
            return cls(x509.load_pem_x509_certificate(data))
        return cls(x509.load_der_x509_certificate(data[: 4 + int.from_bytes(data[2:4])]))

    @classmethod
    def read(cls, path: Path) -> "Certificate":
        try:
            return cls.parse(path.read_bytes())
        except OSError as error:
            raise OpcUaError(f"cannot read {path}: {error.strerror}") from None
        except ValueError:
            raise OpcUaError(f"{path} is not a certificate; export it as DER or PEM") from None

    @property
    def der(self) -> bytes:
        return self.parsed.public_bytes(serialization.Encoding.DER)

    @property
    def thumbprint(self) -> str:
        """SHA-1, as PLC tools show it. It only names a certificate; trust compares every byte."""
        return hashlib.sha1(self.der, usedforsecurity=False).hexdigest()

    @property
    def name(self) -> str:
        names = self.parsed.subject.get_attributes_for_oid(NameOID.COMMON_NAME)
        name = str(names[0].value) if names else "unnamed"
        return "".join(letter if letter.isprintable() else "?" for letter in name)

    @property
    def expires(self) -> datetime:
        return self.parsed.not_valid_after_utc

    @property
    def alternative_names(self) -> x509.SubjectAlternativeName:
        return self.parsed.extensions.get_extension_for_class(x509.SubjectAlternativeName).value

    @property
    def uri(self) -> str:
        return self.alternative_names.get_values_for_type(x509.UniformResourceIdentifier)[0]

    @property
    def lapse(self) -> str | None:
        """Why it is not valid today."""
        now, start = datetime.now(UTC), self.parsed.not_valid_before_utc
        if now > self.expires:
            return f"expired on {self.expires:%Y-%m-%d}"
        return f"is not valid until {start:%Y-%m-%d %H:%M} UTC" if now < start else None

    @property
    def notice(self) -> str | None:
        """Why it is not valid today, or its expiry date if that is within 30 days."""
        soon = datetime.now(UTC) > self.expires - _NOTICE
        return self.lapse or (f"expires on {self.expires:%Y-%m-%d}" if soon else None)


@dataclass(frozen=True)
class Identity:
    certificate: Certificate
    key: rsa.RSAPrivateKey

    @property
    def problems(self) -> tuple[str, ...]:
        if notice := self.certificate.notice:
            return (f"Facecast's certificate {notice}; run `facecast cert renew`",)
        return ()


@dataclass(frozen=True)
class Pki:
    folder: Path

    @property
    def own_path(self) -> Path:
        return self.folder / "own" / "facecast.der"

    @property
    def key_path(self) -> Path:
        return self.folder / "own" / "facecast.key"

    @property
    def application_uri(self) -> str:
        """For a new certificate. Each agent of one PC has its own, after its state folder."""
        state = self.folder.resolve().parent.name
        name = quote(state) if state.startswith("facecast-") else "facecast"
        return f"urn:{socket.gethostname()}:{name}"

    def identity(self, hosts: Iterable[str] = ()) -> Identity:
        """Made on first use and never replaced unasked, since every peer has to trust it anew."""
        if not self.own_path.exists():
            return self.issue(hosts)
        certificate, key = Certificate.read(self.own_path), self._key()
        if certificate.parsed.public_key() != key.public_key():
            raise OpcUaError(
                f"{self.key_path} does not belong to {self.own_path}; "
                "restore the pair, or run `facecast cert renew`"
            )
        return Identity(certificate, key)

    def issue(self, hosts: Iterable[str] = (), days: int = LIFETIME_DAYS) -> Identity:
        """A new certificate. It keeps the key and the names of the one before it."""
        if not self.key_path.exists():
            pem = rsa.generate_private_key(65_537, 2_048).private_bytes(
                serialization.Encoding.PEM,
                serialization.PrivateFormat.PKCS8,
                serialization.NoEncryption(),
            )
            _store(self.key_path, pem, 0o600)
        key, here = self._key(), socket.gethostname()
        names: list[x509.GeneralName] = [x509.UniformResourceIdentifier(self.application_uri)]
        if self.own_path.exists():
            old = Certificate.read(self.own_path)
            _store(self.own_path.with_name(f"replaced-{old.thumbprint}.der"), old.der)
            names = list(old.alternative_names)
        names += [_general_name(host) for host in (here, *hosts) if host not in ("0.0.0.0", "::")]
        certificate = _self_signed(key, f"Facecast@{here}"[:64], list(dict.fromkeys(names)), days)
        _store(self.own_path, certificate.der)
        return Identity(certificate, key)

    def _key(self) -> rsa.RSAPrivateKey:
        try:
            key = serialization.load_pem_private_key(self.key_path.read_bytes(), None)
        except OSError as error:
            raise OpcUaError(f"cannot read {self.key_path}: {error.strerror}") from None
        except (ValueError, TypeError):
            key = None
        if not isinstance(key, rsa.RSAPrivateKey):
            raise OpcUaError(
                f"{self.key_path} is not an RSA key in PEM without a password; "
                "restore it, or remove it and run `facecast cert renew`"
            )
        return key

    def listed(self, group: str) -> dict[Path, Certificate]:
        """The certificates that are `trusted` or `rejected`. Other files there are ignored."""
        found = {}
        for path in sorted((self.folder / group).glob("*")):
            with suppress(OpcUaError):
                found[path] = Certificate.read(path)
        return found

    def trust_problems(self) -> list[str]:
        return [
            f"the trusted certificate of {peer.name} {peer.notice}; renew it there and trust the "
            f"new one, then run `facecast cert remove {peer.thumbprint[:12]}`"
            for peer in self.listed("trusted").values()
            if peer.notice
        ]

    def trust(self, certificate: Certificate) -> None:
        _store(self.folder / "trusted" / f"{certificate.thumbprint}.der", certificate.der)
        self.remove("rejected", certificate)

    def remove(self, group: str, certificate: Certificate) -> None:
        for path, listed in self.listed(group).items():
            if listed == certificate:
                path.unlink()

    def verify(self, peer: Certificate, owner: str) -> None:
        """Raise unless `peer` is trusted and valid. An untrusted one is saved in `rejected`."""
        trusted = self.listed("trusted").values()
        if peer not in trusted:
            # A full disk must not hide why the peer was refused.
            with suppress(OpcUaError, OSError):
                self._keep_rejected(peer)
            changed = any(known.parsed.subject == peer.parsed.subject for known in trusted)
            raise OpcUaError(
                f"the certificate of {owner} ({peer.name}) "
                f"{'has changed' if changed else 'is not trusted'}; if its thumbprint is "
                f"{peer.thumbprint}, run `facecast cert trust {peer.thumbprint[:12]}`"
            )
        if peer.lapse:
            raise OpcUaError(
                f"the certificate of {owner} ({peer.name}) {peer.lapse}; "
                "check this PC's clock, or renew the certificate there and trust the new one"
            )

    def _keep_rejected(self, peer: Certificate) -> None:
        path = self.folder / "rejected" / f"{peer.thumbprint}.der"
        if not path.exists():
            _store(path, peer.der)
            by_age = sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)
            for old in by_age[:-_MAX_REJECTED]:
                old.unlink()


def _general_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode())


def _self_signed(
    key: rsa.RSAPrivateKey, name: str, names: list[x509.GeneralName], days: int
) -> Certificate:
    subject = x509.Name(
        [
            x509.NameAttribute(NameOID.COMMON_NAME, name),
            x509.NameAttribute(NameOID.ORGANIZATION_NAME, "Facecast"),
        ]
    )
    usage = x509.KeyUsage(
        digital_signature=True,
        content_commitment=True,
        key_encipherment=True,
        data_encipherment=True,
        key_cert_sign=True,
        key_agreement=False,
        crl_sign=False,
        encipher_only=False,
        decipher_only=False,
    )
    roles = [ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH]
    now, public = datetime.now(UTC), key.public_key()
    return Certificate(
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(public)
        .serial_number(x509.random_serial_number())
        # PLC clocks run behind, often by a time zone or more.
        .not_valid_before(now - _NOTICE)
        .not_valid_after(now + timedelta(days=days))
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.ExtendedKeyUsage(roles), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(public), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(public), critical=False)
        .sign(key, hashes.SHA256())
    )


def _store(path: Path, data: bytes, mode: int = 0o644) -> None:
    draft = path.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OpcUaError(f"cannot write {path}: {error.strerror}") from None
