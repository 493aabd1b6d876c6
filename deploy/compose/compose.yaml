# The five default apps and their servers on one machine. See docs/deployment.md.
# Only the device ports are published to the network. The APIs bind to loopback, and the servers use Compose's network.

x-app: &app
  image: vehicle-ingest:local
  pull_policy: never
  env_file: [settings.env]
  restart: unless-stopped
  stop_grace_period: 60s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: { soft: 1048576, hard: 1048576 }
  logging: &logging
    driver: local

x-common: &common
  KAFKA_BROKERS: kafka:9092
  API_TOKEN: ${API_TOKEN:?run deploy/make-secrets.sh --servers into .env}
  ADMIN_TOKEN: ${ADMIN_TOKEN:?}
  GB32960_URLS: http://gb32960-ingest-app:8080
  JT808_URLS: http://jt808-ingest-app:8080
  YUTONG_APP_URLS: ${YUTONG_APP_URLS:-http://yutong-mqtt-app:8080}
  HISTORY_URL: http://vehicle-history-app:8080
  ANALYTICS_URL: http://vehicle-analytics-app:8080

x-mysql: &mysql
  MYSQL_URL: mysql://vehicle:${MYSQL_PASSWORD:?}@mariadb:3306/vehicle

x-auth: &auth
  JT808_AUTH_SECRET: ${JT808_AUTH_SECRET:?}

x-attachments: &attachments
  ATTACHMENT_SECRET: ${ATTACHMENT_SECRET:?}

x-tdengine: &tdengine
  TDENGINE_HISTORY_ENABLED: "true"
  TDENGINE_URL: http://tdengine:6041
  TDENGINE_PASSWORD: ${TDENGINE_PASSWORD:?}

x-yutong: &yutong
  YUTONG_MQTT_URL: ${YUTONG_MQTT_URL:-}
  YUTONG_MQTT_TOPICS: ${YUTONG_MQTT_TOPICS:-}
  YUTONG_MQTT_USERNAME: ${YUTONG_MQTT_USERNAME:-}
  YUTONG_MQTT_PASSWORD: ${YUTONG_MQTT_PASSWORD:-}
  YUTONG_MQTT_MAPPING: ${YUTONG_MQTT_MAPPING:-}

x-server: &server
  restart: unless-stopped
  stop_grace_period: 60s
  logging: *logging

# An app starts even if a server is down, and retries until the server is available.
services:
  gb32960-ingest-app:
    <<: *app
    # This service builds the image that all the apps use.
    build:
      context: ../..
      dockerfile: deploy/Dockerfile
      args:
        PROFILES: ${COMPOSE_PROFILES:-}
    command: [gb32960-ingest-app]
    environment:
      <<: [*common, *mysql]
    ports: ["6960:6960", "127.0.0.1:8081:8080"]
    volumes: ["gb32960:/data"]
    depends_on: [kafka, mariadb]

  jt808-ingest-app:
    <<: *app
    command: [jt808-ingest-app]
    environment:
      <<: [*common, *mysql, *auth, *attachments]
    ports: ["6808:6808", "127.0.0.1:8082:8080"]
    volumes: ["jt808:/data"]
    depends_on: [kafka, mariadb]

  yutong-mqtt-app:
    <<: *app
    command: [yutong-mqtt-app]
    environment:
      <<: [*common, *mysql, *yutong]
    ports: ["127.0.0.1:8083:8080"]
    volumes: ["yutong:/data", "./yutong:/etc/yutong:ro"]
    depends_on: [kafka, mariadb]

  vehicle-history-app:
    <<: *app
    command: [vehicle-history-app]
    environment:
      <<: [*common, *tdengine]
    ports: ["127.0.0.1:8084:8080"]
    depends_on: [kafka, tdengine]

  vehicle-analytics-app:
    <<: *app
    command: [vehicle-analytics-app]
    environment:
      <<: [*common, *mysql]
    ports: ["127.0.0.1:8085:8080"]
    depends_on: [kafka, mariadb]

  # docker compose run --rm vehicle-ctl doctor
  vehicle-ctl:
    <<: *app
    profiles: [tools]
    restart: "no"
    entrypoint: [vehicle-ctl]
    command: [--help]
    healthcheck: { disable: true }
    environment:
      <<: [*common, *mysql, *auth, *tdengine, *yutong]
    volumes: ["ctl:/data", "./yutong:/etc/yutong:ro"]

  vehicle-state-service:
    <<: *app
    profiles: [optional-latest-state]
    command: [vehicle-state-service]
    environment:
      <<: *common
      REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379
    ports: ["127.0.0.1:8086:8080"]
    depends_on: [kafka, redis]

  vehicle-console:
    <<: *app
    profiles: [optional-console]
    command: [vehicle-console]
    environment:
      <<: [*common, *mysql, *auth]
    ports: ["127.0.0.1:8080:8080"]
    depends_on: [mariadb]

  jsatl12-attachment-app:
    <<: *app
    profiles: [optional-attachments]
    command: [jsatl12-attachment-app]
    environment:
      <<: [*common, *attachments]
    ports: ["6809:6809", "127.0.0.1:8087:8080"]
    volumes: ["attachments:/data"]

  raw-archive-store:
    <<: *app
    profiles: [optional-raw-archive-store]
    command: [raw-archive-store]
    environment:
      <<: *common
    ports: ["127.0.0.1:8088:8080"]
    volumes: ["raw-archive:/data"]
    depends_on: [kafka]

  event-file-store:
    <<: *app
    profiles: [optional-event-file-store]
    command: [event-file-store]
    environment:
      <<: *common
      EVENT_FILE_STORE_ENABLED: "true"
    ports: ["127.0.0.1:8089:8080"]
    volumes: ["event-files:/data"]
    depends_on: [kafka]

  vehicle-reports:
    <<: *app
    profiles: [optional-reports]
    command: [vehicle-reports]
    environment:
      <<: [*common, *mysql]
    ports: ["127.0.0.1:8090:8080"]
    volumes: ["reports:/data"]
    depends_on: [kafka, mariadb]

  kafka:
    <<: *server
    image: apache/kafka:4.4.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      # With a single replica, an acknowledged batch survives a power failure only if it is flushed.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]

  mariadb:
    <<: *server
    image: mariadb:10.11
    environment:
      MARIADB_DATABASE: vehicle
      MARIADB_USER: vehicle
      MARIADB_PASSWORD: ${MYSQL_PASSWORD:?}
      MARIADB_RANDOM_ROOT_PASSWORD: "1"
      MARIADB_ROOT_HOST: localhost
    volumes: ["mariadb:/var/lib/mysql"]

  tdengine:
    <<: *server
    image: tdengine/tsdb:3.3.8.8
    hostname: tdengine
    init: true
    entrypoint: [bash, /tdengine.sh]
    healthcheck:
      test: [CMD, bash, /tdengine.sh, check]
      interval: 15s
      timeout: 12s
      retries: 4
      start_period: 5m
    # taosd writes its memory tables to disk when it stops.
    stop_grace_period: 5m
    ulimits:
      nofile: { soft: 1048576, hard: 1048576 }
      core: 0
    environment:
      TAOS_FQDN: tdengine
      TAOS_FIRST_EP: tdengine
      TAOS_ROOT_PASSWORD: ${TDENGINE_PASSWORD:?}
      TAOS_ADAPTER_UPLOAD_KEEPER_ENABLE: "false"
      # By default, TDengine sends usage statistics and crash reports to its vendor.
      TAOS_TELEMETRY_REPORTING: "0"
      TAOS_CRASH_REPORTING: "0"
    volumes: ["tdengine:/var/lib/taos", "./tdengine.sh:/tdengine.sh:ro"]

  redis:
    <<: *server
    profiles: [optional-latest-state]
    image: redis:7.0
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD:?}"]
    volumes: ["redis:/data"]

volumes:
  gb32960:
  jt808:
  yutong:
  ctl:
  attachments:
  raw-archive:
  event-files:
  reports:
  kafka:
  mariadb:
  tdengine:
  redis:
