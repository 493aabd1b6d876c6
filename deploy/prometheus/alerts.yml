# docs/operations.md has a runbook section for each alert, under the alert's name.
# `increase` misses a counter whose first sample is already above 0, so those rules add `or (x > 0 unless x offset …)`.
groups:
  - name: vehicle-ingest-intake
    rules:
      - alert: VehicleServiceDown
        expr: up{job="vehicle-ingest"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "Prometheus cannot scrape {{ $labels.instance }}."

      - alert: VehicleNoFrames
        expr: |
          sum by (service) (rate(vehicle_frames_received_total[10m])) == 0
          and sum by (service) (rate(vehicle_frames_received_total[10m] offset 1d)) > 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} receives no frames, but received frames at this time yesterday."

      - alert: VehicleRepliesHeld
        expr: |
          sum by (service, instance) (increase(vehicle_archive_full_total[5m])) > 0
          or min by (service, instance) (min_over_time(vehicle_archive_pending_bytes[2m])) > 0
          and sum by (service, instance) (increase(vehicle_archive_commit_seconds_count[2m])) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} on {{ $labels.instance }} stores frames too slowly, so replies to devices are delayed."

      - alert: VehicleRepliesSlow
        expr: |
          histogram_quantile(0.99, sum by (service, instance, le) (rate(vehicle_reply_latency_seconds_bucket[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The p99 reply latency of {{ $labels.service }} on {{ $labels.instance }} exceeds 1 second."

      - alert: VehicleLimitReached
        expr: |
          sum by (service, instance, limit) (
            increase(vehicle_limit_reached_total{limit=~"(unauthenticated_)?links|unauthenticated_noise|buffered_bytes|devices_per_link|attachment_store"}[15m]) > 0
            or vehicle_limit_reached_total{limit=~"(unauthenticated_)?links|unauthenticated_noise|buffered_bytes|devices_per_link|attachment_store"} > 0
            unless vehicle_limit_reached_total offset 15m
          )
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} on {{ $labels.instance }} has reached its {{ $labels.limit }} limit."

      - alert: VehicleManyRefusals
        expr: sum by (service, reason) (rate(vehicle_refusals_total[10m])) > 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} rejects more than one login per second: {{ $labels.reason }}."

      - alert: VehicleRegistrationRejected
        expr: |
          sum by (service) (increase(vehicle_refusals_total{reason=~"wrong_terminal_id|already_registered"}[15m])) > 0
          or sum by (service) (increase(vehicle_terminal_pin_conflicts_total[1h])) > 0
        for: 20m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} sees registrations that do not match the enrolled or pinned terminal."

      - alert: VehicleTerminalPinsUnrecorded
        expr: sum by (service, instance) (increase(vehicle_terminal_pin_reclaims_total[10m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "Terminal pins of {{ $labels.instance }} are not recorded, so other nodes do not enforce them."

      - alert: VehicleReportsUnread
        expr: sum by (service, code) (increase(vehicle_frame_warnings_total{code=~"encrypted|too_many_items"}[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} archived frames whose data it did not decode: {{ $labels.code }}."

      - alert: VehicleUndecodableFrames
        expr: |
          sum by (service) (rate(vehicle_frame_errors_total[15m]))
          > 0.05 * sum by (service) (rate(vehicle_relay_published_records_total[15m]))
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} cannot decode over 5% of its frames."

      - alert: VehicleIdentityStale
        expr: min by (service, instance) (vehicle_identity_current) == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} on {{ $labels.instance }} cannot read the bindings, and admits devices from its cache."

      - alert: VehicleMqttDisconnected
        expr: vehicle_mqtt_subscribed == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} is not subscribed at the MQTT broker."

      - alert: VehicleMqttNearCapacity
        expr: max by (service, instance) (rate(vehicle_mqtt_window_usage_seconds_total[2m])) > 0.7
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "An MQTT connection of {{ $labels.instance }} uses more than 70% of the broker's in-flight window."

      - alert: VehicleMqttSessionLost
        expr: |
          increase(vehicle_mqtt_sessions_lost_total[15m]) > 0
          or (vehicle_mqtt_sessions_lost_total > 0 unless vehicle_mqtt_sessions_lost_total offset 15m)
        labels: { severity: critical }
        annotations:
          summary: "The MQTT broker lost the session of {{ $labels.instance }}, including its queued messages."

  - name: vehicle-ingest-archive
    rules:
      - alert: VehicleArchiveBroken
        expr: max by (service, instance) (vehicle_archive_broken) == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} on {{ $labels.instance }} cannot write its archive."

      - alert: VehicleArchiveDamaged
        expr: |
          sum by (service, instance) (
            increase(vehicle_archive_damage_total{kind="damaged"}[15m]) > 0
            or (vehicle_archive_damage_total{kind="damaged"} > 0 unless vehicle_archive_damage_total{kind="damaged"} offset 15m)
          )
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} on {{ $labels.instance }} found corrupt records in its archive."

      - alert: VehicleArchiveOverLimit
        expr: max by (service, instance) (vehicle_archive_over_limit) == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "The unpublished records of {{ $labels.service }} on {{ $labels.instance }} exceed ARCHIVE_MAX_BYTES."

      - alert: VehicleArchiveTooShort
        expr: min by (service, instance) (vehicle_archive_held_seconds) < 2 * 86400
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "The archive of {{ $labels.service }} on {{ $labels.instance }} holds less than the 2 days that a restore needs."

      - alert: VehicleRelayBehind
        expr: max by (service, instance) (vehicle_relay_backlog_age_seconds) > 120
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "The oldest unpublished frame of {{ $labels.service }} on {{ $labels.instance }} is over 2 minutes old."

      - alert: VehicleRelayRestarting
        expr: sum by (service, instance) (increase(vehicle_relay_restarts_total[15m])) > 2
        labels: { severity: warning }
        annotations:
          summary: "The relay of {{ $labels.service }} on {{ $labels.instance }} keeps crashing."

  - name: vehicle-ingest-consumers
    rules:
      - alert: VehicleConsumerFailing
        expr: |
          sum by (group) (
            increase(vehicle_consumer_failures_total[2m]) > 0
            or (vehicle_consumer_failures_total > 0 unless vehicle_consumer_failures_total offset 2m)
          )
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.group }} cannot read the bus or write to its store."

      - alert: VehicleConsumerBehind
        expr: |
          max by (group) (vehicle_consumer_lag_records) > 10000
          and max by (group) (vehicle_consumer_lag_records) >= max by (group) (vehicle_consumer_lag_records offset 5m)
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.group }} has a lag of {{ $value }} records, which is not decreasing."

      - alert: VehicleRecordsExpired
        expr: |
          sum by (group) (
            increase(vehicle_consumer_expired_records_total[1h]) > 0
            or (vehicle_consumer_expired_records_total > 0 unless vehicle_consumer_expired_records_total offset 1h)
          )
        labels: { severity: critical }
        annotations:
          summary: "Kafka removed records that {{ $labels.group }} had not read."

      - alert: VehicleDeadLetters
        expr: |
          sum by (consumer, reason) (
            increase(vehicle_dead_letters_total[15m]) > 0
            or (vehicle_dead_letters_total > 0 unless vehicle_dead_letters_total offset 15m)
          )
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.consumer }} has written dead letters: {{ $labels.reason }}."

      - alert: VehicleTerminalClockWrong
        expr: |
          sum by (fault) (
            increase(vehicle_mileage_clock_faults_total[1d]) > 0
            or (vehicle_mileage_clock_faults_total > 0 unless vehicle_mileage_clock_faults_total offset 1d)
          )
        labels: { severity: warning }
        annotations:
          summary: "A terminal's clock is wrong, so its daily mileage is suspect: {{ $labels.fault }}."

      - alert: VehicleBusOverLimit
        expr: max by (job) (vehicle_bus_over_limit) == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Unconsumed records keep the embedded bus above BUS_MAX_MB."

      - alert: VehicleHistoryTrimmed
        expr: |
          sum by (instance) (
            increase(vehicle_history_trims_total{reason="size"}[1d]) > 0
            or (vehicle_history_trims_total{reason="size"} > 0 unless vehicle_history_trims_total{reason="size"} offset 1d)
          )
        labels: { severity: warning }
        annotations:
          summary: "Embedded history on {{ $labels.instance }} is full, and deletes rows before their retention period ends."

      - alert: VehicleAttachmentDiskErrors
        expr: increase(vehicle_attachment_disk_errors_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot store attachments."

      - alert: VehicleRawArchiveDamaged
        expr: increase(vehicle_raw_archive_damage_total[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} found a corrupt block in the long-term raw files."

      - alert: VehicleLongTermFilesTrimmed
        expr: |
          increase(vehicle_raw_archive_removed_files_total{reason="size"}[1d]) > 0
          or increase(vehicle_event_files_removed_days_total{reason="size"}[1d]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} is full, and deletes files before their retention period ends."

      - alert: VehicleEventFilesNotMerging
        expr: increase(vehicle_event_files_merges_total{result="failed"}[30m]) > 1
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot merge its small Parquet files."

      - alert: VehicleReportJobsStuck
        expr: max by (type) (vehicle_reports_oldest_job_age_seconds) > 1800
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "A job of type {{ $labels.type }} has been unfinished for over 30 minutes."

      - alert: VehicleReportJobsFailed
        expr: max by (type) (vehicle_reports_failed_jobs) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} failed jobs of type {{ $labels.type }} need operator action."

      - alert: VehicleStatementsUndelivered
        expr: max by (destination) (vehicle_reports_outbox_age_seconds) > 900
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Statement records are not reaching the {{ $labels.destination }}."

      - alert: VehicleApiErrors
        expr: sum by (service) (rate(vehicle_http_problems_total{status=~"500|503"}[5m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The API of {{ $labels.service }} is failing."

      - alert: VehicleClockWrong
        expr: abs(process_clock_time_seconds{service!=""} - timestamp(process_clock_time_seconds)) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The clock of {{ $labels.service }} differs from Prometheus's by over a minute."

      - alert: VehicleRetentionDelayed
        expr: >-
          max by (service, store) (vehicle_retention_clock_lag_seconds) > 86400
          unless max by (service, store) (vehicle_retention_clock_lag_seconds offset 1d) > 86400
        labels: { severity: warning }
        annotations:
          summary: "Retention of {{ $labels.store }} is behind the clock, after a clock jump or a long shutdown."
