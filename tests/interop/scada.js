// A SCADA client on node-opcua. Usage: node scada.js SETTINGS_JSON
// It prints its certificate's path, waits for a line on stdin, and then reports what it sees.
const { once } = require("events");
const ua = require("node-opcua");

const { endpoint, folder, user, password, output, alarm } = JSON.parse(process.argv[2]);
const say = (what) => console.log("@" + JSON.stringify(what));
const until = async (condition) => {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
  return condition();
};

async function main() {
  const client = ua.OPCUAClient.create({
    applicationName: "scada",
    securityMode: ua.MessageSecurityMode.SignAndEncrypt,
    securityPolicy: ua.SecurityPolicy.Aes256_Sha256_RsaPss,
    clientCertificateManager: new ua.OPCUACertificateManager({ rootFolder: folder }),
    connectionStrategy: { maxRetry: 0 },
  });
  await client.clientCertificateManager.initialize();
  await client.createDefaultCertificate();
  say({ certificate: client.certificateFile });
  await once(process.stdin, "data");

  await client.connect(endpoint);
  const session = await client.createSession({
    type: ua.UserTokenType.UserName,
    userName: user,
    password,
  });
  const index = (await session.readNamespaceArray()).indexOf("urn:facecast");
  const browsePath = output.replace(/(^|\.)/g, `/${index}:`);
  const found = await session.translateBrowsePath(ua.makeBrowsePath("ObjectsFolder", browsePath));
  const nodeId = found.targets[0].targetId;
  const attributeId = ua.AttributeIds.Value;
  const analog = await ua.readUAAnalogItem(session, nodeId);

  const subscription = await session.createSubscription2({
    requestedPublishingInterval: 20,
    publishingEnabled: true,
  });
  const item = await subscription.monitor(
    { nodeId, attributeId },
    { samplingInterval: 0, queueSize: 100 },
    ua.TimestampsToReturn.Both,
  );
  const values = [];
  item.on("changed", (data) => data.statusCode.isGood() && values.push(data.value.value));
  await until(() => values.length >= 5);
  const history = await session.readHistoryValue(nodeId, new Date(1e12), new Date(4e12));
  const write = await session.write({
    nodeId,
    attributeId,
    value: { value: { dataType: "Double", value: 1 } },
  });
  say({
    unit: analog.engineeringUnits.displayName.text,
    values,
    history: history.historyData.dataValues.map((data) => data.value.value),
    write: write.name,
  });

  // The alarm comes on before the viewer starts, so only a refresh can show it.
  await once(process.stdin, "data");
  const alarms = await ua.installAlarmMonitoring(session);
  const seen = await until(() => alarms.alarms().find((a) => a.conditionId.value === alarm));
  const { message, severity, activeState } = seen.fields;
  const report = {
    message: message.value.text,
    severity: severity.value,
    active: activeState.id.value,
    acknowledged: (await seen.acknowledge(session, "seen")).name,
  };
  await until(() => seen.fields.ackedState.id.value);
  const [shelf] = (
    await session.translateBrowsePath(ua.makeBrowsePath(seen.conditionId, "/ShelvingState"))
  ).targets;
  const shelved = await session.call({
    objectId: shelf.targetId,
    methodId: ua.resolveNodeId("ShelvedStateMachineType_TimedShelve"),
    inputArguments: [{ dataType: "Double", value: 60000 }],
  });
  await until(() => seen.fields.suppressedOrShelved.value);
  await ua.uninstallAlarmMonitoring(session);
  await session.close();
  await client.disconnect();
  say({ ...report, shelved: shelved.statusCode.name });
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
