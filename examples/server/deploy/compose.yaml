# nginx, the server and PostgreSQL. Only nginx has a published port.
name: cellwar

services:
  web:
    build:
      context: ../../..
      dockerfile: examples/server/deploy/Dockerfile
      target: web
    ports:
      - "${CELLWAR_LISTEN:-127.0.0.1:8080}:80"
    depends_on:
      server:
        condition: service_healthy
        restart: true
    restart: unless-stopped

  server:
    build:
      context: ../../..
      dockerfile: examples/server/deploy/Dockerfile
      target: server
    command: ["--behind-proxy", "--origin", "${CELLWAR_ORIGIN:-http://localhost:8080}"]
    environment:
      CELLWAR_DB: "jdbc:postgresql://database/cellwar?user=cellwar&password=${POSTGRES_PASSWORD:?choose a password of letters and digits}"
      CELLWAR_OPERATOR_TOKEN: "${CELLWAR_OPERATOR_TOKEN:-}"
    volumes:
      - replays:/data
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: cellwar
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?choose a password of letters and digits}"
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "cellwar"]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
  replays:
