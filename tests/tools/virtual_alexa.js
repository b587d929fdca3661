// Reads one JSON request a line, puts it to the skill through virtual-alexa, and prints the
// response with whatever ssml-check-core finds wrong in it.
const readline = require("node:readline");
const ssml = require("ssml-check-core");
const { VirtualAlexa } = require("virtual-alexa");

const [model, url, locale] = process.argv.slice(2);
const alexa = VirtualAlexa.Builder().interactionModelFile(model).skillURL(url).locale(locale).create();
// Without its token, the skill asks Amazon for no time zone.
alexa.filter((request) => delete request.context.System.apiAccessToken);

function send({ utter, intent, end }) {
  if (utter) return alexa.utter(utter);
  if (intent) return alexa.intend(intent);
  return end ? alexa.endSession() : alexa.launch();
}

async function answer(request) {
  const { version, response, sessionAttributes } = await send(request);
  const speeches = [response.outputSpeech, response.reprompt?.outputSpeech].filter(Boolean);
  const checks = speeches.map((speech) => ssml.check(speech.ssml, { platform: "amazon", locale }));
  const problems = (await Promise.all(checks)).flatMap((found) => found ?? []);
  return { envelope: { version, response, sessionAttributes }, problems };
}

(async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const result = await answer(JSON.parse(line)).catch((error) => ({ problems: [String(error)] }));
    process.stdout.write(`${JSON.stringify(result)}\n`);
  }
})();
