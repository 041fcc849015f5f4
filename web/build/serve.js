// Serves a folder to this machine alone: node serve.js FOLDER PORT.
import { context } from "esbuild";

const [servedir, port] = process.argv.slice(2);
const server = await (await context({ logLevel: "silent" })).serve({ servedir, host: "127.0.0.1", port: Number(port) }).catch((error) => {
  console.error(`error: cannot serve on port ${port}: ${error.message}\nhelp: set PORT to another one`);
  process.exit(1);
});
console.log(`The playground is at http://localhost:${server.port}/ until you press Ctrl-C.`);
