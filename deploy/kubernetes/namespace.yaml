apiVersion: v1
kind: Namespace
metadata:
  name: vehicle-ingest
  labels:
    pod-security.kubernetes.io/enforce: restricted
