// Loads a NodeSet2 file into node-opcua. Usage: node nodeset.js SETTINGS_JSON
const ua = require("node-opcua");

const { file, output, alarm } = JSON.parse(process.argv[2]);

async function main() {
  const space = ua.AddressSpace.create();
  await ua.generateAddressSpace(space, [ua.nodesets.standard, file]);
  const find = (id) => space.getNamespace("urn:facecast").findNode(`s=${id}`);
  const report = {
    type: find(output).typeDefinitionObj.browseName.name,
    unit: find(output).engineeringUnits.readValue().value.value.displayName.text,
    alarm: find(alarm).typeDefinitionObj.browseName.name,
  };
  console.log("@" + JSON.stringify(report));
  process.exit(0);
}

main();
