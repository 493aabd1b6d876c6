// Generates the Grafana dashboard. In a query, "{}" is replaced by the selector for the chosen instances.

type Panel = [title: string, unit: string, ...queries: [legend: string, query: string][]];

const formatRateQuery = (metric: string, labels: string) => `sum by (${labels}) (rate(${metric}{}[$__rate_interval]))`;
const formatPercentileQuery = (quantile: number, histogram: string) =>
  `histogram_quantile(${quantile}, ${formatRateQuery(`${histogram}_bucket`, "service, le")})`;
/** Returns the legend and query of a rate, with one series per combination of `labels`. */
const createRateSeries = (metric: string, ...labels: string[]): [string, string] => [
  labels.map((label) => `{{${label}}}`).join(" "),
  formatRateQuery(metric, labels.join(", ")),
];
const createPerNodeSeries = (aggregate: string, metric: string, legend = ""): [string, string] => [
  `{{service}} {{instance}} ${legend}`.trim(),
  `${aggregate} by (service, instance) (${metric}{})`,
];

const SUMMARY_PANELS: Panel[] = [
  ["Services down", "none", ["", "count(up{}) - sum(up{})"]],
  ["Devices logged in", "none", ["", "sum(vehicle_sessions{})"]],
  ["Frames", "ops", ["", "sum(rate(vehicle_frames_received_total{}[$__rate_interval]))"]],
  ["Oldest unpublished frame", "s", ["", "max(vehicle_relay_backlog_age_seconds{})"]],
  ["Largest consumer lag", "short", ["", "max(vehicle_consumer_lag_records{})"]],
  ["Unavailable archives", "none", ["", "sum(vehicle_archive_broken{})"]],
];

const ROWS: Record<string, Panel[]> = {
  Devices: [
    ["Frames received", "ops", createRateSeries("vehicle_frames_received_total", "service")],
    [
      "Reply latency",
      "s",
      ["{{service}} median", formatPercentileQuery(0.5, "vehicle_reply_latency_seconds")],
      ["{{service}} 99%", formatPercentileQuery(0.99, "vehicle_reply_latency_seconds")],
    ],
    ["Open links", "none", ["{{service}} {{state}}", "sum by (service, state) (vehicle_links{})"]],
    ["Links closed", "ops", createRateSeries("vehicle_links_closed_total", "service", "reason")],
    ["Rejected logins", "ops", createRateSeries("vehicle_refusals_total", "service", "reason")],
    ["Limits reached", "ops", createRateSeries("vehicle_limit_reached_total", "service", "limit")],
    ["Decode errors", "ops", createRateSeries("vehicle_frame_errors_total", "service", "code")],
    ["Commands", "ops", createRateSeries("vehicle_commands_total", "outcome")],
    ["Subscribed at the MQTT broker", "bool", createPerNodeSeries("min", "vehicle_mqtt_subscribed")],
    ["MQTT window usage", "percentunit", createRateSeries("vehicle_mqtt_window_usage_seconds_total", "client_id")],
  ],
  "Archive and relay": [
    ["Group commit latency", "s", ["{{service}} 99%", formatPercentileQuery(0.99, "vehicle_archive_commit_seconds")]],
    ["Archive size", "bytes", createPerNodeSeries("sum", "vehicle_archive_stored_bytes")],
    ["Records that bypassed the archive", "ops", createRateSeries("vehicle_archive_bypassed_records_total", "service")],
    ["Published", "ops", createRateSeries("vehicle_relay_published_records_total", "service")],
    ["Relay backlog", "bytes", createPerNodeSeries("sum", "vehicle_relay_backlog_bytes")],
    ["Publish failures", "ops", createRateSeries("vehicle_relay_failures_total", "service")],
  ],
  Consumers: [
    ["Records handled", "ops", createRateSeries("vehicle_consumer_records_total", "group", "result")],
    ["Lag", "short", ["{{group}}", "max by (group) (vehicle_consumer_lag_records{})"]],
    ["Store failures", "ops", createRateSeries("vehicle_consumer_failures_total", "group")],
    [
      "Dead letters since each start",
      "none",
      ["{{consumer}} {{reason}}", "sum by (consumer, reason) (vehicle_dead_letters_total{})"],
    ],
    ["API errors", "ops", createRateSeries("vehicle_http_problems_total", "service", "status")],
    ["Memory", "bytes", createPerNodeSeries("max", "process_resident_memory_bytes")],
  ],
};

const GRID_WIDTH = 24;
const JOB = 'job="vehicle-ingest"';
const datasource = { type: "prometheus", uid: "${datasource}" };

function layOutPanels() {
  const panels: object[] = [];
  let y = 0;
  function addPanels(type: string, definitions: Panel[], w: number, h: number): void {
    definitions.forEach(([title, unit, ...queries], index) => {
      const gridPos = { x: index * w % GRID_WIDTH, y: y + Math.floor(index * w / GRID_WIDTH) * h, w, h };
      const targets = queries.map(([legendFormat, query], queryIndex) => ({
        refId: String.fromCharCode(65 + queryIndex),
        legendFormat,
        expr: query.replaceAll("{}", `{${JOB}, instance=~"$instance"}`),
      }));
      // Grafana's default thresholds would colour any value above 80 red.
      const color = { mode: type === "stat" ? "fixed" : "palette-classic", fixedColor: "text" };
      const fieldConfig = { defaults: { unit, min: 0, color }, overrides: [] };
      panels.push({ id: panels.length + 1, type, title, gridPos, datasource, fieldConfig, targets });
    });
    y += Math.ceil(definitions.length * w / GRID_WIDTH) * h;
  }
  addPanels("stat", SUMMARY_PANELS, 4, 4);
  for (const [title, definitions] of Object.entries(ROWS)) {
    panels.push({ id: panels.length + 1, type: "row", title, gridPos: { x: 0, y: y++, w: GRID_WIDTH, h: 1 } });
    addPanels("timeseries", definitions, 8, 8);
  }
  return panels;
}

export function generateDashboard(): Record<string, string> {
  const instance = { type: "query", datasource, query: `label_values(up{${JOB}}, instance)`, refresh: 2 };
  const dashboard = {
    uid: "vehicle-ingest",
    title: "vehicle-ingest",
    description: "Generated by `deno task gen`.",
    schemaVersion: 39,
    refresh: "30s",
    time: { from: "now-6h", to: "now" },
    graphTooltip: 1,
    templating: {
      list: [
        { name: "datasource", label: "Prometheus", type: "datasource", query: "prometheus" },
        { name: "instance", label: "Instance", ...instance, multi: true, includeAll: true, allValue: ".*" },
      ],
    },
    panels: layOutPanels(),
  };
  return { "deploy/grafana/dashboard.json": JSON.stringify(dashboard, null, 2) };
}
