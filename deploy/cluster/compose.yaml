# Two servers on one PostgreSQL. HAProxy spreads the load, and Caddy gets the certificate. Put
# LIFTBOARD_DOMAIN, LIFTBOARD_ADMIN_KEY and POSTGRES_PASSWORD in deploy/cluster/.env, and run:
#   docker compose --file deploy/cluster/compose.yaml up --detach
name: liftboard-cluster

x-server: &server
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  environment:
    LIFTBOARD_BASE_URL: https://${LIFTBOARD_DOMAIN:?Set LIFTBOARD_DOMAIN to the name that people use}
    LIFTBOARD_ADMIN_KEY: ${LIFTBOARD_ADMIN_KEY:?Set LIFTBOARD_ADMIN_KEY to 20 random characters}
    LIFTBOARD_DATABASE: postgresql://liftboard@postgres/liftboard
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to 20 random characters}
    # No port is published, so only these containers can connect.
    LIFTBOARD_TRUSTED_PROXY: 172.16.0.0/12,192.168.0.0/16,10.0.0.0/8
  # Only attached files are kept here. On several machines, use LIFTBOARD_FILES=s3://… instead.
  volumes:
    - files:/var/lib/liftboard
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped

services:
  one: *server
  two: *server

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: liftboard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image first starts a private server that has only a socket file.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, liftboard]
      interval: 2s
      retries: 30
    restart: unless-stopped

  haproxy:
    image: haproxy:2.6
    environment:
      LIFTBOARD_BIND: ":8080"
      LIFTBOARD_SERVER_A: one:8080
      LIFTBOARD_SERVER_B: two:8080
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      LIFTBOARD_DOMAIN: ${LIFTBOARD_DOMAIN}
      LIFTBOARD_UPSTREAM: haproxy:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ../Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  files:
  database:
  certificates:
