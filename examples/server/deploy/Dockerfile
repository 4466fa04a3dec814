# Build from the project's root: docker build -f examples/server/deploy/Dockerfile .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn --batch-mode --quiet -Dmaven.test.skip=true package --projects examples/cli --also-make

FROM nginx:1.28-alpine AS web
COPY examples/server/deploy/nginx.conf /etc/nginx/nginx.conf
COPY examples/server/src/main/resources/web /usr/share/cellwar/web

FROM eclipse-temurin:17-jre AS server
RUN useradd --system --uid 10001 cellwar && install -d -o cellwar /data
COPY --from=build /source/examples/cli/target/cellwar.jar /app/cellwar.jar
USER cellwar
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=30s CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && head -1 <&3 | grep -q ' 200 '"]
# With these priorities, long jobs and threads that are stuck in a plug-in give way to ordinary moves.
ENTRYPOINT ["java", "-Xmx512m", "-XX:+ExitOnOutOfMemoryError", \
    "-XX:ThreadPriorityPolicy=1", "-XX:JavaPriority1_To_OSPriority=19", "-XX:JavaPriority2_To_OSPriority=10", \
    "-jar", "/app/cellwar.jar", \
    "serve", "--host", "0.0.0.0", "--data", "/data"]
