// A TBM on node-opcua whose motor torques exist only inside one structure, with numeric ids.
// Usage: node drive.js SETTINGS_JSON. A line on its input overloads the motors.
const ua = require("node-opcua");

const { port, folder } = JSON.parse(process.argv[2]);
const PERIOD_MS = 500;

async function main() {
  const manager = (name) => new ua.OPCUACertificateManager({ rootFolder: `${folder}/${name}` });
  const server = new ua.OPCUAServer({
    port,
    host: "127.0.0.1",
    hostname: "127.0.0.1",
    securityModes: [ua.MessageSecurityMode.None],
    securityPolicies: [ua.SecurityPolicy.None],
    serverCertificateManager: manager("pki"),
    userCertificateManager: manager("users"),
  });
  await server.initialize();
  const space = server.engine.addressSpace;
  const own = space.registerNamespace("urn:maker");
  const typeId = (name) => space.findDataType(name).nodeId;
  const field = (name, dataType, more = {}) => ({ name, dataType, valueRank: -1, ...more });
  const structure = (browseName, partialDefinition) => {
    const type = own.createDataType({
      browseName,
      isAbstract: false,
      subtypeOf: "Structure",
      partialDefinition,
    });
    own.addObject({ browseName: { name: "Default Binary", namespaceIndex: 0 }, encodingOf: type });
    return type;
  };

  const mode = own.addEnumerationType({ browseName: "Mode", enumeration: ["Off", "Boring"] });
  const motor = structure("Motor", [
    field("Name", typeId("String")),
    field("Fault", typeId("Int16"), { isOptional: true }),
    field("Torque", typeId("Float")),
    field("Running", typeId("Boolean")),
  ]);
  const drive = structure("Drive", [
    field("Mode", mode.nodeId),
    field("Uptime", typeId("Duration")),
    field("Motors", motor.nodeId, { valueRank: 1 }),
    field("Speed", typeId("Float")),
  ]);
  // node-opcua builds its encoders once, at start-up, and has no call to build them again.
  delete space.$$extraDataTypeManager;
  await ua.ensureDatatypeExtracted(space);

  const organizedBy = own.addFolder(space.rootFolder.objects, "Machine");
  const add = (browseName, dataType) => own.addVariable({ organizedBy, browseName, dataType });
  const head = add("Cutterhead", drive);
  const thrust = add("Thrust", "Float");
  const advance = add("AdvanceRate", "Float");
  const counter = add("SampleCounter", "UInt16");

  let count = 0;
  let load = 1;
  process.stdin.on("data", () => (load = 1.9));
  const scan = () => {
    count += 1;
    const motors = [220, 240, 260, 280].map((torque, n) => ({
      name: `M${n}`,
      fault: n === 1 ? 7 : undefined,
      torque: torque * load + (n === 0 ? count % 5 : 0),
      running: true,
    }));
    const value = space.constructExtensionObject(drive, { mode: 1, uptime: count, motors, speed: 6 });
    head.setValueFromSource({ dataType: "ExtensionObject", value });
    thrust.setValueFromSource({ dataType: "Float", value: 12000 + (count % 7) });
    advance.setValueFromSource({ dataType: "Float", value: 50 + (count % 3) });
    counter.setValueFromSource({ dataType: "UInt16", value: count });
  };
  scan();
  await server.start();
  setInterval(scan, PERIOD_MS);
  console.log("@{}");
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
