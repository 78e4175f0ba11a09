# The game behind Caddy, with HTTPS. Its settings go in .env: see docs/hosting.md.
name: skip-table

services:
  game:
    build:
      context: .
      args:
        COMMIT: ${COMMIT:-}
    restart: unless-stopped
    env_file: .env
    environment:
      PORT: "5173"
      # It publishes no port, so only Caddy can reach it.
      TRUSTED_PROXIES: "1"
    volumes:
      - rooms:/data
    depends_on:
      redis:
        condition: service_healthy
        required: false

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?Put DOMAIN=play.example.org in .env}
      UPSTREAM: game:5173
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # Only with COMPOSE_PROFILES=redis and REDIS_URL=redis://redis in .env.
  redis:
    image: redis:7
    profiles: [redis]
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    volumes:
      - redis:/data

# On a network without IPv6, Caddy would see every IPv6 visitor as the gateway, and they would share one address's limits.
networks:
  default:
    enable_ipv6: true

volumes:
  rooms:
  certificates:
  redis:
