# promtool test rules deploy/prometheus/alerts_test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a restart does not alert, and three minutes of failed scrapes do
    interval: 1m
    input_series:
      - { series: 'up{job="vehicle-ingest",instance="a"}', values: 1 0 1 0 0 0 }
      - { series: 'up{job="other",instance="b"}', values: 0x5 }
    alert_rule_test:
      - { eval_time: 4m, alertname: VehicleServiceDown, exp_alerts: [] }
      - eval_time: 5m
        alertname: VehicleServiceDown
        exp_alerts:
          - exp_labels: { severity: critical, job: vehicle-ingest, instance: a }
            exp_annotations: { summary: Prometheus cannot scrape a. }

  - name: an unavailable archive in one gateway thread raises one alert
    interval: 1m
    input_series:
      - { series: 'vehicle_archive_broken{service="jt808",instance="a",thread="0"}', values: 0x5 }
      - { series: 'vehicle_archive_broken{service="jt808",instance="a",thread="1"}', values: 0 1 0 1 1 1 }
    alert_rule_test:
      - { eval_time: 3m, alertname: VehicleArchiveBroken, exp_alerts: [] }
      - eval_time: 4m
        alertname: VehicleArchiveBroken
        exp_alerts:
          - exp_labels: { severity: critical, service: jt808, instance: a }
            exp_annotations: { summary: jt808 on a cannot write its archive. }

  - name: pending frames with no commits alert before the buffer is full, and a busy gateway does not
    interval: 1m
    input_series:
      - { series: 'vehicle_archive_pending_bytes{service="jt808",instance="stuck"}', values: 900x6 }
      - { series: 'vehicle_archive_commit_seconds_count{service="jt808",instance="stuck"}', values: 50x6 }
      - { series: 'vehicle_archive_pending_bytes{service="jt808",instance="busy"}', values: 900x6 }
      - { series: 'vehicle_archive_commit_seconds_count{service="jt808",instance="busy"}', values: 0+9000x6 }
    alert_rule_test:
      - eval_time: 5m
        alertname: VehicleRepliesHeld
        exp_alerts:
          - exp_labels: { severity: critical, service: jt808, instance: stuck }
            exp_annotations: {
              summary: "jt808 on stuck stores frames too slowly, so replies to devices are delayed.",
            }

  - name: a relay backlog during a broker restart does not alert, and a longer one does
    interval: 1m
    input_series:
      - { series: 'vehicle_relay_backlog_age_seconds{service="jt808",instance="a"}', values: 0+60x3 0+60x8 }
    alert_rule_test:
      - { eval_time: 9m, alertname: VehicleRelayBehind, exp_alerts: [] }
      - eval_time: 10m
        alertname: VehicleRelayBehind
        exp_alerts:
          - exp_labels: { severity: critical, service: jt808, instance: a }
            exp_annotations: { summary: The oldest unpublished frame of jt808 on a is over 2 minutes old. }

  - name: the first dead letter alerts, and the alert resolves automatically
    interval: 1m
    input_series:
      - { series: 'vehicle_dead_letters_total{consumer="history",reason="bad_row"}', values: _x20 1x30 }
    alert_rule_test:
      - { eval_time: 19m, alertname: VehicleDeadLetters, exp_alerts: [] }
      - eval_time: 21m
        alertname: VehicleDeadLetters
        exp_alerts:
          - exp_labels: { severity: warning, consumer: history, reason: bad_row }
            exp_annotations: { summary: "history has written dead letters: bad_row." }
      - { eval_time: 40m, alertname: VehicleDeadLetters, exp_alerts: [] }

  - name: records that expired while the consumer was stopped alert after its restart
    interval: 1m
    input_series:
      - { series: 'vehicle_consumer_expired_records_total{group="history"}', values: _x5 700x5 }
      - { series: 'vehicle_consumer_expired_records_total{group="analytics"}', values: 0x10 }
    alert_rule_test:
      - eval_time: 6m
        alertname: VehicleRecordsExpired
        exp_alerts:
          - exp_labels: { severity: critical, group: history }
            exp_annotations: { summary: Kafka removed records that history had not read. }

  - name: a terminal's clock fault alerts for a day
    interval: 1m
    input_series:
      - { series: 'vehicle_mileage_clock_faults_total{fault="clock_utc"}', values: _x20 1x1500 }
    alert_rule_test:
      - { eval_time: 19m, alertname: VehicleTerminalClockWrong, exp_alerts: [] }
      - eval_time: 21m
        alertname: VehicleTerminalClockWrong
        exp_alerts:
          - exp_labels: { severity: warning, fault: clock_utc }
            exp_annotations: { summary: "A terminal's clock is wrong, so its daily mileage is suspect: clock_utc." }
      - { eval_time: 25h, alertname: VehicleTerminalClockWrong, exp_alerts: [] }

  - name: lag alerts only while it is not decreasing
    interval: 1m
    input_series:
      - { series: 'vehicle_consumer_lag_records{group="history"}', values: 20000+1000x20 }
      - { series: 'vehicle_consumer_lag_records{group="analytics"}', values: 900000-10000x20 }
    alert_rule_test:
      - eval_time: 20m
        alertname: VehicleConsumerBehind
        exp_alerts:
          - exp_labels: { severity: warning, group: history }
            exp_annotations: { summary: "history has a lag of 40000 records, which is not decreasing." }

  - name: a consumer that keeps failing alerts, and one that failed once does not
    interval: 30s
    input_series:
      - { series: 'vehicle_consumer_failures_total{group="history"}', values: 0+6x20 }
      - { series: 'vehicle_consumer_failures_total{group="analytics"}', values: _x4 1x16 }
    alert_rule_test:
      - eval_time: 8m
        alertname: VehicleConsumerFailing
        exp_alerts:
          - exp_labels: { severity: critical, group: history }
            exp_annotations: { summary: history cannot read the bus or write to its store. }

  - name: a source that stops sending alerts, and one that never sent does not
    interval: 5m
    input_series:
      - { series: 'vehicle_frames_received_total{service="jt808"}', values: 0+3000x290 870000x10 }
      - { series: 'vehicle_frames_received_total{service="gb32960"}', values: 0x301 }
    alert_rule_test:
      - eval_time: 24h45m
        alertname: VehicleNoFrames
        exp_alerts:
          - exp_labels: { severity: critical, service: jt808 }
            exp_annotations: { summary: "jt808 receives no frames, but received frames at this time yesterday." }

  - name: a clock that is ahead or behind alerts, and a correct one does not
    interval: 1m
    input_series:
      - { series: 'process_clock_time_seconds{service="ahead"}', values: 3600+60x10 }
      - { series: 'process_clock_time_seconds{service="behind"}', values: 0x10 }
      - { series: 'process_clock_time_seconds{service="correct"}', values: 1+60x10 }
    alert_rule_test:
      - eval_time: 8m
        alertname: VehicleClockWrong
        exp_alerts:
          - exp_labels: { severity: critical, service: ahead }
            exp_annotations: { summary: "The clock of ahead differs from Prometheus's by over a minute." }
          - exp_labels: { severity: critical, service: behind }
            exp_annotations: { summary: "The clock of behind differs from Prometheus's by over a minute." }

  - name: delayed retention alerts for one day
    interval: 5m
    input_series:
      - { series: 'vehicle_retention_clock_lag_seconds{service="history",store="bus"}', values: 0x11 500000x400 }
    alert_rule_test:
      - eval_time: 2h
        alertname: VehicleRetentionDelayed
        exp_alerts:
          - exp_labels: { severity: warning, service: history, store: bus }
            exp_annotations: { summary: "Retention of bus is behind the clock, after a clock jump or a long shutdown." }
      - { eval_time: 26h, alertname: VehicleRetentionDelayed, exp_alerts: [] }

  - name: one encrypted frame alerts, and unknown items do not
    interval: 1m
    input_series:
      - { series: 'vehicle_frame_warnings_total{service="gb32960",code="encrypted"}', values: 0 0 1 1 }
      - { series: 'vehicle_frame_warnings_total{service="jt808",code="unknown_item"}', values: 0+100x3 }
    alert_rule_test:
      - { eval_time: 1m, alertname: VehicleReportsUnread, exp_alerts: [] }
      - eval_time: 3m
        alertname: VehicleReportsUnread
        exp_alerts:
          - exp_labels: { severity: warning, service: gb32960, code: encrypted }
            exp_annotations: { summary: "gb32960 archived frames whose data it did not decode: encrypted." }

  - name: repeated rejections and a pin conflict alert, and one rejected registration does not
    interval: 1m
    input_series:
      - { series: 'vehicle_refusals_total{service="once",reason="already_registered"}', values: 0 1x30 }
      - { series: 'vehicle_refusals_total{service="repeated",reason="wrong_terminal_id"}', values: 0+1x30 }
      - { series: 'vehicle_terminal_pin_conflicts_total{service="analytics"}', values: 0 1x30 }
    alert_rule_test:
      - eval_time: 25m
        alertname: VehicleRegistrationRejected
        exp_alerts:
          - exp_labels: { severity: warning, service: repeated }
            exp_annotations: { summary: repeated sees registrations that do not match the enrolled or pinned terminal. }
          - exp_labels: { severity: warning, service: analytics }
            exp_annotations: {
              summary: analytics sees registrations that do not match the enrolled or pinned terminal.,
            }

  - name: pins that stay unrecorded alert, and one repeated claim does not
    interval: 1m
    input_series:
      - { series: 'vehicle_terminal_pin_reclaims_total{service="jt808",instance="a"}', values: 0+1x20 }
      - { series: 'vehicle_terminal_pin_reclaims_total{service="jt808",instance="b"}', values: 0 1x20 }
    alert_rule_test:
      - eval_time: 18m
        alertname: VehicleTerminalPinsUnrecorded
        exp_alerts:
          - exp_labels: { severity: warning, service: jt808, instance: a }
            exp_annotations: { summary: "Terminal pins of a are not recorded, so other nodes do not enforce them." }

  - name: one MQTT connection at 80% of its window alerts, and two at 50% or a short backlog do not
    interval: 1m
    input_series:
      - { series: 'vehicle_mqtt_window_usage_seconds_total{instance="a",client_id="1"}', values: 0+48x8 }
      - { series: 'vehicle_mqtt_window_usage_seconds_total{instance="b",client_id="1"}', values: 0+30x8 }
      - { series: 'vehicle_mqtt_window_usage_seconds_total{instance="b",client_id="2"}', values: 0+30x8 }
      - { series: 'vehicle_mqtt_window_usage_seconds_total{instance="c",client_id="1"}', values: 0x5 60+60x2 }
    alert_rule_test:
      - eval_time: 8m
        alertname: VehicleMqttNearCapacity
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations: { summary: An MQTT connection of a uses more than 70% of the broker's in-flight window. }

  - name: an archive shard that holds 4 hours alerts, and one that holds 3 days does not
    interval: 1m
    input_series:
      - { series: 'vehicle_archive_held_seconds{service="gb32960",instance="a",shard="0"}', values: 14400x20 }
      - { series: 'vehicle_archive_held_seconds{service="gb32960",instance="a",shard="1"}', values: 259200x20 }
      - { series: 'vehicle_archive_held_seconds{service="jt808",instance="b",shard="0"}', values: 259200x20 }
    alert_rule_test:
      - { eval_time: 14m, alertname: VehicleArchiveTooShort, exp_alerts: [] }
      - eval_time: 15m
        alertname: VehicleArchiveTooShort
        exp_alerts:
          - exp_labels: { severity: warning, service: gb32960, instance: a }
            exp_annotations: { summary: The archive of gb32960 on a holds less than the 2 days that a restore needs. }
