# kubectl apply -k deploy/kubernetes. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: vehicle-ingest

resources:
  - namespace.yaml
  - apps/gb32960-ingest-app.yaml
  - apps/jt808-ingest-app.yaml
  - apps/yutong-mqtt-app.yaml
  - apps/vehicle-history-app.yaml
  - apps/vehicle-analytics-app.yaml
  # - optional/vehicle-state-service.yaml
  # - optional/vehicle-console.yaml
  # - optional/jsatl12-attachment-app.yaml
  # - optional/raw-archive-store.yaml
  # - optional/event-file-store.yaml
  # - optional/vehicle-reports.yaml

images:
  - name: vehicle-ingest
    newName: registry.example.com/vehicle-ingest
    newTag: "0.1.0"

configMapGenerator:
  - name: vehicle-ingest
    envs: [settings.env]

# Neither file is in the repository, so the manifests cannot be applied with a published default password.
secretGenerator:
  - name: vehicle-ingest
    envs: [secrets.env]
  # The mapping file, and the broker's certificates if it needs any. They are mounted in /etc/yutong.
  - name: yutong-files
    files: [mapping.yaml]
  # The PEM files for TLS to MySQL and Kafka, which settings.env names. They are mounted in /etc/vehicle-ingest/tls.
  # - name: tls-files
  #   files: [mysql-ca.pem, kafka-ca.pem]
