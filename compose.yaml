# The sample shop as in production. docs/deployment.md shows how to make the .env file that it needs.
name: tessaline-shop

x-shop: &shop
  build: .
  init: true
  restart: unless-stopped
  # A process gives up its own graceful stop after 30 seconds.
  stop_grace_period: 35s
  environment:
    DATABASE_URL: postgres://shop:${POSTGRES_PASSWORD:?set it in .env}@postgres/shop
    REDIS_URL: redis://redis
    JWT_SECRET: ${JWT_SECRET:?set it in .env}
    PAYMENTS_WEBHOOK_SECRET: ${PAYMENTS_WEBHOOK_SECRET:?set it in .env}
    STAND_INS_URL: http://stand-ins:4000
    PUBLIC_URL: http://api:3000

x-server: &server
  <<: *shop
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }
    stand-ins: { condition: service_healthy }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"]
    interval: 10s
    start_period: 30s

services:
  api:
    <<: *server
    command: [tessaline, start, --role, api]
    ports: ["127.0.0.1:3000:3000"]

  worker:
    <<: *server
    command: [tessaline, start, --role, worker]

  migrate:
    <<: *shop
    command: [tessaline, db, migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  # The shop's pretend payment provider, courier, geocoder and analytics.
  stand-ins:
    <<: *shop
    command: [node, stand-ins/main.ts]
    environment:
      STAND_INS_HOST: 0.0.0.0
      PUBLIC_URL: http://api:3000
      PAYMENTS_WEBHOOK_SECRET: ${PAYMENTS_WEBHOOK_SECRET}
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:4000').then(() => process.exit(0))"]
      interval: 2s
      start_period: 30s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: shop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # The server that sets up a new volume listens only on a socket, so this waits for the real one.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, shop]
      interval: 2s
      start_period: 30s

  # PostgreSQL holds the record of all work, so Redis needs no volume.
  redis:
    image: redis:7
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

volumes:
  postgres:
