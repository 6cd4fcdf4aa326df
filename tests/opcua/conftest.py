from tests.opcua.wire import shared_server, wire  # noqa: F401
