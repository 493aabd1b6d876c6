/** Generates the two public modules of a protocol: codec.gen.ts and explain.gen.ts. */
import { containsSecrets, listMessages, type ProtocolSpec } from "./model.ts";
import { capitalizeName, renderDocComment, toHexLiteral, toJsonLiteral } from "./source.ts";

function renderProfiles({ protocol, profiles }: ProtocolSpec): string[] {
  const settings = Object.entries(protocol.settings ?? {});
  const defaults = Object.fromEntries(settings.map(([name, [defaultValue]]) => [name, defaultValue]));
  const standard = { name: "standard", description: `${protocol.title} as published.`, zone: undefined, settings: {} };
  const entries = [standard, ...profiles].map(({ name, description, zone = protocol.zone, settings }) => {
    const members = Object.entries({ name, description, zone, ...defaults, ...settings });
    return `${/^\w+$/.test(name) ? name : toJsonLiteral(name)}: { ${
      members.map(([key, value]) => `${key}: ${toJsonLiteral(value)}`)
    } },`;
  });
  const members = settings.map(([name, values]) => `${name}: ${values.map(toJsonLiteral).join(" | ")};`);
  const names = [standard, ...profiles].map(({ name }) => toJsonLiteral(name)).join(" | ");
  return [
    `export type Profile = runtime.BaseProfile${members.length > 0 ? ` & {\n${members.join("\n")}\n}` : ""};`,
    `export const profiles: Readonly<Record<${names}, Profile>> = {\n${entries.join("\n")}\n};`,
    "const profilesByName = new Map(Object.entries(profiles));",
    "export const profileByName = (name: string): Profile | undefined => profilesByName.get(name);",
  ];
}

export function generateApi(spec: ProtocolSpec): string[] {
  const messages = listMessages(spec);
  const bodies = messages.map(({ name, type }) =>
    `${name}: types.${capitalizeName(name)}${type.message.keepsTrailing ? " & { trailing?: string }" : ""};`
  );
  const codecs = messages.map(({ name, type }) => {
    const { id, direction, keepsTrailing } = type.message;
    const members = Object.entries({
      name: toJsonLiteral(name),
      id: id === undefined ? undefined : toHexLiteral(id),
      direction: direction && toJsonLiteral(direction),
      original: type.original && toJsonLiteral(type.original),
      hasSecrets: containsSecrets(spec, type),
      keepsTrailing,
      read: `decode.read${capitalizeName(name)}`,
      write: `encode.write${capitalizeName(name)}`,
    }).flatMap(([key, code]) => code === undefined ? [] : `${key}: ${code}`);
    return `${renderDocComment(type)}${name}: runtime.createMessageCodec(profiles.standard, { ${
      members.join(", ")
    } }),`;
  });
  const messagesWithId = messages.flatMap(({ name, type: { message: { id } } }) =>
    id === undefined ? [] : { name, id }
  );
  return [
    'export type * from "./gen/types.gen.ts";',
    `export const editions = ${toJsonLiteral(spec.protocol.editions)} as const;`,
    "export type Edition = typeof editions[number];",
    ...renderProfiles(spec),
    "export interface Options {\nedition: Edition;\nprofile?: Profile;\n}",
    `export interface Bodies {\n${bodies.join("\n")}\n}`,
    "type Codecs = { readonly [Name in keyof Bodies]: runtime.CompiledCodec<Name, Bodies[Name], Options> };",
    `export const messages: Codecs = {\n${codecs.join("\n")}\n};`,
    ...messagesWithId.length > 0 ? renderLookupById(messagesWithId) : [],
  ];
}

function renderLookupById(messages: { name: string; id: number }[]): string[] {
  // A separate call site for each message lets V8 inline its decoder.
  const cases = messages.toSorted((a, b) => a.id - b.id)
    .map(({ name, id }) => `case ${toHexLiteral(id)}: return messages.${name}.decode(bytes, start, end, options);`);
  return [
    `type NameWithId = ${messages.map(({ name }) => toJsonLiteral(name)).join(" | ")};`,
    "export type DecodedMessage = { [Name in NameWithId]: runtime.DecodeSuccess<Name, Bodies[Name]> }[NameWithId] | runtime.DecodeFailure;",
    `const messagesById = new Map(Object.values(messages).map((message) => [message.id, message]));

    export function messageById(id: number): Codecs[NameWithId] | undefined {
      return messagesById.get(id) as Codecs[NameWithId] | undefined;
    }

    export function decodeMessage(id: number, bytes: Uint8Array, start: number, end: number, options: Options): DecodedMessage {
      switch (id) {
        ${cases.join("\n")}
        default: return runtime.createUnknownMessageFailure(id, start);
      }
    }

    export function encodeMessage(id: number, value: unknown, options: Options): runtime.EncodeResult {
      const message: runtime.MessageCodec<string, unknown, Options> | undefined = messageById(id);
      return message?.encode(value, options) ?? runtime.createUnknownMessageFailure(id, 0);
    }`,
  ];
}

export function generateExplainer(spec: ProtocolSpec): string[] {
  return [
    `const readers = { ${
      listMessages(spec).map(({ name }) => `${name}: rows.read${capitalizeName(name)}`).join(", ")
    } };`,
    `/** Decodes the message \`name\` like the codec, and also returns one row for each field read before any error. */
    export function explain(name: keyof Bodies, bytes: Uint8Array, start: number, end: number, options: Options): runtime.MessageExplanation {
      return messages[name].explainWith(readers[name], bytes, start, end, options);
    }`,
  ];
}
