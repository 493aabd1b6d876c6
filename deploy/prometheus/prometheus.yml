# An example for one machine. The alert rules and the dashboard require the job name vehicle-ingest.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: vehicle-ingest
    authorization:
      # This file contains the value of API_TOKEN.
      credentials_file: /etc/prometheus/vehicle-ingest.token
    static_configs:
      - targets: ["127.0.0.1:8081", "127.0.0.1:8082", "127.0.0.1:8083", "127.0.0.1:8084", "127.0.0.1:8085"]
