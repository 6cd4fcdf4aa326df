from pathlib import Path
from uuid import UUID

import pytest

from facecast_opcua.address import Address
from facecast_opcua.errors import OpcUaError
from facecast_opcua.settings import PlcSettings, ServerSettings, User, WriteBack

FAR = "opc.tcp://192.0.2.1:4840"
SOMEONE = User("operator", Path("password"))


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ('"DB1"."Torque"', Address("urn:plc", '"DB1"."Torque"')),
        ("nsu=http://x/y;s=a;b", Address("http://x/y", "a;b")),
        ("nsu=urn:other;i=12", Address("urn:other", 12)),
        ("ns=3;s=Torque", Address(3, "Torque")),
        ("Motors[2] (left)", Address("urn:plc", "Motors[2] (left)")),
        (
            "ns=4;i=7 (Drive (A)) -> Motors[2].Torque",
            Address(4, 7, ("Motors", 2, "Torque"), "Drive (A)"),
        ),
        ("Grid -> [1][0]", Address("urn:plc", "Grid", (1, 0))),
        (f"ns=2;g={UUID(int=5)}", Address(2, UUID(int=5))),
        ("ns=2;b=AAH/", Address(2, b"\x00\x01\xff")),
    ],
)
def test_node_spellings(text, address):
    assert Address.parse(text, "urn:plc") == address
    assert address.spell("urn:plc") == text


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: PlcSettings(counter="ns=x;s=A"), "not a node id"),
        (lambda: PlcSettings(counter="ns=2;i=4294967296"), "not a node id"),
        (lambda: PlcSettings(counter="ns=2;g=12"), "not a node id"),
        (lambda: PlcSettings(counter="ns=2;b=A?"), "not a node id"),
        (lambda: PlcSettings(counter="Drive -> Motors[-1]"), "not a member"),
        (lambda: WriteBack("B", {"Torque.Peak": "Values -> [1]"}), "cannot be written"),
        (
            lambda: PlcSettings(counter="ns=2;i=5", write_back=WriteBack("B", {"A": "ns=2;i=5"})),
            "within",
        ),
        (lambda: PlcSettings("http://plc"), "opc.tcp://HOST:PORT"),
        (lambda: PlcSettings("opc.tcp://me:secret@plc"), "out of the endpoint"),
        (lambda: PlcSettings(FAR, user=SOMEONE), "security: encrypt"),
        (lambda: ServerSettings("opc.tcp://0.0.0.0:4840"), "beyond this PC"),
        (lambda: ServerSettings(FAR, allow_insecure=True, users=(SOMEONE,)), "passwords"),
        (lambda: ServerSettings(anonymous=False), "nobody could connect"),
        (lambda: User("operator"), "password_file or password_credential"),
        (lambda: WriteBack("ns=2;i=5", {}), "string id"),
        (lambda: WriteBack("B", {"Torque.Peak": "Valid"}), "two values"),
        (lambda: WriteBack("B", {}, scale={"Torque.Peak": 10}), "not under outputs"),
        (lambda: PlcSettings(counter="B.Count", write_back=WriteBack("B", {})), "lies within"),
    ],
)
def test_refusals(make, words):
    with pytest.raises(ValueError, match=words) as refusal:
        make()
    assert "secret" not in str(refusal.value)


def test_defaults_stay_on_this_pc_and_write_nothing():
    assert ServerSettings().endpoint == "opc.tcp://127.0.0.1:4840"
    assert PlcSettings().write_back is None
    assert ServerSettings(FAR, "encrypt").security == "encrypt"
    assert ServerSettings(FAR, allow_insecure=True).security == "none"


@pytest.mark.parametrize("node", ["Head.Torque", "ns=2;s=Head.Torque", "nsu=urn:x;s=Head"])
def test_write_back_cannot_share_a_block_with_an_input(node):
    settings = PlcSettings(write_back=WriteBack("Head", {"Torque.Peak": "Setpoint"}))
    settings.check_inputs(["Headstock.Torque"])
    with pytest.raises(ValueError, match="lies within the write-back block"):
        settings.check_inputs([node])


def test_passwords_come_from_a_file_or_a_credential(tmp_path, monkeypatch):
    (tmp_path / "plc").write_bytes("\ufeffpässword \r\n".encode())
    assert User("a", tmp_path / "plc").password() == "pässword "
    monkeypatch.delenv("CREDENTIALS_DIRECTORY", raising=False)
    with pytest.raises(OpcUaError, match="LoadCredential"):
        User("a", password_credential="plc").password()
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    assert User("a", password_credential="plc").password() == "pässword "
    with pytest.raises(OpcUaError, match="No such file"):
        User("a", tmp_path / "absent").password()
