# From the top level: docker build --file deploy/Dockerfile --tag liftboard .

FROM swift:6.3-bookworm AS build
WORKDIR /src
COPY . .
RUN deploy/build-deb /tmp

FROM debian:bookworm-slim
# Versions are not pinned, so that each build has Debian's latest security fixes.
# hadolint ignore=DL3008
RUN --mount=from=build,source=/tmp,target=/packages \
    useradd --system --uid 990 --user-group --home-dir /var/lib/liftboard liftboard \
    && apt-get update \
    && apt-get install --yes --no-install-recommends curl /packages/liftboard_*.deb \
    && rm -rf /var/lib/apt/lists/*
USER 990
ENV LIFTBOARD_HOST=0.0.0.0 LIFTBOARD_PORT=8080 LIFTBOARD_DATA=/var/lib/liftboard
VOLUME /var/lib/liftboard
EXPOSE 8080
HEALTHCHECK CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["liftboard"]
CMD ["serve"]
