import { Argument, Command } from "commander";

type Benchmark = () => Promise<unknown>;

/** Imports `bench/<moduleName>.ts` only when the benchmark runs, so that one benchmark loads no other's packages. */
const createLazyBenchmark = (moduleName: string, exportName: string): Benchmark => async () =>
  (await import(`./bench/${moduleName}.ts`))[exportName]();

/** The benchmarks that run when no name is passed. */
const DEFAULT_BENCHMARKS: Record<string, Benchmark> = {
  "jt808-codec": createLazyBenchmark("jt808_codec", "runJt808CodecBenchmark"),
  "gb32960-codec": createLazyBenchmark("gb32960_codec", "runGb32960CodecBenchmark"),
  gateway: createLazyBenchmark("gateway", "runGatewayBenchmark"),
};

const LONG_BENCHMARKS: Record<string, Benchmark> = {
  "many-links": createLazyBenchmark("gateway", "runManyLinksBenchmark"),
  threads: createLazyBenchmark("gateway", "runThreadsBenchmark"),
  pipeline: createLazyBenchmark("pipeline", "runPipelineBenchmark"),
  "pipeline-kafka": createLazyBenchmark("pipeline", "runKafkaPipelineBenchmark"),
  "relay-kafka": createLazyBenchmark("relay_kafka", "runRelayKafkaBenchmark"),
  links: createLazyBenchmark("links", "runLinksBenchmark"),
  reconnects: createLazyBenchmark("reconnects", "runReconnectsBenchmark"),
  hostile: createLazyBenchmark("hostile", "runHostileBenchmark"),
  "memory-cap": createLazyBenchmark("memory_cap", "runMemoryCapBenchmark"),
  "kafka-outage": createLazyBenchmark("kafka_outage", "runKafkaOutageBenchmark"),
  reissue: createLazyBenchmark("reissue", "runReissueBenchmark"),
  archive: createLazyBenchmark("archive", "runArchiveBenchmark"),
  mqtt: createLazyBenchmark("mqtt", "runMqttBenchmark"),
  decode: createLazyBenchmark("commands", "runDecodeBenchmark"),
  replay: createLazyBenchmark("commands", "runReplayBenchmark"),
  "start-up": createLazyBenchmark("commands", "runStartupBenchmark"),
  history: createLazyBenchmark("history", "runHistoryBenchmark"),
  "file-stores": createLazyBenchmark("file_stores", "runFileStoresBenchmark"),
  "event-pages": createLazyBenchmark("event_pages", "runEventPagesBenchmark"),
  mileage: createLazyBenchmark("mileage", "runMileageBenchmark"),
  state: createLazyBenchmark("state", "runStateBenchmark"),
  attachments: createLazyBenchmark("attachments", "runAttachmentsBenchmark"),
  import: createLazyBenchmark("import", "runImportBenchmark"),
  reports: createLazyBenchmark("reports", "runReportsBenchmark"),
  console: createLazyBenchmark("console", "runConsoleBenchmark"),
};

const ALL_BENCHMARKS = { ...DEFAULT_BENCHMARKS, ...LONG_BENCHMARKS };

await new Command("deno task bench").description("Runs benchmarks. docs/performance.md explains them.")
  .addArgument(new Argument("[names...]").choices(Object.keys(ALL_BENCHMARKS)).default(Object.keys(DEFAULT_BENCHMARKS)))
  .action(async (names: string[]) => {
    for (const name of names) await ALL_BENCHMARKS[name]();
  }).parseAsync(Deno.args, { from: "user" });
Deno.exit(0);
