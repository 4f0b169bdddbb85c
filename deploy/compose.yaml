# Liftboard behind Caddy, which gets a certificate for the name by itself:
#   LIFTBOARD_DOMAIN=boards.example.org docker compose --file deploy/compose.yaml up --detach
name: liftboard

services:
  liftboard:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      LIFTBOARD_BASE_URL: https://${LIFTBOARD_DOMAIN:?Set LIFTBOARD_DOMAIN to the server's name}
      # No port is published, so only Caddy can connect, from one of Docker's private ranges.
      LIFTBOARD_TRUSTED_PROXY: 172.16.0.0/12,192.168.0.0/16,10.0.0.0/8
    volumes:
      - boards:/var/lib/liftboard
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      LIFTBOARD_DOMAIN: ${LIFTBOARD_DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      liftboard:
        condition: service_healthy
    restart: unless-stopped

volumes:
  boards:
  certificates:
