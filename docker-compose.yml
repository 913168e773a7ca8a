# See docs/deployment.md for the three lines that .env needs. Then: docker compose up --build
name: turnlab

x-turnlab: &turnlab
  build: .
  init: true
  restart: unless-stopped
  env_file: .env # Also for bots' keys and domains' connections.
  environment:
    DATABASE_URL: postgresql://turnlab@postgres:5432/turnlab
    PGPASSWORD: ${POSTGRES_PASSWORD:?put a password of your own in .env}
    REDIS_URL: redis://redis:6379/0
    TURNLAB_PUBLIC_URL: ${TURNLAB_PUBLIC_URL:?put the https address in .env}
    TURNLAB_SECRET_KEY: ${TURNLAB_SECRET_KEY:?put a long random key in .env}
  volumes:
    - backups:/data/backups
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      TURNLAB_PUBLIC_URL: ${TURNLAB_PUBLIC_URL:?put the https address in .env}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web:
        condition: service_healthy
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s

  web:
    <<: *turnlab
    command: [turnlab, web, --host, 0.0.0.0]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 10s
      start_period: 3m

  worker:
    <<: *turnlab
    command: [turnlab, worker]
    healthcheck:
      test: [CMD, turnlab, worker, --check]
      interval: 30s
      timeout: 10s
      start_period: 3m

  postgres:
    image: postgres:18
    restart: unless-stopped
    # A failed statement and an error's detail can quote what a participant wrote.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse, -c, max_connections=300]
    shm_size: 256mb
    environment:
      POSTGRES_USER: turnlab
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password of your own in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the image's temporary first-run server answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, turnlab]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes"]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  backups:
  certificates:
  postgres:
  redis:
