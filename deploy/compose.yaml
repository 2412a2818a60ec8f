# One host. docs/deployment.md shows how to write the .env file that this needs.
name: platebank

x-environment: &environment
  PLATEBANK_DB: postgresql://platebank:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres:5432/platebank
  PLATEBANK_BROKER: redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379/0

x-platebank: &platebank
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment: *environment
  env_file:
    - path: s3.env
      required: false
  # At the host's own path, so that stored paths mean the same outside the containers.
  volumes:
    - type: bind
      source: ${BANK:?set it in deploy/.env}
      target: ${BANK}
      read_only: true
      bind:
        create_host_path: false
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: platebank
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["history:/var/lib/postgresql/data"]
    shm_size: 256m
    healthcheck:
      # Over TCP, because the temporary server of the first start listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, platebank]
      interval: 2s
      retries: 60
    restart: unless-stopped

  redis:
    image: redis:8
    # Nothing is saved: Redis carries only batch ids, which the database can supply again.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in deploy/.env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 30
    restart: unless-stopped

  migrate:
    <<: *platebank
    command: [db, upgrade]
    depends_on:
      postgres:
        condition: service_healthy
    restart: "no"

  worker:
    <<: *platebank
    # One process a container, so that --scale worker=N means N cores.
    command: [worker, --jobs, "1"]
    stop_grace_period: 30s

  api:
    <<: *platebank
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *environment
      PLATEBANK_TOKEN: ${PLATEBANK_TOKEN:?set it in deploy/.env}
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s

  # For one-off commands: docker compose run --rm cli status
  cli:
    <<: *platebank
    profiles: [cli]
    restart: "no"

volumes:
  history:
