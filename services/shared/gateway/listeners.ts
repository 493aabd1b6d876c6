// Translates a gateway's settings into the options of the network layer's listeners.
import { createListenError, readPemFile } from "../core/mod.ts";
import {
  type LinkPool,
  type ListenerConfig,
  type ListenerHandle,
  listenTcp,
  listenUdp,
  type TlsOptions,
} from "../net/mod.ts";
import { getErrorMessage, UserError } from "../util/mod.ts";
import type { GatewayContext } from "./settings.ts";

export interface ListenerPlan extends Omit<ListenerConfig, "port"> {
  /** Undefined disables the listener. */
  port: number | undefined;
  /** The name of the setting that configures `port`. */
  setting: string;
}

export async function startListener(
  { settings }: GatewayContext,
  pool: LinkPool,
  { transport, port, profile, setting }: ListenerPlan & { port: number },
): Promise<ListenerHandle> {
  const options = { host: settings.HOST, port, profile };
  const tls = transport === "tls" ? await loadTlsOptions(settings, setting) : undefined;
  const tcpOptions = {
    ...options,
    tls,
    proxyProtocol: settings.PROXY_PROTOCOL,
    reusePort: settings.GATEWAY_THREADS > 1,
  };
  try {
    return await (transport === "udp" ? listenUdp(pool, options) : listenTcp(pool, tcpOptions));
  } catch (error) {
    throw createListenError(settings.HOST, port, setting, error);
  }
}

async function loadTlsOptions(settings: GatewayContext["settings"], portSetting: string): Promise<TlsOptions> {
  const { TLS_CERT_FILE, TLS_KEY_FILE, TLS_HANDSHAKES_PER_SECOND_MAX } = settings;
  if (!TLS_CERT_FILE || !TLS_KEY_FILE) throw new UserError(`${portSetting} requires TLS_CERT_FILE and TLS_KEY_FILE.`);
  const { createSecureContext } = await import("node:tls");
  const { createPrivateKey, X509Certificate } = await import("node:crypto");
  const cert = readPemFile("TLS_CERT_FILE", TLS_CERT_FILE, String);
  const key = readPemFile("TLS_KEY_FILE", TLS_KEY_FILE, String);
  try {
    // Without this check, a mismatch would fail only at the first handshake.
    if (!new X509Certificate(cert).checkPrivateKey(createPrivateKey(key))) {
      throw new Error("TLS_KEY_FILE does not match the certificate in TLS_CERT_FILE");
    }
    return { secureContext: createSecureContext({ cert, key }), handshakesPerSecondMax: TLS_HANDSHAKES_PER_SECOND_MAX };
  } catch (error) {
    throw new UserError(`Cannot use TLS_CERT_FILE and TLS_KEY_FILE: ${getErrorMessage(error)}`);
  }
}
