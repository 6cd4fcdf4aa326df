"""This installation's certificate, and the peers' certificates that it trusts or has refused."""

import hashlib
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
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.x509.oid import NameOID

from facecast_opcua import authorities
from facecast_opcua.authorities import Authorities, RevocationList
from facecast_opcua.errors import OpcUaError, Words
from facecast_opcua.self_signed import general_name, self_signed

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
            return cls.parse(read_file(path))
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
    def validity_zh(self) -> str:
        return f"有效期为 {self.parsed.not_valid_before_utc:%Y-%m-%d} 至 {self.expires:%Y-%m-%d}"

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
        names += [general_name(host) for host in (here, *hosts) if host not in ("0.0.0.0", "::")]
        name = f"Facecast@{here}"[:64]
        certificate = Certificate(self_signed(key, name, list(dict.fromkeys(names)), days))
        _store(self.own_path, certificate.der)
        return Identity(certificate, key)

    def _key(self) -> rsa.RSAPrivateKey:
        try:
            key = serialization.load_pem_private_key(read_file(self.key_path), None)
        except (ValueError, TypeError):
            key = None
        if not isinstance(key, rsa.RSAPrivateKey):
            raise OpcUaError(
                f"{self.key_path} is not an RSA key in PEM without a password; "
                "restore it, or remove it and run `facecast cert renew`"
            )
        return key

    def listed(self, group: str) -> dict[Path, Certificate]:
        """The certificates in `trusted`, `rejected` or `authorities`. Other files are ignored."""
        found = {}
        for path in sorted((self.folder / group).glob("*")):
            with suppress(OpcUaError):
                found[path] = Certificate.read(path)
        return found

    def authorities(self) -> Authorities:
        files = sorted((self.folder / "authorities").glob("[!.]*"))
        return Authorities.of(item for path in files for item in authorities.parse(read_file(path)))

    def trust_problems(self) -> list[str]:
        problems = [
            f"the trusted certificate of {peer.name} {peer.notice}; renew it there and trust the "
            f"new one, then run `facecast cert remove {peer.thumbprint[:12]}`"
            for peer in self.listed("trusted").values()
            if peer.notice
        ]
        return problems + self.authority_problems()

    def authority_problems(self) -> list[str]:
        known, problems = self.authorities(), []
        for authority in map(Certificate, known.certificates):
            revoked, faults = known.list_of(authority.parsed), [authority.notice]
            if revoked is None:
                faults.append("has no revocation list here, so it admits nobody")
            elif authorities.is_overdue(revoked):
                faults.append(f"was to renew its revocation list by {revoked.next_update_utc:%F}")
            problems += [
                f"the authority {authority.name} {fault}; "
                "get its present file, and run `facecast cert trust-ca FILE`"
                for fault in faults
                if fault
            ]
        return problems

    def trust_authority(self, authority: Certificate) -> None:
        """Kept apart from `trusted`, as many a PLC's own certificate claims to be an authority."""
        if not authorities.is_authority(authority.parsed):
            raise OpcUaError(f"{authority.name} is no authority; `facecast cert trust` takes it")
        if authority.lapse:
            raise OpcUaError(f"{authority.name} {authority.lapse}; check this PC's clock")
        _store(self.folder / "authorities" / f"{authority.thumbprint}.der", authority.der)

    def add_revocation_list(self, revoked: RevocationList) -> Certificate:
        """It replaces the earlier list of its authority, which is returned."""
        known, name = self.authorities(), revoked.issuer.rfc4514_string()
        signer = next((c for c in known.certificates if authorities.has_signed(c, revoked)), None)
        if signer is None:
            raise OpcUaError(f"no trusted authority has signed that list; trust {name} first")
        if authorities.is_partial(revoked):
            raise OpcUaError(f"that is a delta list; get the full revocation list of {name}")
        earlier = known.list_of(signer)
        if earlier is not None and earlier.last_update_utc > revoked.last_update_utc:
            raise OpcUaError(f"a newer revocation list of {name} is here already")
        path = self.folder / "authorities" / f"{Certificate(signer).thumbprint}.crl"
        _store(path, revoked.public_bytes(serialization.Encoding.DER))
        return Certificate(signer)

    def trust(self, certificate: Certificate) -> None:
        _store(self.folder / "trusted" / f"{certificate.thumbprint}.der", certificate.der)
        self.remove("rejected", certificate)

    def remove(self, group: str, certificate: Certificate) -> None:
        for path, listed in self.listed(group).items():
            if listed == certificate:
                path.unlink()

    def verify_client(self, peer: Certificate) -> None:
        self._verify(peer, Words("a client", "客户端"), None)

    def verify_plc(self, peer: Certificate, host: str) -> None:
        """An authority signs for many peers, so its word counts only for the `host` named."""
        self._verify(peer, Words("the PLC", "PLC "), host)

    def _verify(self, peer: Certificate, owner: Words, host: str | None) -> None:
        """Raise unless `peer` is trusted and valid. An untrusted one is saved in `rejected`."""

        def refusal(why: str, why_zh: str) -> OpcUaError:
            en = f"the certificate of {owner} ({peer.name}) {why}"
            return OpcUaError(Words(en, f"{owner.zh}的证书（{peer.name}）{why_zh}"))

        trusted, known = self.listed("trusted").values(), self.authorities()
        if known.have_revoked(peer.parsed):
            raise refusal("is revoked; get it a new one", "已被吊销；请为其申请新证书")
        if peer not in trusted and not known.issuers(peer.parsed):
            self._keep_rejected(peer)
            changed = any(other.parsed.subject == peer.parsed.subject for other in trusted)
            command = f"`facecast cert trust {peer.thumbprint[:12]}`"
            raise refusal(
                f"{'has changed' if changed else 'is not trusted'}; "
                f"if its thumbprint is {peer.thumbprint}, run {command}",
                f"未受信任或已更换；若其指纹为 {peer.thumbprint}，请运行 {command}",
            )
        if peer.lapse:
            raise refusal(
                f"{peer.lapse}; check this PC's clock, "
                "or renew the certificate there and trust the new one",
                f"{peer.validity_zh}；请检查本机时钟，或更新证书后重新信任",
            )
        if peer not in trusted:
            try:
                known.verify(peer.parsed, host)
            except OpcUaError as error:
                self._keep_rejected(peer)
                raise refusal(f"is refused: {error}", f"被拒绝：{error.words.zh}") from None

    def _keep_rejected(self, peer: Certificate) -> None:
        path = self.folder / "rejected" / f"{peer.thumbprint}.der"
        if path.exists():
            return
        # A full disk must not hide why the peer was refused.
        with suppress(OpcUaError, OSError):
            _store(path, peer.der)
            by_age = sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)
            for old in by_age[:-_MAX_REJECTED]:
                old.unlink()


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise OpcUaError(f"cannot read {path}: {error.strerror}") from None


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
