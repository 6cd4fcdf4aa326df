// A strict PLC on node-opcua. Usage: node plc.js SETTINGS_JSON
// It prints its certificate's path once it listens, and then the advisory block each time
// that turns valid.
const path = require("path");
const ua = require("node-opcua");

const { port, folder, namespace, counter, tags, block, user, password } = JSON.parse(
  process.argv[2],
);
const say = (what) => console.log("@" + JSON.stringify(what));

async function main() {
  const manager = (name) => new ua.OPCUACertificateManager({ rootFolder: path.join(folder, name) });
  const server = new ua.OPCUAServer({
    port,
    host: "127.0.0.1",
    hostname: "127.0.0.1",
    securityModes: [ua.MessageSecurityMode.SignAndEncrypt],
    securityPolicies: [ua.SecurityPolicy.Basic256Sha256, ua.SecurityPolicy.Aes256_Sha256_RsaPss],
    allowAnonymous: false,
    userManager: {
      isValidUser: (name, secret) => name === user && secret === password,
      getUserRoles: () => ua.makeRoles([ua.WellKnownRoles.Operator]),
    },
    serverCertificateManager: manager("pki"),
    userCertificateManager: manager("users"),
    serverCapabilities: {
      maxSessions: 2,
      operationLimits: {
        maxNodesPerRead: 3,
        maxNodesPerWrite: 2,
        maxNodesPerBrowse: 2,
        maxMonitoredItemsPerCall: 2,
      },
    },
  });
  await server.initialize();
  const space = server.engine.addressSpace;
  const own = space.registerNamespace(namespace);
  const organizedBy = own.addFolder(space.rootFolder.objects, "Machine");
  const add = (id, dataType, value, more = {}, method = "addVariable") => {
    const tag = own[method]({ organizedBy, nodeId: `s=${id}`, browseName: id, dataType, ...more });
    tag.setValueFromSource({ dataType, value });
    return tag;
  };

  const readOnly = { accessLevel: "CurrentRead", userAccessLevel: "CurrentRead" };
  const signals = Object.entries(tags).map(([id, { value, unit }]) => {
    const analog = {
      engineeringUnits: ua.standardUnits[unit],
      engineeringUnitsRange: { low: -1e9, high: 1e9 },
    };
    const tag = unit
      ? add(id, "Float", value, { ...readOnly, ...analog }, "addAnalogDataItem")
      : add(id, "Float", value, readOnly);
    return [tag, value];
  });
  let count = 65530;
  const counterTag = add(counter, "UInt16", count, readOnly);

  // The cable starter is Good only on a simulated machine, and only Good values are valid.
  space
    .registerNamespace("urn:facecast:playback")
    .addVariable({ organizedBy, nodeId: "s=Simulated", browseName: "Simulated", dataType: "Boolean" })
    .setValueFromSource({ dataType: "Boolean", value: true });

  const types = { Valid: "Boolean", Sequence: "Int16", Heartbeat: "Byte", Stress: "Float" };
  const advisory = Object.fromEntries(
    Object.entries(types).map(([name, type]) => [
      name,
      add(`${block}.${name}`, type, type === "Boolean" ? false : 0),
    ]),
  );
  advisory.Valid.on("value_changed", ({ value }) => {
    const read = (name) => advisory[name].readValue().value.value;
    if (value.value) say({ stress: read("Stress"), sequence: read("Sequence") });
  });

  await server.start();
  setInterval(() => {
    count = (count + 1) % 65536;
    for (const [tag, value] of signals) {
      tag.setValueFromSource({ dataType: "Float", value: value * (1 + (count % 5) / 1000) });
    }
    counterTag.setValueFromSource({ dataType: "UInt16", value: count });
  }, 100);
  say({ certificate: server.certificateFile });
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
