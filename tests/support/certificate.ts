import { join } from "node:path";
import { generate } from "selfsigned";

/** Writes a certificate for 127.0.0.1 and its key to `directory`, without an external program. */
export async function createSelfSignedCertificate(directory: string) {
  const extensions = [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }];
  const pem = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions,
  });
  const [certFile, keyFile] = [join(directory, "cert.pem"), join(directory, "key.pem")];
  await Promise.all([Deno.writeTextFile(certFile, pem.cert), Deno.writeTextFile(keyFile, pem.private)]);
  return { certFile, keyFile, cert: pem.cert };
}
