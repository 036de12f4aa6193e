# STREAMJUDGE_TOKEN=$(openssl rand -hex 16) docker compose up --build --scale grader=3
# Needs Compose 2.15 or later, for systempaths=unconfined.
services:
  kafka:
    # docs/service.md says why it is not a later one.
    image: apache/kafka:4.2.2
    restart: unless-stopped
    ports:
      - "127.0.0.1:9092:9092"
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: HOST://:9092,INTERNAL://:19092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,INTERNAL://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      # A topic that a client made by accident would drop history after a week.
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      # A hundred years: the graders' offsets must last as long as the submissions.
      KAFKA_OFFSETS_RETENTION_MINUTES: 52560000
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: ["CMD-SHELL", "/opt/kafka/bin/kafka-broker-api-versions.sh --bootstrap-server kafka:19092 >/dev/null"]
      interval: 10s
      timeout: 20s
      retries: 12

  grader:
    build: .
    restart: unless-stopped
    init: true
    # Without a token the graders work all the same, but their routes answer inside the container only.
    entrypoint: ["/bin/sh", "-c", "exec /opt/streamjudge/bin/streamjudge serve $${STREAMJUDGE_TOKEN:+--http-host 0.0.0.0}"]
    stop_grace_period: 30s
    depends_on:
      kafka:
        condition: service_healthy
    # Docker picks a free port for each grader, and `docker compose ps` shows it. With a range, replicas can collide.
    ports:
      - "127.0.0.1::8080"
    environment:
      STREAMJUDGE_BOOTSTRAP_SERVER: kafka:19092
      STREAMJUDGE_HTTP_PORT: 8080
      # A published port needs an address beyond the container's loopback, and that needs a token.
      STREAMJUDGE_TOKEN: ${STREAMJUDGE_TOKEN:-}
    # What bubblewrap needs to make its namespaces and mount a /proc. See docs/sandbox.md.
    security_opt:
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
      - no-new-privileges=true
    cap_drop:
      - ALL
    healthcheck:
      test: ["CMD", "curl", "--fail", "--silent", "--output", "/dev/null", "http://127.0.0.1:8080/health"]
      interval: 10s
      timeout: 5s
      start_period: 60s

volumes:
  kafka:
