// Generates one manifest per service in services/catalog.ts, so that all have the same hardening and probes.
import { stringify } from "yaml";
import { SERVICE_ENTRIES, type ServiceName } from "../../services/catalog.ts";

interface Workload {
  replicas: number;
  memory: string;
  /** The required keys of the Secret, in addition to API_TOKEN and ADMIN_TOKEN. */
  secrets?: string[];
  optionalSecrets?: string[];
  /** The size of each pod's persistent volume. If it is set, the workload is a StatefulSet. */
  volume?: string;
  devicePort?: number;
  /** A Secret, and the directory in which its files are mounted. */
  files?: { secretName: string; mountPath: string };
  settings?: Record<string, string>;
}

/** The workload of a service that has no entry in `WORKLOADS`. */
const DEFAULT_WORKLOAD: Workload = { replicas: 1, memory: "512Mi" };

const WORKLOADS: Partial<Record<ServiceName, Workload>> = {
  "gb32960-ingest-app": { replicas: 2, memory: "1Gi", secrets: ["MYSQL_URL"], volume: "30Gi", devicePort: 6960 },
  "jt808-ingest-app": {
    replicas: 2,
    memory: "1Gi",
    secrets: ["MYSQL_URL", "JT808_AUTH_SECRET", "ATTACHMENT_SECRET"],
    volume: "30Gi",
    devicePort: 6808,
  },
  "yutong-mqtt-app": {
    replicas: 1,
    memory: "512Mi",
    secrets: ["MYSQL_URL"],
    optionalSecrets: ["YUTONG_MQTT_USERNAME", "YUTONG_MQTT_PASSWORD", "YUTONG_MQTT_KEY_PASSPHRASE"],
    volume: "30Gi",
    files: { secretName: "yutong-files", mountPath: "/etc/yutong" },
  },
  "vehicle-history-app": { replicas: 2, memory: "512Mi", secrets: ["TDENGINE_PASSWORD"] },
  "vehicle-analytics-app": { replicas: 2, memory: "256Mi", secrets: ["MYSQL_URL"] },
  "vehicle-state-service": { replicas: 2, memory: "512Mi", secrets: ["REDIS_URL"] },
  "vehicle-console": { replicas: 1, memory: "256Mi", secrets: ["MYSQL_URL", "JT808_AUTH_SECRET"] },
  "jsatl12-attachment-app": {
    replicas: 1,
    memory: "256Mi",
    secrets: ["ATTACHMENT_SECRET"],
    volume: "60Gi",
    devicePort: 6809,
  },
  "raw-archive-store": { replicas: 1, memory: "512Mi", volume: "250Gi" },
  "event-file-store": { replicas: 1, memory: "2Gi", volume: "130Gi", settings: { EVENT_FILE_STORE_ENABLED: "true" } },
  "vehicle-reports": {
    replicas: 2,
    memory: "512Mi",
    secrets: ["MYSQL_URL"],
    optionalSecrets: ["REPORTS_WEBHOOK_TOKEN"],
  },
};

/** The name of the image, the ConfigMap and the Secret. */
const PRODUCT = "vehicle-ingest";
const HTTP_PORT = 8080;
const USER_ID = 10001;
/** An optional Secret with the PEM files for MySQL and Kafka, which every pod mounts. */
const TLS_FILES = { secretName: "tls-files", mountPath: "/etc/vehicle-ingest/tls" };
const KAFKA_CREDENTIAL_KEYS = ["KAFKA_SASL_USERNAME", "KAFKA_SASL_PASSWORD"];

const createLabels = (name: string) => ({ "app.kubernetes.io/name": name, "app.kubernetes.io/part-of": PRODUCT });

const createSecretVariable = (key: string, optional?: true) => ({
  name: key,
  valueFrom: { secretKeyRef: { name: PRODUCT, key, optional } },
});

const createProbe = (path: string, periodSeconds: number, failureThreshold: number) => ({
  httpGet: { path, port: "http" },
  periodSeconds,
  failureThreshold,
  timeoutSeconds: 5,
});

function createContainer(name: string, workload: Workload) {
  const { memory, secrets = [], optionalSecrets = [], devicePort, files, settings = {} } = workload;
  return {
    name: "app",
    image: PRODUCT,
    command: [name],
    envFrom: [{ configMapRef: { name: PRODUCT } }],
    env: [
      ...Object.entries(settings).map(([name, value]) => ({ name, value })),
      ...["API_TOKEN", "ADMIN_TOKEN", ...secrets].map((key) => createSecretVariable(key)),
      ...[...KAFKA_CREDENTIAL_KEYS, ...optionalSecrets].map((key) => createSecretVariable(key, true)),
    ],
    ports: [
      { name: "http", containerPort: HTTP_PORT },
      ...devicePort ? [{ name: "devices", containerPort: devicePort }] : [],
    ],
    startupProbe: createProbe("/healthz", 2, 150),
    livenessProbe: createProbe("/healthz", 10, 6),
    readinessProbe: createProbe("/readyz", 5, 3),
    resources: { requests: { cpu: "250m", memory }, limits: { memory: "4Gi" } },
    securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: ["ALL"] } },
    volumeMounts: [
      { name: "data", mountPath: "/data" },
      { name: "tmp", mountPath: "/tmp" },
      { name: "tls", mountPath: TLS_FILES.mountPath, readOnly: true },
      ...files ? [{ name: "files", mountPath: files.mountPath, readOnly: true }] : [],
    ],
  };
}

function createPodTemplate(name: string, workload: Workload) {
  const { volume, files } = workload;
  const labelSelector = { matchLabels: createLabels(name) };
  return {
    metadata: { labels: createLabels(name) },
    spec: {
      automountServiceAccountToken: false,
      // A Service named jt808 would otherwise set JT808_PORT to an address.
      enableServiceLinks: false,
      terminationGracePeriodSeconds: 60,
      securityContext: {
        runAsNonRoot: true,
        runAsUser: USER_ID,
        runAsGroup: USER_ID,
        fsGroup: USER_ID,
        fsGroupChangePolicy: "OnRootMismatch",
        seccompProfile: { type: "RuntimeDefault" },
      },
      topologySpreadConstraints: [
        { maxSkew: 1, topologyKey: "kubernetes.io/hostname", whenUnsatisfiable: "ScheduleAnyway", labelSelector },
      ],
      containers: [createContainer(name, workload)],
      volumes: [
        ...volume ? [] : [{ name: "data", emptyDir: {} }],
        { name: "tmp", emptyDir: {} },
        { name: "tls", secret: { secretName: TLS_FILES.secretName, optional: true } },
        ...files ? [{ name: "files", secret: { secretName: files.secretName } }] : [],
      ],
    },
  };
}

function createResources(name: string, workload: Workload): object[] {
  const { replicas, volume, devicePort } = workload;
  const labels = createLabels(name);
  const createResource = (apiVersion: string, kind: string, spec: object, suffix = "") => ({
    apiVersion,
    kind,
    metadata: { name: name + suffix, labels },
    spec,
  });
  const pods = { replicas, selector: { matchLabels: labels }, template: createPodTemplate(name, workload) };
  const http = { selector: labels, ports: [{ name: "http", port: HTTP_PORT, targetPort: "http" }] };
  const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: volume } } };
  const stateful = [
    createResource("apps/v1", "StatefulSet", {
      serviceName: name,
      podManagementPolicy: "Parallel",
      ...pods,
      volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim }],
    }),
    // An unready pod must stay reachable, so that /readyz can report the cause.
    createResource("v1", "Service", { clusterIP: "None", publishNotReadyAddresses: true, ...http }),
  ];
  const devices = {
    type: "LoadBalancer",
    externalTrafficPolicy: "Local",
    selector: labels,
    ports: [{ name: "devices", port: devicePort, targetPort: "devices" }],
  };
  return [
    ...volume ? stateful : [createResource("apps/v1", "Deployment", pods), createResource("v1", "Service", http)],
    ...devicePort ? [createResource("v1", "Service", devices, "-devices")] : [],
    ...replicas > 1
      ? [createResource("policy/v1", "PodDisruptionBudget", { maxUnavailable: 1, selector: pods.selector })]
      : [],
  ];
}

export function generateKubernetesManifests(): Record<string, string> {
  const header = "# Generated by `deno task gen`. Do not edit: patch it in kustomization.yaml.\n";
  return Object.fromEntries(SERVICE_ENTRIES.map(({ name, profile }) => {
    const documents = createResources(name, WORKLOADS[name] ?? DEFAULT_WORKLOAD)
      .map((manifest) => stringify(manifest, { aliasDuplicateObjects: false }));
    return [`deploy/kubernetes/${profile ? "optional" : "apps"}/${name}.yaml`, header + documents.join("---\n")];
  }));
}
