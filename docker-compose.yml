# Needs PAZIENZA_URL, SECRET_KEY and POSTGRES_PASSWORD in .env. See docs/operating.md.
name: pazienza

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-pazienza: &pazienza
  <<: *service
  build: .
  init: true
  volumes:
    - home:/data
  environment:
    PAZIENZA_URL: ${PAZIENZA_URL:?set it to the public address, such as https://cards.example.org}
    SECRET_KEY: ${SECRET_KEY:?set it to the output of openssl rand -hex 32}
    DATABASE_URL: postgres://pazienza:${POSTGRES_PASSWORD:?set it to the output of openssl rand -hex 32}@postgres/pazienza
    REDIS_URL: redis://redis:6379/0
    PAZIENZA_PROXIES: "1"
    PAZIENZA_DAYS_AHEAD: ${PAZIENZA_DAYS_AHEAD:-}
    PAZIENZA_LOG: ${PAZIENZA_LOG:-}
    PAZIENZA_METRICS_TOKEN: ${PAZIENZA_METRICS_TOKEN:-}
    PAZIENZA_PUSH_HOSTS: ${PAZIENZA_PUSH_HOSTS:-}
    PAZIENZA_RESERVE: ${PAZIENZA_RESERVE:-}
    PAZIENZA_SOLVER_NODES: ${PAZIENZA_SOLVER_NODES:-}
    PAZIENZA_THROTTLE: ${PAZIENZA_THROTTLE:-}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}

services:
  web:
    <<: *pazienza
    command: [pazienza, serve, --no-background, --host, 0.0.0.0, --port, "8000"]
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *pazienza
    command: [celery, --app, config, --quiet, worker, --concurrency, "1", --without-mingle]
    cpu_shares: 64 # players' requests come first
    depends_on: &after-web
      web:
        condition: service_healthy # it migrates the database
      redis:
        condition: service_healthy
    healthcheck:
      test: [CMD, celery, --app, config, inspect, ping, --timeout, "20"]
      interval: 120s
      timeout: 60s

  beat:
    <<: *pazienza
    command: [celery, --app, config, --quiet, beat]
    depends_on: *after-web

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: pazienza
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pazienza]
      interval: 5s

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, ""] # it holds no facts
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    <<: *service
    image: caddy:2
    command: # Caddy wants the address without its path
      - sh
      - -c
      - PAZIENZA_URL=$$(echo "$$PAZIENZA_URL" | cut -d/ -f1-3) exec caddy run --config /etc/caddy/Caddyfile
    environment:
      PAZIENZA_URL: ${PAZIENZA_URL:?}
      PAZIENZA_UPSTREAM: web:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [web]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]

networks:
  default:
    # Without IPv6 here, Docker relays IPv6 visitors itself, and they all get the gateway's address.
    enable_ipv6: ${PAZIENZA_IPV6:-true}
    ipam:
      config:
        - subnet: fd70:617a:6965::/64 # private; engines before 27 choose none by themselves

volumes:
  certificates:
  database:
  home:
