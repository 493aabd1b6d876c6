# One image that contains every built executable. Run this from the project root:
#   docker build -f deploy/Dockerfile --build-arg PROFILES=optional-console -t vehicle-ingest .
FROM denoland/deno:debian-2.9.6 AS build
WORKDIR /source
COPY deno.json deno.lock tsconfig.json ./
COPY codecs codecs
COPY contracts contracts
COPY services services
COPY tasks tasks
ARG PROFILES=""
RUN deno task build --offline --with "$PROFILES" --out /opt/vehicle-ingest/bin

# Unpack at build time, so that the executables start on a read-only file system. Only their launcher scripts are kept.
ENV VEHICLE_UNPACK_DIR=/opt/vehicle-ingest/unpacked
RUN for file in /opt/vehicle-ingest/bin/*; do "$file" --version && sed -i '/^exec /q' "$file" || exit; done \
  && rm -r "$VEHICLE_UNPACK_DIR/cache" \
  && chmod -R a+rX /opt/vehicle-ingest

FROM debian:12-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends curl \
  && rm -rf /var/lib/apt/lists/* \
  && groupadd --gid 10001 vehicle \
  && useradd --uid 10001 --gid 10001 --no-create-home --shell /usr/sbin/nologin vehicle \
  && install -d -o vehicle -g vehicle -m 700 /data
COPY --from=build /opt/vehicle-ingest /opt/vehicle-ingest
ENV PATH="/opt/vehicle-ingest/bin:$PATH" \
  VEHICLE_UNPACK_DIR=/opt/vehicle-ingest/unpacked \
  DATA_DIR=/data \
  HTTP_PORT=8080
USER 10001:10001
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s CMD ["sh", "-c", "curl -fsS http://127.0.0.1:$HTTP_PORT/readyz"]
CMD ["vehicle-ctl", "--help"]
